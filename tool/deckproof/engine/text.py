"""When two texts are the same, and what a letter is.

Each of these keys takes more texts for the same than the one before it:

- `spelling` tells words apart. Letter case, spacing and invisible characters make no difference.
- `caseless` tells ids, names and values apart. `ß` is also `ss`, as it is in capitals.
- `loose` finds what someone typed on a keyboard that lacks some letters.

`folded` is the text that predicates compare. deck.json records it, so it can never change.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from deckproof.engine.values import text_of

T = TypeVar("T")

APOSTROPHES = str.maketrans("’‘ʼ`´", "'" * 5)
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i", "ё": "е"})
_JOINER = "\u200d"

INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\ufff0-\ufff8\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
"""The characters that have no shape of their own."""
_JOINING = "\u0600-\u1cff\ua800-\uabff"
_SIGNS = "\u203c-\u2bff\u3030-\u3299\U0001f000-\U0001faff"
_IDEOGRAPHS = "\u3400-\u9fff\U00020000-\U0003ffff"
# In turn: joiners in a script that joins, a joined emoji, a region's flag, an ideograph's variant.
_SHAPING_OR_INVISIBLE = (
    f"((?<=[{_JOINING}])[\u180b-\u180f\u200c\u200d](?=[{_JOINING}])|(?<=[\u0900-\u0dff])\u200d"
    f"|(?<=[{_SIGNS}\ufe0f])\u200d(?=[{_SIGNS}])"
    "|(?<=\U0001f3f4)[\U000e0020-\U000e007f]+"
    f"|(?<=[{_IDEOGRAPHS}])[\ufe00-\ufe02\U000e0100-\U000e01ef])|{INVISIBLE.pattern}"
)


def visible(text: str) -> str:
    """Without the invisible characters, but for those that change their neighbours' shapes."""
    if text.isascii() or not INVISIBLE.search(text):
        return text
    return re.sub(_SHAPING_OR_INVISIBLE, lambda match: match[1] or "", text)


def spelling(text: str) -> str:
    """`Maße` and `Masse` are two words."""
    return _keeping_sharp_s(" ".join(visible(text).split()), str.casefold)


def caseless(text: str) -> str:
    return " ".join(visible(text).split()).casefold()


def loose(text: str) -> str:
    return caseless(unaccented(text))


def unaccented(text: str) -> str:
    """A `spelling` in plain letters."""
    if text.isascii():
        return spelling(text)
    wide = unicodedata.normalize("NFKC", text.translate(APOSTROPHES))
    return spelling(_keeping_sharp_s(wide, folded)).translate(_PLAIN_LETTERS)


def meant(typed: str, choices: Iterable[T], text: Callable[[T], str] = str) -> list[T]:
    """The choices that are the same as `typed`, by the strictest key that finds any."""
    listed = list(choices)
    for key in (spelling, caseless, loose):
        wanted = key(typed)
        if found := [choice for choice in listed if key(text(choice)) == wanted]:
            return found
    return []


def _keeping_sharp_s(text: str, fold: Callable[[str], str]) -> str:
    return fold(text) if text.isascii() else "ß".join(map(fold, re.split("[ßẞ]", text)))


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return text_of([_folded_letter(letter) for letter in letters(text)])


def letters(text: str) -> list[str]:
    """The letters as they print, each with its accents and joiners."""
    found: list[str] = []
    for point in unicodedata.normalize("NFC", text):
        if found and (_attaches(point) or found[-1].endswith(_JOINER)):
            found[-1] += point
        else:
            found.append(point)
    return found


def _attaches(point: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= point <= "\U0001f3ff"
    return unicodedata.category(point)[0] == "M" or point in "\u200c\u200d" or is_skin_tone


@lru_cache(maxsize=4096)
def _folded_letter(letter: str) -> str:
    points = unicodedata.normalize("NFD", letter.casefold())
    # In other scripts a mark makes another letter, as in Cyrillic й or Japanese が.
    if unicodedata.name(points[0], "").startswith(("LATIN", "GREEK")):
        bare = unicodedata.normalize("NFD", letter)[0].casefold()
        return "".join(point for point in bare if unicodedata.category(point)[0] != "M")
    return unicodedata.normalize("NFC", points)
