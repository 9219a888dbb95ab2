"""Spans, and reading through one object."""

import pytest

from deckproof.content.load import load
from deckproof.pipeline import review
from deckproof.sources.files import Files
from deckproof.sources.yaml_reader import Allowance, parse
from support import CAST, write_deck


def at(text, place):
    lines = text.split("\n")[place.line - 1 : place.end_line]
    lines[-1] = lines[-1][: place.end_column - 1]
    return "\n".join(lines)[place.column - 1 :]


@pytest.mark.parametrize(
    "written",
    [
        'card.animal == "cat" and card.starz > 1',
        r'"card.animal == \"cat\" and card.starz > 1 and card.animal != \"owl\""',
        r'"card.starz > 1 and\tcard.name != \"\u00e9\x41\""',
        "'card.starz > 1 and card.animal == ''cat'' '",
        '"card.starz > 1 and card.\\\n      glasses"',
        ">- # card.starz\n      card.glasses and\n      card.starz > 1\n\n",
        '&again card.starz > 1 and card.name != "e\u0301"',
    ],
)
def test_a_caret_lands_on_its_part_of_a_predicate(tmp_path, written):
    text = f"{CAST}rules:\n  - id: r\n    text: A rule.\n    predicate: {written}\n"
    findings = review(write_deck(tmp_path, text)).findings
    (finding,) = [finding for finding in findings if finding.code == "bad-predicate"]
    assert at(text, finding.place) == "starz"


def test_a_finding_on_a_whole_block_points_at_its_text(tmp_path):
    text = f"{CAST}rules:\n  - id: r\n    text: A rule.\n    predicate: >-\n      card.stars > 9\n"
    findings = review(write_deck(tmp_path, text)).findings
    (finding,) = [finding for finding in findings if finding.code == "no-starter"]
    assert at(text, finding.place) == "card.stars > 9"


def test_a_span_holds_all_that_an_edit_would_replace():
    text = "a: {b: ['é', 2]}  # note\nc:\n  - d: 1\n    e: [x]\n\n# end\n"
    (top,) = parse("f", text, Allowance(), print)
    nodes = top.get("a"), top.get("a").get("b").items[0], top.get("c")
    spans = [at(text, node.span.whole) for node in nodes]
    assert spans == ["{b: ['é', 2]}", "'é'", "- d: 1\n    e: [x]"]
    with pytest.raises(AttributeError):
        top.value = None


def test_unsaved_edits_are_read_in_place_of_the_disk(tmp_path):
    folder = write_deck(tmp_path, "words: [Old]")
    unsaved = {folder / "deck.yaml": b"words: [New]", folder / "more.yaml": b"words: [More]"}
    content, findings = load(Files(folder, unsaved))
    assert ([word.word for word in content.deck.words], findings) == (["New", "More"], ())
    assert (folder / "deck.yaml").read_text() == "words: [Old]"
