"""A predicate written as people speak, or as a formula, is refused with the real one."""

import pytest

from built_decks import cast_of
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import judge_for

GUESTS = """
traits:
  coat_colour: {type: choice, values: [red, blue, dark green]}
  floor: {type: number}
  can_fly: {type: flag}
  bags: {type: set, values: [key, teddy bear]}
characters:
  - {name: Al, coat_colour: red, floor: 1, can_fly: yes, bags: [key]}
"""


@pytest.fixture
def hint():
    cast = cast_of(GUESTS)

    def hint(predicate):
        with pytest.raises(PredicateError) as caught:
            judge_for(predicate, cast)
        return caught.value.hint

    return hint


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("coat colour is red or blue", 'card.coat_colour in ["red", "blue"]'),
        ("card.Coat Colour == dark green", 'card.coat_colour == "dark green"'),
        ('card.coat_colour = "red", "blue"', 'card.coat_colour in ["red", "blue"]'),
        ("floor is not 1, 2 or 3", "card.floor not in [1, 2, 3]"),
        ("card.can fly?", "card.can_fly"),
        ("card.floor must be higher than prev.floor.", "card.floor > prev.floor"),
        ("floor is at most 3", "card.floor <= 3"),
        ("card.floor is different from line[-2].floor", "card.floor != line[-2].floor"),
        ("card.floor is the same as first.floor", "card.floor == first.floor"),
        ("card.floor is even", "card.floor % 2 == 0"),
        ('position is odd or name is "Al is odd"', 'position % 2 == 1 or card.name == "Al is odd"'),
        (
            "AND(floor > 2 or floor < 1, can_fly)",
            "(card.floor > 2 or card.floor < 1) and card.can_fly",
        ),
        ("card.floor is between 2 and 4", "2 <= card.floor <= 4"),
        ("card.floor > 2 and < 5", "card.floor > 2 and card.floor < 5"),
        ("card.bags contains teddy bear", '"teddy bear" in card.bags'),
        ('card.bags does not contain "key"', '"key" not in card.bags'),
        ("card has a key", '"key" in card.bags'),
        ("card is red", 'card.coat_colour == "red"'),
        ("card.bags == key", '"key" in card.bags'),
        ('card.bags != "key"', '"key" not in card.bags'),
        ("card.bags.key", '("key" in card.bags)'),
        ("card.bags is empty", "len(card.bags) == 0"),
        ('card.name starts with "A"', 'card.name[0] == "A"'),
        ("name ends with er", 'card.name[-2:] == "er"'),
        ("if prev.can_fly then floor = 1", "not prev.can_fly or card.floor == 1"),
        ("The coat must be the same as before", "card.coat_colour == prev.coat_colour"),
        (
            "If prev.can_fly then floor > 2, otherwise floor < 3",
            "card.floor > 2 if prev.can_fly else card.floor < 3",
        ),
        ("=IF(prev.can_fly, floor = 1, TRUE)", "card.floor == 1 if prev.can_fly else TRUE"),
        (
            "AND(card.can_fly, OR(floor > 2, NOT(prev.can_fly)))",
            "card.can_fly and (card.floor > 2 or (not prev.can_fly))",
        ),
        ("MOD(card.floor, 2) == 0", "(card.floor % 2) == 0"),
        ("count(card.bags) = 2", "len(card.bags) == 2"),
        ("count(c.can_fly for c in line) < 2", "sum(c.can_fly for c in line) < 2"),
    ],
)
def test_the_hint_gives_the_predicate(hint, typed, meant):
    assert hint(typed).endswith(f"write `{meant}`")


@pytest.mark.parametrize("typed", ["The coat must suit the weather", "The floor * 2 is even"])
def test_a_sentence_that_cannot_be_read_gets_no_guess(hint, typed):
    advice = hint(typed)
    assert "write `" not in advice
    assert "explain bad-predicate" in advice
