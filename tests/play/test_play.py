"""`deckproof play`, driven through its input and read from its output."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from built_decks import WORDS, deck_file, deck_of, document, with_named_rules
from deckproof.play.playtest.known_clues import KnownClues
from deckproof.terminal import folded_columns
from support import run, write_deck

CONTENT = with_named_rules() + WORDS
EVEN = ("i-know-you-dont", "--rule", "even")


@pytest.fixture
def play(tmp_path):
    def play(*args, typed=(), content=CONTENT, seed=1):
        options = ("--deck", deck_file(tmp_path, content), "--seed", seed)
        return run("play", *args, *options, input="".join(f"{line}\n" for line in typed))

    return play


def hand(seat=1):
    return deck_of(CONTENT).new_game("i-know-you-dont", 4, 1, rule="even").hands[seat]


def seed_with(word, players=4):
    """A seed at which seat 0 can give a clue for `word`, and the holder of that word."""
    for seed in range(100):
        view = deck_of(CONTENT).new_game("to-me", players, seed).view(0)
        if word in view["words"] and view["words"].index(word) + 1 in view["hand"]:
            return seed, view["words"].index(word) + 1
    raise AssertionError(word)


@pytest.mark.parametrize(("game", "end"), [(EVEN, "The rule (even)"), (["to-me"], "You all win")])
def test_computer_players_finish_a_game_and_a_seed_repeats_it(play, game, end):
    result = play(*game, "--people", 0)
    assert (result.exit_code, end in result.stdout) == (0, True)
    assert play(*game, "--people", 0).stdout == result.stdout


@pytest.mark.parametrize("game", [EVEN, ["to-me"]])
@pytest.mark.parametrize("typed", [[], ["quit"], ["", "nonsense", "9" * 5000, "²", ",", "log"]])
def test_quitting_or_the_end_of_input_stops_cleanly(play, game, typed):
    result = play(*game, typed=typed)
    assert result.exit_code == 0
    assert result.stdout.endswith("Game stopped. --seed 1 deals it again.\n")


def test_a_person_sees_their_hand_and_neither_the_rule_nor_another_hand(play):
    shown = play(*EVEN).stdout
    names = {name.lower() for name in re.findall(r"\bC\d+", shown)}
    assert len(names - set(hand())) == 1
    assert names > set(hand())
    assert "even" not in shown


@pytest.mark.parametrize("typed", ["1 2", "1,2", "play 1, 2", "{0} {1}", "{0}, 2"])
def test_cards_are_taken_by_number_or_by_name(play, typed):
    first, second = (card.upper() for card in hand()[:2])
    shown = play(*EVEN, typed=[typed.format(first, second)]).stdout
    assert f"Player 1 plays {first} and {second}: " in shown


def test_a_slip_is_explained_and_costs_no_turn(play):
    shown = play(*EVEN, typed=["8", "1 1", "TRADE"]).stdout
    assert "type a number from 1 to 7" in shown
    assert "can be played only once" in shown
    assert shown.index("Player 1 trades in") < shown.index("Computer 2")


def test_a_person_can_empty_their_hand_and_win(play):
    deck = deck_of(CONTENT)
    games = (deck.new_game("i-know-you-dont", 4, seed, rule="rising") for seed in range(200))
    game = next(g for g in games if min(int(c[1:]) for c in g.hands[1]) > int(g.line[0][1:]))
    cards = sorted(game.hands[1], key=lambda card: int(card[1:]))
    pick = game.apply({"play": cards}).choices.index("rising") + 1
    typed = [" ".join(cards), "4", str(pick)]
    shown = play("i-know-you-dont", "--rule", "rising", typed=typed, seed=game.seed).stdout
    assert f"{pick}  The rule rising." in shown
    assert "Player 1 picks a rule card: right, and wins!" in shown


def test_with_two_people_a_hand_waits_until_the_keyboard_is_passed(play):
    shown = play(*EVEN, "--people", 2, typed=["", "1"]).stdout
    assert "Pass the keyboard to Player 2" in shown
    assert not {name.lower() for name in re.findall(r"\bC\d+", shown)} & set(hand(2))


def test_a_hidden_trait_and_a_control_character_never_reach_the_screen(tmp_path):
    deck = document(CONTENT)
    deck["traits"]["n"] |= {"hidden": True, "label": "secret"}
    for character in deck["characters"]:
        character["name"] += "\x1b[2J"
    (tmp_path / "deck.json").write_text(json.dumps(deck))
    shown = run("play", *EVEN, "--deck", tmp_path / "deck.json").stdout
    assert "\\x1b[2J" in shown
    assert not re.search("\x1b|secret [0-9]", shown)


def test_a_person_never_sees_their_own_word(play):
    own, *others = KnownClues(deck_of(CONTENT), {}).new_game(4, 1).holders
    shown = play("to-me", typed=["1", "1 big"]).stdout
    assert own.word not in shown
    assert all(holder.word in shown for holder in others)


@pytest.mark.parametrize(
    ("word", "clue"), [("Sewer", "sewage"), ("Cheese", "Fromage"), ("Chicken", "KFC")]
)
def test_the_referee_refuses_a_forbidden_clue(play, word, clue):
    seed, holder = seed_with(word)
    shown = play("to-me", "--people", 4, typed=["", f"{holder} {clue}"], seed=seed).stdout
    assert "forbidden: " in shown
    assert "gives a clue" not in shown


def test_a_proper_noun_needs_its_variant(play):
    seed, holder = seed_with("Cheese")
    game = {"typed": ["", f"{holder} Paris"], "seed": seed}
    assert "forbidden: " in play("to-me", "--people", 4, **game).stdout
    assert "gives a clue: Paris" in play("to-me", "--people", 4, "--proper-nouns", **game).stdout


def test_a_doubtful_clue_is_for_the_player_to_settle(play):
    seed, holder = seed_with("Moon")
    for answer, given in (("y", True), ("", False)):
        typed = ["", f"{holder} zorblat", answer]
        shown = play("to-me", "--people", 4, typed=typed, seed=seed).stdout
        assert ("gives a clue: zorblat" in shown) is given


def test_people_alone_can_play_words_that_list_no_clues(play):
    content = "words: [Sun, Moon, Star, Ice cream]"
    words = [holder.word for holder in deck_of(content).new_game("to-me", 4, 1).holders]
    typed = ["", f"guess {words[0]}", "", "pawn 3", "", words[2], "", "pawn 2", "", words[1]]
    result = play("to-me", "--people", 4, typed=[*typed, "", "g", words[3]], content=content)
    assert "You all win, with 12 Clue cards unused." in result.stdout


def test_a_designer_alone_plays_every_seat_when_the_words_list_no_clues(play):
    content = "words: [Sun, Moon, Star, Ice cream]"
    words = [holder.word for holder in deck_of(content).new_game("to-me", 4, 1).holders]
    shown = play("to-me", typed=[f"guess {word}" for word in words], content=content).stdout
    assert "You play every seat, since computer players need 4 words with `clues`" in shown
    assert "You all win" in shown
    assert "Pass the keyboard" not in shown
    assert "Pass the keyboard" in play("to-me", "--people", 2, content=content).stdout


@pytest.mark.parametrize("command", ["play to-me --people 0", "playtest to-me"])
def test_computer_players_alone_say_what_a_word_list_lacks(tmp_path, command):
    result = run(*command.split(), "--deck", deck_file(tmp_path, "words: [Sun, Moon, Star, Sea]"))
    assert result.exit_code == 2
    assert "4 words with `clues` listed, and the deck has 0" in result.stderr
    assert "- {word: Dragon, clues: [" in result.stderr


def test_words_that_computer_players_cannot_play_are_named(play):
    content = WORDS + "  - Teapot\n"
    assert "no fair clue is listed: Teapot." in play("to-me", content=content).stdout
    assert "no fair clue" not in play("to-me", "--people", 4, content=content).stdout


def test_the_content_is_played_without_a_build(tmp_path):
    result = run("play", "to-me", "--content", write_deck(tmp_path, WORDS), "--people", 0)
    assert (result.exit_code, "guesses" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", ["play to-me --people 0", "playtest to-me --games 1"])
def test_warnings_are_only_counted_and_errors_are_shown(tmp_path, command):
    result = run(*command.split(), "--content", write_deck(tmp_path, WORDS))
    assert result.stderr.startswith("The content has 1 warning: see `deckproof check`.\n")
    assert "few-cards" not in result.output
    result = run(*command.split(), "--content", write_deck(tmp_path, WORDS + "  - moon\n"))
    assert (result.exit_code, "error[duplicate]" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["i-know-you-dont", "--rule", "evne"], "did you mean `even`?"),
        (["i-know-you-dont", "--pawns", 0], "--pawns is not an option of i-know-you-dont"),
        (["i-know-you-dont", "--people", 3, "--players", 3], "needs --players 4"),
        (["to-me", "--rule", "even"], "--rule is not an option of to-me"),
        (["to-me", "--players", 9], "from 3 to 6"),
    ],
)
def test_a_wrong_call_says_why(play, args, why):
    result = play(*args)
    assert (result.exit_code, why in result.stderr) == (2, True)


def test_at_a_terminal_a_shared_turn_is_shown_on_a_screen_that_is_then_wiped(tmp_path):
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    options = ["--deck", deck_file(tmp_path, CONTENT), "--seed", "1", "--people", "2"]
    command = [sys.executable, "-m", "deckproof", "play", *EVEN, *options]
    subprocess.run(command, input=b"\n1\n", stdout=terminal, check=True)
    os.close(terminal)
    shown = b""
    with os.fdopen(keyboard, "rb", buffering=0) as screen, suppress(OSError):
        while chunk := screen.read(4096):
            shown += chunk
    before, secret, after = re.split(rb"\x1b\[\?1049[hl]", shown)
    assert b"Your hand" in secret
    assert b"Your hand" not in before + after
    assert b"Player 1 plays" in after


def test_a_hand_too_wide_for_the_terminal_keeps_its_columns():
    hand = [
        ["1", "Kit", "Witch", "red", "key"],
        ["2", "Count Orlo", "Vampire", "dark green", "-"],
    ]
    assert len(folded_columns(hand, 80)) == 2
    assert folded_columns(hand, 30) == [
        "1  Kit         Witch",
        "      red         key",
        "2  Count Orlo  Vampire",
        "      dark green  -",
    ]
