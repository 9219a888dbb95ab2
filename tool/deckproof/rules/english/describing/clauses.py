"""Any test as a clause that is true or false. Brackets stand wherever the grouping is in doubt."""

from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.qualities import Qualities, divided
from deckproof.rules.english.describing.shapes import TRUE
from deckproof.rules.english.describing.terms import series
from deckproof.rules.expr import CARD, FLAG, LINE, Expr, variable

_SIGNS = {
    "==": "the same as",
    "!=": "different from",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}


class Clauses(Qualities):
    def clause(self, test: Expr, verb: str = "is") -> str:
        """`verb` is "must be" where the clause is the rule itself."""
        inner, holds = shapes.unwrapped(test)
        if inner in self.names:
            return f"{self.names[inner]} is {str(holds).lower()}"
        if inner.op == "const":
            return f"it is {'always' if inner.value == holds else 'never'} so"
        if found := shapes.junction(test):
            joint, parts = found
            return f", {joint} ".join(self._grouped(part, verb) for part in parts)
        for subject in self._subjects(inner):
            if quality := self.quality(test, subject):
                return quality.said_of(self.term(subject))
        loop = inner.args[0] if inner.op == "last" else inner
        if loop.op == "each" and (card := self.latest(loop)):
            item = loop.args[2] if holds else shapes.negated(loop.args[2])
            var = variable(loop.value, loop.args[0])
            if item.only_card == var and (quality := self.quality(item, var)):
                return quality.said_of(card)
        if inner.op == "if":
            condition, *branches = inner.args
            then, otherwise = (
                self._grouped(it if holds else shapes.negated(it)) for it in branches
            )
            return f"if {self._grouped(condition)}, then {then}, or else {otherwise}"
        if pair := shapes.sides(test):
            return f"{self._grouped(pair[0])} exactly when {self._grouped(pair[1])}"
        if inner.op in ("all", "any"):
            return self._quantified_clause(inner, holds)
        subject_words, said = self._predication(test)
        return f"{subject_words} {verb} {said}".replace("must be not ", "must not be ")

    def _grouped(self, test: Expr, verb: str = "is") -> str:
        inner, _ = shapes.unwrapped(test)
        said = self.clause(test, verb)
        is_open = shapes.junction(test) or shapes.sides(test) or inner.op in ("if", "all", "any")
        return f"({said})" if is_open or " these: " in said else said

    def _subjects(self, test: Expr) -> list[Expr]:
        """The cards that a test reads: any variable first, and then the new card."""
        cards = [source for source in test.sources if source.type.kind == "card"]
        return sorted(cards, key=lambda it: (it.op != "var", it != CARD, self.term(it)))

    def _predication(self, test: Expr) -> tuple[str, str]:
        """What stands before "is", and what after."""
        inner, holds = shapes.unwrapped(test)
        if bound := shapes.bound(test):
            term, said = divided(bound)
            return self.term(term), said
        if (it := shapes.comparison(test)) and (mean := self._mean(it)):
            return self.term(it.left.args[0]), f"{_SIGNS[it.sign]} {mean}"
        if it:
            trait = it.left.type.trait or it.right.type.trait
            left = self.operand(it.left, trait) if it.left.op == "if" else self.term(it.left, trait)
            said = _SIGNS[it.sign]
            if not it.right.sources and it.sign in ("==", "!="):
                said = "not" * (it.sign == "!=")
            return left, f"{said} {self.operand(it.right, trait)}".lstrip()
        denial = "not " * (not holds)
        if inner.op in ("in", "within"):
            item, whole = inner.args
            trait = item.type.trait or (whole.type.item or whole.type).trait
            if texts := shapes.fixed(whole):
                values = [self.term(text, trait) for text in texts]
                return self.term(item, trait), denial + series(values, "or")
            return self.operand(item, trait), f"{denial}found in {self.operand(whole, trait)}"
        return self._flag(inner), str(holds).lower()

    def _mean(self, it: shapes.Comparison) -> str | None:
        """`x * count > total` is how `x > total / count` reaches the tree."""
        if it.left.op != "mul" or it.right.op != "sum" or (loop := it.right.args[0]).op != "each":
            return None
        count, total = shapes.divisor(it.left.args[1]), self.term(it.right)
        if not count or count.args != loop.args[:1] or loop.args[1] != TRUE:
            return None
        return total.replace("the total ", "the average ", 1) if loop.args[2].type != FLAG else None

    def _flag(self, flag: Expr) -> str:
        """A flag that is picked out of a list, or off a card that has no short name."""
        if flag.op == "field":
            return f"“{self.cast.traits[flag.value].label}” of {self.operand(flag.args[0])}"
        if flag.op == "index":
            return self._item(flag.args[0], flag.args[1], None)
        return self._reduction(flag.op, flag.args[0], None)

    def _quantified_clause(self, test: Expr, holds: bool) -> str:
        (loop,) = test.args
        if loop.op == "list" and loop.args:
            whole = shapes.joined("and" if test.op == "all" else "or", list(loop.args))
            return self.clause(whole if holds else shapes.negated(whole))
        is_all = (test.op == "all") == holds
        if pairs := shapes.neighbours(loop):
            with self.each_pair(pairs) as scope:
                each = self.clause(pairs.item if holds else shapes.negated(pairs.item))
                return f"for {'each' if is_all else 'some'} {scope}, ({each})"
        if loop.op != "each" or loop.form:
            how_many = "each" if is_all else "some"
            return f"{how_many} item of {self.operand(loop)} is {str(holds).lower()}"
        sequence, only, body = loop.args
        body = body if holds else shapes.negated(body)
        if only == TRUE and (sequence == LINE or (shapes.window(sequence) or 0) > 1):
            cards = "the cards in the line" if sequence == LINE else self.term(sequence)
            is_none = is_all and body.op == "not"
            said = shapes.negated(body) if is_none else body
            if quality := self.quality(said, variable(loop.value, sequence)):
                how_many = "none" if is_none else "each" if is_all else "at least one"
                return quality.said_of(f"{how_many} of {cards}")
        with self.each(loop) as scope:
            return f"for {'each' if is_all else 'some'} {scope}, ({self.clause(body)})"
