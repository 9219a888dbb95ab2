"""What the compiler says of predicates that it cannot take."""

from random import Random

import pytest

from built_decks import cast_of
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import judge_for
from generated import random_predicate
from support import CAST


@pytest.fixture(scope="module")
def cast():
    return cast_of(CAST)


def refusal(predicate, cast):
    with pytest.raises(PredicateError) as caught:
        judge_for(predicate, cast)
    assert caught.value.hint
    return caught.value


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ('card.animal = "cat"', 'card.animal == "cat"'),
        ("card.stars=3", "card.stars == 3"),
        ("card.animal == fox", 'card.animal == "fox"'),
        ("card.animal == “owl”", 'card.animal == "owl"'),
        ("card.animal == ‘owl’", 'card.animal == "owl"'),
        ("card.glasses && prev.glasses", "card.glasses and prev.glasses"),
        ("card.glasses || !prev.glasses", "card.glasses or not prev.glasses"),
        ("card.glasses & prev.glasses", "card.glasses and prev.glasses"),
        ("card.glasses AND prev.glasses", "card.glasses and prev.glasses"),
        ("card.stars => 3", "card.stars >= 3"),
        ("card.stars ≠ 3", "card.stars != 3"),
        ("card.stars ÷ 2 == 1", "card.stars / 2 == 1"),
        ('card.animal == "cat" or "owl"', 'card.animal in ["cat", "owl"]'),
        ("card.stars != 1 and 2", "card.stars not in [1, 2]"),
        ("card.glases", "card.glasses"),
        ("glasses", "card.glasses"),
        ("card.fox", 'card.animal == "fox"'),
        ("not card.kite", 'not ("kite" in card.carries)'),
        ("previous.glasses", "prev.glasses"),
        ('card["glasses"]', "card.glasses"),
        ('card.animal == "catt"', 'card.animal == "cat"'),
        ('card.animal in ["cat", "oul"]', 'card.animal in ["cat", "owl"]'),
        ('card.animal in ("oul")', 'card.animal in ("owl")'),
        ('"bok" in card.carries', '"book" in card.carries'),
        ('card.stars == "3"', "card.stars == 3"),
        ('card.glasses == "yes"', "card.glasses == true"),
        ("card.glasses == no", "card.glasses == false"),
        ("card.glasses is not true", "card.glasses != true"),
        ('card.name.lower() == "ada"', 'card.name == "ada"'),
        ("card.animal < prev.animal", "order(card.animal) < order(prev.animal)"),
        ('card.animal >= "fox"', 'order(card.animal) >= order("fox")'),
        ("animal = fox && card.glases", 'card.animal == "fox" and card.glasses'),
    ],
)
def test_the_hint_is_the_corrected_predicate(cast, typed, corrected):
    error = refusal(typed, cast)
    assert error.hint.endswith(f"write `{corrected}`")
    assert judge_for(corrected, cast).table


@pytest.mark.parametrize(
    ("predicate", "part", "says"),
    [
        ("card.stars", "card.stars", "true or false is needed"),
        ("card == prev", "card", "whole cards"),
        ("card in line", "card", "whole cards"),
        ("card.stars + card.name > 1", "card.name", "not a number"),
        ("card.name == 3", "3", "is a number"),
        ("card.animal == card.carries", "card.carries", "a set"),
        ("card.carries <= prev.carries", "card.carries", "has no order"),
        ("card.stars in 3", "3", "needs a list"),
        ("card.stars in [1, 'a']", "'a'", "is a text"),
        ("any(card.animal == a for a in ['cat', 'dog'])", "'dog'", "not a value of `animal`"),
        ("max(c.animal for c in line) == 'cat'", "max(c.animal for c in line)", "cannot work"),
        ("order(card.stars) > 1", "card.stars", "needs a choice"),
        ("any(card.glasses for card in line)", "card", "already has a meaning"),
        ("line[1.5].glasses", "1.5", "not a whole number"),
        ("card.stars ** 2 > 4", "card.stars ** 2", "outside"),
        ("prev == None", "None", "outside"),
        ("(lambda: true)", "lambda: true", "outside"),
        ("(x := true)", "x := true", "outside"),
        ("f'{card}' == ''", "f'{card}'", "outside"),
        ("card.__class__", "__class__", "no trait"),
        ("__import__('os')", "__import__", "not a function"),
        ("card.name.isupper()", "isupper", "cannot call"),
        ("len(line, line) > 0", "len(line, line)", "wrong things"),
        ("len(line[::0]) > 0", "::0", "step"),
        ("'é' == card.name and (card.glasses", "(", "never closed"),
        ("card.name == 'Ada", "'", "never closed"),
        ("card.glasses)", ")", "closes nothing"),
        ("card.glasses prev.glasses", "prev", "cannot be read"),
        ("6 // (card.stars - 3) > 0", "card.stars - 3", "can be 0"),
        ("6 % (card.stars - prev.stars) > 0", "card.stars - prev.stars", "can be 0"),
        ("card.stars % len(line) == 0", "len(line)", "can be 0"),
        ("6 // len(card.carries) > 1", "len(card.carries)", "can be 0"),
        ("all(6 // n > 1 for n in [1, 0])", "n", "can be 0"),
        ("card.stars < 9007199254740993", "9007199254740993", "2^53"),
        ("card.stars * 4000000000000000 > 0", "card.stars * 4000000000000000", "2^53"),
    ],
)
def test_a_refusal_points_at_the_part_at_fault(cast, predicate, part, says):
    error = refusal(predicate, cast)
    assert says in error.message
    assert predicate[slice(*error.span)] == part


@pytest.mark.parametrize(
    "predicate",
    [
        "6 // (card.stars - 2) > 0",
        "card.stars % position == 0",
        "6 % (2 * (card.stars - prev.stars) + 1) == 0",
        "6 // max(1, len(line)) > 1",
        "6 // (1 + sum(c.glasses for c in line)) > 1",
        "all(a.stars + b.stars != c.stars for a in line for b in line for c in line)",
    ],
)
def test_what_only_comes_near_a_limit_is_taken(cast, predicate):
    assert judge_for(predicate, cast).fitting(())


LONG_LIST = str(list(range(60)))


@pytest.mark.parametrize(
    "predicate",
    [
        "card.glasses or " * 200 + "true",
        "(" * 900 + "true" + ")" * 900,
        "not " * 400 + "true",
        "-" * 1900 + "1 > 0",
        "1+" * 900 + "1 > 0",
        "all(all(all(all(true for a in line) for b in line) for c in line) for d in line)",
        "all(true for a in line for b in line for c in line for d in line)",
        f"all(a + b + c > 0 for a in {LONG_LIST} for b in {LONG_LIST} for c in {LONG_LIST})",
        "(true == " * 30 + "true" + " == true)" * 30,
        "9" * 1900 + " > 0",
    ],
    ids=range(10),
)
def test_a_predicate_past_a_limit_is_refused(cast, predicate):
    assert "limit" in refusal(predicate, cast).message


@pytest.mark.parametrize("seed", range(10))
def test_a_mangled_predicate_is_refused_or_runs(cast, seed):
    chance = Random(seed)
    scraps = [
        *"()[]{}.,:'\"\\#=<>!&|/%*-+ \n\0é“\ud800",
        "line",
        "card",
        " if ",
        " for ",
        "0",
        "[]",
    ]
    outcomes = set()
    for _ in range(150):
        text = random_predicate(chance, 2, shorthands=seed % 2 == 1).replace("hat", "glasses")
        for _ in range(chance.randint(0, 2)):
            start = chance.randrange(len(text) + 1)
            text = text[:start] + chance.choice(scraps) + text[start + chance.choice([0, 1, 5]) :]
        try:
            outcomes.add(type(judge_for(text, cast).accepts((0, 1), 2)))
        except PredicateError as error:
            assert error.message and error.hint, text
            outcomes.add(PredicateError)
    assert outcomes == {bool, PredicateError}
