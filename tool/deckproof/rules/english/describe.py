"""Any predicate in plain English, worded as an instruction to the player."""

import re

from deckproof.engine.logic import acceptor
from deckproof.rules.cast import Cast
from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.clauses import Clauses
from deckproof.rules.english.describing.cycles import cycle, rounds
from deckproof.rules.english.describing.plainer import plainer
from deckproof.rules.english.describing.qualities import Quality
from deckproof.rules.english.describing.shapes import LINE_LENGTH, POSITION, PREVIOUS, TRUE
from deckproof.rules.english.describing.terms import series
from deckproof.rules.english.inflection import ordinal
from deckproof.rules.expr import CARD, FLAG, Expr, constant

_STARTS_A_THING = re.compile(r"(an?|the|no|exactly|at|more|fewer|\d+) ")
_ONE_THING = re.compile(r"(an? )?\w+")
_CHANGES = {
    "==": "keep the same {}",
    "!=": "change the {}",
    ">": "the {} must go up",
    "<": "the {} must go down",
    ">=": "the {} must not go down",
    "<=": "the {} must not go up",
}
_COMPARISON = re.compile(r"(.*)( (?:as|from|than) the (?:previous card|first card|card \w+ back))")

Case = tuple[Expr, Expr, Expr]
"""A condition, what it asks for, and what is asked for otherwise."""


def describe(expr: Expr, cast: Cast) -> str:
    """The rule, and then which cards may start if the rule itself does not say."""
    speaker, expr = _Rule(cast), plainer(expr)
    return " ".join(filter(None, [speaker.sentence(expr), speaker.start(expr)]))


def card_text(expr: Expr, cast: Cast) -> str:
    """For a rule card, where it goes without saying that a comparison spares the starter."""
    return _Rule(cast).sentence(plainer(expr))


class _Rule(Clauses):
    def sentence(self, rule: Expr) -> str:
        free, rule = _free_cards(rule)
        opening = f"from the {ordinal(free + 1)} card on, " if free else ""
        return _as_sentence(opening + self._statement(rule))

    def start(self, rule: Expr) -> str:
        if rule.sources <= {CARD} or _free_cards(rule)[0] or not self.cast.cards:
            return ""
        accepts = acceptor(rule.logic())
        verdicts = {accepts((), self.cast.cards[card]) for card in set(self.cast.likes(rule))}
        if len(verdicts) == 1:
            return "Any card may start." if True in verdicts else "No card can start."
        joint, parts = shapes.junction(rule) or ("", [])
        own = [part for part in parts if part.sources == {CARD}]
        if joint == "and" and own and all(part in own or _reach(part) for part in parts):
            wanted = self._a_card(shapes.joined("and", own))
            return _as_sentence(f"start with {wanted}") if wanted else ""
        return ""

    def _statement(self, rule: Expr) -> str:
        if said := cycle(rule, self.cast) or rounds(rule, self.cast) or self._alternation(rule):
            return said
        if not (case := _case(rule)):
            return self._demand(rule)
        condition, then, otherwise = case
        if _places(condition) == [1] and (wanted := self._a_card(then)):
            return f"start with {wanted}; after that, {self._statement(otherwise)}"
        if condition.sources == {CARD} and (said := self._two_kinds(case)):
            return said
        if CARD in condition.sources:
            said = self._statement(otherwise) if _case(otherwise) else self._demand_of_it(otherwise)
            return f"if {self.clause(condition)}, {self._demand_of_it(then)}; otherwise, {said}"
        # With no other card named, "keep the same colour" can only look at the previous one.
        is_near = condition.sources <= {PREVIOUS} or _places(condition)
        ours, rest = (self._change(it) if is_near else None for it in (then, otherwise))
        rest = rest or _again(self._statement(otherwise))
        if (later := _case(otherwise)) and _are_apart(condition, later[0]) and "otherwise" in rest:
            return f"{self._condition(condition)}, {ours or self._demand(then)}; {rest}"
        return f"{self._condition(condition)}, {ours or self._demand(then)}; otherwise, {rest}"

    def _change(self, test: Expr) -> str | None:
        it = shapes.comparison(test)
        if not it or it.right.only_card != PREVIOUS or not shapes.are_alike(it.left, it.right):
            return None
        measure = (
            self.measure(it.left) if it.left.type.kind != "set" and it.left.op == "field" else None
        )
        is_clear = measure and it.left.only_card == CARD and it.left.value != "name"
        return _CHANGES[it.sign].format(measure) if is_clear else None

    def _two_kinds(self, case: Case) -> str | None:
        condition, then, otherwise = case
        pairs = [then, condition], [otherwise, shapes.negated(condition)]
        cards = [self._a_card(shapes.joined("and", pair)) for pair in pairs]
        is_clear = all(cards) and then.sources == otherwise.sources == {CARD}
        return f"play {cards[0]}, or {cards[1]}" if is_clear else None

    def _demand_of_it(self, test: Expr) -> str:
        found = self.qualities(test, CARD)
        return (
            f", {found[0]} ".join(it.demanded for it in found[1]) if found else self._demand(test)
        )

    def _alternation(self, rule: Expr) -> str | None:
        if not (pair := shapes.sides(rule)) or pair[1].only_card != PREVIOUS:
            return None
        if pair[0].only_card != CARD or not shapes.are_alike(shapes.negated(pair[0]), pair[1]):
            return None
        one, other = self._a_card(shapes.negated(pair[0])), self._a_card(pair[0])
        is_clear = one and other and not shapes.junction(pair[0]) and " these: " not in one
        return f"alternate between {one} and {_again(other or '')}" if is_clear else None

    def _condition(self, test: Expr) -> str:
        if test.sources == {PREVIOUS} and (card := self._a_card(test, PREVIOUS)):
            return f"after {card}"
        bound = shapes.bound(test)
        period = shapes.modulus(bound.term) if bound and bound.sign in ("==", "!=", "in") else None
        if period and (places := _places(test, 3 * period)) and 3 <= len(places) <= 6:
            return f"in places {', '.join(map(str, places))} and so on"
        return f"if {self.clause(test)}"

    def _demand(self, test: Expr) -> str:
        if test.op == "const":
            return "play anything" if test.value else "no card fits"
        if wanted := self._a_card(test):
            return f"play {wanted}"
        said = self.clause(test, "must be")
        return f"({said})" if shapes.unwrapped(test)[0].op == "if" else said

    def _a_card(self, test: Expr, subject: Expr = CARD) -> str | None:
        joint, parts = shapes.junction(test) or ("and", [test])
        found = self.qualities(test, subject)
        if found and len(parts) > 1 and (shared := _with_one_ending(*found)):
            return f"a card {shared}"
        if joint == "or":
            cards = [self._a_card(part, subject) for part in parts]
            kinds = [_again(card) if place else card for place, card in enumerate(cards) if card]
            return ", or ".join(kinds) if all(cards) else None
        if not found:
            return None
        first, *rest = sorted(found[1], key=_place_in_phrase)
        said, last = first.a_card, first
        for quality in rest:
            is_short = last.link == quality.link == "with" and (
                _STARTS_A_THING.match(quality.rest) or _ONE_THING.fullmatch(last.rest)
            )
            joint = " " if last is first and first.adjective else " and "
            said, last = said + joint + (quality.rest if is_short else quality.tail), quality
        return said


def _place_in_phrase(quality: Quality) -> tuple[bool, ...]:
    """An adjective first, and what is lacking last, so that its "no" covers nothing else."""
    is_lacking = quality.rest.startswith("no ") and " than " not in quality.rest
    return not quality.adjective, " the " in f" {quality.rest}", is_lacking, quality.link != "that"


def _again(said: str) -> str:
    """For a sentence that has said "card" already."""
    return re.sub(r"^(play )?a card ", r"\1one ", said)


def _with_one_ending(joint: str, qualities: list[Quality]) -> str | None:
    """ "With the same colour or the same home as the previous card"."""
    cut = [_COMPARISON.fullmatch(it.rest) if it.link == "with" else None for it in qualities]
    whole = [it for it in cut if it]
    if len(whole) < len(cut) or len({it[2] for it in whole}) > 1:
        return None
    return f"with {series([it[1] for it in whole], joint)}{whole[0][2]}"


def _as_sentence(said: str) -> str:
    start = len(said) - len(said.lstrip("("))
    return f"{said[:start]}{said[start].upper()}{said[start + 1 :]}."


def _case(rule: Expr) -> Case | None:
    inner, holds = shapes.unwrapped(rule)
    if inner.op == "if":
        condition, then, otherwise = inner.args
        if not holds:
            then, otherwise = shapes.negated(then), shapes.negated(otherwise)
        return condition, then, otherwise
    if pair := shapes.sides(rule):
        return pair[1], pair[0], shapes.negated(pair[0])
    joint, parts = shapes.junction(rule) or ("", [])
    given = [shapes.negated(part) for part in parts if CARD not in part.sources]
    if joint == "or" and 0 < len(given) < len(parts):
        wanted = [part for part in parts if CARD in part.sources]
        if (
            len(given) == 1
            and given[0].op == "not"
            and given[0].args[0].op == "eq"
            and not _places(given[0])
        ):
            return given[0].args[0], TRUE, shapes.joined("or", wanted)
        return shapes.joined("and", given), shapes.joined("or", wanted), TRUE
    for side in inner.args if inner.op in ("eq", "lt", "le", "in") else ():
        if side.op == "if" and not side.form and not shapes.divisor(side):
            then, otherwise = (_with(rule, side, branch) for branch in side.args[1:])
            return side.args[0], then, otherwise
    return None


def _are_apart(one: Expr, other: Expr) -> bool:
    """Whether two conditions name different values of one thing, so that at most one holds."""
    if one.op != "eq" or other.op != "eq" or one.args[0] != other.args[0]:
        return False
    return one != other and all(it.args[1].op in ("const", "text") for it in (one, other))


def _with(whole: Expr, old: Expr, new: Expr) -> Expr:
    return whole.rewritten(lambda part: new if part == old else None)


def _places(test: Expr, most: int = 12) -> list[int]:
    """The first positions at which a test holds, if it reads nothing else."""
    bound = shapes.bound(test)
    term = bound and (bound.term.args[0] if shapes.modulus(bound.term) else bound.term)
    if term not in (POSITION, LINE_LENGTH) or most > 60:
        return []
    if bound and bound.term == term and max(map(abs, bound.numbers)) >= most - 1:
        return []
    holds = acceptor(test.logic())
    return [length + 1 for length in range(most) if holds(({},) * length, {})]


def _free_cards(rule: Expr) -> tuple[int, Expr]:
    """How many cards start the line with no test at all, and the rule for the others."""
    joint, parts = shapes.junction(rule) or ("", [])
    for part in parts if joint == "or" else ():
        if (places := _places(part)) and places[-1] == len(places) < 12:
            rest = shapes.joined(
                "or", [other for other in parts if other != part] or [constant(False)]
            )
            return max(len(places), _reach(rest)), rest
    reach = _reach(rule)
    return reach if reach > 1 else 0, rule


def _reach(expr: Expr) -> int:
    """On a line shorter than this, the value is unknown, and so the card fits."""
    if (place := expr.line_place) is not None:
        return -place if place < 0 else place + 1
    if expr.op == "if":
        return max(_reach(expr.args[0]), min(map(_reach, expr.args[1:])))
    if found := expr.type == FLAG and shapes.junction(expr):
        return (max if found[0] == "or" else min)(map(shapes.sure_reach, found[1]))
    return shapes.sure_reach(expr)
