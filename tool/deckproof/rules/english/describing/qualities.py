"""Tests of one card, as the phrases that stand round the word "card"."""

from typing import NamedTuple

from deckproof.engine.text import folded
from deckproof.rules.english import inflection
from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.shapes import TRUE, Bound, Comparison
from deckproof.rules.english.describing.terms import Terms, series
from deckproof.rules.english.inflection import Noun, number_word, with_article
from deckproof.rules.expr import CARD, FLAG, LINE, TEXT, Expr, variable

_BOUNDS = {
    "==": ("{}", "exactly {}"),
    "!=": ("not {}", ""),
    "<": ("less than {}", "fewer than {}"),
    "<=": ("at most {}", "at most {}"),
    ">": ("more than {}", "more than {}"),
    ">=": ("at least {}", "at least {}"),
    "in": ("{}", "{}"),
    "not in": ("not {}", ""),
    "from": ("from {}", "{}"),
    "not from": ("not from {}", ""),
}
"""After "is", and before the things counted."""
_BARE_VERBS = {"is": "be", "are": "be", "has": "have", "does": "", "do": ""}
_BARE_VERBS |= {"can": "be able to", "cannot": "not be able to"}
_ALPHABETICAL = {">": "later", "<": "earlier", ">=": "no earlier", "<=": "no later"}
_COUNTS = {
    ">": "more {} than",
    "<": "fewer {} than",
    ">=": "at least as many {} as",
    "<=": "no more {} than",
}
_AMOUNTS = {">": "higher than", "<": "lower than", ">=": "no lower than", "<=": "no higher than"}


class Quality(NamedTuple):
    link: str
    """"with", "that" or "whose"."""
    rest: str
    owned: str = ""
    """After "whose": the thing that the rest speaks of."""
    adjective: str = ""
    """What may stand before "card" in place of the tail."""

    @property
    def tail(self) -> str:
        return " ".join(filter(None, [self.link, self.owned, self.rest]))

    @property
    def a_card(self) -> str:
        return with_article(f"{self.adjective} card") if self.adjective else f"a card {self.tail}"

    @property
    def demanded(self) -> str:
        """Of a card that was just spoken of: "it must have a hat"."""
        if self.link == "with":
            return f"it must have {self.rest}"
        verb, _, rest = self.rest.partition(" ")
        bare = _BARE_VERBS.get(verb, inflection.without_s(verb))
        said = f"{bare} {rest}".strip().replace("be not ", "not be ")
        return f"{f'its {self.owned}' if self.owned else 'it'} must {said}"

    def said_of(self, card: str) -> str:
        if self.link == "whose":
            return f"the {self.owned} of {card} {self.rest}"
        return f"{card} has {self.rest}" if self.link == "with" else f"{card} {self.rest}"


def _from_tail(tail: str) -> Quality:
    link, _, rest = tail.partition(" ")
    return Quality(link, rest)


def bound_words(bound: Bound, is_count: bool = False) -> str:
    """ "at least 3". It is empty for a count that has no such phrase."""
    numbers = list(map(str, bound.numbers))
    said = " to ".join(numbers) if "from" in bound.sign else series(numbers, "or")
    return _BOUNDS[bound.sign][is_count].format(said)


def divided(bound: Bound) -> tuple[Expr, str]:
    """The term, and what follows "is". A remainder gives "odd" or "a multiple of 3"."""
    divisor, (rest, *_) = shapes.modulus(bound.term), bound.numbers
    if divisor and bound.sign in ("==", "!="):
        if divisor == 2 and rest in (0, 1):
            return bound.term.args[0], "odd" if (rest == 1) == (bound.sign == "==") else "even"
        if rest == 0:
            return bound.term.args[0], f"{'not ' * (bound.sign == '!=')}a multiple of {divisor}"
    return bound.term, bound_words(bound)


class Qualities(Terms):
    def tail(self, test: Expr, subject: Expr) -> str | None:
        found = self.qualities(test, subject)
        return found and f" {found[0]} ".join(quality.tail for quality in found[1])

    def qualities(self, test: Expr, subject: Expr) -> tuple[str, list[Quality]] | None:
        """ "and" or "or", and what it joins."""
        joint, parts = shapes.junction(test) or ("and", [test])
        found = [quality for part in parts if (quality := self.quality(part, subject))]
        return (joint, found) if len(found) == len(parts) else None

    def quality(self, test: Expr, subject: Expr) -> Quality | None:
        inner, holds = shapes.unwrapped(test)
        if subject not in inner.sources:
            return None
        if inner.op == "field" and inner.args[0] == subject:
            return _from_tail(inflection.having(self.cast.traits[inner.value].label)[not holds])
        if bound := shapes.bound(test):
            return self._bounded(bound, subject)
        if inner.op in ("all", "any"):
            return self._quantified(inner, holds, subject)
        if inner.op in ("in", "within"):
            return self._held(inner, holds, subject)
        if not (it := shapes.comparison(test, subject)) or it.left.only_card != subject:
            return None
        if it.right.op == "text":
            return self._named(it.left, it.sign, [it.right])
        other = self._other(it)
        return self._related(it, other) if other else None

    def _other(self, it: Comparison) -> str | None:
        """The card that the right side asks the same of as the left."""
        if it.right.only_card and shapes.are_alike(it.left, it.right):
            return self.names.get(it.right.only_card) or self.term(it.right.only_card)
        loop = it.right.args[0] if it.right.op == "last" else None
        if loop and loop.op == "each" and shapes.are_alike(it.left, loop.args[2]):
            return self.latest(loop)
        return None

    def _related(self, it: Comparison, other: str) -> Quality | None:
        if shapes.modulus(it.left) == 2 and it.sign in ("==", "!="):
            parity = "the same parity as" if it.sign == "==" else "a different parity from"
            number = self.measure(it.left.args[0])
            return Quality("whose", f"has {parity} that of {other}", number) if number else None
        if not (noun := self.noun(it.left)):
            return None
        measure, is_number = self.measure(it.left), it.left.type.kind == "number"
        if it.sign == "==":
            return Quality("with", f"the same {measure} as {other}")
        if it.sign == "!=":
            what = f"a different {measure}" if is_number else noun.qualified("different")
            return Quality("with", f"{what} from {other}")
        if it.left.op == "field" and it.left.value == "name":
            order = _ALPHABETICAL[it.sign]
            return Quality("whose", f"comes {order} in the alphabet than that of {other}", "name")
        if not is_number:
            return None
        if noun.is_plural:
            return Quality("with", f"{_COUNTS[it.sign].format(noun.words)} {other}")
        return Quality("whose", f"is {_AMOUNTS[it.sign]} that of {other}", noun.words)

    def _bounded(self, bound: Bound, subject: Expr) -> Quality | None:
        term, said = divided(bound)
        amount = bound_words(bound, is_count=True) if term == bound.term else ""
        is_one = bound.numbers == (1,)
        if term.op == "sum" and term.args[0].op == "list" and amount:
            return self._counted(term.args[0].args, amount, subject)
        if term.only_card != subject:
            return None
        if term.op == "len" and (field := term.args[0]).op == "field" and amount:
            if field.value == "name":
                return Quality("whose", f"has {amount} letter{'s' * (not is_one)}", "name")
            label = self.cast.traits[field.value].label
            amount = "no" if amount == "exactly 0" else amount
            things = f"{amount} thing{'s' * (not is_one)}".replace("no things", "nothing")
            if inflection.is_verb(label):
                return _from_tail(inflection.doing(f"{label} {things}")[0])
            if (kind := Noun.of(label)).is_plural:
                return Quality("with", f"{amount} {kind.singular if is_one else kind.words}")
            return Quality("with", f"{things} under {inflection.in_quotes(label)}")
        if not (noun := self.noun(term)):
            return None
        if noun.is_plural and amount:
            amount = "no" if amount == "exactly 0" else amount
            return Quality("with", f"{amount} {noun.singular if is_one else noun.words}")
        if said in ("odd", "even"):
            return Quality("with", f"an {said} {noun.measure}")
        return Quality("whose", f"is {said}", noun.measure)

    def _counted(self, tests: tuple[Expr, ...], amount: str, subject: Expr) -> Quality | None:
        found = [self.quality(test, subject) for test in tests]
        amount = " ".join(number_word(int(it)) if it.isdigit() else it for it in amount.split())
        if all(test.op == "field" for test in tests) and tests:
            things = [it.rest for it in found if it and it.link == "with"]
            if len(things) == len(tests):
                return Quality("with", f"{amount} of these: {series(things)}")
        pairs = [it for test in tests if (it := shapes.comparison(test, subject))]
        if (
            len(pairs) < max(len(tests), 1)
            or len({(it.sign, it.right.only_card) for it in pairs}) > 1
        ):
            return None
        verb, other = (
            {"==": "matches", "!=": "differs from"}.get(pairs[0].sign),
            self._other(pairs[0]),
        )
        if verb and other and all(it.left.op == "field" and self._other(it) for it in pairs):
            traits = [self.cast.traits.get(it.left.value) for it in pairs]
            labels = [Noun.of_trait(trait).words if trait else "name" for trait in traits]
            return Quality("that", f"{verb} {other} in {amount} of these: {series(labels)}")
        return None

    def _held(self, test: Expr, holds: bool, subject: Expr) -> Quality | None:
        item, whole = test.args
        sign = "==" if holds else "!="
        if item.only_card == subject and (texts := shapes.fixed(whole)):
            return self._named(item, sign, list(texts))
        if item.only_card == subject and whole.op == "text" and item.op == "index":
            letters = [Expr("text", whole.type, value=letter) for letter in whole.value]
            return self._named(item, sign, letters) if whole.value.isascii() else None
        if whole.op != "field" or whole.args[0] != subject:
            return None
        if item.op != "text" and (whole.value != "name" or item.sources & {subject, CARD}):
            return None
        trait = self.cast.traits.get(whole.value)
        said = self.term(item, trait)
        if not trait:
            return Quality("whose", f"{'contains' if holds else 'does not contain'} {said}", "name")
        if trait.type != "set":
            return None
        if inflection.is_verb(trait.label):
            thing = said if said.startswith("“") else inflection.counted(said)
            return _from_tail(inflection.doing(f"{trait.label} {thing}")[not holds])
        noun = Noun.of_trait(trait)
        verbs = (
            ("include", "do not include") if noun.is_plural else ("includes", "does not include")
        )
        return Quality("whose", f"{verbs[not holds]} {said}", noun.words)

    def _named(self, term: Expr, sign: str, texts: list[Expr]) -> Quality | None:
        """A choice, the name, or an end of the name, held against fixed texts."""
        trait = term.type.trait
        if not texts or any(text.op != "text" for text in texts):
            return None
        words = [self.value(text, trait) for text in texts]
        said = series(words, "or")
        if term.op == "field" and sign in ("==", "!=") and (noun := self.noun(term)):
            if sign == "!=":
                named = {text.value for text in texts}
                rest = [it for it in map(folded, trait.values if trait else ()) if it not in named]
                if 0 < len(rest) <= max(len(texts), 2):
                    return self._named(term, "==", [Expr("text", TEXT, value=it) for it in rest])
                denial = f"neither {series(words, 'nor')}" if len(words) == 2 else f"not {said}"
                return Quality("whose", f"{noun.verb} {denial}", noun.words)
            adjective = (
                said
                if trait and inflection.values_stand_alone(trait, self.cast.traits.values())
                else ""
            )
            return Quality("whose", f"{noun.verb} {said}", noun.words, adjective)
        is_letter = term.op == "index" and term.args[0].op == "field" and not trait
        if not is_letter or term.args[1].op != "const" or term.args[1].value not in (0, -1):
            return None
        verb, link = ("end", "in") if term.args[1].value else ("start", "with")
        if sign not in ("==", "!="):
            span = {"<=": "from A to", "<": "before", ">": "after"}.get(sign)
            said = f"a letter {span} {said}" if span else f"a letter from {said} to Z"
        verb = f"does not {verb}" if sign == "!=" else f"{verb}s"
        return Quality("whose", f"{verb} {link} {said}", "name")

    def _quantified(self, test: Expr, holds: bool, subject: Expr) -> Quality | None:
        (loop,) = test.args
        if loop.op != "each" or loop.args[1] != TRUE:
            return None
        sequence, _, body = loop.args
        var, is_all = variable(loop.value, sequence), (test.op == "all") == holds
        body = body if holds else shapes.negated(body)
        inner, is_in = shapes.unwrapped(body)
        if inner.op == "in" and inner.args[0] == var and is_in != is_all:
            return self._shared(sequence, inner.args[1], is_in, subject)
        size, it = shapes.window(sequence), shapes.comparison(body, subject)
        if (
            not it
            or it.left.type == FLAG
            or (it.left.only_card, it.right.only_card) != (subject, var)
        ):
            return None
        if not shapes.are_alike(it.left, it.right) or not ((size or 0) > 1 or sequence == LINE):
            return None
        cards = self.term(sequence) if size else "the cards in the line"
        return self._related(it, f"{'each' if is_all else 'at least one'} of {cards}")

    def _shared(self, one: Expr, other: Expr, is_any: bool, subject: Expr) -> Quality | None:
        ours, theirs = (one, other) if one.only_card == subject else (other, one)
        if ours.op != "field" or ours.only_card != subject or not shapes.are_alike(ours, theirs):
            return None
        if not (trait := self.cast.traits.get(ours.value)):
            return None
        noun, heading = Noun.of_trait(trait), inflection.in_quotes(trait.label)
        some, none = f"something under {heading}", f"nothing under {heading}"
        if noun.is_plural:
            some, none = f"at least one {noun.singular}", f"no {noun.words}"
        card = self.term(theirs.args[0])
        return Quality("with", f"{some if is_any else none} in common with {card}")
