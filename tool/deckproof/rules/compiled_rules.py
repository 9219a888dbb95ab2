"""Compiles all the rules of a deck, as far as the content's faults allow."""

from collections.abc import Iterator

from deckproof import limits
from deckproof.content.load import Content
from deckproof.content.model import Rule
from deckproof.findings import Finding
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.bounds import check_bounds
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import typed_tree
from deckproof.rules.expr import Expr, LostTrait, PredicateError
from deckproof.rules.proofs.shares import PLACES

_READING_STEPS = 30
"""For each letter of a predicate."""


class CompiledRules:
    """Given `earlier` rules of the same cast, it compiles only the new predicates."""

    def __init__(self, content: Content, earlier: "CompiledRules | None" = None) -> None:
        self._faults_in_traits: list[Finding] = []
        formulas: dict[str, Expr] = {}
        if any(trait.formula for trait in content.deck.traits):
            from deckproof.rules.derived import DerivedTraits

            derived = DerivedTraits(content)
            content, formulas = derived.content, derived.formulas
            self._faults_in_traits = derived.findings
        self.content, deck = content, content.deck
        """Its characters hold the values of the derived traits too."""
        characters = (*deck.characters, *content.losses.characters)
        self._basis = (deck.traits, characters, formulas, deck.fields)
        earlier = earlier if earlier and earlier._basis == self._basis else None
        self.cast: Cast = earlier.cast if earlier else Cast(*self._basis)
        self.faults: dict[str, PredicateError] = {}
        self.trees: dict[str, Expr] = {}
        """By rule id, for each predicate that is well typed."""
        self.machines: dict[str, TreeMachine] = {}
        """By rule id, for each predicate that can be run on every character."""
        self._known: dict[str, TreeMachine] = earlier._by_predicate() if earlier else {}
        self._steps_left = limits.DECK_STEPS
        # Lengths come first, so that a deck of too much text is refused before any is parsed.
        for stage in (self._weigh, self._compile):
            for rule in deck.rules:
                try:
                    stage(rule)
                except PredicateError as error:
                    self.faults[rule.id] = error
                if self._steps_left < 0:
                    self.machines = {}
                    return

    def findings(self) -> Iterator[Finding]:
        yield from self._faults_in_traits
        for rule in self.content.deck.rules:
            if fault := self.faults.get(rule.id):
                said = fault.message, fault.hint
                yield rule.finding("bad-predicate", "predicate", *said, span=fault.span)

    def _by_predicate(self) -> dict[str, TreeMachine]:
        rules = (rule for rule in self.content.deck.rules if rule.id in self.machines)
        return {rule.predicate: self.machines[rule.id] for rule in rules}

    def _weigh(self, rule: Rule) -> None:
        self._spend(len(rule.predicate) * _READING_STEPS)

    def _compile(self, rule: Rule) -> None:
        if machine := self._known.get(rule.predicate) or self._machine(rule):
            self._spend(machine.cost((0,) * PLACES))
            self.trees[rule.id] = machine.expr
            self.machines[rule.id] = self._known[rule.predicate] = machine

    def _machine(self, rule: Rule) -> TreeMachine | None:
        losses = self.content.losses
        try:
            expr = typed_tree(
                rule.predicate, self.cast, lambda name: losses.may_hold("traits", name)
            )
        except LostTrait:
            return None
        self.trees[rule.id] = expr
        if not self.cast.can_run(expr):
            return None
        check_bounds(expr, rule.predicate, self.cast)
        return TreeMachine(expr, self.cast)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            message = f"with this rule, the deck passes the limit of {limits.DECK_STEPS:,} steps"
            raise PredicateError(message, "simplify the predicates, or split the deck")
