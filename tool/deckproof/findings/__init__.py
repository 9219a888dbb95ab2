"""The one record in which every stage reports a fault in the content."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

T = TypeVar("T")
Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A span of a file. Lines and columns count from 1, and the end is just past the span."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def seen_from(self, other: "Place") -> str:
        """How a finding at `other` should refer to this place."""
        return f"line {self.line}" + ("" if self.file == other.file else f" of {self.file}")


@dataclass(frozen=True, slots=True)
class Witness:
    """A real line of character ids, and perhaps the card whose verdict then makes the point."""

    line: tuple[str, ...]
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """Messages and hints are lower case, with no full stop, and put names in backticks."""

    code: str
    message: str
    hint: str
    place: Place
    severity: Severity = "error"
    subject: str | None = None
    witness: Witness | None = None
    allowed: frozenset[str] = frozenset()
    """The codes in the subject's `allow`."""


class Result(NamedTuple, Generic[T]):
    """What a stage of the pipeline gives. Its value is whole only if no finding is an error."""

    value: T
    findings: tuple[Finding, ...]


def once_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The first of each code at each place, since many cards may share one faulty text."""
    first: dict[tuple[str, Place], Finding] = {}
    for finding in findings:
        first.setdefault((finding.code, finding.place), finding)
    return tuple(first.values())
