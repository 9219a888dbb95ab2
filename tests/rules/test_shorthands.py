"""The forms that lower to several operations of the logic tree."""

import json
import os
import shutil
import subprocess
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import reference
from built_decks import cast_of, document, with_named_rules
from deckproof.engine import load_deck
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import judge_for
from generated import deck_yaml, random_deck, random_predicate
from rule_decks import PACK
from support import require

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 8)))
ROUND = "{'hearts': 'spades', 'spades': 'clubs', 'clubs': 'diamonds', 'diamonds': 'hearts'}"

# Each shorthand, and the same rule without it.
SAME = {
    f"card.suit == {ROUND}[prev.suit]": "order(card.suit) == (order(prev.suit) + 1) % 4",
    "card.rank > {'hearts': 9}.get(prev.suit, 3)": (
        "card.rank > (9 if prev.suit == 'hearts' else 3)"
    ),
    "card.suit in {true: ['clubs'], false: ['hearts', 'spades']}[prev.rank > 6]": (
        "card.suit in (['clubs'] if prev.rank > 6 else ['hearts', 'spades'])"
    ),
    "card.rank in range(3, 12, 4)": "card.rank in [3, 7, 11]",
    "all(card.rank % d != 0 for d in range(2, card.rank))": "card.rank in [1, 2, 3, 5, 7, 11, 13]",
    "card.rank in range(prev.rank, 0, -2)": (
        "card.rank <= prev.rank and (prev.rank - card.rank) % 2 == 0"
    ),
    "[c.suit for c in line].count(card.suit) < 2": "sum(c.suit == card.suit for c in line) < 2",
    "card.name.count('1') == 1": "card.rank in [1, 10, 12, 13]",
    "['black', 'red'].index(card.colour) == position % 2": "order(card.colour) != position % 2",
    "sum(c.rank for c in line + [card]) % 3 != 0": (
        "(sum(c.rank for c in line) + card.rank) % 3 != 0"
    ),
    "any(c.rank > 10 for c in (line + [card])[-2:])": (
        "card.rank > 10 or any(c.rank > 10 for c in line[-1:])"
    ),
    "all(a.suit != b.suit for a, b in zip(line, line[1:] + [card]))": "card.suit != prev.suit",
    "all(a.rank <= b.rank for a, b in pairwise(line + [card]))": "card.rank >= prev.rank",
    "(card.rank > 6) == (sum(a.colour != b.colour for a, b in zip(line, line[1:])) % 2 == 0)": (
        "(card.rank > 6) == (position == 1 or prev.colour == first.colour)"
    ),
    "all(c.rank > 2 * i for i, c in enumerate(line[-1:] + [card]))": (
        "card.rank > (2 if position > 1 else 0)"
    ),
    "gcd(card.rank, 12) == 1": "card.rank % 2 != 0 and card.rank % 3 != 0",
    "len({card.suit, prev.suit}) == 2": "card.suit != prev.suit",
    "len({c.colour for c in line + [card]}) == 1": "card.colour == first.colour",
    "len(set(c.suit for c in line[-2:] + [card])) == min(position, 3)": (
        "all(c.suit != card.suit for c in line[-2:])"
    ),
    "len({card.suit, 'clubs'} & {'hearts', 'spades'}) == 0": "card.suit in ['clubs', 'diamonds']",
    "len(set(card.name) & {'1', 'h'}) == 2": "'1' in card.name and 'h' in card.name",
    "(card.rank > 6) ^ (prev.rank > 6)": "(card.rank > 6) != (prev.rank > 6)",
    "(card.rank > 6) + (card.colour == 'red') + int(card.suit == 'clubs') >= 2": (
        "card.rank > 6 and card.suit != 'spades'"
    ),
    "card.rank >= prev.rank / 2": "2 * card.rank >= prev.rank",
    "card.rank / 2 == 3": "card.rank == 6",
    "card.rank / -2 < -3.25": "card.rank > 6",
    "card.rank == last((c.rank for c in line if c.rank > 10), 1) or card.rank > 10": (
        "card.rank > 10 or card.rank == 1 and all(c.rank <= 10 for c in line)"
    ),
    "card.rank >= max((c.rank for c in line), default=7)": (
        "card.rank >= (prev.rank if position > 1 else 7)"
    ),
    "card.name.startswith('H') or card.name.endswith('13')": (
        "card.suit == 'hearts' or card.rank == 13"
    ),
}
MEAN = "card.rank > sum(c.rank for c in line) / len(line)"


@pytest.fixture(scope="module")
def pack():
    return cast_of(PACK)


@pytest.mark.parametrize("short", SAME)
def test_a_shorthand_has_the_table_of_the_long_way(pack, short):
    table = judge_for(short, pack).table
    assert table is not None
    assert table == judge_for(SAME[short], pack).table


def test_the_mean_of_no_cards_is_unknown(pack):
    above, below = (TreeMachine(compile_predicate(it, pack), pack) for it in (MEAN, f"not {MEAN}"))
    assert above.fitting(()) == below.fitting(()) == pack.everyone
    # The ranks are 2 and 3, whose mean is not whole.
    assert [above.fitting((1, 2)) >> card & 1 for card in (14, 15)] == [0, 1]


@pytest.mark.parametrize(
    ("predicate", "part", "says"),
    [
        ("{'hearts': 1, 'clubs': 2}[card.suit] > 1", "{'hearts'", "no `diamonds` or `spades`"),
        ("{1: 5, 2: 6}[position] > card.rank", "{1: 5", "has no `3`"),
        ("{0: 5, 1: 6}[position % 3] > card.rank", "{0: 5", "has no `2`"),
        ("{'red': 1, 'RED': 2, 'black': 3}[card.colour] > 1", "'RED'", "twice"),
        ("{'red': 1, 'blak': 3}[card.colour] > 1", "'blak'", "not a value of `colour`"),
        ("card.colour == {0: 'red', 1: 'blue'}[position % 2]", "'blue'", "not a value"),
        ("card.colour in [{1: 'rad'}.get(c.rank, 'red') for c in line]", "'rad'", "not a value"),
        ("{card.rank: 1}[1] > 0", "card.rank", "not a fixed value"),
        ("{'red': 1} == 1", "{'red'", "nothing is looked up"),
        ("['hearts', 'clubs'].index(card.suit) > 0", "['hearts'", "no `diamonds` or `spades`"),
        ("[c.suit for c in line].count('hart') > 0", "'hart'", "not a value of `suit`"),
        ("card.name.count('ab') > 0", "'ab'", "one letter at a time"),
        ("line[position / 2].rank > 3", "position / 2", "can give a fraction"),
        ("6 / (card.rank - 3) > 1", "card.rank - 3", "can be 0"),
        ("card.rank > 1e999", "1e999", "exactly"),
        ("card.rank in range(1, 9, position)", "position", "step"),
        ("card.rank in range(1000000)", "range", "limit"),
        ("gcd(card.rank * 9999, 7919 * position) > 1", "gcd", "limit"),
        ("len(set(line)) > 1", "set(line)", "cannot hold"),
        ("card.rank ^ 2 > 9", "card.rank ^", "joins two tests"),
        ("len(zip(line, line)) > 1", "zip", "only after"),
        ("any(a.rank > 1 for a in zip(line, line[1:]))", "a in zip", "2 to name"),
        ("card.rank == last((c.rank for c in line), 'a')", "'a'", "a number is needed"),
        ("card.rank > " + "1 / " * 300 + "2", "1 / 1", "limit"),
    ],
)
def test_a_faulty_shorthand_is_refused_at_its_part(pack, predicate, part, says):
    with pytest.raises(PredicateError) as caught:
        judge_for(predicate, pack)
    assert says in caught.value.message
    assert predicate[caught.value.span[0] :].startswith(part)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_tree_and_the_table_agree_with_a_second_reading(seed):
    chance = Random(seed)
    data = random_deck(chance, 4, rules=0)
    cast, cards, judged = cast_of(deck_yaml(data)), data["characters"], 0
    lines = [line for length in range(4) for line in permutations(range(4), length)]
    for _ in range(8):
        predicate = random_predicate(chance, chance.randint(1, 2), shorthands=True)
        try:
            judge = judge_for(predicate, cast)
        except PredicateError as error:
            assert "limit" in error.message, predicate
            continue
        judged += 1
        tree, states = reference.parse(predicate), {(): 0}
        for line in [*lines, *(tuple(chance.choices(range(4), k=7)) for _ in range(3))]:
            laid = [cards[place] for place in line]
            fits = [n for n, card in enumerate(cards) if reference.accepts(tree, laid, card)]
            assert judge.fitting(line) == sum(1 << card for card in fits), (predicate, line)
            if judge.table and line in states:
                assert judge.table.fitting(states[line]) == judge.fitting(line), (predicate, line)
                states |= {(*line, card): judge.table.after(states[line], card) for card in fits}
        for _ in range(10 if judge.table else 0):
            line, state = (), 0
            while len(line) < 9 and (fitting := judge.fitting(line)):
                assert judge.table.fitting(state) == fitting, (predicate, line)
                card = chance.choice([card for card in range(4) if fitting >> card & 1])
                line, state = (*line, card), judge.table.after(state, card)
    assert judged > 4


JUDGE_EACH_PLAY = """
import { readFileSync } from "node:fs";
import { loadDeck } from "./deck.mjs";
const { deck, plays } = JSON.parse(readFileSync(0, "utf8"));
const { fits } = loadDeck(deck);
console.log(JSON.stringify(plays.map((play) => fits(...play))));
"""


def test_the_first_released_reader_judges_every_shorthand_and_a_derived_trait(tmp_path):
    node = require(shutil.which("node"), "Node")
    shutil.copy(Path(__file__).with_name("first_release_deck.mjs"), tmp_path / "deck.mjs")
    (tmp_path / "main.mjs").write_text(JUDGE_EACH_PLAY)
    predicates = [*SAME, MEAN, "card.high != prev.high"]
    cast = PACK.replace("traits:\n", "traits:\n  high: {type: flag, from: card.rank / 2 > 3}\n")
    built = document(with_named_rules({f"r{n}": one for n, one in enumerate(predicates)}, cast))
    deck, chance = load_deck(built), Random(0)
    deals = [chance.sample(list(deck.characters), 1 + number % 5) for number in range(150)]
    plays = [(rule, cards[:-1], cards[-1]) for rule in deck.rules for cards in deals]
    given = json.dumps({"deck": built, "plays": plays})
    ran = subprocess.run(
        [node, tmp_path / "main.mjs"], input=given, capture_output=True, text=True, check=True
    )
    verdicts = json.loads(ran.stdout)
    assert verdicts == [deck.fits(*play) for play in plays]
    assert len({(play[0], fits) for play, fits in zip(plays, verdicts, strict=True)}) == 2 * len(
        predicates
    )


def test_the_set_of_a_name_holds_whole_letters():
    characters = [{"name": name, "hat": True} for name in ("निम", "नम", "Anna")]
    cast = cast_of(json.dumps({"traits": {"hat": {"type": "flag"}}, "characters": characters}))
    assert judge_for("len(set(card.name)) == 2", cast).starters == 0b111
