"""Says in words which cards may start a line. A description is used only where it is exact."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from deckproof.cards.characters.appearance import Appearances
from deckproof.cards.phrases import Phrases
from deckproof.content.model import Character, Trait, TraitValue, parts_of
from deckproof.rules.cardset import members

_MOST_VALUES = 7
_MOST_COMMON = 20

_Group = tuple[Trait, list[TraitValue], int]


class Advice(NamedTuple):
    phrase: str
    text: str


class Starters:
    def __init__(
        self,
        characters: Sequence[Character],
        appearances: Appearances,
        phrases: Phrases,
        left_out: int,
    ) -> None:
        self._left_out = left_out
        self._characters, self._appearances, self._phrases = characters, appearances, phrases
        self._everyone = (1 << len(characters)) - 1
        self._known: dict[int, tuple[Advice, ...]] = {}
        self._holders = [(trait, _holders(trait, characters)) for trait in appearances.traits]

    def advice(self, cards: int) -> tuple[Advice, ...]:
        """Ways to say it, the best first. The last is the shortest, for a card with little room."""
        if cards not in self._known:
            self._known[cards] = self._ways(cards)
        return self._known[cards]

    def _ways(self, cards: int) -> tuple[Advice, ...]:
        if cards in (0, self._everyone):
            return (self._advice("start-any" if cards else "start-none"),)
        exact = [
            *(self._advice("start-with", cards=text) for text in self._by_one(cards)),
            *(self._advice("start-but", cards=text) for text in self._by_one(self._others(cards))),
        ]
        exact = exact or [self._advice("start-with", cards=text) for text in self._by_two(cards)]
        named = islice(members(cards & ~self._left_out or cards), 3)
        names = [self._characters[card].name for card in named]
        such_as = (self._phrases.listed(names[:most], "or") for most in (3, 1))
        return (
            *sorted(exact, key=lambda advice: len(advice.text))[:1],
            *(self._advice("start-such-as", names=text) for text in such_as),
            self._advice("start-fitting"),
        )

    def _advice(self, phrase: str, **blanks: str) -> Advice:
        return Advice(phrase, self._phrases.say(phrase, **blanks))

    def _others(self, cards: int) -> int:
        return self._everyone & ~cards

    def _within(self, cards: int) -> Iterator[_Group]:
        """Each trait's values whose holders are all among the cards, and those holders."""
        for trait, holders in self._holders:
            values, covered = [], 0
            for value, held in holders.items():
                if not held & ~cards:
                    values.append(value)
                    covered |= held
            if 0 < len(values) <= _MOST_VALUES:
                yield trait, values, covered

    def _by_one(self, cards: int) -> Iterator[str]:
        for trait, values, covered in self._within(cards):
            if covered == cards:
                yield self._either(trait, values)

    def _by_two(self, cards: int) -> Iterator[str]:
        for one, other in combinations(self._within(cards), 2):
            if one[2] | other[2] == cards:
                yield self._joined(one, other, "or")
        common = [
            (trait, [value], held)
            for trait, holders in self._holders
            for value, held in holders.items()
            if not cards & ~held
        ]
        for one, other in combinations(common[:_MOST_COMMON], 2):
            if one[2] & other[2] == cards:
                yield self._joined(one, other, "and")

    def _joined(self, one: _Group, other: _Group, joint: str) -> str:
        """A lack comes last, since “no hat and scarf” reads as having neither."""
        ordered = sorted((one, other), key=lambda group: group[1][0] is False)
        return self._phrases.listed([self._either(*group[:2]) for group in ordered], joint)

    def _either(self, trait: Trait, values: Sequence[TraitValue]) -> str:
        phrases = self._phrases
        if trait.type == "number" and not any(trait.label_of(value) for value in values):
            numbers = phrases.listed([str(value) for value in values], "or")
            return phrases.say("trait-is", trait=trait.label, values=numbers)
        as_held = ((str(value),) if trait.type == "set" else value for value in values)
        return phrases.listed(
            [self._appearances.mark(trait, value).phrase for value in as_held], "or"
        )


def _holders(trait: Trait, characters: Sequence[Character]) -> dict[TraitValue, int]:
    """The cards that have each value, in the trait's order."""
    holders: dict[TraitValue, int] = dict.fromkeys(trait.values, 0)
    for card, character in enumerate(characters):
        for value in parts_of(character.traits.get(trait.id, ())):
            holders[value] = holders.get(value, 0) | 1 << card
    return {value: holders[value] for value in trait.values or sorted(holders) if holders[value]}
