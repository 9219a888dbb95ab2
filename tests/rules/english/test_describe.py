"""Any predicate as English."""

import os
from itertools import permutations
from random import Random

import pytest

from built_decks import cast_of
from deckproof.engine.logic import evaluator
from deckproof.rules.budget import Pool
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.compare import compare
from deckproof.rules.english.describe import describe
from deckproof.rules.english.describing.plainer import plainer
from deckproof.rules.english.reasons import reasons_for
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import judge_for
from generated import deck_yaml, random_deck, random_predicate
from rule_decks import PACK

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 8)))
ANY = " Any card may start."
READINGS = {
    "card.suit == {'hearts': 'clubs', 'clubs': 'spades', 'spades': 'diamonds', "
    "'diamonds': 'hearts'}[prev.suit]": (
        "The suit must go round in this order: hearts, clubs, spades, diamonds, then hearts again."
        + ANY
    ),
    "card.rank > {'hearts': 9, 'clubs': 5}.get(prev.suit, 3)": (
        "After a hearts card, play a card whose rank is more than 9; after a clubs card, play a "
        "card whose rank is more than 5; otherwise, play one whose rank is more than 3." + ANY
    ),
    "card.colour == ['red', 'black'][len(line) % 2]": (
        "In places 1, 3, 5 and so on, play a red card; otherwise, play a black card."
    ),
    "['black', 'red'].index(card.colour) < card.rank - 5": (
        "The place from 0 of the colour of your card in the list (black, red) must be less than "
        "(the rank of your card minus 5)."
    ),
    "sum(c.rank for c in line + [card]) % 3 != 0": (
        "The total rank of the cards in the line (counting your card) must not be a multiple of 3."
    ),
    "all(a.suit != b.suit for a, b in pairwise(line + [card]))": (
        "For each card A and the card B after it in the line (counting your card), (card A has a "
        "different suit from card B)." + ANY
    ),
    "gcd(card.rank, 12) == 1": (
        "The greatest common divisor of the rank of your card and 12 must be 1."
    ),
    "card.rank in range(prev.rank, 0, -2)": (
        "The rank of your card must be found in (the numbers from the rank of the previous card "
        "down to 1 in steps of 2)." + ANY
    ),
    "len({c.suit for c in line[-2:] + [card]}) > 1": (
        "The number of different values of the suit among the last two cards (counting your card) "
        "must be more than 1. No card can start."
    ),
    "card.rank > sum(c.rank for c in line) / len(line)": (
        "The rank of your card must be more than the average rank of the cards in the line." + ANY
    ),
    "card.rank not in [c.rank for c in line]": (
        "Play a card with a different rank from each of the cards in the line." + ANY
    ),
    "card.rank / 2 == 3": "Play a card whose rank is 6.",
    "card.colour == 'red' and card.rank > prev.rank": (
        "Play a red card whose rank is higher than that of the previous card. "
        "Start with a red card."
    ),
}


@pytest.fixture(scope="module")
def pack():
    return cast_of(PACK)


@pytest.mark.parametrize("predicate", READINGS)
def test_a_predicate_is_worded_and_reads_back(pack, predicate):
    judge = judge_for(predicate, pack)
    assert describe(judge.tree.expr, pack) == READINGS[predicate]
    assert compare(READINGS[predicate], judge, Pool()).verdict == "agrees"


def test_the_reasons_for_a_shorthand_speak_of_its_own_parts(pack):
    judge = judge_for("gcd(card.rank, prev.rank) == 1", pack)
    assert reasons_for(judge, (5,), 3)[:3] == [
        f"the rank of {pack.characters[3].name} is 4",
        "the rank of the previous card is 6",
        f"the greatest common divisor of the rank of {pack.characters[3].name} and the rank of "
        "the previous card is 2",
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_any_predicate_has_words_and_its_plainer_tree_gives_the_same_values(seed):
    chance = Random(seed)
    cast, worded = cast_of(deck_yaml(random_deck(chance, 4, rules=0))), 0
    orders = [order for length in range(1, 5) for order in permutations(range(4), length)]
    for _ in range(25):
        predicate = random_predicate(chance, chance.randint(1, 2), shorthands=True)
        try:
            expr = compile_predicate(predicate, cast)
        except PredicateError:
            continue
        worded += 1
        ours, theirs = evaluator(expr.logic()), evaluator(plainer(expr).logic())
        for *line, card in orders:
            play = cast.line(tuple(line)), cast.cards[card]
            assert ours(*play) == theirs(*play), predicate
        assert describe(expr, cast).endswith("."), predicate
        assert all(reasons_for(judge_for(predicate, cast), (0, 1), 2)), predicate
    assert worded > 12
