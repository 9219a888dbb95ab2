"""Generated files: the importer explains itself, and what it writes reads back the same."""

import csv
import io
import json
import unicodedata
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from deckproof.content.load import load
from deckproof.engine.text import caseless
from deckproof.failure import Failure
from deckproof.findings.formats import render
from deckproof.sources.spreadsheets.survey import survey
from deckproof.sources.spreadsheets.workbook_process import answers
from support import fuzzing

letters = st.sampled_from([*"ab 1.,;|:#-\"'[]{}&*!%@`\\=<~?é\u0301😀"]) | st.characters(
    categories=["L", "M", "N", "P", "S"], exclude_characters="\ufffd"
)
texts = (
    (
        st.text(letters, min_size=1, max_size=8)
        | st.sampled_from(["no", "null", "007", "1:30", "<<"])
    )
    .map(lambda text: unicodedata.normalize("NFC", " ".join(text.split())))
    .filter(bool)
)
HEADINGS = [
    "Word",
    "Clues",
    "Name",
    "ID",
    "Text",
    "Predicate",
    "Rule",
    "Level",
    "fr",
    "Allow",
    "Art",
    "Name (fr)",
    "Word (fr)",
    "Clues (fr)",
    "Crew",
    "Crew (fr)",
    "Pack",
    "Qty",
]
CELLS = ["", "", "yes", "x", "0", "7.0", "a, b", "Total", "card.hat", "#N/A", "\n", "\x85", "-"]
CELLS += ["a.png", "['a']", "[]", "<b>a</b>", "a - b", "It is a sentence."]
tables = st.lists(
    st.lists(st.sampled_from(HEADINGS) | st.sampled_from(CELLS) | texts, max_size=5), max_size=6
)
kinds = st.sampled_from(["words", "characters", "rules"])
separators = st.sampled_from(",;\t|")


def saved(rows, separator):
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows)
    return file.getvalue()


@fuzzing
@given(st.lists(texts, min_size=1, max_size=6, unique_by=caseless), separators)
def test_words_read_back_as_the_same_text(imported, words, separator):
    result = imported("words", saved([["Word", "Notes"], *([w, "n"] for w in words)], separator))
    assert [word.word for word in result.deck.words] == words


@fuzzing
@given(texts, texts, texts, separators)
def test_a_character_and_a_rule_read_back_as_the_same_text(imported, name, value, text, separator):
    table = saved([["Name", "T"], [name, value]], separator)
    (card,) = imported("characters", table, "--column", "T=choice").deck.characters
    assert (card.name, card.traits) == (name, {"t": value})
    (rule,) = imported("rules", saved([["Text", "Predicate"], [text, value]], separator)).deck.rules
    assert (rule.text, rule.predicate) == (text, value)


@fuzzing
@given(kinds, st.builds(saved, tables, separators) | st.text(letters | st.just("\n")) | st.binary())
def test_any_file_gives_sound_content_or_a_hint(imported, kind, data):
    result = imported(kind, data)
    assert ("Wrote " if result.status == 0 else "hint: ") in result.said


@fuzzing
@given(st.data())
def test_a_damaged_workbook_is_read_or_refused(xlsx, data):
    book = bytearray(xlsx(Sheet=[["Word", "Clues"], ["cat", 7]]))
    book[data.draw(st.integers(4, 4000))] ^= data.draw(st.integers(1, 255))
    *_, last = answers(bytes(book), None)
    assert last.keys() & {"cells", "refusal"}


cells = st.sampled_from(CELLS) | texts
headings = st.sampled_from(HEADINGS)
headed = st.builds(
    lambda key, others, rows: [[key, *others], *rows],
    st.sampled_from(["Word", "Name", "Text", "Word (fr)"]),
    st.lists(headings, max_size=4),
    st.lists(st.lists(cells, max_size=5), max_size=5),
)
json_values = st.recursive(
    cells | st.none() | st.integers(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(headings | texts, inner, max_size=4)
    ),
    max_leaves=8,
)
YAML = [
    "",
    "traits: {crew: {type: set, values: [a]}, art_2: {art: {a: a.png}}}",
    "traits: {crew: 7, pack: {type: number}}\nfields: {qty: , crew: {}}",
    "characters: [{name: x, crew: [a], art: {}}, 3]\nwords: [{word: {fr: x}, clues: a}]\nrules: {}",
]


@fuzzing
@given(
    st.builds(saved, headed | tables, separators) | st.builds(json.dumps, json_values),
    st.sampled_from(["a.csv", "a.txt", "a.json"]),
    st.sampled_from(YAML),
)
def test_any_live_sheet_gives_a_deck_or_findings_that_print(tmp_path, text, name, yaml):
    (tmp_path / name).write_bytes(text.encode())
    (tmp_path / "deck.yaml").write_text(f"sheets: [{{file: {name}}}]\n{yaml}")
    for source in (tmp_path, tmp_path / name):
        with suppress(Failure):
            content, findings = load(source)
            assert content.deck.games() or "error[" in render("text", findings, content.sources)
            assert "\x85" not in render("github", findings, {})
    assert all(sheet.columns or sheet.findings for sheet in survey(name, text.encode()))


@fuzzing
@given(headed, st.randoms(use_true_random=False))
def test_the_order_of_the_rows_changes_no_card(tmp_path, rows, random):
    header, *rows = rows
    rows = [row for row in rows if "Total" not in row]
    (tmp_path / "deck.yaml").write_text("sheets: [{file: a.csv, header: 1, separator: comma}]")
    seen = []
    for _ in range(2):
        (tmp_path / "a.csv").write_bytes(saved([header, *rows], ",").encode())
        random.shuffle(rows)
        content, findings = load(tmp_path)
        deck = content.deck
        cards = {it.id: (it.name, it.traits, it.fields) for it in deck.characters}
        words = {it.id: (it.word, set(it.clues), it.fields) for it in deck.words}
        is_sound = all(finding.severity == "warning" for finding in findings)
        seen.append(is_sound and (deck.traits, cards, words))
    assert seen[0] == seen[1]
