"""What holds at every step of seeded random games: above all, that no view leaks a secret."""

import json
from copy import deepcopy
from dataclasses import FrozenInstanceError, replace
from itertools import islice
from random import Random

import pytest

from built_decks import RULES, WORDS, deck_of, document, with_named_rules
from deckproof.engine import CannotStart, UnknownId, load_deck
from deckproof.engine.to_me import Clue

CONTENT = with_named_rules() + WORDS
SEEDS = range(12)


def steps(game, seed):
    """Every state of a game of random legal moves, to its end."""
    random = Random(seed)
    yield game
    while game.result is None:
        move = dict(random.choice(list(islice(game.legal_moves(), 12))))
        if "clue" in move:
            move["clue"] = "big"
        elif move == {"guess": None}:
            move["guess"] = random.choice([h.word for h in game.holders if h.seat == game.turn])
        game = game.apply(move)
        yield game


def i_know(seed, deck=None):
    return steps((deck or deck_of(CONTENT)).new_game("i-know-you-dont", 3 + seed % 5, seed), seed)


def to_me(seed):
    variants = {"wild_clues": seed % 2 == 0, "last_answers": seed % 3 == 0}
    return steps(deck_of(CONTENT).new_game("to-me", 3 + seed % 4, seed, **variants), seed)


def redealt(piles, keep, random):
    """The same sizes of pile, with every card but those of pile `keep` shuffled among them."""
    loose = [card for place, pile in enumerate(piles) if place != keep for card in pile]
    random.shuffle(loose)
    return tuple(
        pile if place == keep else tuple(loose.pop() for _ in pile)
        for place, pile in enumerate(piles)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_and_the_line_always_keeps_the_rule(seed):
    deck = deck_of(CONTENT)
    for game in i_know(seed):
        everywhere = sum(game.hands, game.line + game.pile + game.discards)
        assert sorted(everywhere) == sorted(deck.characters)
    assert all(deck.fits(game.secret, game.line[:i], card) for i, card in enumerate(game.line))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deck_without_tables_plays_the_same_game(seed):
    bare = document(CONTENT)
    assert all(rule.pop("table") for rule in bare["rules"])
    *_, from_trees = i_know(seed, load_deck(bare))
    *_, from_tables = i_know(seed)
    assert from_trees.view(0) == from_tables.view(0)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_of_i_know_is_the_same_whatever_the_secrets(seed):
    random = Random(seed)
    for game in i_know(seed):
        seat = random.randrange(game.players)
        *hands, pile = redealt((*game.hands, game.pile), seat, random)
        changed = replace(
            game,
            seed=seed + 1,
            state=-1,
            hands=tuple(hands),
            pile=pile,
            secret=game.secret if seat in (0, game.winner) else "another",
            choices=game.choices if seat == game.turn else ("another",) * len(game.choices),
            picks=tuple((who, pick if who == seat else "another") for who, pick in game.picks),
        )
        assert changed.view(seat) == game.view(seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_of_to_me_is_the_same_whatever_the_secrets(seed):
    random = Random(seed)
    for game in list(to_me(seed))[:-1]:
        for seat in range(game.players):
            changed = replace(
                game,
                hands=redealt(game.hands, seat, random),
                holders=tuple(
                    replace(h, word="Another") if h.seat == seat and not h.solved else h
                    for h in game.holders
                ),
                history=tuple(
                    replace(e, card="wild") if isinstance(e, Clue) and e.seat != seat else e
                    for e in game.history
                ),
            )
            assert changed.view(seat) == game.view(seat)


def test_the_deal_tells_nothing_of_the_rule():
    start = deck_of(CONTENT).new_game
    assert len({start("i-know-you-dont", 4, 7, rule=rule).hands for rule in RULES}) == 1


@pytest.mark.parametrize("states", [i_know, to_me])
def test_a_view_is_json_and_changing_it_or_moving_on_leaves_the_game_alone(states):
    for game in states(1):
        before, view = deepcopy(game.view(1)), game.view(1)
        assert json.loads(json.dumps(view)) == view
        for value in view.values():
            if isinstance(value, list | dict):
                value.clear()
        assert game.view(1) == before
    first, *_ = states(1)
    assert first == next(states(1)) == deepcopy(first)
    with pytest.raises(FrozenInstanceError):
        game.seat = 2


@pytest.mark.parametrize("states", [i_know, to_me])
def test_a_game_shows_no_secret_when_printed_or_to_a_seat_that_is_not_there(states):
    game = next(states(1))
    assert " object at " in repr(game)
    for seat in (-1, game.players, None, True):
        with pytest.raises(UnknownId, match="the seats are 0 to 3"):
            game.view(seat)


def test_an_unknown_game_is_refused():
    with pytest.raises(CannotStart, match="`i-know-you-dont` and `to-me`, not `chess`"):
        deck_of(CONTENT).new_game("chess")
