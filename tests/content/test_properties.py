"""The loader on generated damage, and the schemas as editors read them."""

import json
import re
import subprocess
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from deckproof.content.draft import Draft
from deckproof.content.load import load
from deckproof.content.predicates import lacks_predicate
from deckproof.content.schema import content_schema, validate
from deckproof.findings.catalogue import catalogue
from deckproof.sources.yaml_reader import Allowance, parse
from support import ROOT, SMALL_DECK, fuzzing, slots, write_deck

LOOK = """\
deck:
  thresholds: {too_tight: 0.1, dead_end: 3}
  fonts: [a.ttf, {regular: b.ttf, bold: c.ttf}]
  colours: {words: ["#123"]}
  phrases: {level: Niveau}
traits:
  hat: {type: flag, hidden: no, art: {true: {layer: a.svg, tint: "#fff", order: 1}, false: b.svg}}
characters: [{name: A, hat: yes, art: a.png}]
"""
PIECES = [
    *"[]{},:-?&*!|>'\"#%@`\\\t\n\0é\ufeff\u2028",
    "  ",
    ": ",
    "- ",
    "<<",
    "&a ",
    "*a",
    "---\n",
]
WORDS = sorted(set(re.findall(r"[\w.#-]+", SMALL_DECK + LOOK)))
values = st.recursive(
    st.sampled_from([*WORDS, "", None, "-1", "9" * 400]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def mistyped(draw):
    parts = re.findall(r"\w+|\W", draw(st.sampled_from([SMALL_DECK, LOOK])))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(parts)))
        typed = draw(st.lists(st.sampled_from(PIECES) | st.sampled_from(WORDS), max_size=2))
        parts[start : start + draw(st.integers(0, 3))] = typed
    return "".join(parts)


@st.composite
def misshapen(draw):
    data = yaml.load(draw(st.sampled_from([SMALL_DECK, LOOK])), yaml.CBaseLoader)
    holder, key = draw(st.sampled_from(list(slots(data))))
    if draw(st.integers(0, 4)):
        holder[key] = draw(values)
    else:
        del holder[key]
    return yaml.dump(data, Dumper=yaml.CSafeDumper).replace(": null", ":")


def assert_explained(folder, data):
    (folder / "deck.yaml").write_bytes(data)
    content, findings = load(folder)
    for finding in findings:
        lines = content.sources[finding.place.file].split("\n")
        said = f"{finding.message} {finding.hint}"
        assert finding.message
        assert finding.hint
        assert 1 <= finding.place.line <= len(lines)
        assert 1 <= finding.place.column <= len(lines[finding.place.line - 1]) + 1
        assert not re.search(r"Node\(|is not of type|is a required|while (pars|scann)ing", said)
    if all(finding.severity == "warning" for finding in findings):
        assert not content.losses.kinds


@fuzzing
@given(mistyped() | misshapen())
def test_any_damage_gets_located_findings_in_plain_words(tmp_path, text):
    assert_explained(tmp_path, text.encode())


@fuzzing
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"words: ["]), st.binary(max_size=40))
def test_any_bytes_get_located_findings(tmp_path, start, rest):
    assert_explained(tmp_path, start + rest)


@fuzzing
@given(misshapen())
def test_what_the_loader_passes_jsonschema_passes(text):
    draft = Draft()
    (document,) = parse("deck.yaml", text, Allowance(), draft.add)
    document = validate(document, draft)
    assert Draft7Validator(content_schema()).is_valid(document.plain()) == (
        not draft.findings and not any(map(lacks_predicate, document.get("rules").items))
    )


EDITOR = Draft7Validator(
    {"$ref": "content.schema.json"},
    registry=Registry().with_resources(
        (path.name, Resource.from_contents(json.loads(path.read_bytes())))
        for path in (ROOT / "schemas").glob("*.json")
    ),
)
NEWER = """\
deck: {format: 1, title: {en: A, fr: B}, markup: yes, words_per_card: 2, theme: portrait}
fields: {pack: {default: base}}
editions: {b: {only: {pack: [base]}, language: fr, phrases: {wild: W}, thresholds: {stall: 0.5}}}
templates:
  word: [{text: "{word}", box: [6, 5, 51, 8], size: 14, bold: yes, align: left, when: true}]
words: [{word: {en: A, fr: B}, clues: {en: [x]}, pack: base, allow: [bad-clue]}]
"""
SCALARS = ["", "''", "7", "'7'", "1", "'1'", "0.5", "yes", "No", "TRUE", "'true'", "[]", "{}"]


def editor_faults(text):
    """An editor's keys are always text."""
    return [
        error.message for error in EDITOR.iter_errors(json.loads(json.dumps(yaml.safe_load(text))))
    ]


def retyped():
    """Each deck with one value typed in another way, for every value and every way."""
    for deck in (SMALL_DECK, LOOK, NEWER):
        data = yaml.load(deck, yaml.CBaseLoader)
        for holder, key in list(slots(data)):
            old, holder[key] = holder[key], "HERE"
            text = yaml.dump(data, Dumper=yaml.CSafeDumper)
            holder[key] = old
            own = [old, json.dumps(old.upper())] if isinstance(old, str) and old.isalnum() else []
            yield from (text.replace("HERE", typed) for typed in (*SCALARS, *own))


def test_an_editor_accepts_whatever_the_loader_does():
    accepted = 0
    for text in retyped():
        draft = Draft()
        (document,) = parse("deck.yaml", text, Allowance(), draft.add)
        validate(document, draft, ["pack"])
        if not draft.findings and not any(map(lacks_predicate, document.get("rules").items)):
            accepted += 1
            assert editor_faults(text) == [], text
    assert accepted > 500


@pytest.mark.parametrize(
    "text",
    [
        "deck: {title: }",
        "deck: {markup: maybe}",
        "deck: {format: 2}",
        "deck: {thresholds: {stall: lots}}",
        "rules: [{id: a, text: b, predicate: c, level: easy}]",
        "words: [{clues: [a]}]",
        "wrods: []",
    ],
)
def test_an_editor_refuses_what_the_loader_does(tmp_path, text):
    assert editor_faults(text)
    assert "bad-field" in {
        it.code for it in load(write_deck(tmp_path, text + "\nmeta: {}")).findings
    }


def test_a_sound_deck_loads_without_importing_jsonschema():
    script = (
        "import pathlib, sys; from deckproof.content.load import load;"
        "print(load(pathlib.Path('content')).findings, 'jsonschema' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"() False"


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda p: p.name)
def test_each_schema_is_draft_7(path):
    Draft7Validator.check_schema(json.loads(path.read_bytes()))


def test_an_editor_has_a_description_for_every_key():
    parts = [("", content_schema())]
    seen = set()
    for key, schema in parts:
        if id(schema) in seen:
            continue
        seen.add(id(schema))
        assert schema.get("description"), key
        parts += schema.get("properties", {}).items()
        inner = [schema.get("items"), schema.get("additionalProperties")]
        parts += [(key, part) for part in inner if isinstance(part, dict)]
    assert len(parts) > 50


def test_allow_takes_the_code_of_every_check():
    allow = content_schema()["properties"]["deck"]["properties"]["allow"]
    assert set(allow["items"]["enum"]) == catalogue().keys()
