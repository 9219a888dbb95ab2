"""Rewrites a tree into one with the same verdicts, whose parts English has words for."""

from deckproof.engine.logic import evaluator
from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.shapes import TRUE
from deckproof.rules.expr import CARD, FLAG, LINE, Expr, Form, constant, variable

_JOINTS = {"all": "and", "any": "or"}
_MOST_CASES = 13
"""A longer table is worded as a list."""


def plainer(expr: Expr) -> Expr:
    if expr.form and expr.form.name != "index":
        # A shorthand is worded from its parts as they were written.
        copy = expr.at(expr.span)
        copy.form = Form(expr.form.name, tuple(map(plainer, expr.form.parts)))
        return copy
    if expr.op == "each":
        # Its variable is tied to its sequence, which therefore stays as it is.
        return expr.having(expr.args[0], *map(plainer, expr.args[1:]))
    if cases := _table(expr):
        return plainer(cases)
    expr = expr.having(*map(plainer, expr.parts)) if expr.parts else expr
    return _worked_out(expr) or _search(expr) or _with_card_apart(expr) or expr


def _worked_out(expr: Expr) -> Expr | None:
    if expr.op in ("add", "sub", "mul", "neg") and all(it.op == "const" for it in expr.args):
        return constant(evaluator(expr.logic())((), {}))
    return None


def _table(expr: Expr) -> Expr | None:
    """A lookup as one case after another. Every key that can come up is in the table."""
    lookup, default = expr, None
    if expr.op == "if" and expr.args[0].op == "in" and expr.args[1].op == "index":
        test, lookup, default = expr.args
        if lookup.args[1].op != "place" or lookup.args[1].args != test.args:
            return None
    if lookup.op != "index" or lookup.args[0].op != "list":
        return None
    answers, place = lookup.args[0].args, lookup.args[1]
    if place.op == "place" and len(keys := shapes.fixed(place.args[1])) == len(answers):
        place = place.args[0]
    elif shapes.modulus(place) == len(answers):
        keys = tuple(map(constant, range(len(answers))))
    else:
        return None
    cases = list(zip(keys, answers, strict=True))
    if not 1 < len(cases) + bool(default) <= _MOST_CASES:
        return None
    found = default or cases.pop()[1]
    for key, answer in reversed(cases):
        if key.type == FLAG:
            test = place if key.value else shapes.negated(place)
        else:
            test = Expr("eq", FLAG, place, key)
        found = Expr("if", expr.type, test, answer, found)
    return found


def _search(expr: Expr) -> Expr | None:
    """`x in [c.suit for c in line]` asks whether some card has that suit."""
    if expr.op != "in" or (loop := expr.args[1]).op != "each" or loop.form:
        return None
    cards, test, item = loop.args
    if cards != LINE and not shapes.window(cards):
        return None
    if any(part.op == "each" for part in expr.args[0].walk()):
        return None
    body = Expr("eq", FLAG, item, expr.args[0])
    return Expr("any", FLAG, Expr("each", shapes.FLAGS, cards, test, body, value=loop.value))


def _with_card_apart(expr: Expr) -> Expr | None:
    """A test over `line + [card]` is one of the line and one of the card."""
    if expr.op not in _JOINTS or (loop := expr.args[0]).op != "each" or loop.args[1] != TRUE:
        return None
    if not (earlier := shapes.before_card(loop.args[0])):
        return None
    var, body = variable(loop.value, loop.args[0]), loop.args[2]
    theirs = body.rewritten({var: variable(loop.value, earlier)}.get)
    laid = Expr(expr.op, FLAG, loop.having(earlier, TRUE, theirs))
    return Expr(_JOINTS[expr.op], FLAG, body.rewritten({var: CARD}.get), laid)
