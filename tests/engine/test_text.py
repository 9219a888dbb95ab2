"""The loader, the engine and the referee agree on when two words are the same."""

import pytest

from built_decks import deck_of
from deckproof.engine.text import letters, meant
from deckproof.words.referee import Referee
from deckproof.words.rulings import Target
from support import check, write_deck

WORDS = "words: [Café, Maße, Masse, Straße, pâte, pâté, Œuf, Jack’s]"


def solves(word, guess):
    deck = deck_of(WORDS)
    own = next(card.id for card in deck.words.values() if card.word == word)
    others = [card for card in deck.words if card != own][:3]
    game = deck.new_game("to-me", players=4, seed=1, words=[own, *others])
    return game.apply({"pawn": 0}).apply({"guess": guess}).view(1)["solved"][0]


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("Café", "cafe"),
        ("Straße", "STRASSE"),
        ("Maße", "maße"),
        ("Œuf", "oeuf"),
        ("Jack’s", "jack's"),
    ],
)
def test_a_guess_needs_no_accents(word, guess):
    assert solves(word, guess)


@pytest.mark.parametrize(
    ("word", "guess"), [("Maße", "Masse"), ("Masse", "Maße"), ("pâte", "pâté")]
)
def test_another_word_of_the_deck_is_a_wrong_guess(word, guess):
    assert not solves(word, guess)


@pytest.mark.parametrize("language", ["en", "de"])
def test_sharp_s_tells_two_words_apart(tmp_path, language):
    result = check(write_deck(tmp_path, f"deck: {{language: {language}}}\nwords: [Maße, Masse]"))
    assert not {"duplicate", "same-family"} & {finding["code"] for finding in result["findings"]}
    assert Referee(language).judge_all(["Masse"], Target("Maße"))[0].verdict != "forbidden"


def test_the_strictest_match_wins():
    assert meant("MASSE", ["Maße", "Masse"]) == ["Masse"]
    assert meant("zoe", ["Zoë", "Bo"]) == ["Zoë"]


def test_a_letter_holds_its_marks():
    assert letters("e\u0301👍🏽नि") == ["é", "👍🏽", "नि"]
