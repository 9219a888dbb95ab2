"""Decks of unlike traits, for the tests of `suggest` and its grammar."""

import json
from itertools import product
from random import Random

from built_decks import cast_of
from support import write_deck

FLAG = {"type": "flag"}
PETS = {
    "colour": {"type": "choice", "values": ["red", "green", "blue", "pink"]},
    "class": {"type": "choice", "values": ["wizard", "archer", "knight"]},
    "stars": {"type": "number", "min": 1, "max": 6},
    "hat": FLAG,
    "glasses": FLAG,
    "scarf": FLAG,
    "carries": {"type": "set", "values": ["book", "axe"]},
    "secret": {"type": "flag", "hidden": True},
}
AWKWARD = {
    "in": {
        "type": "choice",
        "label": "Lives in",
        "values": ["Côte d'Or", 'the "Deep"', "no", "007"],
    },
    "größe": {"type": "number", "label": "Size (cm)", "min": -3, "max": 4},
    "gear": {"type": "set", "values": ["rope {0}", "a\\b: #c"]},
    "wine": {"type": "choice", "values": ["rose", "rosé"]},
    "is_pirate": FLAG,
}


def generated(traits, size):
    """No two characters show the same traits."""
    chance, cards = Random(1), {}
    while len(cards) < size:
        card = {name: _value(trait, chance) for name, trait in traits.items()}
        cards[repr([card[name] for name in traits if not traits[name].get("hidden")])] = card
    syllables = [a + b for a, b in product("bdlmnrst", "aeiou")]
    names = map("".join, product(syllables, ["", *syllables], ["", "n", "ra"]))
    names = chance.sample(sorted(set(names)), size)
    characters = [{"name": n.title(), **c} for n, c in zip(names, cards.values(), strict=True)]
    return {"deck": {"allow": ["few-cards"]}, "traits": traits, "characters": characters}


def playing_cards():
    """A colour follows from a suit, and no name is one word."""
    suits = {"hearts": "red", "spades": "black", "clubs": "black", "diamonds": "red"}
    return {
        "deck": {"allow": ["few-cards"]},
        "traits": {
            "suit": {"type": "choice", "values": list(suits)},
            "colour": {"type": "choice", "values": ["red", "black"]},
            "rank": {"type": "number", "min": 1, "max": 13},
        },
        "characters": [
            {"name": f"{rank} of {suit}", "suit": suit, "colour": suits[suit], "rank": rank}
            for suit, rank in product(suits, range(1, 14))
        ],
    }


def saved(tmp_path, deck):
    return write_deck(tmp_path, json.dumps(deck, ensure_ascii=False))


def _value(trait, chance):
    match trait["type"]:
        case "choice":
            return chance.choice(trait["values"])
        case "number":
            return chance.randint(trait["min"], trait["max"])
        case "set":
            return [value for value in trait["values"] if chance.random() < 0.5]
    return chance.random() < 0.5


def cast_from(deck):
    return cast_of(json.dumps(deck, ensure_ascii=False))
