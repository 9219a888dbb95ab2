"""Finds new rules for a deck, one at a time, each distinct from all before it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from deckproof.content.model import Rule
from deckproof.rules.proofs.rulebook import Rulebook
from deckproof.rules.suggest.examples import examples
from deckproof.rules.suggest.patterns import Idea, ideas
from deckproof.rules.suggest.taste import plays_well
from deckproof.rules.suggest.variety import Variety
from deckproof.rules.suggest.vetting import (
    SpareSteps,
    alone_in,
    can_be_told_apart,
    passes_checks,
)
from deckproof.sources.scalars import caseless


class Suggestion(NamedTuple):
    rule: Rule
    idea: Idea


def suggestions(
    rulebook: Rulebook, seed: int, level: str | None, kind: str | None
) -> Iterator[Suggestion]:
    """Those that play well come first, and then those that only pass the checks."""
    search = _Search(rulebook, Random(str(seed)))
    wanted = [
        idea
        for idea in ideas(rulebook.cast)
        if level in (None, idea.level) and kind in (None, idea.kind)
    ]
    yield from search.among(wanted, is_choosy=True)
    yield from search.among(search.passed_over, is_choosy=False)


class _Search:
    def __init__(self, rulebook: Rulebook, chance: Random) -> None:
        self._rulebook, self._chance = rulebook, chance
        self._judges = list(rulebook.judges.values())
        deck = rulebook.content.deck
        # A finding names its subject by id alone, so a new id differs from those of every kind.
        entries = (*deck.rules, *deck.characters, *deck.traits)
        self._ids = {caseless(entry.id) for entry in entries}
        self._spare = SpareSteps(rulebook)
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
        alone = alone_in(self._rulebook, rule)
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
            and passes_checks(alone_in(alone, rule))
            and self._spare.take(alone)
        ):
            return None
        self._judges.append(study.judge)
        self._ids.add(caseless(rule.id))
        return Suggestion(rule, idea)

    def _new_id(self, idea: Idea) -> str:
        spellings = (f"{idea.id}-{number}" if number > 1 else idea.id for number in count(1))
        return next(spelling for spelling in spellings if caseless(spelling) not in self._ids)
