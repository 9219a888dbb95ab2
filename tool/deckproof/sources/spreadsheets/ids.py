"""Gives each imported entry an id of its own."""

from collections import Counter

from deckproof.engine.text import caseless


class Ids:
    def __init__(self, joiner: str = "-") -> None:
        self.joiner = joiner
        self.taken: set[str] = set()
        self.repeats: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        """The id itself if it is free, or else with a number after it."""
        claimed = wanted
        while caseless(claimed) in self.taken:
            self.repeats[wanted] += 1
            claimed = f"{wanted}{self.joiner}{self.repeats[wanted] + 1}"
        self.taken.add(caseless(claimed))
        return claimed
