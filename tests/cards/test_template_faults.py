"""A template that cannot be read gets one finding, where the fault was typed."""

import json
import os
import random

import pytest
import yaml

from deckproof import limits
from deckproof.cards.templates.keys import KEYS
from deckproof.cards.templates.plates import OUTLINES
from deckproof.cards.themes import theme_text
from deckproof.content.editor_schema import for_loader
from deckproof.resources import THEME_NAMES
from faces import MONSTERS, designed, fronts, pointed, texts
from rendering import pdf_of
from support import ROOT, slots, write_deck

ROUNDS = int(os.environ.get("FUZZ_EXAMPLES", "4"))
SCHEMA = json.loads((ROOT / "schemas/templates.schema.json").read_bytes())
ELEMENT = SCHEMA["definitions"]["element"]
PROPERTIES = {key: for_loader(part) for key, part in ELEMENT["properties"].items()}


def test_the_schema_the_reader_and_the_manual_know_the_same_keys():
    manual = (ROOT / "docs/templates.md").read_text("utf-8")
    assert PROPERTIES.keys() == KEYS
    assert PROPERTIES["shape"]["enum"] == list(OUTLINES)
    names = [
        *KEYS,
        *(name for key in ("shape", "pattern", "part") for name in PROPERTIES[key]["enum"]),
    ]
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("element", "code", "source", "hint"),
    [
        ("{text: 'Hi {nmae}'}", "bad-field", "{nmae}", "`name`"),
        ("{text: 'Hi {word}'}", "bad-field", "{word}", ""),
        ("{text: '{name.__class__}'}", "bad-field", "{name.", ""),
        ("{text: '{@tint}'}", "bad-field", "{@tint}", "brace"),
        ("{text: 'a { b'}", "bad-field", "{ b", "brace"),
        ("{text: '{item}'}", "bad-field", "{item}", "repeat"),
        ("{text: '{fur.icon}'}", "bad-field", "{fur.icon}", "picture"),
        ("{text: {name}}", "bad-field", "{name}", "quotes"),
        ("{txet: a}", "bad-field", "txet", "`text`"),
        ("{size: 9}", "bad-field", "{size", "`picture`"),
        ("{text: a, picture: b.png}", "bad-field", "{text", "own `- `"),
        ("{text: a, fit: cover}", "bad-field", "fit", "`picture`"),
        ("{text: a, box: [1, 2, 3]}", "bad-field", "[1, 2", "left, top, width and height"),
        ("{text: a, box: [9, 9, -3, 9]}", "bad-field", "-3", "width"),
        ("{text: a, box: [9, 9, 2cm, 9]}", "bad-field", "2cm", "millimetres"),
        ("{text: a, box: saef}", "bad-field", "saef", "`safe`"),
        ("{text: a, size: 0}", "bad-field", "0", "points"),
        ("{text: a, colour: inck}", "bad-field", "inck", "`ink`"),
        ("{text: a, colour: #222\n  }", "bad-field", "", "quotes"),
        ("{text: a, font: headng}", "bad-field", "headng", "`heading`"),
        ("{style: gone}", "bad-field", "gone", "templates.styles"),
        ("{text: a, shows: [furr]}", "bad-field", "furr", "`fur`"),
        ("{text: a, if: low-ink}", "bad-field", "low-ink", "low_ink"),
        ("{text: a, if: horns}", "bad-field", "horns", "when: card.horns"),
        ("{text: '{nmae}', if: low_ink}", "bad-field", "{nmae}", "`name`"),
        ("{text: a, low_ink: {colour: inck}}", "bad-field", "inck", "`ink`"),
        ("{text: a, drawn_for: pokr}", "bad-field", "pokr", "`poker`"),
        ("{part: example}", "bad-field", "example", "rule card"),
        ("{row: [], repeat: eys}", "bad-field", "eys", "`eyes`"),
        ("{row: [], repeat: 101}", "bad-field", "101", "pattern"),
        ("{text: a, when: card.eys > 1}", "bad-predicate", "eys", "`eyes`"),
        ("{text: a, when: card.eyes > prev.eyes}", "bad-predicate", "card.eyes", "only about"),
        ("{text: a, when: 4 // (card.eyes - 1) > 1}", "bad-predicate", "", ""),
        ("{picture: gone.png}", "bad-picture", "gone.png", ""),
        ("{picture: ../deck.png}", "bad-picture", "../deck.png", "content folder"),
        ("{picture: '{art}'}", "bad-picture", "'{art}'", "optional"),
    ],
)
def test_a_fault_is_located(tmp_path, element, code, source, hint):
    reviewed = designed(tmp_path, f"character:\n- {element}")
    [(found, at)] = pointed(reviewed)
    assert (found, at[: len(source)]) == (code, source)
    assert reviewed.findings[0].place.file.endswith("design.yaml")
    assert hint in reviewed.findings[0].hint


def test_a_fault_in_a_template_or_a_trait_has_no_echo(tmp_path):
    rules = "rules: [{id: r, text: A rule., predicate: card.fur != prev.fur, allow: [dead-end]}]"
    for element in ("{text: '{furr}'}", "{txet: '{fur}'}"):
        assert len(designed(tmp_path, f"character: [{element}]", rules).findings) == 1
    broken = MONSTERS.replace("horns: {type: flag}", "horns: {type: flg}")
    reviewed = designed(tmp_path, "character: {text: '{horns}', when: card.horns}", deck=broken)
    assert pointed(reviewed) == [("bad-field", "flg}")]


def test_a_face_that_the_deck_has_no_cards_for_is_still_read(tmp_path):
    assert pointed(designed(tmp_path, "rule: {text: '{txt}'}")) == [("bad-field", "{txt}'}")]


def test_several_files_share_styles_but_may_not_disagree(tmp_path):
    more = "templates: {styles: {a: {text: '{name}'}, b: {size: 9}}}"
    reviewed = designed(tmp_path, "styles: {b: {size: 9}}\ncharacter: {style: [a, b]}", more)
    assert (reviewed.findings, texts(fronts(reviewed, "characters"))[0]) == ((), "Grub")
    assert [code for code, _ in pointed(designed(tmp_path, "styles: {b: {size: 8}}", more))] == [
        "duplicate"
    ]


DOUBLING = "\n".join(
    f"  s{n}: {{group: [{{style: s{n + 1}}}, {{style: s{n + 1}}}]}}" for n in range(12)
)


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ("styles: {a: {style: b}, b: {style: a}}\ncharacter: {style: a}", "builds on itself"),
        ("styles: {a: {group: [{style: a}]}}\ncharacter: {style: a}", "nested deeper"),
        (f"styles:\n{DOUBLING}\n  s12: {{fill: red}}\ncharacter: {{style: s0}}", "500 elements"),
        ("character: {repeat: 99, row: [{repeat: 99, row: [{fill: red}]}]}", "5,000 steps"),
        ("character: {repeat: legs, row: [{fill: red}]}", "100 turns"),
    ],
)
def test_a_template_has_limits(tmp_path, templates, message):
    deck = """
        deck: {allow: [few-cards]}
        traits: {legs: {type: number}}
        characters: [{name: A, legs: 9999999}]
    """
    (finding,) = designed(tmp_path, templates, deck=deck).findings
    assert message in finding.message
    assert finding.place.file.endswith("design.yaml")


def test_a_whole_deck_has_a_limit_too(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DECK_TEMPLATE_STEPS", 100)
    (finding,) = designed(
        tmp_path, "word: {repeat: 20, row: [{text: '{word}', optional: yes}]}"
    ).findings
    assert "100 steps for a deck" in finding.message


ODD = [
    0,
    -5,
    0.001,
    9999,
    "",
    "auto",
    "100%",
    "0%",
    "none",
    "tint",
    "{item}",
    "{art}",
    [],
    {},
    None,
]
ODD += [True, "safe", [0, 0, 0.001, 0.001], ["none", "none"], [9999] * 4, "card.traits", "not wide"]


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_no_damage_to_a_template_ends_in_a_traceback(tmp_path, theme):
    chance = random.Random(theme)
    rules = "rules: [{id: r, text: A rule., predicate: card.fur != prev.fur, level: hard}]"
    write_deck(tmp_path, MONSTERS)
    for face in ("character", "rule", "word", "clue") * (ROUNDS // 4):
        data = yaml.safe_load(theme_text(theme, [face, f"{face}-back"]))["templates"]
        for holder, key in chance.sample(list(slots(data)), 6):
            is_new = isinstance(holder, dict) and chance.random() < 0.6
            holder[chance.choice(sorted(KEYS)) if is_new else key] = chance.choice(ODD)
        reviewed = designed(tmp_path, json.dumps(data), rules)
        assert all(it.place.file for it in reviewed.findings)
        assert pdf_of(*(card.front for card in reviewed.cards[:6])).startswith(b"%PDF")


def test_a_refused_colour_is_not_blamed_again_where_it_is_used(tmp_path):
    reviewed = designed(tmp_path, "colours: {leaf: grene}\nword: {text: '{word}', colour: leaf}")
    assert pointed(reviewed) == [("bad-field", "grene}")]
