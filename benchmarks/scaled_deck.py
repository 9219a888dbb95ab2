"""Decks like the starter deck, at any multiple of its size."""

import shutil
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import yaml

from deckproof.resources import STARTER_DECK

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_ENDINGS = ["", "", "", "n", "r", "x", "la", "ry"]
_ALLOW = ["no-starter", "dead-end", "same-rule"]


def copy_starter(folder: Path) -> None:
    """As `init` gives it, with no edition to check beside the English."""
    shutil.copytree(STARTER_DECK, folder, ignore=shutil.ignore_patterns("editions.yaml"))


def write_scaled_deck(folder: Path, times: int) -> None:
    """The starter deck's traits and art, with made-up characters and words, and varied rules."""
    copy_starter(folder)
    chance = Random(0)
    for kind, scale in (("characters", _characters), ("rules", _rules), ("words", _words)):
        path = folder / f"{kind}.yaml"
        entries = scale(yaml.safe_load(path.read_text("utf-8"))[kind], times, chance)
        path.write_text(yaml.safe_dump({kind: entries}, default_flow_style=None), "utf-8")


def _names(count: int, chance: Random) -> list[str]:
    names = sorted({"".join(parts).title() for parts in product(_SYLLABLES, _SYLLABLES, _ENDINGS)})
    return chance.sample(names, count)


def _characters(starter: list[Any], times: int, chance: Random) -> list[Any]:
    homes = {card["animal"]: card["home"] for card in starter}
    traits = [trait for trait in starter[0] if trait not in ("name", "home")]
    values = [sorted({card[trait] for card in starter}) for trait in traits]
    count = len(starter) * times
    cards = [
        dict(zip(traits, row, strict=True)) for row in chance.sample([*product(*values)], count)
    ]
    return [
        {"name": name, "home": homes[card["animal"]], **card}
        for name, card in zip(_names(count, chance), cards, strict=True)
    ]


def _rules(starter: list[Any], times: int, chance: Random) -> list[Any]:
    """Each copy of a rule turns its verdict round for another kind of card."""
    kinds = list(product(["red", "blue"], range(1, 7)))
    return [
        {
            "id": f"{rule['id']}-{copy}",
            "text": f"{rule['text']['en']} Not so for {colour} {stars}.",
            "predicate": (
                f"({rule['predicate']}) != (card.colour == '{colour}' and card.stars == {stars})"
            ),
            "level": rule["level"],
            "allow": list(_ALLOW),
        }
        for rule in starter
        for copy, (colour, stars) in enumerate(chance.sample(kinds, times))
    ]


def _words(starter: list[Any], times: int, chance: Random) -> list[Any]:
    clues = [word["clues"]["en"] for word in starter] * times
    names = _names(len(clues), chance)
    return [{"word": name, "clues": list(own)} for name, own in zip(names, clues, strict=True)]
