"""Words for cards and lines, which the findings about rules share."""

from deckproof.predicates.cardset import Line, members
from deckproof.predicates.judge import Judge
from deckproof.wording import listed, quoted

SAMPLED = " (sampled, not proved)"


def name(judge: Judge, card: int) -> str:
    return quoted(judge.cast.characters[card].name)


def names(judge: Judge, cards: int) -> str:
    return listed((name(judge, card) for card in members(cards)), most=5)


def after(judge: Judge, line: Line) -> str:
    if not line:
        return "on the empty line"
    return f"after {', '.join(name(judge, card) for card in line)}"
