"""The rules that can be stated of any deck's traits, each as a predicate.

`suggest` searches them for good new rules, and the playtest's learner tries them as guesses.
"""

from dataclasses import replace

from deckproof.rules.cast import Cast
from deckproof.rules.suggest.patterns import alone, comparing, conditions, histories, rhythms
from deckproof.rules.suggest.patterns.idea import Idea
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary

__all__ = ["Idea", "ideas"]

_FAMILIES = (
    *alone.FAMILIES,
    *comparing.FAMILIES,
    *conditions.FAMILIES,
    *rhythms.FAMILIES,
    *histories.FAMILIES,
)


def ideas(cast: Cast) -> list[Idea]:
    """Every idea, playable or not, the cheapest first. The same cast gives the same list."""
    if not cast.characters:
        return []
    words = Vocabulary(cast)
    found = (
        replace(idea, family=make.__name__, cast=cast) for make in _FAMILIES for idea in make(words)
    )
    return sorted(found, key=lambda idea: idea.cost)
