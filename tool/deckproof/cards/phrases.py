"""Every fixed phrase on the cards, and the deck's replacements for them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckproof.content.look import Look
from deckproof.findings import Finding
from deckproof.outputs.printing.extras.phrases import EXTRA_PHRASES
from deckproof.wording import did_you_mean, quoted

PHRASES = EXTRA_PHRASES | {
    "i-know-you-dont": "I Know… You Don’t",
    "to-me": "To Me!",
    "not-to-me": "…or not to me?",
    "rule": "Secret rule",
    "clue": "Clue",
    "wild": "Wild",
    "keep-secret": "Keep this side secret",
    "basic": "Basic",
    "medium": "Medium",
    "hard": "Hard",
    "yes": "yes",
    "no": "no",
    "none": "none",
    "without": "no {trait}",
    "answer": "{trait}: {answer}",
    "trait-is": "{trait} {values}",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "comma": "{first}, {last}",
    "start-any": "Any card may start.",
    "start-with": "Start with: {cards}.",
    "start-but": "Start with any card but: {cards}.",
    "start-such-as": "Start with a card that fits, such as {names}.",
    "start-fitting": "Start with a card that fits.",
    "start-none": "No card may start.",
    "example-fits": "This line fits",
    "example-refused": "These do not fit there",
}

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
