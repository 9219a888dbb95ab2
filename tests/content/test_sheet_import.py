"""What `import` keeps of the file that it replaces, and takes from the deck that it joins."""

import pytest

from deckproof.content.load import load
from deckproof.pipeline import load_content
from support import CAST, run, write_deck

EDITED = """\
# The crew, from crew.csv.
deck: {title: Harbour}

traits:
  # From the keel up.
  crew: {type: choice, values: [hold, deck], art: {deck: {tint: '#123456', label: on deck}}}
  oars: {type: number, min: 1, max: 3}
  hat: {type: flag}

fields:
  motto: {default: Heave}

characters:
  - {name: Ida, crew: deck, oars: 3, hat: true}
  - {name: Rex, crew: hold, oars: 1, hat: false}
"""


@pytest.fixture
def bring_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_import(kind, text, output, *options):
        (tmp_path / "in.csv").write_text(text, "utf-8")
        return run("import", kind, "in.csv", "-o", output, *options)

    return run_import


def test_force_replaces_the_cards_and_keeps_the_declarations(bring_in, tmp_path):
    path = write_deck(tmp_path, EDITED) / "deck.yaml"
    sheet = "Name,Crew,Oars,Motto,Swims\nTom,mast,4,ho,x\nIda,DECK,3,,"
    result = bring_in("characters", sheet, path, "--force")
    assert path.read_text() == (
        EDITED.split("characters:")[0]
        .replace("[hold, deck]", "[hold, deck, mast]")
        .replace("max: 3", "max: 4")
        .replace("hat: {", "swims: {")
        + "characters:\n"
        "  - {name: Tom, crew: mast, oars: 4, swims: true, motto: ho}\n"
        "  - {name: Ida, crew: deck, oars: 3, swims: false}\n"
    )
    assert "added `mast`" in result.stdout
    assert "removed the trait `hat`" in result.stdout
    assert load(path).findings == ()


def test_an_option_is_not_needed_twice_and_can_change_its_mind(bring_in, tmp_path):
    sheet, path = "Name,Bunk\nIda,1\nRex,2", tmp_path / "out.yaml"
    for options, type_name in (
        (["--column", "Bunk=choice"], "choice"),
        ([], "choice"),
        (["--column", "Bunk=number"], "number"),
        (["--column", "Bunk=field"], None),
        ([], None),
        (["--column", "Bunk=choice"], "choice"),
    ):
        assert bring_in("characters", sheet, path, "--force", *options).exit_code == 0
        content, findings = load(path)
        assert ([it.type for it in content.deck.traits] or [None], findings) == ([type_name], ())


def test_declarations_that_cannot_be_read_are_not_overwritten(bring_in, tmp_path):
    path = write_deck(tmp_path, broken := EDITED.replace("max: 3}", "max: 3")) / "deck.yaml"
    result = bring_in("characters", "Name\nTom", path, "--force")
    assert (result.exit_code, path.read_text()) == (2, broken)


def test_traits_that_the_deck_declares_elsewhere_are_not_declared_again(bring_in, tmp_path):
    folder = write_deck(tmp_path, "traits: {bunk: {type: choice, values: [2, 1]}}")
    bring_in("characters", "Name,Bunk,Pack\nIda,1,base", folder / "cast.yaml")
    bring_in("words", "Word,Pack\nHeron,night", folder / "words.yaml")
    content, findings = load(folder)
    assert (content.deck.traits[0].values, content.deck.fields, findings) == (
        ("2", "1"),
        ("pack",),
        (),
    )


def test_a_sentence_with_one_reading_needs_no_predicate(bring_in, tmp_path):
    folder = write_deck(tmp_path, CAST)
    sheet = "Rule,Level\nEvery card has glasses.,easy"
    assert bring_in("rules", sheet, folder / "rules.yaml").exit_code == 0
    (rule,) = load(folder).value.deck.rules
    assert rule.predicate == "card.glasses"
    write_deck(tmp_path, "sheets: [{file: in.csv}]", "rules.yaml")
    write_deck(tmp_path, sheet, "in.csv")
    assert load_content(folder).value.deck.rules == (rule,)


def test_a_sentence_that_cannot_be_read_is_refused_at_its_cell(bring_in, tmp_path):
    folder = write_deck(tmp_path, CAST)
    result = bring_in("rules", "Rule\nEvery card has glasses.\nBe nice.", folder / "rules.yaml")
    assert (result.exit_code, "in.csv:3:1: error" in result.stdout) == (1, True)
    assert not (folder / "rules.yaml").exists()
