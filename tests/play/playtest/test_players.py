"""What the computer players make of a view."""

from dataclasses import replace

import pytest

from built_decks import WORDS, deck_of, with_named_rules
from deckproof.play.playtest.known_clues import KnownClues
from deckproof.play.playtest.rule_player import Evidence, best_move, every_suspect
from deckproof.play.playtest.word_player import WordPlayer
from deckproof.play.playtest.word_trials import play_out


@pytest.mark.parametrize(
    ("action", "cards", "laid", "left"),
    [
        ("play", ["c4"], ["c4"], ["even", "low"]),
        ("play", ["c4"], [], ["rising", "odd-and-even", "thirds"]),
        ("play", ["c11", "c12"], [], ["even"]),
        ("trade_in", ["c4", "c41"], [], []),
        ("trade_in", ["c4", "c41"], ["c41"], ["rising", "odd-and-even", "thirds"]),
    ],
)
def test_each_verdict_clears_the_rules_that_it_contradicts(action, cards, laid, left):
    suspects = Evidence(every_suspect(deck_of(with_named_rules()).rules.values()), "c10")
    suspects.note({"action": action, "cards": cards, "laid": laid})
    assert suspects.ids == left


def test_a_player_who_knows_the_rule_plays_all_that_fits_or_trades_in():
    view = {"line": ["c10"], "history": [], "phase": "play"}
    known = Evidence(every_suspect([deck_of(with_named_rules()).rules["even"]]), "c10")
    assert best_move(known, view | {"hand": ["c2", "c3", "c4"]}) == {"play": ["c2", "c4"]}
    assert best_move(known, view | {"hand": ["c1", "c3"]}) == {"trade_in": True}


def word_table(content=WORDS):
    deck = deck_of(content)
    game = deck.new_game("to-me", 4, words=["dragon", "sewer", "cheese", "bow"])
    return WordPlayer(KnownClues(deck, {}), 1), replace(game, hands=((2,), (1,), (1,), (1,)))


def test_a_player_guesses_from_a_clue_that_suits_no_word_in_sight():
    player, game = word_table()
    game = game.apply({"clue": "Rat", "card": 2})
    assert player.move(game.view(1)) == {"pawn": 1}
    assert player.move(game.apply({"pawn": 1}).view(1)) == {"guess": "Sewer"}


def test_a_player_takes_no_clue_for_their_own_that_suits_a_word_in_sight():
    player, game = word_table()
    move = player.move(game.apply({"clue": "dairy", "card": 2}).view(1))
    assert (move["card"], move["clue"] in ("reptile", "dungeons", "fire")) == (1, True)


def test_a_player_gives_no_listed_clue_that_is_forbidden_or_on_another_holder():
    player, game = word_table(WORDS.replace("drain, tunnel, rat", "sewage, cheese, bow, rat"))
    assert player.move(game.view(0)) == {"clue": "rat", "card": 2}


def test_a_player_with_no_clue_yet_spends_a_card_rather_than_guess_blind():
    player, game = word_table()
    for seat, word in [(1, "Sewer"), (2, "Cheese"), (3, "Bow")]:
        game = game.apply({"pawn": seat}).apply({"guess": word})
    assert "clue" in player.move(replace(game, seat=0).view(0))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_no_clue_is_given_twice_even_when_the_listed_ones_run_out(players):
    twins = "".join(
        f"  - {{word: {word}, clues: [tower]}}\n" for word in ("Castle", "Rook", "Bell")
    )
    known_clues = KnownClues(deck_of(WORDS + twins), {})
    for seed in range(20):
        history = play_out(known_clues, known_clues.new_game(players, seed), seed).view(0)[
            "history"
        ]
        clues = [event["clue"] for event in history if event["action"] == "clue"]
        assert len(clues) == len(set(clues))
