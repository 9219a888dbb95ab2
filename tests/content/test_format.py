"""What sound content means."""

from dataclasses import FrozenInstanceError

import pytest

from deckproof.content.load import load
from deckproof.content.model import Example
from deckproof.failure import Failure
from deckproof.kinds import RESERVED_KEYS
from support import CAST, SMALL_DECK, write_deck

HEBREW = ["חתול", "ספר", "שולחן", "בית", "יער", "נהר", "חלב", "מים"]


def sound(path):
    content, findings = load(path)
    assert findings == ()
    return content.deck


def words(deck):
    return [word.word for word in deck.words]


def test_the_small_deck(tmp_path):
    deck = sound(write_deck(tmp_path, SMALL_DECK))
    (rule,) = deck.rules
    assert (deck.settings.title, deck.settings.language) == ("Small deck", "en")
    assert [trait.type for trait in deck.traits] == ["choice", "number", "flag", "set"]
    assert [card.id for card in deck.characters] == ["ada", "bo", "cy"]
    assert deck.characters[2].traits == {
        "animal": "owl",
        "stars": 1,
        "glasses": False,
        "carries": ("book", "kite"),
    }
    assert (rule.level, rule.allow) == ("basic", {"dead-end"})
    assert rule.examples == (
        Example(line=("ada",), accepts=("bo", "cy")),
        Example(line=("ada", "bo"), rejects=("cy",)),
    )
    assert deck.words[1].clues == ("drain", "tunnel", "rat")
    assert deck.words[1].family == ("sewage",)
    assert deck.words[1].translations == {"fr": ("égout",)}
    with pytest.raises(FrozenInstanceError):
        rule.text = ""


def test_an_entry_knows_where_each_value_stands(tmp_path):
    (rule,) = sound(write_deck(tmp_path, SMALL_DECK)).rules
    lines = SMALL_DECK.split("\n")
    shown = {
        path: lines[place.line - 1][place.column - 1 : place.end_column - 1]
        for path, place in rule.places.items()
    }
    assert shown["predicate"] == "card.glasses != prev.glasses"
    assert shown["examples.0.accepts.1"] == "cy"
    assert len(rule.places) == len(shown)
    assert rule.place("examples.9.line") == rule.place("text.0") == rule.place()


def test_every_yaml_file_is_read_in_path_order(tmp_path):
    for name in ("z.yaml", "b/c.YML", "b/a.yml", "a.yaml", "n.txt", ".z.yaml", ".git/x.yaml"):
        folder = write_deck(tmp_path, f"deck: {{format: 1}}\nwords: [{name}]", name)
    assert words(sound(folder)) == ["a.yaml", "b/a.yml", "b/c.YML", "z.yaml"]
    assert words(sound(folder / "z.yaml")) == ["z.yaml"]


def test_files_may_be_split_or_joined_at_will(tmp_path):
    whole = sound(write_deck(tmp_path / "whole", SMALL_DECK))
    cast, rest = SMALL_DECK.replace("  - {name: Bo", "✂characters:\n  - {name: Bo").split("✂")
    write_deck(tmp_path, cast.replace("  glasses: {", "---\ntraits:\n  glasses: {"), "1.yaml")
    write_deck(tmp_path, "# Nothing yet.\n---\nrules:\n", "2.yaml")
    assert sound(write_deck(tmp_path, rest, "3.yaml")) == whole


@pytest.mark.parametrize("text", ["words: [a]", "deck:\nwords: [a]", "deck: {}\nwords: [a]", CAST])
def test_settings_and_either_game_are_optional(tmp_path, text):
    deck = sound(write_deck(tmp_path, text))
    assert deck.settings.language == "en"
    assert deck.settings.thresholds.too_tight == 0.15


def test_settings_are_read(tmp_path):
    text = """
        deck:
          title: 1984
          language: pt_BR
          thresholds: {too_tight: .2, too_loose: 1, dead_end: "3"}
          colours: {rules: "#123"}
        words: [a]
    """
    settings = sound(write_deck(tmp_path, text)).settings
    assert (settings.title, settings.language) == ("1984", "pt-BR")
    assert (settings.thresholds.too_tight, settings.thresholds.dead_end) == (0.2, 3)
    assert settings.look.colours.rules == "#123"


def test_an_omitted_id_is_lower_case_with_hyphens(tmp_path):
    deck = sound(write_deck(tmp_path, "words: [Ice  Cream]\ncharacters: [{name: Élan Vital}]"))
    assert (deck.words[0].id, deck.characters[0].id) == ("ice-cream", "élan-vital")


def test_a_scalar_is_text_until_something_wants_another_type(tmp_path):
    typed = [
        "no",
        "On",
        "null",
        "~",
        "007",
        "1:30",
        "1e3",
        "0x1F",
        "2024-13-45",
        "a & b",
        "=",
        "<<",
    ]
    deck = sound(write_deck(tmp_path, "words:\n" + "".join(f"  - {word}\n" for word in typed)))
    assert words(deck) == typed


@pytest.mark.parametrize(
    ("declaration", "typed", "value"),
    [
        ("{type: flag}", "YES", True),
        ("{type: flag}", "tRuE", True),
        ("{type: flag}", "No", False),
        ("{type: Flag}", "' FALSE '", False),
        ("{type: number}", "010", 10),
        ("{type: number}", "'-3'", -3),
        ("{type: number}", "7.0", 7),
        ("{type: choice, values: [yes, no, null]}", "No", "no"),
        ("{type: choice, values: [07, 7]}", "07", "07"),
        ("{type: choice, values: [Élan, fox]}", "' éLAN '", "Élan"),
        ("{type: set, values: [book, kite]}", "[KITE, ' book']", ("book", "kite")),
        ("{type: set, values: [book]}", "", ()),
    ],
)
def test_a_value_is_read_as_its_trait_declares(tmp_path, declaration, typed, value):
    text = f"traits: {{t: {declaration}}}\ncharacters:\n  - name: A\n    t: {typed}"
    (card,) = sound(write_deck(tmp_path, text)).characters
    assert repr(card.traits["t"]) == repr(value)


@pytest.mark.parametrize("name", ["class", "if", "type", "label", "word", "values", "âge", "no"])
def test_only_five_names_are_kept_from_traits(tmp_path, name):
    text = f"""
        traits: {{{name}: {{type: flag, hidden: Yes}}}}
        characters: [{{id: a, name: A, art: a.png, allow: [], meta: {{x: [1]}}, {name}: yes}}]
    """
    deck = sound(write_deck(tmp_path, text))
    assert RESERVED_KEYS == ("id", "name", "art", "allow", "meta")
    assert deck.characters[0].traits == {name: True}
    assert deck.traits[0].hidden


def test_anchors_and_merges_copy_values(tmp_path):
    text = """
        meta: [&tall {stars: 6}, &short {stars: 1, hat: yes}]
        traits: {stars: {type: number}, hat: {type: flag}}
        characters:
          - &ada {name: Ada, <<: [*tall, *short]}
          - {hat: no, <<: *ada, name: Bo}
    """
    assert [card.traits for card in sound(write_deck(tmp_path, text)).characters] == [
        {"stars": 6, "hat": True},
        {"stars": 6, "hat": False},
    ]


def test_an_example_may_call_a_character_by_name(tmp_path):
    text = f"{CAST}rules: [{{id: r, text: T., predicate: x, examples: [{{line: [Cyrus, BO]}}]}}]"
    assert sound(write_deck(tmp_path, text)).rules[0].examples[0].line == ("cy", "bo")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_read_however_it_was_saved(tmp_path, encoding, end):
    file = tmp_path / "words.yaml"
    file.write_bytes(end.join(["words:", "- Cafe\u0301", "", "- Żółw 🐢"]).encode(encoding))
    deck = sound(file)
    assert words(deck) == ["Café", "Żółw 🐢"]
    assert deck.words[1].place().line == 4


@pytest.mark.parametrize(
    ("saved", "expected", "named"),
    [
        ("Café, Piñata".encode("cp1252"), ["Café", "Piñata"], "windows-1252"),
        ("Café, Piñata".encode("mac-roman"), ["Café", "Piñata"], "mac-roman"),
        ("Кошка, собака, дерево".encode("cp1251"), ["Кошка", "собака", "дерево"], "windows-1251"),
        ("it’s, “so”".encode("cp1252"), ["it’s", "“so”"], "windows-1252"),
        ("Żółw, Koń".encode("cp1250"), ["Żółw", "Koń"], "windows-1250"),
        ("Γάτα, Μήλο".encode("cp1253"), ["Γάτα", "Μήλο"], "windows-1253"),
        (", ".join(HEBREW).encode("cp1255"), HEBREW, "windows-1255"),
        ("猫, りんご".encode("cp932"), ["猫", "りんご"], "cp932"),
        ("Żółw, ".encode() + "Café".encode("cp1252"), ["Żółw", "Café"], "mixed"),
    ],
)
def test_an_older_encoding_is_guessed_and_named(tmp_path, saved, expected, named):
    (tmp_path / "words.yaml").write_bytes(b"words:\r\n  [" + saved + b"]")
    content, findings = load(tmp_path)
    (warning,) = findings
    assert words(content.deck) == expected
    assert (warning.code, warning.severity, warning.place.line) == (
        "guessed-encoding",
        "warning",
        2,
    )
    assert named in warning.message


@pytest.mark.parametrize("padding", ["", " "])
def test_a_long_file_in_a_two_byte_encoding_is_guessed(tmp_path, padding):
    lines = "".join(f"- りんごとみかん{number}\n" for number in range(4000))
    (tmp_path / "words.yaml").write_bytes(f"words:{padding}\n{lines}".encode("cp932"))
    assert words(load(tmp_path).value.deck)[-1] == "りんごとみかん3999"


@pytest.mark.parametrize(("name", "said"), [("", "holds no .yaml"), ("gone", "there is no folder")])
def test_content_that_is_not_there_is_a_wrong_call(tmp_path, name, said):
    with pytest.raises(Failure, match=said):
        load(tmp_path / name)
