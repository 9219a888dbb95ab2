"""The predicates that an English sentence may mean."""

from typing import NamedTuple

from deckproof.rules.cast import Cast


class Reading(NamedTuple):
    predicate: str
    reading: str
    """The predicate in our own words."""


def is_english(language: str) -> bool:
    return language.replace("_", "-").lower().split("-")[0] == "en"


def read(sentence: str, cast: Cast) -> list[Reading]:
    return []
