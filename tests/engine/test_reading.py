"""The Python reader, on sound decks and damaged ones."""

import json
import subprocess
import sys
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from built_decks import NUMBERED, WORDS, built, deck_file, deck_of, document, with_named_rules
from deckproof.engine import DeckError, EngineError, UnknownId, load_deck
from deckproof.engine.games import GAMES
from deckproof.engine.source import MOST_BYTES
from deckproof.engine.tree_check import ARGUMENTS
from support import SMALL_DECK, slots

CARD, LINE, TRUE = {"op": "card"}, {"op": "line"}, {"op": "const", "value": True}
RULE = "glasses-on-and-off"


def node(op, *args, **value):
    return {"op": op, "args": list(args), **value}


def damaged(path, value):
    part = deck = document(SMALL_DECK)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        part = part[step]
    part[last] = value
    return deck


def test_a_deck_loads_from_a_path_or_from_parsed_json(tmp_path):
    path = deck_file(tmp_path, SMALL_DECK)
    for source in (path, str(path), document(SMALL_DECK)):
        verdicts = [load_deck(source).fits(RULE, ["bo"], card) for card in ("ada", "cy")]
        assert verdicts == [True, False]


def test_a_line_that_breaks_the_rule_still_gets_the_predicates_verdict():
    assert deck_of(SMALL_DECK).fits(RULE, ["bo", "cy"], "ada") is True


def test_the_engine_needs_only_the_standard_library(tmp_path):
    script = (
        "import sys; before = set(sys.modules); from deckproof.engine import load_deck;"
        f"load_deck(sys.argv[1]).fits({RULE!r}, [], 'bo'); print(*set(sys.modules) - before)"
    )
    command = [sys.executable, "-c", script, deck_file(tmp_path, SMALL_DECK)]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    foreign = [name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names]
    assert {".".join(name.split(".")[:2]) for name in foreign} == {"deckproof", "deckproof.engine"}


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (("nope", [], "bo"), "no rule `nope`"),
        ((RULE, ["Ada"], "bo"), "no character `Ada`"),
        ((RULE, [], ["bo"]), "no character a list"),
        ((RULE, "ada", "bo"), "a line is a list of ids"),
    ],
)
def test_an_unknown_id_is_named(call, why):
    with pytest.raises(UnknownId, match=why):
        deck_of(SMALL_DECK).fits(*call)


def test_a_later_format_says_to_upgrade_and_a_later_key_is_ignored():
    with pytest.raises(DeckError, match=r"format 2, .* upgrade"):
        load_deck({"format": 2})
    assert load_deck(damaged("rules.0.later", {})).fits(RULE, [], "bo")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: b"", "not JSON at line 1, column 1"),
        (lambda: built(SMALL_DECK)[:300], "not JSON at line"),
        (lambda: b'{"title": "\xe9"}', "not UTF-8 text at byte 11"),
        (lambda: b"[]", "the top level should be an object"),
        (lambda: b"[" * 200_000, "nested too deeply"),
        (lambda: b"9" * 5_000, "too many digits"),
        (lambda: b"[]," * 3_000_000, "over 1,500,000 lists"),
        (lambda: b" " * (MOST_BYTES + 1), "over 32 MiB"),
    ],
)
def test_a_file_that_is_no_deck_is_named_with_the_cause(tmp_path, data, why):
    (tmp_path / "deck.json").write_bytes(data())
    with pytest.raises(DeckError, match=rf"deck\.json: .*{why}"):
        load_deck(tmp_path / "deck.json")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DeckError, match=r"gone\.json: cannot be read"):
        load_deck(tmp_path / "gone.json")


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("format", True, "`format` should be a whole number"),
        ("characters.1.id", "ada", "`characters[1].id` repeats"),
        ("characters.0.traits.animal", "yak", "not among its trait's `values`"),
        ("characters.0.folded.stars", "3", "`characters[0].folded.stars` should be a whole"),
        ("words.0.word", " ", "`words[0].word` is blank"),
        ("games.to-me.pawns_by_holders", {}, "`games.to-me.pawns_by_holders.3` should be"),
        ("games.i-know-you-dont.hand_size", 0, "hand_size` should be a whole number from 1"),
        ("rules.0.table.class_of", [0], "should be a list of 3 whole numbers"),
        ("rules.0.table.next.0.0", 99, "`rules[0].table.next` should hold only states from -1"),
        ("rules.0.table.next.1", [0], "should be one or more equally long lists"),
        ("rules.0.logic", None, "`rules[0].logic` should be an object"),
        ("rules.0.logic", node("run"), "should be an operation, but is `run`"),
        ("rules.0.logic", node("not"), "should be a list of 1 for `not`"),
        ("rules.0.logic", node("not", LINE), "gives `not` the wrong kind"),
        ("rules.0.logic", node("eq", CARD, CARD), "gives `eq` the wrong kind"),
        ("rules.0.logic", node("len", LINE), "does not give true or false"),
        ("rules.0.logic", node("var", value="c"), "a variable in reach"),
        ("rules.0.logic", node("field", CARD, value="hat"), "`name` or a trait"),
        ("rules.0.logic", node("slice", LINE, TRUE, TRUE, value=0), "a step of 0"),
        ("rules.0.logic", node("and", *[TRUE] * 5_000), "past 5,000 nodes"),
    ],
)
def test_damage_is_refused_with_its_path(path, value, why):
    with pytest.raises(DeckError, match="the deck is damaged") as refusal:
        load_deck(damaged(path, value))
    assert why in str(refusal.value)


def test_a_tree_that_is_too_deep_is_refused_in_a_short_message():
    tree = TRUE
    for _ in range(400):
        tree = node("not", tree)
    with pytest.raises(DeckError, match="150 levels") as refusal:
        load_deck(damaged("rules.0.logic", tree))
    assert len(str(refusal.value)) < 200


def endless():
    tree = TRUE
    for level in range(30):
        tree = node("all", node("each", node("list", TRUE, TRUE), TRUE, tree, value=f"v{level}"))
    return tree


def doubling():
    items = node("list", TRUE)
    for level in range(30):
        twice = node("flatten", node("list", *[node("var", value=f"v{level}")] * 2))
        items = node("last", node("each", node("list", items), TRUE, twice, value=f"v{level}"))
    return node("all", items)


def computing(op, number):
    return node("eq", node(op, *[node("const", value=number)] * 2), TRUE)


@pytest.mark.parametrize(
    ("tree", "why"),
    [
        (endless(), "too many steps"),
        (doubling(), "builds a list of over"),
        (computing("mod", 0), "divides by 0"),
        (computing("mul", 2**40), "past 2"),
    ],
)
def test_a_rule_that_cannot_be_run_is_refused(tree, why):
    with pytest.raises(DeckError, match=why):
        load_deck(damaged("rules.0.logic", tree)).fits(RULE, [], "bo")


JUNK = [None, True, 0, -1, 1, 2, 99, 2**60, 1.5, "", "c1", "n", "\ud800", [], [[]], {}, LINE]


def use(deck):
    for rule in deck.rules:
        deck.fits(rule, list(deck.characters)[:3], next(iter(deck.characters), ""))
    for name in GAMES:
        game = deck.new_game(name, players=3)
        for _ in range(6):
            for move in islice(game.legal_moves(), 1):
                game = game.apply({key: "big" if it is None else it for key, it in move.items()})
        json.dumps(game.view(1))


def test_a_fuzzed_deck_plays_or_raises_the_engines_own_error():
    rules = {
        "a": "card.n % 3 != prev.n // 2",
        "b": "sum(c.n for c in line[-2:] if c.name[0] == 'c') > 3 or card.n in [1, 2]",
        "c": "'1' in card.name if position > 2 else len(card.name) < 3",
    }
    content = with_named_rules(rules, "".join(NUMBERED.splitlines(keepends=True)[:20])) + WORDS
    random, played = Random(1), 0
    for _ in range(1_000):
        deck = document(content)
        section = deck[random.choice(["rules", "rules", "games", "characters", "words", "traits"])]
        holder, key = random.choice(list(slots(section)))
        holder[key] = random.choice(list(ARGUMENTS) if key == "op" else JUNK)
        with suppress(EngineError):
            use(load_deck(deck))
            played += 1
    assert 50 < played < 500
