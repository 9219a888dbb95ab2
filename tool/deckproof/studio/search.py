"""What the search reads of a card, beside its caption."""

from collections.abc import Mapping
from typing import NamedTuple

from deckproof.content.model import Character, Entry, Trait, parts_of


class Searched(NamedTuple):
    """Each is a row of phrases with `|` round them."""

    has: str = ""
    lacks: str = ""
    """The flags that a character has not and the values that its sets lack, for `no hat`."""


def searched(entry: Entry | None, traits: Mapping[str, Trait]) -> Searched:
    has, lacks = list(entry.fields.values()) if entry else [], []
    for name, value in entry.traits.items() if isinstance(entry, Character) else ():
        trait = traits[name]
        names = [name, trait.label]
        labels = [label for each in parts_of(value) if (label := trait.label_of(each))]
        if value is False:
            lacks += [*names, *labels, trait.label_of(True) or ""]
            has += [label for label in labels if trait.label.lower() not in label.lower()]
        elif value is True:
            has += [*names, *labels]
        else:
            has += [*labels, *(f"{it} {each}" for it in names for each in parts_of(value))]
        if isinstance(value, tuple):
            absent = [each for each in trait.values if each not in value]
            lacks += [*absent, *(trait.label_of(each) or "" for each in absent)]
            lacks += [] if value else names
    return Searched(_row(has), _row(lacks))


def _row(phrases: list[str]) -> str:
    return "".join(f"|{phrase}" for phrase in dict.fromkeys(phrases) if phrase) + "|" * any(phrases)
