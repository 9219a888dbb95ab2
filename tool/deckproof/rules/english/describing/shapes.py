"""Recognises the shapes in a tree that English has its own words for."""

from typing import NamedTuple

from deckproof.rules.expr import (
    A_CARD,
    CARD,
    FLAG,
    LATER_PLACES,
    LINE,
    NUMBER,
    OPEN_END,
    Expr,
    Type,
    constant,
    joined_parts,
    variable,
)

PREVIOUS = Expr("index", A_CARD, LINE, constant(-1))
LINE_LENGTH = Expr("len", NUMBER, LINE)
POSITION = Expr("add", NUMBER, LINE_LENGTH, constant(1))
TRUE = constant(True)
FLAGS = Type("list", FLAG)
EARLIER, LATER = variable("earlier", LINE), variable("later", LINE)
"""Two cards that lie side by side."""

_OPPOSITE = {"==": "!=", "<": ">=", "<=": ">", "in": "not in", "from": "not from"}
_OPPOSITE |= {other: sign for sign, other in _OPPOSITE.items()}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_SIGNS = {"eq": "==", "lt": "<", "le": "<=", "same_set": "==", "same_list": "=="}


class Comparison(NamedTuple):
    """What varies, and above all the new card, stands on the left."""

    left: Expr
    sign: str
    right: Expr


class Bound(NamedTuple):
    """A term held against fixed numbers. The sign `from` has two, and includes both."""

    term: Expr
    sign: str
    numbers: tuple[int, ...]


class Neighbours(NamedTuple):
    """A generator over each two cards that lie side by side, in terms of `EARLIER` and `LATER`."""

    test: Expr
    item: Expr
    counts_card: bool


def negated(expr: Expr) -> Expr:
    if expr.op == "const":
        return constant(not expr.value)
    return expr.args[0] if expr.op == "not" else Expr("not", FLAG, expr)


def unwrapped(expr: Expr) -> tuple[Expr, bool]:
    """The test under any `not`, and whether it must hold."""
    holds = True
    while expr.op == "not":
        expr, holds = expr.args[0], not holds
    return expr, holds


def junction(expr: Expr) -> tuple[str, list[Expr]] | None:
    """`and` or `or` and its parts, with any `not` moved onto them."""
    inner, holds = unwrapped(expr)
    if inner.op not in ("and", "or") or bound(inner):
        return None
    joint = inner.op if holds else {"and": "or", "or": "and"}[inner.op]
    parts = []
    for part in inner.args if holds else map(negated, inner.args):
        nested = junction(part)
        parts += nested[1] if nested and nested[0] == joint else [part]
    return joint, parts


def joined(joint: str, parts: list[Expr]) -> Expr:
    return parts[0] if len(parts) == 1 else Expr(joint, FLAG, *parts)


def comparison(expr: Expr, subject: Expr = CARD) -> Comparison | None:
    inner, holds = unwrapped(expr)
    if not (sign := _SIGNS.get(inner.op)):
        return None
    left, right = inner.args
    sign = sign if holds else _OPPOSITE[sign]
    if (subject in left.sources, bool(left.sources)) < (
        subject in right.sources,
        bool(right.sources),
    ):
        return Comparison(right, _MIRRORED[sign], left)
    return Comparison(left, sign, right)


def bound(expr: Expr) -> Bound | None:
    inner, holds = unwrapped(expr)
    if (it := comparison(expr)) and it.right.op == "const" and it.right.type == NUMBER:
        return Bound(it.left, it.sign, (it.right.value,))
    if inner.op == "in" and inner.args[0].type == NUMBER and (numbers := fixed(inner.args[1])):
        return Bound(inner.args[0], "in" if holds else "not in", tuple(n.value for n in numbers))
    if inner.op == "and" and len(inner.args) == 2:
        low, high = (bound(part) if part.op in ("lt", "le") else None for part in inner.args)
        if low and high and low.term == high.term and (low.sign[0], high.sign[0]) == (">", "<"):
            ends = low.numbers[0] + (low.sign == ">"), high.numbers[0] - (high.sign == "<")
            if ends[0] + 1 == ends[1]:
                return Bound(low.term, "in" if holds else "not in", ends)
            if ends[0] < ends[1]:
                return Bound(low.term, "from" if holds else "not from", ends)
    return None


def fixed(items: Expr) -> tuple[Expr, ...]:
    """The items of a list that holds only plain numbers or texts."""
    is_plain = items.op == "list" and all(item.op in ("const", "text") for item in items.args)
    return items.args if is_plain else ()


def modulus(term: Expr) -> int | None:
    is_plain = term.op == "mod" and term.args[1].op == "const" and term.args[1].value > 1
    return int(term.args[1].value) if is_plain else None


def addends(term: Expr) -> list[Expr]:
    if term.op != "add" or term == POSITION:
        return [term]
    return [*addends(term.args[0]), *addends(term.args[1])]


def window(cards: Expr) -> int | None:
    """`n`, for `line[-n:]`."""
    if cards.op != "slice" or cards.value != 1 or cards.args[0] != LINE:
        return None
    start, stop = cards.args[1:]
    is_window = start.op == "const" and start.value < 0 and stop == constant(OPEN_END)
    return -int(start.value) if is_window else None


def before_card(cards: Expr) -> Expr | None:
    """`line`, for `line + [card]`, and likewise for the last few cards."""
    *earlier, last = joined_parts(cards)
    if len(earlier) != 1 or last.op != "list" or last.args != (CARD,):
        return None
    return earlier[0] if earlier[0] == LINE or window(earlier[0]) else None


def neighbours(sequence: Expr) -> Neighbours | None:
    loop, *more = joined_parts(sequence)
    if loop.op != "each" or loop.args[0].form != LATER_PLACES:
        return None
    place = variable(loop.value, loop.args[0])
    places = Expr("sub", NUMBER, place, constant(1)), place
    cards = [Expr("index", A_CARD, LINE, at) for at in places]
    named = {cards[0]: EARLIER, cards[1]: LATER}
    test, item = (body.rewritten(named.get) for body in loop.args[1:])
    if place in test.sources | item.sources:
        return None
    if not more:
        return Neighbours(test, item, False)
    if more[1:] or more[0].op != "each" or window(more[0].args[0]) != 1:
        return None
    newest = {EARLIER: variable(more[0].value, more[0].args[0]), LATER: CARD}
    is_same = more[0].args[1:] == (test.rewritten(newest.get), item.rewritten(newest.get))
    return Neighbours(test, item, True) if is_same else None


def divisor(term: Expr) -> Expr | None:
    """The count that a mean is divided by. It is unknown in place of 0."""
    if term.op != "if" or term.args[0] != Expr("eq", FLAG, term.args[2], constant(0)):
        return None
    unknown = term.args[1]
    return (
        term.args[2] if unknown.op == "index" and unknown.args[0] == Expr("list", FLAGS) else None
    )


def of_other(term: Expr, card: Expr) -> Expr:
    """A term that one card decides, asked of another."""
    source = term.only_card
    return term.rewritten(lambda part: card if part == source else None)


def are_alike(one: Expr, other: Expr) -> bool:
    """Whether two terms ask the same of two different cards."""
    ours, theirs = one.only_card, other.only_card
    return bool(ours and theirs and ours != theirs and of_other(other, ours) == one)


def sides(expr: Expr) -> tuple[Expr, Expr] | None:
    """Two tests that must be both true or both false, the new card's first."""
    it = comparison(expr)
    if not it or it.sign not in ("==", "!="):
        return None
    left, right = it.left, it.right
    if modulus(left) == modulus(right) == 2:
        left, right = (Expr("eq", FLAG, side, constant(1)) for side in (left, right))
    if left.type != FLAG:
        return None
    return (left, right) if it.sign == "==" else (negated(left), right)


def sure_reach(expr: Expr) -> int:
    """On a line shorter than this, a part of a test is unknown, whatever its other parts are."""
    if (place := expr.line_place) is not None:
        return -place if place < 0 else place + 1
    if expr.op in ("and", "or", "list"):
        return min(map(sure_reach, expr.args), default=0)
    parts = expr.parts[:1] if expr.op in ("each", "if") else expr.parts
    # Nothing is in an empty set, not even what is unknown.
    parts = parts[1:] if expr.op == "in" and not fixed(parts[1]) else parts
    return max(map(sure_reach, parts), default=0)
