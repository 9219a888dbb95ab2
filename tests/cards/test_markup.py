"""Markup in a deck: icons mean values, faults are located, and only cards see the marks."""

import json

import pytest

from deckproof.cards.markup import Markup, markup_findings
from deckproof.content.load import load
from deckproof.graphics.drawing import Group
from rendering import pdf_objects, poppler_text
from support import CAST, run, write_deck


def deck_of(tmp_path, more="", markup=True):
    loaded = load(write_deck(tmp_path, f"deck: {{markup: {markup}}}\n{CAST}{more}"))
    assert not loaded.findings
    return loaded.value.deck


def markup_of(deck):
    drawn = []
    return Markup(deck, lambda trait, value: drawn.append((trait.id, value)) or Group(())), drawn


@pytest.mark.parametrize(
    ("icon", "value"),
    [
        ("{glasses}", ("glasses", True)),
        ("{Glasses:no}", ("glasses", False)),
        ("{animal:Fox}", ("animal", "fox")),
        ("{kite}", ("carries", "kite")),
        ("{carries: book}", ("carries", "book")),
        ("{stars:3}", ("stars", 3)),
    ],
)
def test_an_icon_is_a_value_and_is_drawn_once(tmp_path, icon, value):
    markup, drawn = markup_of(deck_of(tmp_path))
    assert markup.styled(f"{icon} and {icon}")[0].icon
    assert drawn == [value]


@pytest.mark.parametrize(
    ("text", "column", "said"),
    [
        ("A {glases}", 12, "did you mean `glasses`"),
        ("A {animal:fix}", 12, "did you mean `fox`"),
        ("A {animal}", 12, "`{animal:cat}`"),
        ("A {stars:9}", 12, "from 1 to 6"),
        ("Odd **one {x}", 14, "never closed"),
    ],
)
def test_a_fault_is_reported_once_where_it_stands(tmp_path, text, column, said):
    (finding,) = markup_findings(deck_of(tmp_path, f"words: ['{text}']"))
    assert (finding.code, finding.place.line, finding.place.column) == ("bad-field", 11, column)
    assert said in f"{finding.message} {finding.hint}"


def test_only_the_card_sees_the_marks(tmp_path):
    rule = "rules: [{id: r, text: 'No **two** {glasses}', predicate: 'True'}]\n"
    deck = deck_of(tmp_path, f"{rule}words: ['*Moby* Dick']")
    assert (deck.rules[0].text, deck.words[0].word) == ("No two glasses", "Moby Dick")
    assert (deck.words[0].id, deck.words[0].printed("word")) == ("moby-dick", "*Moby* Dick")


def test_without_the_switch_stars_are_stars(tmp_path):
    deck = deck_of(tmp_path, "words: ['**a {b']", markup=False)
    assert markup_of(deck)[0].styled("**a** {glasses}") == "**a** {glasses}"
    assert deck.words[0].word == "**a {b"
    assert not list(markup_findings(deck))


def test_a_blank_takes_the_style_round_it_and_keeps_its_stars_to_itself(tmp_path):
    markup, _ = markup_of(deck_of(tmp_path))
    pieces = [("**", "literal"), ("*a*", "plain"), ("** ", "literal"), ("*b* *c", "marked")]
    assert [part[:3] for part in markup.joined([*pieces, ("d*", "marked")])] == [
        ("*a*", True, False),
        (" ", False, False),
        ("b", False, True),
        (" *c", False, False),
        ("d*", False, False),
    ]


def test_a_marked_deck_builds_with_styled_cards_and_plain_data(tmp_path):
    more = """fields: {note: {default: 'Has **no** {animal:cat}, \\*\\*really\\*\\*'}}
templates: {word: [{text: "{word}: {note}", box: safe, size: 9}]}
words: ['*Moby* Dick']
"""
    folder = write_deck(tmp_path, f"deck: {{markup: true}}\n{CAST}{more}")
    assert run("build", folder, "-o", tmp_path / "out", "--only", "words").exit_code == 0
    pdf, note = (tmp_path / "out/to-me.pdf").read_bytes(), "Has no cat, **really**"
    assert f"Moby Dick: {note}" in " ".join(poppler_text(pdf).split())
    assert any(font["/BaseFont"].endswith("-Italic") for font in pdf_objects(pdf, "/Type0"))
    (word,) = json.loads((tmp_path / "out/deck.json").read_bytes())["words"]
    assert (word["word"], word["fields"]) == ("Moby Dick", {"note": note})
