"""The built-in phrases in each language, and `deckproof phrases`."""

import re

import pytest

from deckproof.cards.phrases import AREAS, built_in
from deckproof.cards.sizes import SIZES
from deckproof.cards.style import Style
from deckproof.content.editions import Choice
from deckproof.pipeline import review
from faces import texts
from support import ROOT, SMALL_DECK, check, run, write_deck

LANGUAGES = ["fr", "de", "es", "it", "pt", "nl"]


def codes(content, *options):
    return {finding["code"] for finding in check(content, *options)["findings"]} - {"few-cards"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", AREAS)
def test_a_language_has_every_phrase_with_its_blanks(area, language):
    def blanks(phrases):
        return {key: set(re.findall(r"\{.*?\}", text)) for key, text in phrases.items()}

    assert blanks(built_in(area, language)) == blanks(built_in(area))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_every_phrase_fits_in_each_language(tmp_path, language, size):
    # A deck with a phrase of its own has all its pages laid out.
    text = SMALL_DECK.replace("language: en", f"language: {language}, phrases: {{print-mm: mm}}")
    result = review(write_deck(tmp_path, text), Style(SIZES[size]))
    assert [it for it in result.findings if it.code != "few-cards"] == []
    (clue,) = texts([result.cards[-1].front])
    assert built_in("cards", language)["wild"] in clue
    assert "Keep this side" not in clue


def test_another_language_is_warned_of_until_its_phrases_are_filled_in(tmp_path):
    content = write_deck(tmp_path, "deck: {language: pl, phrases: {clue: Trop}}\nwords: [Ser]")
    blank = run("phrases", "--content", content).stdout
    assert "# Keep this side secret" in blank
    assert "'clue'" not in blank and "Secret rule" not in blank
    write_deck(tmp_path, blank, "pl.yaml")
    assert codes(content) == {"untranslated"}
    write_deck(tmp_path, blank.replace('""', '"ż"'), "pl.yaml")
    assert codes(content) == set()
    assert run("phrases", "--content", content).stdout == ""


def test_each_language_may_have_its_own_file_of_phrases(tmp_path):
    write_deck(tmp_path, "deck: {phrases: {clue: {pl: Trop}}}", "pl.yaml")
    content = write_deck(tmp_path, "deck: {phrases: {clue: Hint}}\nwords: [Ser]")
    said = [
        texts([review(content, choice=Choice(None, language)).cards[-1].front])[0].split()
        for language in ("en", "pl", "fr")
    ]
    assert ["Hint" in said[0], "Trop" in said[1], "Indice" in said[2]] == [True] * 3


def test_the_starter_decks_french_edition_is_whole():
    result = review(ROOT / "content", choice=Choice("fr"))
    assert result.findings == ()
    assert result.deck.words[0].word == "Éléphant"
    assert all(len(word.clues) == 4 for word in result.deck.words)
