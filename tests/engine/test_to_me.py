"""Each sentence of play in To Me!, each ruling and each variant.

The referee, and not the engine, rules on the forbidden clues that need a dictionary.
"""

from collections import Counter
from dataclasses import replace

import pytest

from built_decks import WORDS, deck_of
from deckproof.engine import CannotStart, IllegalMove

IDS = ["dragon", "sewer", "cheese", "bow", "chicken", "ice-cream"]


def new_game(players=4, seed=1, **options):
    return deck_of(WORDS).new_game("to-me", players, seed, **options)


def table(**options):
    """Dragon, Sewer, Cheese and Bow, on holders 1 to 4."""
    game = new_game(words=IDS[:4], **options)
    return replace(game, hands=((2, 3, 3), (1, 2, 4), (1, 3, 4), (1, 2, 4)))


def guess(game, seat, word):
    return game.apply({"pawn": seat}).apply({"guess": word})


def clue(game, text, card):
    return game.apply({"clue": text, "card": card})


@pytest.mark.parametrize(
    ("players", "holders", "pawns"), [(3, 6, 3), (4, 4, 2), (5, 5, 3), (6, 6, 3)]
)
def test_the_set_up_follows_the_chart(players, holders, pawns):
    game = new_game(players)
    assert (len(game.view(0)["words"]), game.view(0)["pawns"]) == (holders, pawns)
    assert Counter(sum(game.hands, ())) == dict.fromkeys(range(1, holders + 1), 3)


def test_pawns_follow_the_holders_and_not_the_players():
    assert [new_game(3, holders=holders).pawns for holders in (3, 4, 5, 6)] == [2, 2, 3, 3]


@pytest.mark.parametrize("players", [2, 7])
def test_the_game_is_for_three_to_six(players):
    with pytest.raises(CannotStart, match="from 3 to 6"):
        new_game(players)


def test_holders_rise_clockwise_from_seat_0():
    assert new_game(4).view(0)["owners"] == [0, 1, 2, 3]
    assert new_game(3).view(0)["owners"] == [0, 0, 1, 1, 2, 2]


def test_a_player_reads_every_word_but_their_own():
    assert table().view(1)["words"] == ["Dragon", None, "Cheese", "Bow"]
    assert new_game(3, words=IDS).view(2)["words"][3:] == ["Bow", None, None]


def test_the_seed_draws_different_words_and_shuffles_the_clue_cards():
    games = [new_game(6, seed) for seed in range(10)]
    assert all(len({holder.word for holder in game.holders}) == 6 for game in games)
    assert len({game.hands for game in games}) == len({game.holders for game in games}) == 10
    assert games[3] == new_game(6, 3)


def test_clue_cards_are_dealt_from_holder_1_even_if_hands_are_uneven():
    assert new_game(4, holders=5).view(0)["hand_sizes"] == [4, 4, 4, 3]


def test_holder_1_starts_and_each_turn_is_one_action_clockwise():
    game, turns = table(), []
    for card in (2, 1, 1, 1, 3):
        turns.append(game.turn)
        game = clue(game, "big", card)
    assert turns == [0, 1, 2, 3, 0]


def test_a_clue_spends_its_card_for_good_and_only_its_giver_knows_the_number():
    game = clue(table(), "dairy", 3)
    assert game.view(0)["hand"] == [2, 3]
    assert game.view(0)["history"] == [{"seat": 0, "action": "clue", "clue": "dairy", "card": 3}]
    assert [game.view(seat)["history"][0]["card"] for seat in (1, 2, 3)] == [None] * 3


def test_with_no_clue_card_left_a_player_must_use_a_pawn():
    game = replace(table(), hands=((), (1,), (), ()))
    assert list(game.legal_moves()) == [{"pawn": seat} for seat in range(4)]
    with pytest.raises(IllegalMove, match="no Clue card left"):
        clue(game, "dairy", 3)


def test_a_card_with_ones_own_number_is_wild():
    game = clue(table(), "dairy", 3)
    assert game.view(1)["wild"] == [2]
    assert clue(game, "fire", 2).hands[1] == (1, 4)


def test_a_word_on_another_players_holder_is_no_clue_until_it_is_solved():
    with pytest.raises(IllegalMove, match="another player's holder"):
        clue(table(), " CHEESE", 2)
    assert clue(guess(table(), 2, "Cheese"), "cheese", 1).turn == 2


def test_ones_own_word_is_let_through_since_a_refusal_would_give_it_away():
    assert clue(table(), "Dragon", 2).turn == 1


def test_whoever_gets_the_pawn_must_guess_and_then_the_givers_neighbour_moves():
    game = table().apply({"pawn": 2})
    assert (game.turn, list(game.legal_moves())) == (2, [{"guess": None}])
    with pytest.raises(IllegalMove, match="a guess is due"):
        clue(game, "fire", 1)
    assert game.apply({"guess": "Cheese"}).turn == game.apply({"guess": "Milk"}).turn == 1


def test_a_right_guess_returns_the_pawn_flips_the_holder_and_leaves_the_clues_in_place():
    view = guess(clue(table(), "dairy", 3), 2, "Cheese").view(2)
    assert (view["pawns"], view["words"][2]) == (2, "Cheese")
    assert view["solved"] == [False, False, True, False]
    assert view["history"][0] == {"seat": 0, "action": "clue", "clue": "dairy", "card": None}


def test_a_wrong_guess_loses_the_pawn_and_the_word_stays_to_be_found():
    game = guess(table(), 2, "Dragon")
    assert (game.pawns, game.view(2)["words"][2], game.result) == (1, None, None)
    assert guess(game, 2, "Cheese").view(2)["words"][2] == "Cheese"


def test_a_guess_is_spoken_so_case_and_spacing_are_nothing_but_it_must_be_the_word():
    game = new_game(6, words=IDS)
    assert guess(game, 5, " ICE  cream").holders[5].solved
    assert not guess(game, 5, "ice").holders[5].solved


@pytest.mark.parametrize(("word", "solved"), [("Dragon", [True, False]), ("Sewer", [False, True])])
def test_one_guess_may_match_either_of_a_players_holders(word, solved):
    assert guess(new_game(3, words=IDS), 0, word).view(0)["solved"][:2] == solved


def test_a_solved_word_cannot_be_guessed_twice():
    assert guess(guess(new_game(3, words=IDS), 0, "Dragon"), 0, "Dragon").pawns == 2
    with pytest.raises(IllegalMove, match="no word left"):
        guess(table(), 0, "Dragon").apply({"pawn": 0})


def test_the_dragon_example():
    """Seat 1 holds cards 1, 2 and 4, and spends the 1 on seat 0, who later risks a pawn."""
    game = clue(table(), "tunnel", 2)
    assert game.view(1)["hand"] == [1, 2, 4]
    game = clue(clue(clue(game, "Reptile", 1), "Dungeons", 1), "drain", 2)

    right = guess(game, 0, "Dragon")
    assert (right.view(0)["words"][0], right.pawns) == ("Dragon", 2)
    assert (game.view(3)["wild"], right.view(3)["wild"]) == ([4], [1, 4])

    wrong = guess(game, 0, "Hydra")
    assert (wrong.view(0)["words"][0], wrong.pawns, wrong.result) == (None, 1, None)
    assert {"pawn": 0} in list(wrong.legal_moves())


def test_all_lose_with_the_last_pawn():
    game = guess(guess(table(), 0, "Hydra"), 1, "Pipe")
    assert (game.result, game.turn) == ({"won": False, "unused_clues": 12}, None)
    with pytest.raises(IllegalMove, match="over"):
        game.apply({"pawn": 0})


def test_all_win_with_the_last_word_and_only_then_see_whom_each_clue_was_for():
    game = clue(table(), "dairy", 3)
    for seat, word in enumerate(IDS[:4]):
        assert (game.result, game.view(2)["history"][0]["card"]) == (None, None)
        game = guess(game, seat, word)
    assert game.result == {"won": True, "unused_clues": 11}
    assert game.view(2)["history"][0]["card"] == 3


def test_variant_proper_nouns_is_in_the_view_for_the_referee():
    assert [new_game(proper_nouns=on).view(0)["proper_nouns"] for on in (False, True)] == [
        False,
        True,
    ]


def test_variant_wild_clues_deals_two_more_cards():
    game = new_game(wild_clues=True)
    assert Counter(sum(game.hands, ())) == {1: 3, 2: 3, 3: 3, 4: 3, "wild": 2}
    game = replace(game, hands=((2, "wild"), *game.hands[1:]))
    assert game.view(0)["wild"] == ["wild"]
    assert clue(game, "big", "wild").hands[0] == (2,)


@pytest.mark.parametrize("pawns", [1, 5])
def test_variants_of_more_and_fewer_pawns(pawns):
    game = table(pawns=pawns)
    for _ in range(pawns):
        assert game.result is None
        game = guess(game, 0, "Hydra")
    assert game.result["won"] is False


def test_variant_more_holders_adds_words_and_their_clue_cards():
    game = new_game(4, holders=6)
    assert (game.view(0)["owners"], len(sum(game.hands, ()))) == ([0, 0, 1, 1, 2, 3], 18)


@pytest.mark.parametrize(("first", "won"), [("Cheese", True), ("Milk", False)])
def test_variant_last_answers_gives_one_for_each_unsolved_holder(first, won):
    game = guess(new_game(3, words=IDS, pawns=1, last_answers=True), 2, "Chicken")
    game = guess(guess(guess(game, 0, "Sewer"), 1, "Bow"), 0, "Hydra")
    for seat, word in [(1, first), (2, "Ice cream"), (0, "Dragon")]:
        assert (game.turn, game.phase, game.result) == (seat, "last_answers", None)
        game = game.apply({"guess": word})
    assert game.result["won"] is won


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ({"clue": "fire", "card": 1}, "no Clue card `1`"),
        ({"clue": "fire", "card": "wild"}, "no Clue card `wild`"),
        ({"clue": "fire", "card": 2.0}, "no Clue card `2.0`"),
        ({"clue": " ", "card": 2}, "takes some text"),
        ({"clue": "fire"}, "a turn is"),
        ({"clue": "fire", "card": 2, "pawn": 0}, "a turn is"),
        ({"say": "good clue!"}, "a turn is"),
        ({"guess": "Dragon"}, "a turn is"),
        ({"pawn": -1}, "goes to a seat"),
        ({"pawn": True}, "goes to a seat"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(move, why):
    game = table()
    with pytest.raises(IllegalMove, match=why):
        game.apply(move)
    assert game == table()


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"holders": 3}, "`holders` must be from 4 to 6"),
        ({"holders": 7}, "`holders` must be from 4 to 6"),
        ({"pawns": 0}, "`pawns` must be from 1"),
        ({"wild_clues": "no"}, "true or false"),
        ({"words": IDS[:3]}, "a list of 4 ids"),
        ({"words": [*IDS[:3], "hydra"]}, "no word `hydra`"),
        ({"words": ["bow"] * 4}, "one holder only"),
        ({"rule": "even"}, "takes `holders`, .* not `rule`"),
        ({"seed": "1"}, "`seed` must be a whole number"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(options, why):
    with pytest.raises(CannotStart, match=why):
        new_game(**options)


def test_a_game_needs_a_word_for_each_holder():
    with pytest.raises(CannotStart, match="6 holders need 6 words, and the deck has 2"):
        deck_of("words: [Sun, Moon]").new_game("to-me", players=3)
