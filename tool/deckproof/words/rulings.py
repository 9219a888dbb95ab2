"""What the referee is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

Verdict = Literal["allowed", "doubtful", "forbidden"]
ReasonCode = Literal[
    "same-word",
    "same-family",
    "maybe-family",
    "translation",
    "symbol",
    "number",
    "acronym",
    "proper-noun",
    "on-table",
    "not-meaning",
    "unknown-word",
    "blank",
]


class WordCard(Protocol):
    """A word to be guessed. The words of the content and of deck.json both have this shape."""

    @property
    def word(self) -> str: ...
    @property
    def family(self) -> Sequence[str]: ...
    @property
    def translations(self) -> Mapping[str, Sequence[str]]: ...


@dataclass(frozen=True)
class Target:
    """A word to be guessed that comes from no deck."""

    word: str
    family: Sequence[str] = ()
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Reason:
    """The sentence may name the secret word, so only the giver of the clue should see it."""

    code: ReasonCode
    verdict: Verdict
    sentence: str


@dataclass(frozen=True)
class Ruling:
    clue: str
    reasons: tuple[Reason, ...]
    """One for each code that applies, those that forbid first."""

    @property
    def verdict(self) -> Verdict:
        return self.reasons[0].verdict if self.reasons else "allowed"

    def as_json(self) -> dict[str, object]:
        return {
            "clue": self.clue,
            "verdict": self.verdict,
            "reasons": [reason.code for reason in self.reasons],
            "explanations": [reason.sentence for reason in self.reasons],
        }
