"""What the loader gathers as it goes: findings, and what they cost the deck."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from deckproof.content.model import Entry
from deckproof.content.node import Node
from deckproof.content.scalars import caseless
from deckproof.findings import Finding
from deckproof.wording import quoted

E = TypeVar("E", bound=Entry)


@dataclass
class Losses:
    """What faults kept out of the deck. A later stage that missed it would only echo them."""

    kinds: set[str] = field(default_factory=set)
    """Top-level keys under which something is missing."""
    names: set[tuple[str, str]] = field(default_factory=set)
    unread: set[str] = field(default_factory=set)
    """Top-level keys whose missing entries have no known names."""

    def lose(self, kind: str, name: str = "") -> None:
        self.kinds.add(kind)
        if name:
            self.names.add((kind, caseless(name)))
        else:
            self.unread.add(kind)

    def may_hold(self, kind: str, name: str) -> bool:
        return kind in self.unread or (kind, caseless(name)) in self.names


@dataclass
class Draft:
    findings: list[Finding] = field(default_factory=list)
    losses: Losses = field(default_factory=Losses)

    def report(self, findings: Iterable[Finding], subject: str) -> None:
        self.findings += [replace(finding, subject=subject or None) for finding in findings]

    def without_repeats(self, kind: str, entries: list[E], *keys: str) -> tuple[E, ...]:
        """Keep the first of any entries that share a value for one of the keys."""
        seen: dict[tuple[str, str], E] = {}
        kept = []
        for entry in entries:
            marks = [(key, caseless(getattr(entry, key))) for key in keys]
            if clash := next((mark for mark in marks if mark in seen), None):
                self.findings.append(_repeat(entry, seen[clash], clash[0]))
                self.losses.lose(kind, entry.id)
            else:
                seen.update(dict.fromkeys(marks, entry))
                kept.append(entry)
        return tuple(kept)


def _repeat(entry: Entry, earlier: Entry, key: str) -> Finding:
    where = earlier.place(key).seen_from(entry.place(key))
    message = f"the {key} {quoted(getattr(entry, key))} is already at {where}"
    return entry.finding("duplicate", key, message, f"remove one, or give it another {key}")


def texts(node: Node) -> tuple[str, ...]:
    return tuple(item.text for item in node.items)


def allowed(node: Node) -> frozenset[str]:
    return frozenset(texts(node.get("allow")))
