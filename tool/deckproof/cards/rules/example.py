"""A short line that fits a rule, with a card that would be refused at each place."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from deckproof import limits
from deckproof.cards.sizes import POKER, is_wide, safe_box, scale_between
from deckproof.content.model import Character, Deck, Rule
from deckproof.graphics.geometry import Size
from deckproof.rules.cardset import Line, mask
from deckproof.rules.judge import Judge
from deckproof.rules.laying import lay
from deckproof.rules.proofs.telling import LENGTH, Step, telling_line

Examples = Mapping[str, tuple[Step, ...]]
"""By rule id."""

NAME_WIDTH = 30.0
"""Room for a name, whose type is as small as it may be at poker size already."""

# An edit in the studio leaves most judges as they were.
_telling_line = lru_cache(maxsize=limits.RULES)(telling_line)


def examples(deck: Deck, judges: Mapping[str, Judge], size: Size, left_out: int = 0) -> Examples:
    """For each rule that has a judge. `left_out` is a set of characters that none may hold."""
    longest, cast = _most_steps(size), deck.characters
    return {
        rule.id: example(judges[rule.id], rule.id, left_out, pictured_line(rule, cast), longest)
        for rule in deck.rules
        if cast and rule.id in judges
    }


def example(
    judge: Judge, seed: str, left_out: int = 0, pictured: Line = (), longest: int = LENGTH + 1
) -> tuple[Step, ...]:
    """The author's `pictured` line if it can be laid, and else one that shows the rule's twist."""
    if mask(pictured) & left_out or lay(judge, pictured).line != pictured:
        pictured = ()
    return _telling_line(judge, seed, left_out, longest, pictured)


def pictured_line(rule: Rule, characters: Sequence[Character]) -> Line:
    """Empty if the author picked none, or one with a card that this edition lacks."""
    if not rule.pictured:
        return ()
    places = {card.id: place for place, card in enumerate(characters)}
    return (
        tuple(map(places.__getitem__, rule.pictured)) if places.keys() >= {*rule.pictured} else ()
    )


def _most_steps(size: Size) -> int:
    """How long an example the card is likely to have room for."""
    width = safe_box(size).width * (0.6 if is_wide(size) else 1) - 9 * scale_between(POKER, size)
    return min(max(int(width / NAME_WIDTH), 3), 5)
