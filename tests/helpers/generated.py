"""Seeded small decks and well-typed predicates, for property tests."""

import json
from random import Random

ANIMALS = ["cat", "fox", "owl"]
THINGS = ["book", "kite"]
NAMES = ["Ada", "Bo", "Élan", "Anna", "Otto", "Straße", "Ёж", "Cy", "Bob", "Ἀθηνᾶ", "𝒜b"]
TRAITS = {
    "animal": {"type": "choice", "values": ANIMALS},
    "stars": {"type": "number", "min": -1, "max": 3},
    "hat": {"type": "flag"},
    "carries": {"type": "set", "values": THINGS},
}


def random_characters(chance: Random, count: int, names=NAMES):
    return [
        {
            "id": f"c{number}",
            "name": name,
            "animal": chance.choice(ANIMALS),
            "stars": chance.choice([-1, 1, 1, 2, 2, 3]),
            "hat": chance.random() < 0.5,
            "carries": [thing for thing in THINGS if chance.random() < 0.5],
        }
        for number, name in enumerate(chance.sample(names, count))
    ]


def random_deck(chance: Random, cards=5, rules=4, depth=3, names=NAMES):
    """Content as plain data. Its rules allow every finding that can be allowed."""
    allow = ["no-starter", "never-rejects", "dead-end", "same-rule"]
    return {
        "traits": TRAITS,
        "characters": random_characters(chance, cards, names),
        "rules": [
            {
                "id": f"r{number}",
                "text": "A rule.",
                "predicate": random_predicate(chance, depth),
                "allow": allow,
            }
            for number in range(rules)
        ],
    }


def deck_yaml(deck):
    return json.dumps(deck, ensure_ascii=False, indent=1)


def random_predicate(chance: Random, depth=3, shorthands=False):
    """With `shorthands`, it also uses the forms that lower to several operations."""
    return (_ShorthandWriter if shorthands else _Writer)(chance).flag(depth)


class _Writer:
    def __init__(self, chance, cards=(), numbers=()):
        self.chance, self.cards, self.numbers = chance, cards, numbers

    def pick(self, *choices):
        choice = self.chance.choice(choices)
        return choice() if callable(choice) else choice

    def card(self, depth):
        if self.cards and self.chance.random() < 0.6:
            return self.pick(*self.cards)
        if depth > 0 and self.chance.random() < 0.12:
            return self.pick(
                lambda: f"line[{self.number(depth - 1)}]",
                lambda: f"(prev if {self.flag(depth - 1)} else card)",
                lambda: f"last({self.loop(depth, lambda inner: inner.cards[-1])})",
                "line[position - 3]",
            )
        return self.pick(*["card"] * 6, *["prev"] * 4, "first", "line[-2]", "line[1]")

    def cut(self):
        return self.pick(
            *["line"] * 8,
            *["line[-2:]", "line[-3:-1]", "line[:2]", "line[1:3]", "line[1:]", "line[:-1]"],
            *["line[::2]", "line[1:-1:2]", "line[::-1]", "line[:-3:-1]", "line[-2::-2]"],
            *["[prev, first]", "[card, prev]", "line[-card.stars:]"],
        )

    def loop(self, depth, item):
        name = f"c{len(self.cards)}"
        inner = type(self)(self.chance, (*self.cards, name), self.numbers)
        test = f" if {inner.flag(depth - 2)}" if self.chance.random() < 0.4 else ""
        again = f" for x in {name}.carries" if self.chance.random() < 0.08 else ""
        return f"{item(inner)} for {name} in {self.cut()}{test}{again}"

    def can_loop(self, depth):
        return depth > 0 and len(self.cards) < 2

    def flag(self, depth):
        less = depth - 1
        sign = self.pick("==", "!=", "<", "<=", ">", ">=")
        equal, has = self.pick("==", "!="), self.pick("in", "not in")
        choices = [
            lambda: f"{self.card(depth)}.hat",
            lambda: f"({self.number(less)} {sign} {self.number(less)})",
            lambda: f"({self.number(less)} {sign} {self.number(less)})",
            lambda: f"({self.animal(less)} {equal} {self.animal(less)})",
            lambda: self.pick(
                lambda: f"({self.text(less)} {self.pick(sign, has)} {self.text(less)})",
                lambda: f"('kite' {has} {self.card(less)}.carries)",
                lambda: f"({self.card(less)}.carries {equal} {self.things(less)})",
                lambda: f"({self.animal(less)} {has} [{self.animal(less)}, 'owl'])",
                lambda: f"({self.number(less)} {has} (1, {self.number(less)}))",
                lambda: f"(0 < {self.number(less)} {sign} {self.number(less)})",
            ),
        ]
        if depth > 0:
            choices += [
                lambda: f"({self.flag(less)} and {self.flag(less)})",
                lambda: f"({self.flag(less)} or {self.flag(less)})",
                lambda: f"({self.flag(less)} {equal} {self.flag(less)})",
                lambda: f"(not {self.flag(less)})",
                lambda: f"({self.flag(less)} if {self.flag(less)} else {self.flag(less)})",
            ]
        if self.can_loop(depth):
            reducer = self.pick("any", "all", "last")
            choices += [
                lambda: f"{reducer}({self.loop(depth, lambda inner: inner.flag(less))})",
                lambda: f"({self.animal(0)} {has} [{self.loop(depth, lambda i: i.animal(0))}])",
            ]
        return self.pick(*choices)

    def number(self, depth):
        less = depth - 1
        choices = [
            lambda: f"{self.card(depth)}.stars",
            lambda: f"{self.card(depth)}.stars",
            lambda: str(self.chance.randint(-2, 4)),
            lambda: self.pick("position", "len(line)", "position % 2", f"len({self.cut()})"),
            lambda: f"order({self.card(less)}.animal)",
            lambda: f"len({self.card(less)}.{self.pick('name', 'carries')})",
        ]
        if depth > 0:
            choices += [
                lambda: f"({self.number(less)} {self.pick(*'+-*')} {self.number(less)})",
                lambda: f"({self.number(less)} {self.pick('%', '//')} {self.pick(2, 3, -2)})",
                lambda: f"({self.number(less)} % {self.card(0)}.stars)",
                lambda: f"{self.pick('abs', '-')}({self.number(less)})",
                lambda: f"{self.pick('min', 'max')}({self.number(less)}, {self.number(less)})",
                lambda: f"({self.number(less)} if {self.flag(less)} else {self.number(less)})",
            ]
        if self.can_loop(depth):
            reducer = self.pick("sum", "min", "max", "last")
            choices += [
                lambda: f"{reducer}({self.loop(depth, lambda inner: inner.number(less))})",
                lambda: f"sum({self.loop(depth, lambda inner: inner.flag(less))})",
                lambda: f"(sum({self.loop(depth, lambda inner: inner.number(less))}) % 3)",
            ]
        return self.pick(*choices)

    def animal(self, depth):
        return self.pick(*[lambda: f"{self.card(depth)}.animal"] * 3, f"'{self.pick(*ANIMALS)}'")

    def things(self, depth):
        return self.pick(
            lambda: f"{self.card(depth)}.carries", "[]", "['kite', 'book']", "{'book'}"
        )

    def text(self, depth):
        part = self.pick("", "[0]", "[-1]", "[3]", "[4]", "[:2]", "[::-1]", "[position]")
        return self.pick(*[lambda: f"{self.card(depth)}.name{part}"] * 3, "'a'", "'AEIOU'", "'ss'")


class _ShorthandWriter(_Writer):
    def cut(self):
        joined = ["line + [card]", "(line + [card])[-3:]", "[card] + line[1:]", "reversed(line)"]
        return self.pick(super().cut, super().cut, *joined)

    def pairs(self, item):
        one, other = f"a{len(self.cards)}", f"b{len(self.cards)}"
        inner = _Writer(self.chance, (*self.cards, one, other))
        source = self.pick(
            *["zip(line, line[1:])", "zip(line, line[1:] + [card])", "pairwise(line + [card])"],
            *["zip(line[1:], line[:-1])", "zip(line[-3:], line[-2:] + [card])"],
        )
        test = self.pick("", "", f" if {one}.hat")
        return f"{item(inner)} for {one}, {other} in {source}{test}"

    def flag(self, depth):
        if depth <= 0 or self.chance.random() < 0.5:
            return super().flag(depth)
        less, sign = depth - 1, self.pick("==", "!=", "<", ">=")
        choices = [
            lambda: f"({self.flag(less)} ^ {self.flag(less)})",
            lambda: f"({self.fraction(less)} {sign} {self.fraction(less)})",
            lambda: f"({self.fraction(less)} in [1, 0.5, {self.number(0)}])",
            lambda: f"({self.number(less)} in {self.range()})",
            lambda: f"({self.number(depth)} {sign} {self.number(less)})",
            lambda: f"({self.number(depth)} {sign} {self.number(0)})",
        ]
        if self.can_loop(depth):
            choices += [
                lambda: f"{self.pick('any', 'all')}({self.pairs(lambda one: one.flag(1))})",
                lambda: f"({self.count()} {sign} {self.count()})",
                lambda: f"({self.count()} - {self.count()} {sign} 1)",
            ]
        return self.pick(*choices)

    def fraction(self, depth):
        number = self.number(depth)
        return self.pick(
            lambda: f"({number} / {self.pick(2, -3, 'card.stars', 'position')})",
            lambda: f"({number} * 1.5 - {self.number(0)} / 4)",
            lambda: f"abs({number} / 2)",
            lambda: f"({number} / 2 {self.pick('%', '//')} 1.5)",
            number,
        )

    def range(self):
        ends = [self.number(0) for _ in range(self.pick(1, 2, 2))]
        return f"range({', '.join(ends)}{self.pick('', ', 2', ', -1', ', -2') * (len(ends) - 1)})"

    def count(self):
        name = f"c{len(self.cards)}"
        return self.pick(
            f"[{name}.animal for {name} in line].count({super().animal(0)})",
            f"sum({name}.hat == {self.pick('card.hat', 'True', 'False')} for {name} in line)",
        )

    def number(self, depth):
        if depth <= 0 or self.chance.random() < 0.4:
            return super().number(depth)
        less, card = depth - 1, self.card(0)
        choices = [
            lambda: f"({self.flag(less)} + {self.pick(lambda: self.flag(less), f'{card}.stars')})",
            lambda: f"gcd({self.number(0)}, {self.number(0)})",
            lambda: f"{{'cat': 2, 'owl': {self.number(less)}, 'fox': -1}}[{card}.animal]",
            lambda: f"{{1: 5, 2: 0}}.get({self.number(less)}, {self.number(0)})",
            lambda: f"['owl', 'cat', 'fox'].index({self.animal(less)})",
            lambda: f"len({{{self.number(0)}, {card}.stars, 1}})",
            lambda: f"len({card}.carries {self.pick(*'&|-')} {self.card(0)}.carries)",
            lambda: f"int({self.number(less)} / {self.pick(2, -2)})",
            lambda: f"{card}.name.count('b')",
        ]
        if self.can_loop(depth):
            place, name = f"i{len(self.cards)}", f"c{len(self.cards)}"
            choices += [
                self.count,
                lambda: f"len(set({self.loop(depth, lambda inner: inner.animal(0))}))",
                lambda: f"last(({self.loop(depth, lambda i: i.number(0))}), {self.number(0)})",
                lambda: f"max(({self.loop(depth, lambda i: i.number(0))}), default=1)",
                lambda: f"sum({self.pairs(lambda inner: inner.flag(0))}) % 2",
                lambda: f"sum({place} for {place} in {self.range()})",
                lambda: f"sum({place} * {name}.hat for {place}, {name} in enumerate(line))",
            ]
        return f"({self.pick(*choices)})"

    def animal(self, depth):
        turned = f"{{'cat': 'fox', 'fox': 'owl', 'owl': 'cat'}}[{self.card(0)}.animal]"
        return self.pick(*[super().animal(depth)] * 4, turned)
