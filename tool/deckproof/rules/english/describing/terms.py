"""Noun phrases for the cards, numbers and texts of a predicate."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from deckproof.content.model import Trait
from deckproof.engine.text import folded
from deckproof.rules.cast import Cast
from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.shapes import EARLIER, LATER, LINE_LENGTH, POSITION, TRUE
from deckproof.rules.english.inflection import (
    Noun,
    in_quotes,
    number_word,
    ordinal,
    plural_tail,
    value_words,
)
from deckproof.rules.expr import (
    CARD,
    FLAG,
    LINE,
    OPEN_END,
    Expr,
    Form,
    constant,
    joined_parts,
    variable,
)

_OPERATORS = {"add": "plus", "sub": "minus", "mul": "times"}
_KINDS = {"card": "card", "number": "number"}
_EXTREMES = {"min": "lowest", "max": "highest"}


def series(items: list[str], last: str = "and") -> str:
    """Unlike `wording.listed`, it never cuts a list short."""
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _so_many(count: int, things: str) -> str:
    return things.removesuffix("s") if count == 1 else f"{number_word(count)} {things}"


class Terms(ABC):
    def __init__(self, cast: Cast, names: Mapping[Expr, str] | None = None) -> None:
        self.cast = cast
        self.names = {CARD: "your card", **(names or {})}
        """What to call a card or a variable."""

    @abstractmethod
    def clause(self, test: Expr) -> str: ...

    @abstractmethod
    def tail(self, test: Expr, subject: Expr) -> str | None:
        """What follows "a card" if it passes the test, where English has such a phrase."""

    def noun(self, term: Expr) -> Noun | None:
        """What a term of one card is called: "stars", "rank" or "letters in the name"."""
        if term.op == "field" and term.type != FLAG:
            trait = self.cast.traits.get(term.value)
            return Noun.of_trait(trait) if trait else Noun.of("name")
        if term.op == "len" and term.args[0].op == "field" and term.args[0].value == "name":
            return Noun("name length", is_plural=False, is_countable=True)
        return None

    def measure(self, term: Expr) -> str | None:
        """The noun as a thing that has a value: "number of stars", "rank" or "colour"."""
        if not (noun := self.noun(term)):
            return None
        return noun.measure if term.type.kind == "number" else noun.words

    def value(self, text: Expr, trait: Trait | None) -> str:
        for value in trait.values if trait else ():
            if trait and folded(value) == text.value:
                return value_words(trait.label_of(value) or value)
        is_letter = len(text.value) == 1 and text.value.isascii() and text.value.isalpha()
        return str(text.value).upper() if is_letter else in_quotes(text.value)

    def term(self, term: Expr, trait: Trait | None = None) -> str:
        """`trait` is the one whose values any plain texts are."""
        if name := self.names.get(term):
            return name
        if term.form and term.form.name != "index":
            return self._shorthand(term.form, trait)
        match term.op, term.args:
            case "const", _:
                return str(term.value).lower()
            case "text", _:
                return self.value(term, trait)
            case "line", _:
                return "the line"
            case _ if term.type == FLAG:
                return f"whether {self.clause(term)}"
            case _ if term == POSITION:
                return "the position"
            case "field", [card]:
                return self._of(term, self.term(card))
            case "list", items:
                inner = ", ".join(self.operand(item, trait) for item in items)
                return f"the list ({inner})" if items else "the empty list"
            case "if", _ if count := shapes.divisor(term):
                return f"{self.term(count)}, once there are any"
            case "if", [test, then, otherwise]:
                ours = f"{self.operand(then, trait)} if {self.clause(test)}"
                if otherwise.op == "if" and otherwise not in self.names and not otherwise.form:
                    return f"{ours}, or else {self.term(otherwise, trait)}"
                return f"{ours}, or else {self.operand(otherwise, trait)}"
            case "index", [sequence, place]:
                return self._item(sequence, place, trait)
            case "slice", _:
                return self._slice(term)
            case _ if pairs := shapes.neighbours(term):
                with self.each_pair(pairs) as scope:
                    return f"the list of {self.operand(pairs.item, trait)} for each {scope}"
            case "each", [_, _, item]:
                with self.each(term) as scope:
                    return f"the list of {self.operand(item, trait)} for each {scope}"
            case "flatten", _ if earlier := shapes.before_card(term):
                return f"{self.term(earlier)} with {self.term(CARD)}"
            case "flatten", _ if len(parts := joined_parts(term)) > 1:
                return " and then ".join(self.operand(part, trait) for part in parts)
            case "flatten", [lists]:
                return f"the items of ({self.term(lists, trait)})"
            case "place", [item, items]:
                values = [folded(it) for it in item.type.trait.values] if item.type.trait else None
                is_own = values == [it.value for it in shapes.fixed(items)]
                order = "its order" if is_own else self.operand(items, item.type.trait)
                return f"the place from 0 of {self.operand(item)} in {order}"
            case "len", [sequence]:
                return self._length(sequence)
            case "sum" | "min" | "max" | "last", [sequence]:
                return self._reduction(term.op, sequence, trait)
        return self._arithmetic(term)

    def operand(self, term: Expr, trait: Trait | None = None) -> str:
        """In brackets, unless it is plain where the term ends."""
        is_plain = (
            term in self.names
            or term in (POSITION, LINE_LENGTH)
            or term.op in ("const", "text", "line", "list")
            or term.line_place is not None
            or shapes.window(term)
            or (
                term.op in ("sum", "min", "max")
                and term.sources == {LINE}
                and term.args[0].op == "each"
                and self.noun(term.args[0].args[2])
                and term.args[0].args[1] == TRUE
            )
            or (term.op == "index" and self.noun(term.args[0]) and term.args[1].op == "const")
            or (self.noun(term) and term.only_card)
        )
        return self.term(term, trait) if is_plain else f"({self.term(term, trait)})"

    def cards(self, loop: Expr) -> str | None:
        """The cards that a generator takes: "cards with a hat in the line"."""
        sequence, test, _ = loop.args
        laid = shapes.before_card(sequence) or sequence
        if laid != LINE and not shapes.window(laid):
            return None
        where = f"{'in' if laid == LINE else 'among'} {self.term(laid)}"
        also = "" if laid == sequence else f" (counting {self.term(CARD)})"
        if test == TRUE:
            return (f"cards {where}" if laid == LINE else where.removeprefix("among the ")) + also
        tail = self.tail(test, variable(loop.value, sequence))
        return tail and f"cards {where} {plural_tail(tail)}{also}"

    @contextmanager
    def each(self, loop: Expr) -> Iterator[str]:
        """Names a generator's variable, and gives "card X in the line for which …"."""
        sequence, test, _ = loop.args
        var = variable(loop.value, sequence)
        depth = sum(known.op == "var" for known in self.names)
        kind = "letter" if sequence.type.kind == "text" else _KINDS.get(var.type.kind, "item")
        source = f"in {self.operand(sequence)}"
        if sequence.form and sequence.form.name == "range":
            source = self._span(*sequence.form.parts)
        with self._naming({var: f"{kind} {'XYZW'[depth % 4]}"}):
            yield f"{self.names[var]} {source}{self._only(test)}"

    @contextmanager
    def each_pair(self, pairs: shapes.Neighbours) -> Iterator[str]:
        also = f" (counting {self.term(CARD)})" * pairs.counts_card
        with self._naming({EARLIER: "card A", LATER: "card B"}):
            yield f"card A and the card B after it in the line{also}{self._only(pairs.test)}"

    @contextmanager
    def _naming(self, names: Mapping[Expr, str]) -> Iterator[None]:
        outer, self.names = self.names, {**self.names, **names}
        try:
            yield
        finally:
            self.names = outer

    def _only(self, test: Expr) -> str:
        return "" if test == TRUE else f" for which ({self.clause(test)})"

    def _shorthand(self, form: Form, trait: Trait | None) -> str:
        if form.name == "gcd":
            return f"the greatest common divisor of {series(list(map(self.operand, form.parts)))}"
        if form.name == "range":
            return f"the numbers {self._span(*form.parts)}"
        return f"the {self._different(form.parts[0], trait)}"

    def _span(self, start: Expr, stop: Expr, step: Expr) -> str:
        way = "up" if step.value > 0 else "down"
        steps = f" in steps of {abs(step.value)}" * (abs(step.value) > 1)
        if stop.op == "const":
            last = stop.value - (1 if step.value > 0 else -1)
            return f"from {self.operand(start)} {way} to {last}{steps}"
        return f"from {self.operand(start)} {way} to but not including {self.operand(stop)}{steps}"

    def _different(self, items: Expr, trait: Trait | None) -> str:
        """ "different values of the suit among the cards in the line"."""
        if items.op == "each" and (cards := self.cards(items)):
            item = items.args[2]
            if item.only_card == variable(items.value, items.args[0]) and self.noun(item):
                return f"different values of the {self.measure(item)} among the {cards}"
        if items.op == "list" and items.args:
            return (
                f"different values among {series([self.operand(it, trait) for it in items.args])}"
            )
        kind = "letters" if items.type.kind == "text" else "values"
        return f"different {kind} in {self.operand(items, trait)}"

    def _of(self, term: Expr, cards: str, kind: str = "") -> str:
        noun = self.noun(term)
        link = "on" if noun and noun.is_plural and term.type.kind == "number" else "of"
        return f"the {kind}{self.measure(term)} {link} {cards}"

    def _item(self, sequence: Expr, place: Expr, trait: Trait | None) -> str:
        if place.op != "const":
            kind = "card" if sequence.type.holds_cards else "item"
            return (
                f"the {kind} at {self.operand(place)}, from 0, of {self.operand(sequence, trait)}"
            )
        number = int(place.value)
        if sequence == LINE and number < 0:
            return "the previous card" if number == -1 else f"the card {number_word(-number)} back"
        if sequence == LINE:
            return f"the {ordinal(number + 1)} card"
        from_end = "last" if number == -1 else f"{ordinal(abs(number))} last"
        which = ordinal(number + 1) if number >= 0 else from_end
        kind = "letter" if sequence.type.kind == "text" else "item"
        return f"the {which} {kind} of {self.operand(sequence, trait)}"

    def _slice(self, term: Expr) -> str:
        sequence, start, stop = term.args
        kind = "letters" if term.type.kind == "text" else "cards" if sequence == LINE else "items"
        whole = "" if sequence == LINE else f" of {self.operand(sequence)}"
        if term.value == 1 and start.op == stop.op == "const":
            if start.value < 0 and stop.value == OPEN_END:
                return f"the last {_so_many(-start.value, kind)}{whole}"
            if start.value == 0 and 0 < stop.value < OPEN_END:
                return f"the first {_so_many(stop.value, kind)}{whole}"
        is_open = stop in (constant(OPEN_END), constant(-OPEN_END))
        end = "to the end" if is_open else f"to before {self.operand(stop)}"
        step = "" if term.value == 1 else f" in steps of {term.value}"
        return f"the {kind}{whole} from index {self.operand(start)} {end}{step}"

    def _length(self, sequence: Expr) -> str:
        if sequence == LINE:
            return "the number of cards in the line"
        if sequence.form and sequence.form.name == "set":
            return f"the number of {self._different(sequence.form.parts[0], None)}"
        if sequence.op == "each" and not sequence.form:
            return self._count(sequence)
        kind = "letters" if sequence.type.kind == "text" else "items"
        return f"the number of {kind} in {self.operand(sequence)}"

    def _count(self, loop: Expr) -> str:
        if cards := self.cards(loop):
            return f"the number of {cards}"
        with self.each(loop) as scope:
            return f"the number of {scope.replace(' ', 's ', 1)}"

    def _reduction(self, op: str, sequence: Expr, trait: Trait | None) -> str:
        word = _EXTREMES.get(op, "total" if op == "sum" else "last")
        counts = op == "sum" and sequence.type.item == FLAG
        if sequence.op == "list" and sequence.args:
            if counts:
                tests = "; ".join(map(self.clause, sequence.args))
                return f"the number of true statements in ({tests})"
            return f"the {word} of {series([self.operand(item, trait) for item in sequence.args])}"
        if counts and (pairs := shapes.neighbours(sequence)):
            both = pairs.item if pairs.test == TRUE else Expr("and", FLAG, pairs.test, pairs.item)
            with self.each_pair(pairs._replace(test=both)) as scope:
                return f"the number of pairs of a {scope}"
        if sequence.op == "each" and not sequence.form:
            source, test, item = sequence.args
            var = variable(sequence.value, source)
            if counts:
                both = item if test == TRUE else Expr("and", FLAG, test, item)
                return self._count(sequence.having(source, both, item))
            if self.noun(item) and item.only_card == var and (cards := self.cards(sequence)):
                if op != "last":
                    return self._of(item, f"the {cards}", f"{word} ")
                if source == LINE:
                    return self._of(item, self.latest(sequence) or "")
        return f"the {word} of {self.operand(sequence, trait)}"

    def latest(self, loop: Expr) -> str | None:
        source, test, _ = loop.args
        if source != LINE or test == TRUE:
            return "the previous card" if source == LINE else None
        tail = self.tail(test, variable(loop.value, source))
        return tail and f"the latest card {tail}"

    def _arithmetic(self, term: Expr) -> str:
        if term.op == "neg":
            return f"0 minus {self.operand(term.args[0])}"
        if term.op == "abs":
            (inner,) = term.args
            if inner.op != "sub":
                return f"the difference between {self.operand(inner)} and 0"
            one, other = inner.args
            if self.noun(one) and shapes.are_alike(one, other):
                cards = [self.term(side.only_card or CARD) for side in inner.args]
                return f"the difference in {self.measure(one)} between {series(cards)}"
            return f"the difference between {self.operand(one)} and {self.operand(other)}"
        first, *rest = parts = shapes.addends(term)
        if rest and self.noun(first) and all(shapes.are_alike(first, part) for part in rest):
            cards = [self.term(part.only_card or CARD) for part in parts]
            return self._of(first, series(cards), "total ")
        if rest:
            return " plus ".join(map(self.operand, parts))
        left, right = map(self.operand, term.args)
        if term.op == "mod":
            return f"the remainder of {left} divided by {right}"
        if term.op == "div":
            return f"the whole part of {left} divided by {right}"
        return f"{left} {_OPERATORS[term.op]} {right}"
