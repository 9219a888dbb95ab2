"""An edit changes its own span, and the file then holds what was asked for."""

import copy
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckproof.sources.decoding import decode
from deckproof.sources.edit_encoding import encoded_like
from deckproof.sources.yaml_edit import rewritten
from deckproof.sources.yaml_edit_tree import typed_documents
from deckproof.sources.yaml_edit_values import means
from deckproof.sources.yaml_reader import Allowance, parse
from support import fuzzing, slots

GONE = object()


def data_of(text):
    """As the loader reads it, and not as the editor does."""
    return [document.plain() for document in parse("f", text, Allowance(), print)]


def edit(text, path, value):
    data = data_of(text) or [{}]
    holder = data[0]
    for step in path[:-1]:
        holder = holder[step]
    if value is GONE:
        del holder[path[-1]]
    elif path[-1] == "+":
        holder.append(value)
    else:
        holder[path[-1]] = value
    return rewritten(text, typed_documents(text), data)


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: one  # why\n", ["a"], "two", "a: two  # why\n"),
        ("a: 'one'\n", ["a"], "it's", "a: 'it''s'\n"),
        ('a: "one"\n', ["a"], "two", 'a: "two"\n'),
        ("a: one\n", ["a"], "no", 'a: "no"\n'),
        ("a: one\n", ["a"], '"x" in y', "a: '\"x\" in y'\n"),
        ("a: {b: x}\n", ["a", "b"], "x, y", 'a: {b: "x, y"}\n'),
        ("a: {b: yes}\n", ["a", "b"], False, "a: {b: no}\n"),
        ("a: {b: yes}\n", ["a", "c"], True, "a: {b: yes, c: yes}\n"),
        ("a: {b: 1, c: 2}\n", ["a", "c"], GONE, "a: {b: 1}\n"),
        ("a: {b: 1, c: 2}\n", ["a", "b"], GONE, "a: {c: 2}\n"),
        ("a: >- # why\n  one\n  two\nb: 1\n", ["a"], "x: y", "a: >- # why\n  x: y\nb: 1\n"),
        ("a:\nb: 1\n", ["a"], "x", "a: x\nb: 1\n"),
        ("a: [] # none\n", ["a", "+"], "x", "a: # none\n  - x\n"),
        ("a: # all\n- x\nb: 1\n", ["a", 0], GONE, "a: [] # all\nb: 1\n"),
        ("a:\n- x # y", ["a", "+"], {"b": 1}, "a:\n- x # y\n- {b: 1}"),
        ("a:\n  # Pets\n  - x\n  - y\n", ["a", 0], GONE, "a:\n  # Pets\n  - y\n"),
        ("a:\n- b: 1\n  c: 2\n", ["a", 0, "b"], GONE, "a:\n- c: 2\n"),
        (
            "a:\n- b: 1\n\n- b: 2\n",
            ["a", "+"],
            {"b": 3, "c": 4},
            "a:\n- b: 1\n\n- b: 2\n\n- b: 3\n  c: 4\n",
        ),
        ("a:\n- b: 1\n\n- b: 2\n\n- b: 3\n", ["a", 1], GONE, "a:\n- b: 1\n\n- b: 3\n"),
        ("a: [\n  x, # 1\n  y, # 2\n]\n", ["a", 1], GONE, "a: [\n  x, # 1\n]\n"),
        ("# Mine\n", ["a"], ["x"], "# Mine\na:\n  - x\n"),
        ("a: &n x\nb: *n\n", ["a"], "z", "a: &n z\nb: *n\n"),
        ("a: &n [x]\nb: *n\n", ["b", "+"], "z", "a: &n [x]\nb:\n  - x\n  - z\n"),
        ("a: &n x\nb: *n\n", ["a"], GONE, "b: x\n"),
        ("a: &n {p: 1}\nb: {<<: *n}\n", ["b", "p"], 2, "a: &n {p: 1}\nb: {p: 2, <<: *n}\n"),
        ("a: &n {p: x}\nb: {<<: *n, q: z}\n", ["a"], GONE, "b: {q: z, p: x}\n"),
        ("é🙂: 1\nb: [é🙂, x]\n", ["b", 1], "z", "é🙂: 1\nb: [é🙂, z]\n"),
    ],
)
def test_the_change_is_what_a_person_would_type(before, path, value, after):
    assert edit(before, path, value) == after


ODD = """\
# head
deck: {title: 'Ours', fonts: [], note: }  # deck
meta:
  plain: &plain {hat: no, tags: [a, "b"]}
  empty:
characters: # cast
  # first
  - name: Ada   # ada
    <<: *plain
    text: >-
      one
      two

  - &bo {name: Bo, hat: yes}
  -
    name: Cy
    long: this goes
      on below
    kept: |
      as it is
  - *bo
words:
- x
- [p, [q], {r: s}]
- - nested
  - twice
tall: [
  one,  # 1
  {two: 2},
  three
]
# foot
"""
TEXTS = st.text(st.sampled_from([*"ab1 :#,-'\"\\[]{}&*!|>?%\né🙂\t\xa0"]), max_size=6)
KEYS = st.sampled_from(["name", "hat", "new", "a b", "x:", "1", "predicate"])
VALUES = st.recursive(
    TEXTS | st.booleans() | st.integers(-9, 9) | st.sampled_from(["null", "---", "1.0", "~"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def change(data, draw):
    holder, key = draw(st.sampled_from(list(slots(data))))
    action = draw(st.sampled_from(["set", "remove", "add"]))
    if action == "remove" and (holder is not data or len(data) > 1):
        del holder[key]
    elif action == "set":
        holder[key] = draw(VALUES)
    elif isinstance(holder, list):
        holder.insert(key + draw(st.integers(0, 1)), draw(VALUES))
    else:
        holder[draw(KEYS)] = draw(VALUES)


@fuzzing
@given(st.data())
def test_after_any_edits_the_file_holds_the_data(source):
    text = re.sub(r"[&*](plain|bo)", "", ODD.replace("*bo", "Di").replace("<<", "k"))
    for _ in range(3):
        (data,) = data_of(text)
        for _ in range(source.draw(st.integers(1, 3))):
            change(data, source.draw)
        text = rewritten(text, typed_documents(text), [data])
        assert means(data_of(text)[0], data)
        assert text.startswith("# head\n") and text.endswith("# foot\n")


@fuzzing
@given(st.data())
def test_with_anchors_only_copies_of_the_edited_value_may_change_too(source):
    (data,) = data_of(ODD)
    old = copy.deepcopy(data)
    change(data, source.draw)
    (now,) = data_of(rewritten(ODD, typed_documents(ODD), [data]))
    touched = {key for key in old | data if not means(old.get(key), data.get(key))}
    copies = {"characters"} if touched & {"meta", "characters"} else set()
    assert now.keys() == data.keys()
    assert all(means(now[key], data[key]) for key in data.keys() - copies)


@fuzzing
@given(st.sampled_from(["title", "name", "hat"]), TEXTS)
def test_a_new_text_changes_one_line(key, value):
    path = ["deck", key] if key == "title" else ["characters", 1, key]
    pairs = zip(ODD.split("\n"), edit(ODD, path, value).split("\n"), strict=True)
    assert sum(old != new for old, new in pairs) == 1


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_and_line_ends_stay(encoding, end):
    old, new = "words:\n  - Café crème\n", "words:\n  - Café crème\n  - Été\n"
    saved = encoded_like(old.replace("\n", end).encode(encoding), new)
    assert saved == new.replace("\n", end).encode(encoding)


def test_mixed_line_ends_stay_and_a_letter_that_the_encoding_lacks_is_not_lost():
    assert (
        encoded_like(b"a: 1\r\nb: 2\nc: 3\r\n", "a: 9\nb: 2\nc: 3\n") == b"a: 9\r\nb: 2\nc: 3\r\n"
    )
    assert decode(encoded_like("a: café\n".encode("cp1252"), "a: café Ж\n"))[:2] == (
        "a: café Ж\n",
        None,
    )
