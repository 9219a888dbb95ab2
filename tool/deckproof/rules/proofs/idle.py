"""Finds the parts of a predicate that can be left out without changing any verdict."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckproof import limits
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.expr import Expr, Span, constant
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference, sampled_difference
from deckproof.rules.proofs.search import Outcome

_QUICK_LINES = 40
_CLAUSE_STEPS = 50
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
            if not outcome.witness:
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


def _fixed(expr: Expr, clause: Clause) -> Expr:
    def change(part: Expr) -> Expr | None:
        is_switch = part.span == clause.switch and part.type.kind == "flag"
        return constant(clause.value) if is_switch else None

    return expr.rewritten(change)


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
