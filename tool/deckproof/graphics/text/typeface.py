"""Which font sets each letter."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from deckproof.engine.text import INVISIBLE
from deckproof.graphics.text.breaks import printed_letters
from deckproof.graphics.text.font import JOINER, Font, symbols

_OTHER_SCRIPTS = re.compile("[^\0-\u052f\u1d00-\u2bff\ufe0e\ufe0f\ufffc\U0001f000-\U0001faff]")
_ALPHABETS = ("LATIN", "GREEK", "CYRILLIC")
_AS_TEXT, _AS_EMOJI, _KEYCAP = "\ufe0e", "\ufe0f", "\u20e3"


class Typeface(NamedTuple):
    """Fonts of one style in the order to try them, and the language that picks letter forms."""

    fonts: tuple[Font, ...]
    language: str
    for_signs: Font | None = None
    """Tried first for digits, punctuation and spaces, so that they match the letters."""
    narrow_signs: bool = False
    """Whether the paragraph is all in alphabets, among which a full-width sign leaves a hole."""

    def for_paragraph(self, text: str) -> "Typeface":
        if len(self.fonts) > 1 and (letter := next(filter(str.isalpha, text), "")):
            for_signs = _font_for(letter, self.fonts)
            return self._replace(for_signs=for_signs, narrow_signs=_is_alphabetic(text))
        return self

    def itemised(self, text: str) -> Iterator[tuple[str, Font, str]]:
        """Stretches of one font and one script, which is what a shaper takes."""
        first = self.fonts[0]
        is_simple = text.isascii() and self.for_signs in (None, first) and not first.is_emoji
        if is_simple and first.covers(text):
            yield text, first, "LATIN" if any(map(str.isalpha, text)) else ""
            return
        marked, script = [], ""
        letters = printed_letters(text)
        if letters[0] == JOINER and letters[1:]:
            letters[:2] = [JOINER + letters[1]]
        for letter in letters:
            base = letter.lstrip(JOINER) or letter
            script = _script(base[0]) or script
            marked.append((letter, (_font_for(base, self._fonts_for(base)), script)))
        for (font, script), stretch in groupby(marked, key=lambda pair: pair[1]):
            yield "".join(letter for letter, _ in stretch), font, script

    def _fonts_for(self, letter: str) -> tuple[Font, ...]:
        if letter[0].isalpha() and _AS_EMOJI not in letter:
            return self.fonts
        fonts = (self.for_signs or self.fonts[0], *self.fonts)
        if self.narrow_signs and not letter.isascii():
            fonts = tuple(sorted(fonts, key=lambda font: font.has_wide_signs))
        emoji = [font for font in fonts if font.is_emoji]
        others = [font for font in fonts if not font.is_emoji]
        # An emoji font also has digits, a wide space and `©`, which belong with the words.
        if emoji and not _is_emoji(letter):
            return (*others, symbols(), *emoji)
        return (*emoji, *others)


def lacking(font: Font, text: str) -> str:
    """The letters that the font would leave blank or draw as a box."""
    return "".join(
        letter
        for letter in INVISIBLE.sub("", text)
        if not font.covers(letter) and not font.covers(unicodedata.normalize("NFD", letter))
    )


def _is_alphabetic(text: str) -> bool:
    """Whether the text is only Latin, Greek, Cyrillic, punctuation and symbols."""
    return not _OTHER_SCRIPTS.search(text)


def _is_emoji(letter: str) -> bool:
    """Whether Unicode would have it drawn as a picture. Those are the wide signs."""
    if _AS_TEXT in letter:
        return False
    is_wide = unicodedata.east_asian_width(letter[0]) == "W" or max(letter) >= "\U0001f1e6"
    return is_wide or _AS_EMOJI in letter or _KEYCAP in letter


def _script(letter: str) -> str:
    """A letter's script, and nothing for the digits and punctuation that all scripts share."""
    if not letter.isalpha():
        return ""
    script = unicodedata.name(letter, "").partition(" ")[0]
    return script if script in _ALPHABETS or not _is_alphabetic(letter) else ""


def _font_for(letter: str, fonts: tuple[Font, ...]) -> Font:
    """The first that has it. One that no font has goes to a font of words, to be reported."""
    visible = INVISIBLE.sub("", letter)
    for needed in (visible, unicodedata.normalize("NFD", visible), visible[:1]):
        for font in fonts:
            if font.covers(needed):
                return font
        if symbols().covers(needed):
            return symbols()
    return next(font for font in reversed(fonts) if font.space and not font.is_emoji)
