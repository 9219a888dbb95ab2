"""Compiles and studies all the rules of a deck, as far as the content's faults allow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from deckproof import limits
from deckproof.content.load import Content
from deckproof.content.model import Rule
from deckproof.rules.automaton.table import Table
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.bounds import check_bounds
from deckproof.rules.budget import Pool
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.compiling import typed_tree
from deckproof.rules.errors import LostTrait, PredicateError
from deckproof.rules.expr import Expr
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.likeness import Likeness, likeness
from deckproof.rules.proofs.shares import PLACES
from deckproof.rules.proofs.study import Study, study

_READING_STEPS = 30
"""For each letter of a predicate."""


@dataclass
class _Work:
    """What is known of each predicate's text, for one cast."""

    cast: Cast
    judges: dict[str, Judge] = field(default_factory=dict)
    studies: dict[tuple[str, int], Study] = field(default_factory=dict)


class Results(NamedTuple):
    """The plain data that a build needs of the costly work."""

    tables: Mapping[str, Table | None]
    """By predicate."""
    figures: dict[str, dict[str, object]]


class Rulebook:
    """Given an `earlier` rulebook of the same cast, it works only on the new predicates."""

    def __init__(self, content: Content, earlier: "Rulebook | None" = None) -> None:
        self.content = content
        deck = content.deck
        characters = (*deck.characters, *content.losses.characters)
        self._basis = (deck.traits, characters)
        is_same = earlier is not None and earlier._basis == self._basis
        self._earlier = earlier._work if earlier and is_same else _Work(Cast(*self._basis))
        self._work: _Work = _Work(self._earlier.cast)
        self.cast = self._work.cast
        # Tables that fail must not leave the searches with nothing.
        self._table_pool, self.pool = Pool(len(deck.rules)), Pool(len(deck.rules))
        self.faults: dict[str, PredicateError] = {}
        self.trees: dict[str, Expr] = {}
        """By rule id, for each predicate that is well typed."""
        self._runnable: list[Rule] = []
        self._machines: dict[str, TreeMachine] = {}
        self._steps_left = limits.DECK_STEPS
        # Lengths come first, so that a deck of too much text is refused before any is parsed.
        for stage in (self._weigh, self._compile):
            for rule in deck.rules:
                try:
                    stage(rule)
                except PredicateError as error:
                    self.faults[rule.id] = error
                if self._steps_left < 0:
                    self._runnable, self._machines = [], {}
                    return

    @cached_property
    def judges(self) -> Mapping[str, Judge]:
        """By rule id, for each predicate that can be run on every character."""
        known = self._work.judges
        for text, tree in self._machines.items():
            if text not in known:
                known[text] = self._earlier.judges.get(text) or Judge.of(tree, self._table_pool)
        return {rule.id: known[rule.predicate] for rule in self._runnable}

    def results(self) -> Results:
        tables = {rule.predicate: self.judges[rule.id].table for rule in self._runnable}
        return Results(tables, self.figures)

    def adopt(self, results: Results) -> None:
        """Takes over what a copy of this rulebook has worked out in another process."""
        for text, tree in self._machines.items():
            self._work.judges.setdefault(text, Judge(tree, results.tables[text]))
        self.figures = results.figures

    @cached_property
    def studies(self) -> Mapping[str, Study]:
        """Empty if characters are missing, since any result might be only an echo of that."""
        if "characters" in self.content.losses.unread:
            return {}
        deck = self.content.deck
        longest, found = deck.settings.thresholds.dead_end, {}
        for rule in deck.rules:
            if judge := self.judges.get(rule.id):
                key = (rule.predicate, longest)
                known = self._work.studies.get(key) or self._earlier.studies.get(key)
                found[rule.id] = self._work.studies[key] = known or study(judge, longest, self.pool)
        return found

    @cached_property
    def studied(self) -> list[Rule]:
        return [rule for rule in self.content.deck.rules if rule.id in self.studies]

    @cached_property
    def likeness(self) -> Likeness:
        """By place in `studied`."""
        return likeness([self.judges[rule.id] for rule in self.studied], self.pool)

    @cached_property
    def figures(self) -> dict[str, dict[str, object]]:
        return {
            rule.id: {
                "method": "proved" if self._is_proved(place, rule) else "sampled",
                "starters": self.studies[rule.id].starters.bit_count(),
                "fit_share": round(self.studies[rule.id].fit_share, 6),
            }
            for place, rule in enumerate(self.studied)
        }

    def _is_proved(self, place: int, rule: Rule) -> bool:
        return self.studies[rule.id].is_proved and place not in self.likeness.unsettled

    def _weigh(self, rule: Rule) -> None:
        self._spend(len(rule.predicate) * _READING_STEPS)

    def _compile(self, rule: Rule) -> None:
        text = rule.predicate
        earlier = self._earlier.judges.get(text)
        if tree := earlier.tree if earlier else self._machines.get(text) or self._tree(rule):
            self._spend(tree.cost((0,) * PLACES))
            self.trees[rule.id], self._machines[text] = tree.expr, tree
            self._runnable.append(rule)

    def _tree(self, rule: Rule) -> TreeMachine | None:
        losses = self.content.losses
        try:
            expr = typed_tree(
                rule.predicate, self.cast, lambda name: losses.may_hold("traits", name)
            )
        except LostTrait:
            return None
        self.trees[rule.id] = expr
        traits = fields_read(expr) - {"name"}
        if not all(traits <= card.traits.keys() for card in losses.characters):
            return None
        check_bounds(expr, rule.predicate, self.cast)
        return TreeMachine(expr, self.cast)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            message = f"with this rule, the deck passes the limit of {limits.DECK_STEPS:,} steps"
            raise PredicateError(message, "simplify the predicates, or split the deck")
