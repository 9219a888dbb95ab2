"""Finds the parts of a predicate that can be left out without changing any verdict."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from deckproof import limits
from deckproof.engine.logic import evaluator
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import lowest
from deckproof.rules.cast import fields_read
from deckproof.rules.expr import CARD, Expr, Span, constant
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference, sampled_difference
from deckproof.rules.proofs.samples import sampled_lines
from deckproof.rules.proofs.search import Outcome

_QUICK_LINES = 40
_CLAUSE_STEPS = 50
_GUARDED_PLACES = 10
_SEARCH_STEPS = 20_000
"""Bounds how many clauses of one rule get a search of their own."""


class Clause(NamedTuple):
    """Leaving out the text at `span` is the same as fixing `switch` at `value`."""

    span: Span
    role: Literal["and", "or", "branch", "filter"]
    switch: Span
    value: bool


class IdleClauses(NamedTuple):
    found: list[tuple[Clause, bool]]
    """Each with whether it is proved idle."""
    settled: bool


def idle_clauses(judge: Judge, pool: Pool) -> IdleClauses:
    """All that are found can be left out together: of `A and A`, only the second is idle."""
    expr, budget = judge.tree.expr, Budget(limits.SEARCH_STEPS, pool)
    found: list[tuple[Clause, bool]] = []
    try:
        for clause in dict.fromkeys(_clauses(expr)):
            if any(_covers(idle, clause) for idle, _ in found):
                continue
            budget.spend(expr.size * (_CLAUSE_STEPS + len(judge.cast) // 4))
            without = _fixed(expr, clause)
            outcome = _compare(judge, TreeMachine(without, judge.cast), budget, pool)
            if not outcome.witness and not _is_guard(judge, expr, without, clause):
                found.append((clause, outcome.settled))
                expr = without
    except OverBudget:
        return IdleClauses(found, False)
    return IdleClauses(found, all(is_proved for _, is_proved in found))


def _compare(judge: Judge, tree: TreeMachine, budget: Budget, pool: Pool) -> Outcome:
    if witness := sampled_difference(judge, Judge(tree, None), budget, most=_QUICK_LINES):
        return Outcome(witness)
    budget.spend(_SEARCH_STEPS)
    return difference(judge, Judge.of(tree, pool) if judge.table else Judge(tree, None), pool)


def _is_guard(judge: Judge, expr: Expr, without: Expr, clause: Clause) -> bool:
    """Whether the clause spells out the case of a short line, as `position <= 2 or` does."""
    switch = next((part for part in expr.walk() if _is_switch(part, clause)), CARD)
    if not switch.sources or any(source.op in ("card", "var") for source in switch.sources):
        return False
    cast = judge.cast
    if not fields_read(switch):
        holds = evaluator(switch.logic())
        lines = (cast.line([0] * length) for length in range(_GUARDED_PLACES))
        acts = [holds(line, None) is not clause.value for line in lines]
        if acts[0] and not acts[-1] and acts == sorted(acts, reverse=True):
            return True
    verdict, unguarded = evaluator(expr.logic()), evaluator(without.logic())
    samples = islice(sampled_lines(judge, Budget(limits.SAMPLE_STEPS, Pool())), _QUICK_LINES)
    cards = [cast.cards[lowest(members)] for members in judge.tree.classes]
    return any(
        unguarded(laid, card) is None and verdict(laid, card) is not None
        for laid in (cast.line(line) for line, _ in samples)
        for card in cards
    )


def _is_switch(part: Expr, clause: Clause) -> bool:
    return part.span == clause.switch and part.type.kind == "flag"


def _fixed(expr: Expr, clause: Clause) -> Expr:
    return expr.rewritten(lambda part: constant(clause.value) if _is_switch(part, clause) else None)


def _covers(idle: Clause, clause: Clause) -> bool:
    spans = (idle.span, idle.switch)
    return any(start <= clause.switch[0] and clause.switch[1] <= end for start, end in spans)


def _clauses(expr: Expr) -> Iterator[Clause]:
    """Wholes before their parts, and later parts first. What no author wrote has no span."""
    if expr.op in ("and", "or"):
        for part in reversed(expr.args):
            if part.span:
                yield Clause(
                    part.span, "and" if expr.op == "and" else "or", part.span, expr.op == "and"
                )
    elif expr.op == "if":
        test, then, otherwise = expr.args
        if test.span and then.span and otherwise.span:
            yield Clause(then.span, "branch", test.span, False)
            yield Clause(otherwise.span, "branch", test.span, True)
    elif expr.op == "each" and (span := expr.args[1].span):
        yield Clause(span, "filter", span, True)
    for part in reversed(expr.parts):
        yield from _clauses(part)
