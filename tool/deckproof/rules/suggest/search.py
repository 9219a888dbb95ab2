"""Finds new rules for a deck, one at a time, each distinct from all before it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from deckproof.content.model import Rule
from deckproof.engine.text import caseless
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.suggest.examples import examples
from deckproof.rules.suggest.patterns import Idea, ideas
from deckproof.rules.suggest.quality import (
    SpareSteps,
    alone_in,
    can_be_told_apart,
    plays_well,
)
from deckproof.rules.suggest.variety import Variety
from deckproof.sources.yaml_writer import OneLine


class Suggestion(NamedTuple):
    rule: Rule
    idea: Idea


def suggestions(
    proofs: Proofs,
    seed: int,
    level: str | None,
    kind: str | None,
    is_sound: Callable[[Proofs], bool],
) -> Iterator[Suggestion]:
    """Those that play well come first, and then those that only pass the checks."""
    search = _Search(proofs, Random(str(seed)), is_sound)
    wanted = [
        idea
        for idea in ideas(proofs.cast)
        if level in (None, idea.level) and kind in (None, idea.kind)
    ]
    yield from search.among(wanted, is_choosy=True)
    yield from search.among(search.passed_over, is_choosy=False)


class _Search:
    def __init__(self, proofs: Proofs, chance: Random, is_sound: Callable[[Proofs], bool]) -> None:
        self._proofs, self._chance, self._is_sound = proofs, chance, is_sound
        self._judges = list(proofs.judges.values())
        deck = proofs.deck
        # A finding names its subject by id alone, so a new id differs from those of every kind.
        entries = (*deck.rules, *deck.characters, *deck.traits)
        self._ids = {caseless(entry.id) for entry in entries}
        self._spare = SpareSteps(proofs)
        self.passed_over: list[Idea] = []

    def among(self, wanted: list[Idea], is_choosy: bool) -> Iterator[Suggestion]:
        variety = Variety(wanted, self._chance)
        for idea in variety:
            if suggestion := self._tried(idea, is_choosy):
                variety.note_chosen(idea)
                yield suggestion

    def _tried(self, idea: Idea, is_choosy: bool) -> Suggestion | None:
        rule = Rule(
            id=self._new_id(idea), text=idea.text, predicate=idea.predicate, level=idea.level
        )
        alone = alone_in(self._proofs, rule)
        study = alone.studies.get(rule.id)
        if not study or not study.is_proved or not study.refusal.witness:
            return None
        if is_choosy and not plays_well(rule.text, study, self._judges):
            self.passed_over.append(idea)
            return None
        rule = replace(rule, examples=examples(study.judge, self._chance))
        if not (
            rule.examples
            and all(can_be_told_apart(study.judge, other) for other in self._judges)
            and self._is_sound(alone_in(alone, rule))
            and self._spare.take(alone)
        ):
            return None
        self._judges.append(study.judge)
        self._ids.add(caseless(rule.id))
        return Suggestion(rule, idea)

    def _new_id(self, idea: Idea) -> str:
        spellings = (f"{idea.id}-{number}" if number > 1 else idea.id for number in count(1))
        return next(spelling for spelling in spellings if caseless(spelling) not in self._ids)


def entry_of(suggestion: Suggestion) -> dict[str, object]:

    rule = suggestion.rule
    return {
        "id": rule.id,
        "text": rule.text,
        "level": rule.level,
        "predicate": rule.predicate,
        "examples": [
            OneLine(line=list(one.line), accepts=list(one.accepts), rejects=list(one.rejects))
            for one in rule.examples
        ],
        "meta": OneLine(kind=suggestion.idea.kind),
    }
