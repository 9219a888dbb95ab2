"""Generated files: the importer explains itself, and what it writes reads back the same."""

import csv
import io
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from deckproof.engine.text import caseless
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
]
CELLS = ["", "", "yes", "x", "0", "7.0", "a, b", "Total", "card.hat", "#N/A", "\n", "\x85", "-"]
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
