"""Games that run out of cards that fit."""

import json
from random import Random

import pytest

from built_decks import cast_of, deck_file, deck_of, with_named_rules
from deckproof.rules.cardset import mask
from deckproof.rules.judge import Judge, judge_for
from deckproof.rules.proofs.stalls import stalls
from rule_decks import PACK, checked, codes, only
from support import run

RISING = "card.rank >= position"


@pytest.fixture(scope="module")
def pack():
    return cast_of(PACK)


def test_a_rule_that_stalls_is_a_warning_with_a_real_line(tmp_path, pack):
    finding = only(checked(tmp_path, RISING, cast=PACK), "stalls")
    line = tuple(map(pack.ids.index, finding["witness"]["line"]))
    judge = judge_for(RISING, pack)
    assert finding["severity"] == "warning"
    assert len(set(line)) == len(line)
    assert all(judge.accepts(line[:place], card) for place, card in enumerate(line))
    assert not judge.fitting(line) & ~mask(line)


@pytest.mark.parametrize(("length", "share"), [(6, 1), (19, 1), (20, 0)])
def test_a_game_ends_when_the_first_hand_is_empty(pack, length, share):
    assert stalls(judge_for(f"len(line) < {length}", pack)).share == share


def test_the_threshold_is_a_setting_and_a_rule_may_allow_it(tmp_path):
    assert "stalls" not in codes(
        checked(tmp_path, RISING, cast=PACK, deck="thresholds: {stall: 0.6}")
    )
    assert "stalls" not in codes(checked(tmp_path, (RISING, "allow: [stalls]"), cast=PACK))


def test_a_dead_end_has_no_echo_unless_it_is_allowed(tmp_path):
    assert codes(checked(tmp_path, "len(line) < 4", cast=PACK)) == ["dead-end"]
    assert codes(checked(tmp_path, ("len(line) < 4", "allow: [dead-end]"), cast=PACK)) == ["stalls"]


def test_a_deck_too_small_to_deal_has_no_share():
    small = cast_of("".join(PACK.splitlines(True)[: 5 + 21]))
    assert stalls(judge_for("len(line) < 7", small)) is None


@pytest.mark.parametrize(
    ("predicate", "is_counted"),
    [
        ("card.colour != prev.colour", True),
        ("order(card.suit) == (order(prev.suit) + 1) % 4", True),
        ("(card.suit == 'clubs') == (position % 2 == 0)", True),
        ("card.suit == prev.suit", False),
        ("card.rank == 1 or position % 3 != 0", False),
    ],
)
def test_no_game_is_played_where_counting_shows_that_none_stalls(pack, predicate, is_counted):
    judge = judge_for(predicate, pack)
    assert (stalls(judge).games == 0) == is_counted
    assert (stalls(Judge(judge.tree, None)).share == 0) == is_counted


def test_the_order_of_the_characters_changes_no_share(pack):
    rows = PACK.splitlines(True)
    turned = cast_of("".join([*rows[:5], *reversed(rows[5:])]))
    assert stalls(judge_for(RISING, turned)).share == stalls(judge_for(RISING, pack)).share


RULES = {"rising": RISING, "court": "card.rank > 10", "red": "card.colour == 'red'"}


def does_stall(deck, rule, seed):
    """One game of the engine's, between players who know the rule."""
    game, chance = deck.new_game("i-know-you-dont", 4, seed, rule=rule), Random(seed)
    while game.phase == "play":
        if not game.rule.fitting(
            game.state, [one for one in deck.characters if one not in game.line]
        ):
            return True
        plays = game.rule.fitting(game.state, game.hands[game.seat])
        game = game.apply({"play": [chance.choice(plays)]} if plays else {"trade_in": True})
    return False


@pytest.mark.parametrize("rule", ["rising", "court"])
def test_the_share_is_that_of_the_engines_games(pack, rule):
    deck = deck_of(with_named_rules(RULES, PACK))
    share = sum(does_stall(deck, rule, seed) for seed in range(300)) / 300
    assert stalls(judge_for(RULES[rule], pack)).share == pytest.approx(share, abs=0.07)


def test_playtest_shows_the_share(tmp_path, pack):
    untabled = "len(line) < 7 and card.colour != line[len(line) // 2].colour"
    deck = deck_file(tmp_path, with_named_rules({**RULES, "untabled": untabled}, PACK))
    options = ("playtest", "i-know-you-dont", "--deck", deck, "--games", 1)
    rules = json.loads(run(*options, "--format", "json").stdout)["rules"]
    assert rules["rising"]["stalls"] == round(stalls(judge_for(RISING, pack)).share, 3)
    assert (rules["red"]["stalls"], rules["untabled"]["stalls"]) == (0, 1)
