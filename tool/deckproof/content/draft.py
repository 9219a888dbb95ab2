"""What the loader gathers as it goes: findings, and what they cost the deck."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from deckproof import limits, markup
from deckproof.content.model import Character, Entry
from deckproof.engine.text import caseless
from deckproof.findings import Finding, Place
from deckproof.sources.node import Node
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
    characters: list[Character] = field(default_factory=list)
    """The missing characters, each with those of its traits that could be read."""
    sentences: dict[str, str] = field(default_factory=dict)
    """By id, the sentence of each spreadsheet's rule that has no predicate."""

    def lose(self, kind: str, name: str = "") -> None:
        self.kinds.add(kind)
        if name:
            self.names.add((kind, caseless(name)))
        else:
            self.unread.add(kind)

    def may_hold(self, kind: str, name: str) -> bool:
        return kind in self.unread or (kind, caseless(name)) in self.names


class TooManyFaults(Exception):
    """Each fault costs a search for a hint, so there is a limit to them too."""

    def __init__(self, findings: tuple[Finding, ...]) -> None:
        self.findings = findings


@dataclass
class Draft:
    losses: Losses = field(default_factory=Losses)
    has_markup: bool = False
    _findings: dict[tuple[Place, str], Finding] = field(default_factory=dict)
    _reports: int = 0

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(self._findings.values())

    def add(self, finding: Finding) -> None:
        """A fault that aliases have copied is still one fault."""
        self._reports += 1
        if self._reports > limits.CONTENT_FAULTS:
            message = f"the deck passes the limit of {limits.CONTENT_FAULTS} faults"
            hint = "mend those above, and check again for the rest"
            self._findings[finding.place, message] = Finding(
                "bad-yaml", message, hint, finding.place
            )
            raise TooManyFaults(self.findings)
        self._findings.setdefault((finding.place, finding.message), finding)

    def report(self, findings: Iterable[Finding], subject: str = "") -> None:
        for finding in findings:
            self.add(replace(finding, subject=subject or None))

    def plain(self, node: Node) -> str:
        return markup.plain(node.text) if self.has_markup else node.text

    def plain_texts(self, texts: dict[str, str]) -> dict[str, str]:
        return {key: markup.plain(it) for key, it in texts.items()} if self.has_markup else texts

    def marked(self, key: str, node: Node, fields: dict[str, str] | None = None) -> dict[str, str]:
        """For `Entry.marked`."""
        texts = {key: node.text, **(fields or {})} if self.has_markup else {}
        return {name: text for name, text in texts.items() if markup.has_marks(text)}

    def without_repeats(
        self, kind: str, entries: list[E], *keys: str, same: Callable[[str], str] = caseless
    ) -> tuple[E, ...]:
        """Keep the first of any entries that share a value for one of the keys."""
        seen: dict[tuple[str, str], E] = {}
        kept = []
        for entry in entries:
            marks = [(key, same(getattr(entry, key))) for key in keys]
            if clash := next((mark for mark in marks if mark in seen), None):
                self.add(_repeat(entry, seen[clash], clash[0]))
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
