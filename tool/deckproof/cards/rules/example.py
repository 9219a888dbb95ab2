"""A short line that fits a rule, with a card that would be refused at each place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.characters.appearance import Appearance
from deckproof.content.model import Character, Rule
from deckproof.rules.cardset import Line, mask
from deckproof.rules.judge import Judge
from deckproof.rules.laying import lay
from deckproof.rules.proofs.telling import LENGTH, telling_line

# An edit in the studio leaves most judges as they were.
_telling_line = lru_cache(maxsize=limits.RULES)(telling_line)


class Step(NamedTuple):
    laid: Appearance | None
    refused: Appearance | None


def example(
    judge: Judge,
    appearances: Sequence[Appearance],
    seed: str,
    left_out: int = 0,
    pictured: Line = (),
    longest: int = LENGTH + 1,
) -> tuple[Step, ...]:
    """The author's `pictured` line if it can be laid, and else one that shows the rule's twist."""
    if mask(pictured) & left_out or lay(judge, pictured).line != pictured:
        pictured = ()
    return tuple(
        Step(*(None if card is None else appearances[card] for card in step))
        for step in _telling_line(judge, seed, left_out, longest, pictured)
    )


def pictured_line(rule: Rule, characters: Sequence[Character]) -> Line:
    """Empty if the author picked none, or one with a card that this edition lacks."""
    if not rule.pictured:
        return ()
    places = {card.id: place for place, card in enumerate(characters)}
    return (
        tuple(map(places.__getitem__, rule.pictured)) if places.keys() >= {*rule.pictured} else ()
    )
