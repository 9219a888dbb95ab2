"""Each sentence of play in I Know…You Don't, and each ruling."""

from dataclasses import replace

import pytest

from built_decks import NUMBERED, RULES, deck_of, document, with_named_rules
from deckproof.engine import CannotStart, IllegalMove, load_deck

TRADE_IN = {"trade_in": True}


def cards(*numbers):
    return tuple(f"c{number}" for number in numbers)


def new_game(rule="even", players=4, seed=1, content=None):
    return deck_of(content or with_named_rules()).new_game(
        "i-know-you-dont", players, seed, rule=rule
    )


def holding(*hand, rule="even", seed=1, pile=(60, 61, 62, 63, 64, 65, 66)):
    """Seat 1 is to move with this hand, after the starter 10."""
    game = new_game(rule, seed=seed)
    hands = ((), cards(*hand), cards(50, 51), cards(52, 53))
    state = game.rule.after(game.rule.start, "c10")
    return replace(game, hands=hands, line=cards(10), state=state, pile=cards(*pile))


def play(*numbers):
    return {"play": list(cards(*numbers))}


def final_guess(seed=1):
    game = holding(2, seed=seed).apply(play(2))
    return game, [rule for rule in game.view(1)["choices"] if rule != "even"]


@pytest.mark.parametrize("players", range(3, 8))
def test_each_player_but_the_keeper_gets_seven_cards_and_the_rest_is_the_pile(players):
    game = new_game(players=players)
    assert [len(game.view(seat)["hand"]) for seat in range(players)] == [0] + [7] * (players - 1)
    assert sorted(sum(game.hands, game.pile + game.line)) == sorted(cards(*range(72)))


@pytest.mark.parametrize("players", [2, 8, True, "4", 4.0])
def test_the_game_is_for_three_to_seven(players):
    with pytest.raises(CannotStart, match="from 3 to 7"):
        new_game(players=players)


def test_the_seed_shuffles_the_cards_and_picks_the_rule():
    assert new_game(None, seed=5) == new_game(None, seed=5)
    assert len({new_game(seed=seed).hands for seed in range(-10, 10)}) == 20
    assert {new_game(None, seed=seed).view(0)["rule"] for seed in range(40)} == set(RULES)


def test_a_first_game_can_ask_for_a_basic_rule():
    levelled = document(with_named_rules())
    levelled["rules"][3]["level"] = "basic"
    start = load_deck(levelled).new_game
    assert {start("i-know-you-dont", 3, seed, level="basic").secret for seed in range(9)} == {"low"}
    with pytest.raises(CannotStart, match="no rule of level `hard`"):
        start("i-know-you-dont", level="hard")


def test_the_line_starts_with_one_card_that_fits():
    starters = [new_game(seed=seed).view(1)["line"] for seed in range(30)]
    assert all(int(starter[1:]) % 2 == 0 for (starter,) in starters)


def test_a_deal_with_no_starter_in_the_pile_is_dealt_again():
    content = with_named_rules({**RULES, "one": "card.n == 1"})
    for seed in range(20):
        game = new_game("one", players=7, seed=seed, content=content)
        assert game.line == cards(1)
        assert game.view(1)["hand_sizes"] == [0] + [7] * 6


def test_a_rule_with_no_starter_starts_no_game_and_is_never_drawn():
    content = with_named_rules({**RULES, "none": "card.n > 99"})
    with pytest.raises(CannotStart, match="`none` has no starter"):
        new_game("none", content=content)
    assert "none" not in {new_game(None, seed=seed, content=content).secret for seed in range(30)}


def test_a_game_needs_three_rules_and_cards_to_deal():
    with pytest.raises(CannotStart, match="needs 3 rules, and the deck has 2"):
        new_game(content=with_named_rules({"even": RULES["even"], "low": RULES["low"]}))
    fifteen = with_named_rules(cast="".join(NUMBERED.splitlines(keepends=True)[:17]))
    assert new_game(players=3, content=fifteen).pile == ()
    with pytest.raises(CannotStart, match="4 players need 22 characters, and the deck has 15"):
        new_game(content=fifteen)


def test_play_goes_clockwise_from_the_keepers_left_and_skips_the_keeper():
    game, turns = new_game(), []
    for _ in range(5):
        turns.append(game.turn)
        game = game.apply({"play": game.view(game.turn)["hand"][:1]})
    assert turns == [1, 2, 3, 1, 2]


def test_a_card_that_fits_joins_the_line():
    view = holding(2, 3).apply(play(2)).view(1)
    assert (view["line"], view["hand"]) == (["c10", "c2"], ["c3"])


def test_a_card_that_does_not_fit_is_seen_by_all_and_comes_back():
    game = holding(2, 3).apply(play(3))
    assert (game.line, game.hands[1], game.turn) == (cards(10), cards(2, 3), 2)
    assert game.view(3)["history"] == [
        {"seat": 1, "action": "play", "right": False, "cards": ["c3"], "laid": []}
    ]


def test_several_cards_join_the_line_in_the_order_played():
    game = holding(1, 13, 12, 11, rule="rising").apply(play(11, 12, 13))
    assert (game.line, game.hands[1]) == (cards(10, 11, 12, 13), cards(1))


@pytest.mark.parametrize("order", [(11, 12, 1), (1, 11, 12), (11, 13, 12)])
def test_one_misfit_or_a_wrong_order_sends_every_card_back(order):
    game = holding(1, 13, 12, 11, rule="rising").apply(play(*order))
    assert (game.line, game.hands[1]) == (cards(10), cards(1, 13, 12, 11))


def test_a_right_trade_in_swaps_the_hand_for_one_card_fewer_from_the_top():
    game = holding(1, 3, 5).apply(TRADE_IN)
    assert (game.hands[1], game.discards) == (cards(60, 61), cards(1, 3, 5))
    assert (game.line, game.pile, game.turn) == (cards(10), cards(62, 63, 64, 65, 66), 2)


def test_a_trade_in_shows_the_whole_hand_but_not_its_replacement():
    view = holding(1, 3, 5).apply(TRADE_IN).view(0)
    assert view["history"][0]["cards"] == ["c1", "c3", "c5"]
    assert "c60" not in str(view)


def test_a_wrong_trade_in_lays_a_fitting_card_and_draws_its_replacement():
    game = holding(1, 2, 5).apply(TRADE_IN)
    assert (game.line, game.hands[1], game.discards) == (cards(10, 2), cards(1, 5, 60), ())


def test_the_seed_picks_the_keepers_card_after_a_wrong_trade_in():
    laid = {holding(1, 2, 4, seed=seed).apply(TRADE_IN).line[1] for seed in range(20)}
    assert laid == {"c2", "c4"}
    assert holding(1, 2, 4).apply(TRADE_IN) == holding(1, 2, 4).apply(TRADE_IN)


def test_a_right_trade_in_of_the_last_card_leads_to_the_final_guess():
    view = holding(1).apply(TRADE_IN).view(1)
    assert (view["hand"], view["phase"], view["turn"]) == ([], "guess", 1)


def test_a_wrong_trade_in_of_the_last_card_does_not():
    view = holding(2).apply(TRADE_IN).view(1)
    assert (view["hand"], view["phase"], view["turn"]) == (["c60"], "play", 2)


def test_an_empty_pile_is_refilled_from_the_discards():
    game = replace(holding(1, 3, 5, 7, pile=[60]), discards=cards(20, 21)).apply(TRADE_IN)
    assert (game.hands[1][0], len(game.hands[1]), game.discards) == ("c60", 3, ())
    assert set(game.hands[1] + game.pile) == set(cards(60, 20, 21, 1, 3, 5, 7))


def test_with_nothing_left_to_draw_there_is_no_replacement():
    assert holding(1, 2, pile=[]).apply(TRADE_IN).hands[1] == cards(1)


def test_an_empty_hand_earns_the_secret_and_two_random_rules_shuffled():
    offers = [final_guess(seed)[0].view(1)["choices"] for seed in range(40)]
    assert all(len(set(choices)) == 3 for choices in offers)
    assert {choices.index("even") for choices in offers} == {0, 1, 2}
    assert {rule for choices in offers for rule in choices} == set(RULES)


def test_the_right_pick_wins():
    game, _ = final_guess()
    assert game.result is None
    game = game.apply({"guess": "even"})
    assert (game.result, game.turn, list(game.legal_moves())) == ({"winner": 1}, None, [])
    with pytest.raises(IllegalMove, match="over"):
        game.apply({"guess": "even"})


def test_a_wrong_pick_passes_the_same_three_cards_to_the_next_player_alone():
    game, decoys = final_guess()
    passed = game.apply({"guess": decoys[0]})
    assert [seat for seat in range(4) if "choices" in passed.view(seat)] == [2]
    assert passed.view(2)["choices"] == game.view(1)["choices"]
    assert passed.apply({"guess": "even"}).result == {"winner": 2}


def test_the_final_guess_skips_the_keeper_and_ends_because_no_one_repeats_a_pick():
    game, decoys = final_guess()
    for decoy in decoys:
        for seat in (1, 2, 3):
            assert game.turn == seat
            game = game.apply({"guess": decoy})
        with pytest.raises(IllegalMove, match="already picked"):
            game.apply({"guess": decoy})
    assert list(game.legal_moves()) == [{"guess": "even"}]


def test_the_legal_moves_are_a_trade_in_and_every_order_of_cards():
    assert list(holding(1, 2).legal_moves()) == [TRADE_IN, play(1), play(2), play(1, 2), play(2, 1)]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (play(50), "`c50` is not in your hand"),
        (play(2, 2), "only once"),
        (play(), "one card or more"),
        ({"play": "c2"}, "takes a list"),
        ({"play": [["c2"]]}, "a list is not in your hand"),
        ({"trade_in": 1}, "a move is"),
        ({**TRADE_IN, **play(2)}, "a move is"),
        ({"guess": "even"}, "until a hand is empty"),
        (None, "a move is an object"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(move, why):
    game = holding(2, 3)
    with pytest.raises(IllegalMove, match=why):
        game.apply(move)
    assert game == holding(2, 3)


def test_the_final_guess_takes_only_one_of_the_three_cards():
    game, decoys = final_guess()
    absent = next(rule for rule in RULES if rule not in ("even", *decoys))
    for move in ({"guess": absent}, {"guess": ["even"]}, TRADE_IN):
        with pytest.raises(IllegalMove):
            game.apply(move)
