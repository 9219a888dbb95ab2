"""What predicates mean."""

import pytest

from built_decks import cast_of
from deckproof.content.model import Character
from deckproof.engine.logic import evaluator
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from support import CAST

ADA, BO, CY = range(3)


@pytest.fixture(scope="module")
def cast():
    return cast_of(CAST)


def value(cast, predicate, line=(), card=0):
    return evaluator(compile_predicate(predicate, cast).logic())(cast.line(line), cast.cards[card])


@pytest.mark.parametrize(
    "predicate",
    [
        "position == 3 and len(line) == 2 and prev.name == 'Bo' and first.name == 'Ada'",
        "TRUE and True and not fAlSe",
        "1 < prev.stars <= 4 != 5",
        "-7 // 2 == -4 and -7 % 3 == 2 and 7 % -3 == -2 and abs(-2) == +2",
        "min(3, 1, 2) == 1 and max(card.stars, prev.stars) == 4",
        "card.animal in ('OWL', 'cat') and card.animal in {' Owl '} and card.animal not in []",
        "card.animal in ('owl') and card.animal in 'a fowl' and prev.animal not in 'a fowl'",
        "(prev.animal if card.glasses else card.name) == 'Cyrus'",
        "'kite' in card.carries and len(card.carries) == 2 and card.carries[0] == 'book'",
        "card.carries == ['kite', 'book'] and prev.carries == {} and first.carries != card.carries",
        "card.carries in [['book'], ['book', 'kite']]",
        "[1, 2] != [2, 1] and {1, 2} == {2, 1, 1}",
        "'YR' in card.name and card.name[0] == 'c' and card.name[-2:] == 'us'",
        "card.name > prev.name and card.name[::-1] == 'suryc'",
        "line[-2].name == line[0].name and len(line[-5:]) == 2 and len(line[5:]) == 0",
        "order(card.animal) == 2 and order(prev.animal) == order('fox')",
        "sum(c.glasses for c in line) == 1 and sum(c.stars for c in line) == 7",
        "sum([card.glasses, first.glasses]) == 1",
        "last(c.animal for c in line if c.glasses) == 'cat'",
        "last(c for c in line if c.glasses).stars == 3",
        "any(all(c.stars >= d.stars for d in line) for c in line)",
        "sum(1 for c in line for thing in c.carries) == 1",
        "sum(letter in 'aeiouy' for letter in card.name) == 2",
        "card.animal not in [c.animal for c in line]",
        "(card.stars if prev.glasses else 9) == 9",
        "card.stars == 1  # a note\nand\tposition == 3",
        "9007199254740992 - card.stars == 9007199254740991",
    ],
)
def test_these_hold_for_cyrus_after_ada_and_bo(cast, predicate):
    assert value(cast, predicate, (ADA, BO), CY) is True


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        ("prev.glasses", None),
        ("not prev.glasses", None),
        ("line[3].stars + 1 > 0", None),
        ("card.name[9] == 'a'", None),
        ("false and prev.glasses", False),
        ("prev.glasses and false", False),
        ("true and prev.glasses", None),
        ("true or prev.glasses", True),
        ("prev.glasses or true", True),
        ("false or prev.glasses", None),
        ("true if prev.glasses else true", None),
        ("true if card.glasses else prev.glasses", True),
        ("5 < card.stars < prev.stars", False),
        ("1 < card.stars < prev.stars", None),
        ("card.stars in [prev.stars, 3]", True),
        ("card.stars in [prev.stars, 4]", None),
        ("card.stars not in [prev.stars, 3]", False),
        ("prev.stars in [1]", None),
        ("last(c.glasses for c in line)", None),
        ("min(c.stars for c in line) > 0", None),
        ("max(card.stars, prev.stars) > 0", None),
        ("sum(c.stars for c in line) == 0", True),
        ("all(c.glasses for c in line)", True),
        ("any(c.glasses for c in line)", False),
        ("any(c.glasses for c in [prev, card])", True),
        ("all(not c.glasses for c in [prev, card])", False),
        ("all(c.glasses for c in [prev, card])", None),
        ("any(true for c in [card, prev] if c.glasses)", None),
        ("card.carries == prev.carries", None),
    ],
)
def test_a_card_that_is_not_there_is_unknown(cast, predicate, expected):
    assert value(cast, predicate) is expected


@pytest.mark.parametrize(
    ("name", "predicate"),
    [
        ("Élan", "card.name == 'ELAN' and card.name[0] == 'e' and len(card.name) == 4"),
        ("E\u0301lan", "card.name == 'élan' and len(card.name) == 4"),
        ("Nguyễn", "card.name == 'nguyen'"),
        ("Ἀθηνᾶ", "card.name == 'ΑΘΗΝΑ' and len(card.name) == 5"),
        ("Οδυσσέας", "card.name[-1] == 'Σ'"),
        ("Straße", "card.name == 'STRASSE' and len(card.name) == 6 and card.name[5] == 'e'"),
        ("İpek", "card.name == 'ipek' and len(card.name) == 4"),
        ("Йошка", "card.name[0] == 'й' and card.name[0] != 'и'"),
        ("がく", "card.name[0] != 'か' and len(card.name) == 2"),
        ("한글", "len(card.name) == 2"),
        ("𠮷田", "len(card.name) == 2 and card.name[1] == '田'"),
    ],
)
def test_text_is_compared_without_case_or_latin_and_greek_accents(name, predicate):
    cast = Cast([], [Character(id="one", name=name, traits={})])
    assert value(cast, predicate) is True


@pytest.mark.parametrize("trait", ["class", "in", "None", "größe", "रंग", "line"])
def test_a_trait_may_have_any_name(trait):
    text = f"traits: {{{trait}: {{type: flag}}}}\ncharacters: [{{name: É, {trait}: yes}}]"
    assert value(cast_of(text), f"'é' == card.name and card.{trait}") is True
