"""The bytes of deck.json, and its schema."""

import json

from jsonschema import Draft7Validator

from built_decks import built, bytes_of, document
from deckproof.engine import load_deck
from deckproof.engine.tree_check import ARGUMENTS
from deckproof.outputs.deck_json import deck_bytes
from deckproof.resources import SCHEMAS, STARTER_DECK
from support import ROOT, SMALL_DECK

SCHEMA = json.loads((SCHEMAS / "deck.schema.json").read_bytes())


def undescribed(value, schema, path=""):
    """The keys in `value` of which the schema says nothing."""
    if "$ref" in schema:
        schema = SCHEMA["definitions"][schema["$ref"].split("/")[-1]]
    if "description" not in schema:
        yield path
    elif isinstance(value, list):
        for item in value:
            yield from undescribed(item, schema.get("items", {}), f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            known = schema.get("properties", {}).get(key, schema.get("additionalProperties", {}))
            yield from undescribed(item, known, f"{path}.{key}")


def test_the_schema_accepts_and_describes_all_of_a_built_deck():
    for deck in (document(SMALL_DECK), json.loads(bytes_of(STARTER_DECK))):
        Draft7Validator(SCHEMA).validate(deck)
        assert list(undescribed(deck, SCHEMA)) == []


def test_the_schema_and_the_manual_list_every_operation():
    manual = (ROOT / "docs/deck-format.md").read_text("utf-8")
    assert SCHEMA["definitions"]["node"]["properties"]["op"]["enum"] == list(ARGUMENTS)
    assert [op for op in ARGUMENTS if f"`{op}`" not in manual] == []


def test_a_card_carries_its_values_as_printed_and_as_folded():
    assert document(SMALL_DECK.replace("Cyrus", "Éß"))["characters"][2] == {
        "id": "cy",
        "name": "Éß",
        "traits": {"animal": "owl", "stars": 1, "glasses": False, "carries": ["book", "kite"]},
        "folded": {
            "name": ["e", "ss"],
            **{"animal": "owl", "stars": 1, "glasses": False, "carries": ["book", "kite"]},
        },
    }


def test_a_word_carries_what_the_referee_and_the_computer_players_need():
    dragon, sewer = document(SMALL_DECK)["words"]
    assert dragon == {"id": "dragon", "word": "Dragon"}
    assert (sewer["clues"][0], sewer["family"]) == ("drain", ["sewage"])
    assert sewer["translations"] == {"fr": ["égout"]}


def test_one_edited_card_changes_its_line_and_the_digest_alone():
    old, new = (built(SMALL_DECK.replace("Cyrus", name)).splitlines() for name in ("Cyrus", "Cy"))
    changed = [line.strip()[:10] for line in new if line not in old]
    assert changed == [b'"digest":"', b'{"id":"cy"']


def test_the_way_content_is_typed_leaves_no_mark():
    retyped = SMALL_DECK.replace("animal: cat, stars: 3", "stars: 3, animal: CAT")
    assert built(f"# a comment\n{retyped}") == built(SMALL_DECK)


def test_faces_are_read_back():
    faces = {"words": {"dragon": "ab12", "sewer": "cd34"}, "clues": {}}
    assert load_deck(json.loads(deck_bytes(document(SMALL_DECK) | {"faces": faces}))).faces == faces


SHOWN = """\
fields: {flavour: {}, pack: {default: base}}
traits:
  colour: {type: choice, values: [red, blue], art: {red: {tint: "#aa0000", label: ruby}}}
  stars: {type: number, art: {1: {label: one star}}}
  hat: {type: flag, art: {false: {label: bare-headed}}}
characters:
  - {name: Ada, colour: red, stars: 1, hat: true, flavour: Eats homework.}
  - {name: Bo, colour: blue, stars: 2, hat: false, pack: night}
rules:
  - {id: hats, text: Only hats., predicate: card.hat}
words:
  - {word: Moon, pack: night}
"""


def test_a_client_gets_labels_tints_fields_and_starters():
    written = document(SHOWN)
    Draft7Validator(SCHEMA).validate(written)
    assert list(undescribed(written, SCHEMA)) == []
    assert written["rules"][0]["starters"] == ["ada"]
    deck = load_deck(written)
    assert [(trait.labels, trait.tints) for trait in deck.traits.values()] == [
        ({"red": "ruby"}, {"red": "#aa0000"}),
        ({"1": "one star"}, {}),
        ({"false": "bare-headed"}, {}),
    ]
    assert deck.characters["ada"].fields == {"flavour": "Eats homework.", "pack": "base"}
    assert deck.rules["hats"].fields == {"pack": "base"}
    assert deck.words["moon"].fields == {"pack": "night"}


def test_starters_that_would_swell_the_file_are_left_for_the_reader_to_work_out(monkeypatch):
    monkeypatch.setattr("deckproof.outputs.deck_json.MOST_STARTER_LETTERS", 5)
    written = document(f"{SHOWN}# built afresh")
    assert "starters" not in written["rules"][0]
    assert load_deck(written).rules["hats"].starters == ("ada",)
