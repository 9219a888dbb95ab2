"""What changed between two built decks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from deckproof.engine import Deck
from deckproof.engine.parts import Rule
from deckproof.kinds import Kind
from deckproof.rules.budget import Pool
from deckproof.rules.cast import cast_of
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge, judge_for
from deckproof.rules.proofs.differences import difference, only_ours

_FIELDS = {
    "traits": ("type", "label", "values", "minimum", "maximum", "hidden"),
    Kind.CHARACTER: ("name",),
    Kind.RULE: ("text", "level", "predicate"),
    Kind.WORD: ("word", "clues", "family", "translations"),
}


@dataclass(frozen=True)
class Flip:
    """A play on a real line of both rules, whose verdict has changed."""

    line: tuple[str, ...]
    card: str
    fits_now: bool


@dataclass(frozen=True)
class Meaning:
    verdict: Literal["same", "stricter", "looser", "different"]
    is_proved: bool
    witnesses: tuple[Flip, ...]


@dataclass(frozen=True)
class Change:
    kind: str
    id: str
    action: Literal["added", "removed", "changed"]
    fields: Mapping[str, tuple[Any, Any]]
    """The old and the new value of each field that differs."""
    meaning: Meaning | None = None
    looks_different: bool = False


def changes(old: Deck, new: Deck) -> Iterator[Change]:
    settings = _differing(*({"title": d.title, "language": d.language} for d in (old, new)))
    if settings:
        yield Change("deck", "", "changed", settings)
    rules = _RuleComparer(old, new)
    for kind in _FIELDS:
        before, after = getattr(old, kind), getattr(new, kind)
        yield from (Change(kind, name, "removed", {}) for name in before if name not in after)
        for name, entry in after.items():
            if name not in before:
                yield Change(kind, name, "added", {})
                continue
            fields = _differing(_fields(kind, before[name]), _fields(kind, entry))
            meaning = rules.meaning(before[name], entry) if kind == Kind.RULE else None
            faces = {deck.faces.get(kind, {}).get(name) for deck in (old, new)}
            looks_different = len(faces - {None}) > 1
            if fields or meaning or looks_different:
                yield Change(kind, name, "changed", fields, meaning, looks_different)


def _fields(kind: str, entry: Any) -> dict[str, Any]:
    fields = {name: getattr(entry, name) for name in _FIELDS[kind]}
    return fields | dict(entry.traits) if kind == Kind.CHARACTER else fields


def _differing(old: dict[str, Any], new: dict[str, Any]) -> dict[str, tuple[Any, Any]]:
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


class _RuleComparer:
    def __init__(self, old: Deck, new: Deck) -> None:
        shared = [name for name in new.characters if name in old.characters]
        self.new_cast = cast_of(new.traits.values(), new.characters.values())
        self.shared_casts = tuple(
            cast_of(deck.traits.values(), [deck.characters[name] for name in shared])
            for deck in (old, new)
        )
        self.pool = Pool()

    def meaning(self, old: Rule, new: Rule) -> Meaning | None:
        """None if the rule was not edited, or there are no cards on which both versions run."""
        if (old.predicate, old.logic) == (new.predicate, new.logic):
            return None
        # The new cards alone keep an edited character from passing for an edited rule.
        trials = [(self.new_cast, self.new_cast)] if old.predicate != new.predicate else []
        for old_cast, new_cast in (*trials, self.shared_casts):
            try:
                judges = judge_for(old.predicate, old_cast), judge_for(new.predicate, new_cast)
            except PredicateError:
                continue
            return self._compare(*judges) if new_cast.cards else None
        return None

    def _compare(self, old: Judge, new: Judge) -> Meaning:
        lost = difference(old, new, self.pool, only_ours, shortest=True)
        gained = difference(new, old, self.pool, only_ours, shortest=True)
        names = [character.id for character in new.cast.characters]
        flips = tuple(
            Flip(tuple(names[card] for card in play.line), names[play.card], fits_now)
            for play, fits_now in ((lost.witness, False), (gained.witness, True))
            if play
        )
        is_proved = all(outcome.witness or outcome.settled for outcome in (lost, gained))
        if lost.witness:
            return Meaning("different" if gained.witness else "stricter", is_proved, flips)
        return Meaning("looser" if gained.witness else "same", is_proved, flips)
