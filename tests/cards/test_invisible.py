"""Invisible characters never give a blank card, twins, or a name that a rule reads otherwise."""

import json

import pytest

from support import check, write_deck


def errors(tmp_path, **content):
    found = check(write_deck(tmp_path, json.dumps(content, ensure_ascii=False)))["findings"]
    about_text = [it for it in found if it["code"] in ("bad-field", "duplicate")]
    return [(it["code"], it["message"]) for it in about_text]


def cast(*names, predicate=None):
    rules = [{"id": "names", "text": "Names.", "predicate": predicate}] if predicate else []
    return {"characters": [{"name": name} for name in names], "rules": rules}


@pytest.mark.parametrize("text", ["\u2060", "\u200c \u00ad", "\u3164", "\ufe0f", "\u2800"])
def test_a_text_with_nothing_to_see_is_an_error(tmp_path, text):
    rule = {"id": "r", "text": text, "predicate": "True"}
    found = errors(tmp_path, characters=[{"name": text}], words=[text], rules=[rule])
    assert len(found) == 3
    assert all(f"blank, since it holds only U+{ord(text[0]):04X}" in it for _, it in found)


@pytest.mark.parametrize("twin", ["Ida\u2060", "I\u00adda", "\u200eIda", "I\u200dda", "Ida\ufe0f"])
def test_texts_that_print_alike_are_duplicates(tmp_path, twin):
    found = errors(tmp_path, **cast("Ida", twin), words=["Ida", twin])
    assert [code for code, _ in found] == ["duplicate"] * 2


@pytest.mark.parametrize(
    "pair", [("میرود", "می\u200cرود"), ("👩🚀", "👩\u200d🚀"), ("क्ष", "क्\u200dष")]
)
def test_a_joiner_that_changes_the_shapes_makes_another_word(tmp_path, pair):
    assert not errors(tmp_path, words=pair)


@pytest.mark.parametrize("text", ["sw\u202eap", "\u202dאב", "\u200fn\u200fo"])
def test_a_mark_that_reorders_letters_is_an_error_wherever_it_prints(tmp_path, text):
    found = errors(
        tmp_path, deck={"title": text}, fields={"note": {}}, words=[{"word": text, "note": text}]
    )
    assert len(found) == 3
    assert all("wrong order" in message for _, message in found)


@pytest.mark.parametrize(
    "text", ["Tug\u00adboat", "Tug\u200bboat", "\u200fRed 12!", "10\u00a0g", "\u2068Pasted\u2069"]
)
def test_marks_that_guide_the_layout_are_welcome(tmp_path, text):
    assert not errors(tmp_path, **cast(text, "Other"), words=[text])


@pytest.mark.parametrize(
    ("name", "predicate", "cause"),
    [
        ("Tug\u00adboat", "len(card.name) % 2 == 0", "U+00AD"),
        ("\u2060Ann", "card.name[0] != prev.name[0]", "U+2060"),
        ("Ann\u200b", "prev.name[-1] == card.name[0]", "U+200B"),
        ("A\u200dn", "'n' in card.name", "U+200D"),
        ("Big  Al", "len(card.name) % 2 == 0", "spacing"),
        ("Al🇫🇷", "len(card.name) == 3", "counts as two"),
    ],
)
def test_a_name_that_a_rule_reads_otherwise_is_an_error(tmp_path, name, predicate, cause):
    ((code, message),) = errors(tmp_path, **cast(name, "Abe", "Ned", predicate=predicate))
    assert code == "bad-field"
    assert "`names` would not judge" in message
    assert cause in message


@pytest.mark.parametrize(
    ("name", "predicate"),
    [
        ("Tug\u00adboat", "card.name[0] != prev.name[0]"),
        ("می\u200cرود", "len(card.name) % 2 == 0"),
        ("A👩\u200d🚀", "len(card.name) % 2 == 0"),
        ("Zoë ß", "len(card.name) % 2 == 0"),
    ],
)
def test_a_mark_that_changes_no_verdict_is_no_fault(tmp_path, name, predicate):
    assert not errors(tmp_path, **cast(name, "Abe", "Ned", predicate=predicate))
