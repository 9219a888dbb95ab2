"""The learner that measures difficulty."""

import json
from functools import cache

from built_decks import built, deck_of, with_named_rules
from deckproof.engine import load_deck
from deckproof.play.playtest.learner import Learner

CAST = (
    "traits:\n  hat: {type: flag}\n  animal: {type: choice, values: [cat, fox, owl]}\n"
    "  stars: {type: number, min: 1, max: 4}\n  lucky: {type: flag, hidden: true}\ncharacters:\n"
) + "".join(
    f"  - {{name: C{n}, hat: {n < 12}, animal: {('cat', 'fox', 'owl')[n % 3]}, "
    f"stars: {n % 4 + 1}, lucky: {n in (1, 2, 3, 5, 8, 13, 21)}}}\n"
    for n in range(24)
)
RULES = {
    "hats": "card.hat",
    "as-the-first": "card.hat == first.hat",
    "two-back": "card.animal == line[-2].animal",
    "unseen": "card.lucky",
    "stuck": "card.hat and position == 1",
}


@cache
def measured(rule, *others):
    deck = deck_of(with_named_rules({name: RULES[name] for name in (rule, *others)}, CAST))
    return Learner(deck).measure(deck.rules[rule], range(10))


def test_a_rule_of_one_trait_is_learnt_sooner_than_one_that_looks_two_back():
    assert measured("hats").plays < 5 < measured("two-back").plays
    assert measured("hats").level == "basic"
    assert "hat" in measured("hats").idea


def test_the_other_rule_cards_make_no_difference():
    assert measured("two-back") == measured("two-back", "hats", "as-the-first")


def test_an_idea_need_only_be_right_for_the_games_one_starter():
    assert measured("as-the-first").plays < 5


def test_a_rule_that_reads_a_hidden_trait_gets_no_score():
    assert measured("unseen") is None


def test_a_rule_that_refuses_all_after_its_starter_does_not_hang_it():
    assert measured("stuck").level == "hard"


def test_a_trait_that_no_predicate_can_spell_is_passed_over():
    renamed = built(with_named_rules(RULES, CAST)).replace(b'"animal"', b'"kind of animal"')
    deck = load_deck(json.loads(renamed))
    assert Learner(deck).measure(deck.rules["two-back"], range(2)) is None
