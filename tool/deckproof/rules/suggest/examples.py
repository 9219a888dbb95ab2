"""Examples for a suggested rule, from its own verdicts."""

from itertools import islice
from random import Random

from deckproof import limits
from deckproof.content.model import Example
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.cardset import Line, mask, members
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.samples import sampled_lines

_LENGTHS = (3, 3, 4)
_LINES_TRIED = 60
_CARDS_SHOWN = 2


def examples(judge: Judge, chance: Random) -> tuple[Example, ...]:
    """Two real lines after which different cards fit, or one if the line makes no difference."""
    everyone = judge.cast.everyone
    samples = sampled_lines(judge, Budget(limits.SEARCH_STEPS, Pool()), _LENGTHS)
    telling = [
        (line, fitting)
        for line, fitting in islice(samples, _LINES_TRIED)
        if line and fitting & ~mask(line) and everyone & ~fitting & ~mask(line)
    ]
    chance.shuffle(telling)
    # After two or three cards, a rule that looks two back has begun to bite.
    telling.sort(key=lambda sample: len(sample[0]) not in (2, 3))
    lines: dict[int, Line] = {}
    for line, fitting in telling:
        lines.setdefault(fitting, line)

    def ids(cards: Line | list[int]) -> tuple[str, ...]:
        return tuple(judge.cast.characters[card].id for card in cards)

    def some(cards: int) -> tuple[str, ...]:
        return ids(chance.sample(members(cards), min(cards.bit_count(), _CARDS_SHOWN)))

    return tuple(
        Example(
            line=ids(line),
            accepts=some(fitting & ~mask(line)),
            rejects=some(everyone & ~fitting & ~mask(line)),
        )
        for fitting, line in islice(lines.items(), 2)
    )
