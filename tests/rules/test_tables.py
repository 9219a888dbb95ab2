"""Which rules get a table, and how large it is."""

import pytest

from built_decks import cast_of
from deckproof.rules.judge import judge_for
from rule_decks import PACK


@pytest.fixture(scope="module")
def pack():
    return cast_of(PACK)


@pytest.mark.parametrize(
    ("predicate", "states"),
    [
        ("card.rank > 7", 1),
        ("card.colour != prev.colour", 3),
        ("card.suit == first.suit", 5),
        ("card.colour == line[-3].colour", 15),
        ("card.colour == line[position - 3].colour", 3),
        ("card.colour == line[-3 if card.rank > 7 else -1].colour", 15),
        ("card.colour == line[2].colour", 5),
        ("(card.rank > 7) == (position % 3 == 0)", 3),
        ("(card.rank > 7) == ((position - 1) // 2 % 2 == 0)", 4),
        ("card.rank > 7 or position > 4", 5),
        ("card.rank >= min(position, 5)", 5),
        ("card.rank > position", 13),
        ("card.colour == ['red', 'black'][position % 2]", 2),
        ("all(c.suit != card.suit for c in line[-2:])", 17),
        ("card.suit not in [c.suit for c in line[-2:]]", 17),
        ("card.rank > 7 or any(c.rank == 13 for c in line)", 2),
        ("card.rank >= max(c.rank for c in line)", 13),
        ("all(card.rank <= c.rank for c in line)", 13),
        ("card.suit != last(c.suit for c in line if c.rank > 10)", 5),
        ("card.colour != last(c.colour for c in line if c.rank % 2 == card.rank % 2)", 9),
        ("(sum(c.rank for c in line) + card.rank) % 3 != 0", 3),
        ("card.rank > 7 or sum(c.colour == 'red' for c in line) >= 3", 4),
        ("card.rank > 7 or sum(c.rank for c in line[::2]) % 2 == 0", 4),
        ("card.rank > 7 or any(c.rank == 13 for c in line[1:-1])", 4),
        ("sum(c.suit == card.suit for c in line) < 2", 81),
        ("not any(c.suit == card.suit for c in line)", 16),
        ("abs(sum(1 if c.colour == 'red' else -1 for c in line)) < 2", 4),
    ],
)
def test_a_table_has_the_fewest_states(pack, predicate, states):
    assert len(judge_for(predicate, pack).table.next) == states


def test_equal_rules_have_equal_tables(pack):
    one = judge_for("(card.rank + prev.rank) % 2 == 1", pack)
    other = judge_for("card.rank % 2 != last(c.rank for c in line) % 2", pack)
    assert one.table == other.table


@pytest.mark.parametrize(
    "predicate",
    [
        "sum(c.rank == card.rank for c in line) < 2",
        "card.suit == line[len(line) // 2].suit",
        "card.rank != line[-9].rank",
        "card.rank > 7 or position % 1000000 == 0",
        "card.rank > 7 or sum(c.rank - 7 for c in line) > 0",
    ],
)
def test_a_rule_past_the_budget_has_no_table_and_still_runs(pack, predicate):
    judge = judge_for(predicate, pack)
    assert judge.table is None
    assert judge.accepts((), 12)


@pytest.mark.parametrize(
    ("predicate", "states"),
    [
        ("all(c.rank != card.rank for c in line)", 2**13),
        (
            "all([c.suit for c in line].count(s) >= [c.suit for c in line].count(card.suit) "
            "for s in ['hearts', 'spades', 'clubs', 'diamonds'])",
            15,
        ),
        (
            "sum(c.colour == card.colour for c in line) <= "
            "sum(c.colour != card.colour for c in line) + 1",
            5,
        ),
    ],
)
def test_no_rank_twice_and_compared_counts_have_tables(pack, predicate, states):
    assert len(judge_for(predicate, pack).table.next) == states
