"""The bench's verdicts, over HTTP."""

import json
from itertools import permutations

import pytest

from deckproof.engine import load_deck
from support import run

RULE = "glasses-on-and-off"
CARDS = ("ada", "bo", "cy")


def test_every_verdict_is_the_engines(small, tmp_path):
    run("build", small.content, "-o", tmp_path, "--only", "rules")
    deck = load_deck(json.loads((tmp_path / "deck.json").read_text(encoding="utf-8")))
    for tried in (order for length in range(4) for order in permutations(CARDS, length)):
        line = []
        for card in tried:
            line += [card] if deck.fits(RULE, line, card) else []
        answer = small.json("/bench", rule=RULE, card=tried)
        assert answer["line"] == line
        assert answer["fitting"] == [c for c in CARDS if c not in line and deck.fits(RULE, line, c)]


def test_an_unknown_or_repeated_card_is_left_out(small):
    answer = small.json("/bench", rule=RULE, card=["ada", "nobody", "ada", "bo"])
    assert answer["cards"] == answer["line"] == ["ada", "bo"]


def test_a_typed_predicate_gets_its_figures(small):
    answer = small.json("/bench", predicate="card.stars > prev.stars", card=["ada"])
    assert answer["fitting"] == ["bo"]
    assert "<dt>can start</dt><dd>3</dd>" in answer["html"]["figures"]
    assert 'card=bo">dead end after 1 card' in answer["html"]["figures"]


@pytest.mark.parametrize(
    "predicate",
    [
        "card.",
        "__import__('os')",
        "(" * 500,
        "card.stars // 0 == 1",
        "x" * 3000,
        "\0",
        "<img src=x>",
    ],
    ids=range(7),
)
def test_a_bad_predicate_is_explained_and_judges_nothing(small, predicate):
    answer = small.json("/bench", predicate=predicate, card=["ada"])
    assert answer["fitting"] is None
    assert answer["cards"] == ["ada"]
    assert "Hint:" in answer["html"]["problem"]
    assert "<img" not in answer["html"]["problem"]


def test_a_line_that_would_take_too_long_is_refused(serve):
    cast = ", ".join(f"{{name: c{n}, stars: {n}}}" for n in range(200))
    preview = serve(f"traits: {{stars: {{type: number}}}}\ncharacters: [{cast}]")
    predicate = "all(a.stars + b.stars != card.stars * 999 - 1 for a in line for b in line)"
    answer = preview.json("/bench", predicate=predicate, card=[f"c{n}" for n in range(200)])
    assert "too long to judge" in answer["html"]["problem"]
