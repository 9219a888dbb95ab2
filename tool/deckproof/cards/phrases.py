"""The built-in phrases in each language, and the deck's replacements for them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from deckproof.content.languages import has_words, nearest
from deckproof.content.look import Look
from deckproof.content.model import Deck
from deckproof.engine.games import I_KNOW_YOU_DONT, TO_ME
from deckproof.findings import Finding
from deckproof.resources import THEMES, read_data
from deckproof.wording import count, did_you_mean, quoted

AREAS = ("cards", "extras", "printing", "web")
"""The folders of `themes/phrases`. Each is read only when a phrase is not in an earlier one."""

_BLANK = re.compile(r"\{([^{}]*)\}")
_ONLY_FOR = {
    I_KNOW_YOU_DONT: re.compile(
        "(i-know|start|example)-.*|rule|basic|medium|hard|yes|no|none|without|and|or"
        "|card-keeper|make-secret|part-(characters|rules)"
    ),
    TO_ME: re.compile(
        "(not-)?to-me.*|holder-.*|pawn.*|clue|wild|keep-secret|card-fair|print-wipe"
        "|make-(holder|join|pawn)|part-(words|clues|holders|pawns)"
    ),
}
_UNITS = ("print-mm", "print-inches")


@cache
def built_in(area: str, language: str = "en") -> Mapping[str, str]:
    """Empty for a language that deckproof has no phrases in."""
    files = {path.stem: path for path in (THEMES / "phrases" / area).glob("*.yaml")}
    tag = nearest(language, files)
    return read_data(files[tag]) if tag else {}


def all_phrases(language: str = "en") -> dict[str, str]:
    return {key: text for area in AREAS for key, text in built_in(area, language).items()}


class Phrases(NamedTuple):
    replaced: tuple[tuple[str, str], ...] = ()
    language: str = "en"

    @classmethod
    def of(cls, look: Look, language: str = "en") -> "Phrases":
        replaced = tuple((key, phrase.text) for key, phrase in look.phrases.items())
        return cls(replaced, language)

    def text(self, key: str) -> str:
        """With its blanks still open. English stands in for a phrase that the language lacks."""
        if (own := dict(self.replaced).get(key)) is not None:
            return own
        area = next((area for area in AREAS if key in built_in(area)), AREAS[0])
        return built_in(area, self.language).get(key) or built_in(area)[key]

    def say(self, key: str, **blanks: object) -> str:
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), self.text(key))

    def listed(self, items: Sequence[str], joint: str = "comma") -> str:
        """`a, b or c`, where `joint` is the key of the phrase before the last item."""
        text = items[0]
        for place, item in enumerate(items[1:], start=2):
            text = self.say(joint if place == len(items) else "comma", first=text, last=item)
        return text


def untranslated(deck: Deck, areas: Sequence[str]) -> dict[str, str]:
    """The phrases of the deck's games that would print in English, though the deck is not."""
    look, others = deck.settings.look, _ONLY_FOR.keys() - deck.games()
    return {
        key: english
        for area in areas
        if not built_in(area, deck.settings.language)
        for key, english in built_in(area).items()
        if key not in look.phrases and key not in _UNITS and has_words(english)
        if not any(_ONLY_FOR[game].fullmatch(key) for game in others)
    }


def phrase_findings(look: Look) -> Iterator[Finding]:
    english = all_phrases() if look.phrases else {}
    for key, phrase in look.phrases.items():
        if key not in english:
            place = look.phrase_keys.get(key, phrase.place)
            message = f"no card has a phrase called {quoted(key)}"
            yield Finding("bad-field", message, did_you_mean(key, english), place)
            continue
        known = [blank[0] for blank in _BLANK.finditer(english[key])]
        for blank in _BLANK.finditer(phrase.text):
            if blank[0] not in known:
                message = f"the phrase {quoted(key)} has no blank called {quoted(blank[0])}"
                hint = did_you_mean(blank[0], known) or "take the braces out"
                yield Finding("bad-field", message, hint, phrase.place)


def untranslated_findings(deck: Deck) -> Iterator[Finding]:
    lacking = untranslated(deck, AREAS[:2])
    if deck.words and deck.settings.look.words_per_card > 1:
        lacking |= {
            key: it for key, it in untranslated(deck, ["printing"]).items() if "cover" in key
        }
    if deck.games() and lacking:
        language = deck.settings.language
        message = (
            f"deckproof has no phrases in `{language}`, so {count(len(lacking), 'phrase')}, "
            f"such as {quoted(next(iter(lacking.values())), 30)}, will print in English"
        )
        hint = f"`deckproof phrases --language {language}` writes them out, ready to translate"
        yield deck.settings.finding("untranslated", "language", message, hint)
