"""Headings as people word them."""

import pytest


@pytest.mark.parametrize(
    ("heading", "is_trait"),
    [
        ("Notes / ideas", False),
        ("Designer's comments", False),
        ("Примечание", False),
        ("Favourite note", True),
    ],
)
def test_notes_are_not_printed_as_a_trait(imported, heading, is_trait):
    result = imported("characters", f"Name,{heading}\nAl,sharp\nBo,sharp\nCy,\n")
    assert bool(result.deck.traits) == is_trait


@pytest.mark.parametrize(
    ("heading", "are_clues"),
    [("Clue ideas", True), ("Possible hints", True), ("Forbidden clues", False)],
)
def test_clues_are_found_under_a_longer_heading(imported, heading, are_clues):
    result = imported("words", f'Word,{heading}\nBat,"wing, cave"\n')
    assert ("clues: [wing, cave]" in result.yaml) == are_clues


def test_labels_share_one_letter_case(imported):
    table = "Name,Cloak Colour,Age (Years),Can Fly?,Max HP!\nAl,red,3,x,5\nBo,blue,4,,6\n"
    labels = [trait.label for trait in imported("characters", table).deck.traits]
    assert labels == ["cloak colour", "age (years)", "can fly?", "max HP!"]


@pytest.mark.parametrize(
    ("words", "is_foreign"),
    [("Изба Самовар Ёлка", True), ("Château Épée Forêt Île Théière", True), ("Café Bat", False)],
)
def test_a_table_in_another_language_prompts_for_the_language(imported, words, is_foreign):
    assert ("language: fr" in imported("words", "\n".join(words.split())).said) == is_foreign


def test_rules_with_no_predicates_are_told_what_to_add(imported):
    result = imported("rules", "Rule,Difficulty\nGo up one floor,Easy\n")
    assert result.status == 2
    assert "add a column headed `predicate`" in result.said
