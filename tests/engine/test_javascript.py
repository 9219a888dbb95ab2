"""deck.mjs, run in Node and held against the Python reader and the tables."""

import json
from contextlib import suppress
from itertools import product
from random import Random

from built_decks import document, with_named_rules
from deckproof.engine import load_deck
from deckproof.engine.javascript import engine_bytes
from deckproof.engine.tree_check import ARGUMENTS
from deckproof.rules.expr import PredicateError
from generated import TRAITS, deck_yaml, random_characters, random_predicate
from node import run_node
from support import SMALL_DECK

SCRIPT = """
import { loadDeck } from "./deck.mjs";
answer(given.map(([deck, plays]) => {
  try {
    const { fits } = loadDeck(deck);
    return plays.map((play) => fits(...play));
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}));
"""

# U+FF5A sorts before U+1D49C by code point, and after it by UTF-16 unit.
AWKWARD_CAST = """\
traits:
  n: {type: number}
  __proto__: {type: flag}
  constructor: {type: choice, values: [Café, Straße, 𝒜]}
  bag: {type: set, values: [Éa, ß, ｚ]}
characters:
  - {id: __proto__, name: Émile, n: -7, __proto__: true, constructor: Café, bag: []}
  - {id: constructor, name: 𝒜ß, n: 2, __proto__: false, constructor: Straße, bag: [Éa]}
  - {id: toString, name: ｚss, n: -2, __proto__: true, constructor: 𝒜, bag: [ß, ｚ]}
  - {id: "0", name: नमस्ते, n: 7, __proto__: false, constructor: Café, bag: [Éa, ß]}
"""
AWKWARD_PREDICATES = [
    "card.n // prev.n == -4 or card.n // prev.n == 3",
    "card.n % prev.n == 1 or card.n % prev.n == -1",
    "(9007199254740984 + card.n) // 3 % 2 == 0",
    "(card.n - 9007199254740984) % 5 > 1",
    "-card.n * (position - 1) == 0",
    "abs(card.n) <= abs(first.n)",
    "card.__proto__ != prev.__proto__",
    "card.constructor in ['STRASSE', prev.constructor]",
    "order(card.constructor) > order(line[-2].constructor)",
    "card.name < prev.name",
    "card.name == max(c.name for c in line)",
    "min(card.name, prev.name) == card.name",
    "len(card.name) == 2",
    "card.name[0] == '𝒜' or card.name[-1] == 'ss' or card.name[3] == 'x'",
    "'ss' in card.name or 'É' in card.name[:1]",
    "card.name[::-1][:2] == 'ss' or len(card.name[5:0:-2]) == 2",
    "any(letter == 'ß' for letter in card.name)",
    "card.bag == {'ß', 'ea'} or card.bag == prev.bag",
    "card.bag in []",
    "prev.n < card.n < line[1].n and card.bag != []",
    "[c.n for c in line[1:]] == [card.n]",
    "all(x not in card.bag for c in line for x in c.bag)",
    "sum(c.__proto__ for c in line) < card.n",
    "card.n > last(c.n for c in line if c.n > line[1].n)",
    "card.n > 0 if line[position - 3].__proto__ else card.n < 0",
]


def node(*cases):
    """Gives Node pairs of a deck and its plays, and gets each deck's verdicts or its error."""
    return run_node(SCRIPT, cases)


def all_plays(deck, longest):
    cards = [character["id"] for character in deck["characters"]]
    lines = [line for length in range(longest + 1) for line in product(cards, repeat=length)]
    return list(product([rule["id"] for rule in deck["rules"]], lines, cards))


def assert_readers_agree(decks, longest):
    cases = [(deck, all_plays(deck, longest)) for deck in decks]
    bare = [
        (deck | {"rules": [rule | {"table": None} for rule in deck["rules"]]}, plays)
        for deck, plays in cases
    ]
    for (deck, plays), verdicts in zip(cases + bare, node(*cases, *bare), strict=True):
        python = load_deck(deck)
        for (name, line, card), verdict in zip(plays, verdicts, strict=True):
            rule = python.rules[name]
            assert python.fits(name, line, card) is verdict, (rule.predicate, line, card)
            if rule.table and (state := rule.after_all(rule.start, line)) is not None:
                assert (rule.after(state, card) is not None) is verdict, rule.predicate


def generated_deck(chance):
    """Of the predicates drawn, some are refused, such as those that may divide by 0."""
    cast = deck_yaml({"traits": TRAITS, "characters": random_characters(chance, 4)})
    deck = document(cast)
    for number in range(8):
        rule = {"id": "r", "text": "A rule.", "predicate": random_predicate(chance)}
        with suppress(PredicateError):
            (built,) = document(deck_yaml(json.loads(cast) | {"rules": [rule]}))["rules"]
            deck["rules"].append(built | {"id": f"r{number}"})
    return deck


def operations(tree):
    return {tree["op"]}.union(*map(operations, tree.get("args", ())))


def test_the_readers_agree_on_signs_odd_ids_and_letters_of_every_width():
    ids = ["__proto__", *map(str, range(1, len(AWKWARD_PREDICATES)))]
    deck = document(with_named_rules(dict(zip(ids, AWKWARD_PREDICATES, strict=True)), AWKWARD_CAST))
    assert set().union(*(operations(rule["logic"]) for rule in deck["rules"])) == set(ARGUMENTS)
    assert_readers_agree([deck], longest=3)


def test_the_readers_agree_on_generated_predicates():
    decks = [generated_deck(Random(seed)) for seed in range(25)]
    tables = [rule["table"] for deck in decks for rule in deck["rules"]]
    assert None in tables
    assert sum(map(bool, tables)) > 100
    assert_readers_agree(decks, longest=3)


def test_the_reader_imports_nothing_and_judges_the_small_deck():
    plays = [("glasses-on-and-off", ["ada"], "bo"), ("glasses-on-and-off", ["bo"], "cy")]
    assert node((document(SMALL_DECK), plays)) == [[True, False]]
    assert not any(line.startswith(b"import") for line in engine_bytes().splitlines())


def test_a_bad_deck_or_id_gets_a_named_error():
    deck = document(SMALL_DECK)

    def with_logic(tree):
        return deck | {"rules": [{"id": "r", "logic": tree}]}, [("r", [], "bo")]

    assert node(
        (None, []),
        ({"format": 2}, []),
        (deck | {"characters": [{"id": "a", "folded": {}}]}, []),
        with_logic({"op": "constructor"}),
        with_logic({"op": "sum", "args": [{"op": "card"}]}),
        (deck, [("toString", [], "bo")]),
        (deck, [("glasses-on-and-off", ["__proto__"], "bo")]),
    ) == [
        "DeckError: the deck is damaged: `format` should be a whole number",
        "DeckError: the deck is of format 2, and this reader knows 1",
        "DeckError: the deck is damaged: `characters[0].folded.animal` should be a text",
        "DeckError: the deck is damaged: `rules[0].logic.op` should be an operation",
        "DeckError: the deck is damaged: the rule `r` cannot be run",
        "UnknownId: the deck has no rule `toString`",
        "UnknownId: the deck has no character `__proto__`",
    ]
