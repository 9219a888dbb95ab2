"""A hint that says what to write gives a predicate that compiles, and that is the same rule."""

import ast
import os
import re
from itertools import permutations
from random import Random

import pytest

from built_decks import cast_of
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import PredicateError
from generated import deck_yaml, random_deck, random_predicate
from rule_decks import checked, only
from support import CAST

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 10)))
LINES = [line for length in range(3) for line in permutations(range(4), length)]
# How people write a part of a predicate when they mean just what it says.
SLIPS = [
    (" == ", [" = ", "=", " === ", " is "]),
    (" != ", [" <> ", " ≠ ", " is not ", " !== "]),
    (" <= ", [" =< ", " ≤ "]),
    (" >= ", [" => ", " ≥ "]),
    (" and ", [" && ", " AND ", " & "]),
    (" or ", [" || ", " OR ", " | "]),
    (r"\bnot (?!in)", ["!", "NOT "]),
    (" / ", [" ÷ "]),
    (r" \* ", [" × "]),
    (" % ", [" mod "]),
    ("'(cat|fox|owl|kite|book)'", [r"\1", r"“\1”"]),
    (r"(animal [!=]= '\w+|'kite)'(?= [ni]|\)|$)", [r"\1s'"]),
    (r"\bcard\.(hat|stars|animal)", [r"\1", r"card['\1']", r"Card.\1", r"card.\1s"]),
    (r"\bprev\b", ["previous"]),
    (r"\b(sum|len|abs)\(", [lambda name: name[0].upper()]),
]
HOMES = CAST.replace("traits:\n", "traits:\n  home: {type: choice, values: [fix, sea]}\n").replace(
    ", animal:", ", home: sea, animal:"
)


class AsFormula(ast.NodeTransformer):
    """Writes some parts as a spreadsheet's functions."""

    def __init__(self, chance):
        self.chance = chance

    def generic_visit(self, node):
        match super().generic_visit(node):
            case _ if self.chance.random() < 0.7:
                return node
            case ast.IfExp():
                name, parts = "IF", [node.test, node.body, node.orelse]
            case ast.BoolOp():
                name, parts = type(node.op).__name__.upper(), node.values
            case ast.UnaryOp(op=ast.Not()):
                name, parts = "NOT", [node.operand]
            case ast.BinOp(op=ast.Mod()):
                name, parts = "MOD", [node.left, node.right]
            case _:
                return node
        return ast.Call(ast.Name(name), parts, [])


def with_slips(predicate, chance):
    text = ast.unparse(AsFormula(chance).visit(ast.parse(predicate, mode="eval")))
    for _ in range(chance.randint(1, 3)):
        if possible := [slip for slip in SLIPS if re.search(slip[0], text)]:
            right, wrongs = chance.choice(possible)
            text = re.sub(right, chance.choice(wrongs), text, count=chance.choice([0, 1]))
    return text


def verdicts(predicate, cast):
    machine = TreeMachine(compile_predicate(predicate, cast), cast)
    return [machine.fitting(line) for line in LINES]


def refusal(predicate, cast):
    with pytest.raises(PredicateError) as caught:
        compile_predicate(predicate, cast)
    return caught.value


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_hint_says_to_write_compiles_and_is_the_same_rule(seed):
    chance, mended = Random(seed), 0
    cast = cast_of(deck_yaml(random_deck(chance, 4, rules=0)))
    for _ in range(40):
        meant = random_predicate(chance, chance.randint(1, 2), shorthands=chance.random() < 0.3)
        try:
            expected = verdicts(meant, cast)
        except PredicateError:
            continue
        typed = with_slips(meant, chance)
        try:
            assert verdicts(typed, cast) == expected, typed
        except PredicateError as error:
            assert error.hint, typed
            for written in re.findall(r"write `([^`]+)`", error.hint):
                assert verdicts(written, cast) == expected, (typed, written)
                mended += 1
    assert mended > 20


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("card.stars > 2 & card.glasses", "card.stars > 2 and card.glasses"),
        (
            "card.stars > 3 | card.stars < 2 & prev.glasses",
            "card.stars > 3 or card.stars < 2 and prev.glasses",
        ),
        ("not (card.glasses | prev.glasses)", "not (card.glasses or prev.glasses)"),
        ("card.stars > 2 ^ prev.stars > 2", "(card.stars > 2) ^ (prev.stars > 2)"),
        ("IF(prev.glasses, card.stars > 2, true)", "card.stars > 2 if prev.glasses else true"),
        ("AND(card.stars = 1, prev.glasses)", "card.stars == 1 and prev.glasses"),
        ("MOD(card.stars + 1, 2) = 0", "((card.stars + 1) % 2) == 0"),
        ("COUNT([card.glasses, prev.glasses]) = 1", "sum([card.glasses, prev.glasses]) == 1"),
        ("count(c for c in line if c.glasses) < 2", "len([c for c in line if c.glasses]) < 2"),
        ("'a is b' is card.name", "'a is b' == card.name"),
        ("card.name = 'a  b' # a note", "card.name == 'a  b'"),
        ("card.glasses == 1", "card.glasses == true"),
    ],
)
def test_the_hint_keeps_what_was_meant(typed, meant):
    assert refusal(typed, cast_of(CAST)).corrected == meant


@pytest.mark.parametrize(
    "typed",
    [
        "card.animal is fix",
        "animal is fix",
        "card.animal == 'fix'",
        "card.animal == 'fawn'",
        "card.stars > 3 => prev.stars > 2",
        "card.glasses => prev.glasses",
        "not card.glasses & prev.glasses",
        "card.glasses == prev.glasses & first.glasses",
        "IF(card.glasses, 1, 0)",
        "IF(card.glasses, prev.glasses)",
        "mean(c.stars for c in line) > 2",
        "line[position / 2].glasses",
        "6 % (card.stars - 3) = 0",
        "card.stars ^ 2 > 9",
    ],
)
def test_no_predicate_is_offered_where_it_would_be_a_guess_or_an_error(typed):
    error = refusal(typed, cast_of(HOMES))
    assert error.corrected is None
    assert error.hint
    assert "write `" not in error.hint


def test_a_value_of_another_trait_is_named_as_that():
    assert "`fix` is a value of `home`" in refusal("card.animal is fix", cast_of(HOMES)).hint


@pytest.mark.parametrize("predicate", ["card.quote == 'hi'", "quote == 'hi'"])
def test_a_field_is_not_for_rules(tmp_path, predicate):
    finding = only(
        checked(tmp_path, predicate, cast="fields: {quote: {}}\n" + CAST), "bad-predicate"
    )
    assert "`quote` is a field" in finding["message"]
    assert "under `traits`" in finding["hint"]


UNORDERED = CAST.replace("owl]}", "owl], ordered: false}").replace(
    "values: [book, kite]", "values: [book, kite, 'a, b'], ordered: false"
)


@pytest.mark.parametrize(
    "predicate",
    [
        "order(card.animal) > 0",
        "order('fox') > card.stars",
        "card.animal > prev.animal",
        "card.carries[0] == 'book'",
        "'book' in card.carries[1:]",
        "last(card.carries) == 'book'",
        "last(x for c in line for x in c.carries) == 'book'",
        "card.carries.index('kite') == 0",
        "[x for x in card.carries] == ['book', 'kite']",
        "any(i == 0 and x == 'kite' for i, x in enumerate(card.carries))",
    ],
)
def test_a_rule_that_needs_an_order_is_told_the_declaration(tmp_path, predicate):
    hint = only(checked(tmp_path, predicate, cast=UNORDERED), "bad-predicate")["hint"]
    animal = "animal: {type: choice, values: [cat, fox, owl]}"
    carries = 'carries: {type: set, values: [book, kite, "a, b"]}'
    assert hint.endswith(f"`traits: {{{carries if 'carries' in predicate else animal}}}`")


@pytest.mark.parametrize(
    "predicate",
    [
        "card.carries == ['kite', 'book']",
        "any(x in prev.carries for x in card.carries)",
        "last(c.animal for c in line if 'book' in c.carries) != card.animal",
        "['owl', 'fox', 'cat'].index(card.animal) > 0",
    ],
)
def test_a_rule_that_needs_no_order_is_taken(predicate):
    assert compile_predicate(predicate, cast_of(UNORDERED)).type.kind == "flag"
