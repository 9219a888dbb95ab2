"""Every fixed phrase on the cards, and the deck's replacements for them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckproof.content.look import Look
from deckproof.findings import Finding
from deckproof.resources import THEMES, read_data
from deckproof.wording import did_you_mean, quoted

_ENGLISH = read_data(THEMES / "phrases" / "en.yaml")
EXTRA_PHRASES: dict[str, str] = _ENGLISH["extras"]
PHRASES: dict[str, str] = EXTRA_PHRASES | _ENGLISH["cards"]

_BLANK = re.compile(r"\{([^{}]*)\}")


class Phrases(NamedTuple):
    replaced: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, look: Look) -> "Phrases":
        return cls(tuple((key, phrase.text) for key, phrase in look.phrases.items()))

    def say(self, key: str, **blanks: object) -> str:
        phrase = dict(self.replaced).get(key, PHRASES[key])
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), phrase)

    def listed(self, items: Sequence[str], joint: str = "comma") -> str:
        """`a, b or c`, where `joint` is the key of the phrase before the last item."""
        text = items[0]
        for place, item in enumerate(items[1:], start=2):
            text = self.say(joint if place == len(items) else "comma", first=text, last=item)
        return text


def phrase_findings(look: Look) -> Iterator[Finding]:
    for key, phrase in look.phrases.items():
        if key not in PHRASES:
            place = look.phrase_keys.get(key, phrase.place)
            message = f"no card has a phrase called {quoted(key)}"
            yield Finding("bad-field", message, did_you_mean(key, PHRASES), place)
            continue
        known = [blank[0] for blank in _BLANK.finditer(PHRASES[key])]
        for blank in _BLANK.finditer(phrase.text):
            if blank[0] not in known:
                message = f"the phrase {quoted(key)} has no blank called {quoted(blank[0])}"
                hint = did_you_mean(blank[0], known) or "take the braces out"
                yield Finding("bad-field", message, hint, phrase.place)
