"""The predicates that an English sentence may mean."""

from typing import NamedTuple

from deckproof import limits
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.cast import Cast
from deckproof.rules.english.reading.chart import TooLong
from deckproof.rules.english.reading.reader import Reader
from deckproof.rules.english.reading.tokens import UnknownWord
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference
from deckproof.sources.languages import main_language
from deckproof.wording import quoted


class Reading(NamedTuple):
    predicate: str
    reading: str
    """The predicate in our own words."""


def is_english(language: str) -> bool:
    return main_language(language) == "en"


def read(
    sentence: str, cast: Cast, reader: Reader | None = None, doubtful: bool = False
) -> list[Reading]:
    """The likeliest first, and no two with the same verdicts. A `reader` saves work.

    A `doubtful` reading is only for a person to look over, so it is left out unless asked for.
    """
    from deckproof.rules.english.describe import describe

    found: dict[str, Judge] = {}
    pool = Pool()
    readings = list((reader or Reader(cast)).readings(sentence))
    for predicate, expr, *_ in readings if readings and (doubtful or readings[0].is_sure) else ():
        judge = Judge.of(TreeMachine(expr, cast), pool)
        if all(difference(judge, other, pool).witness for other in found.values()):
            found[predicate] = judge
    return [Reading(text, describe(judge.tree.expr, cast)) for text, judge in found.items()]


def why_unread(sentence: str, reader: Reader) -> str:
    try:
        next(reader.tokens(sentence))
    except UnknownWord as error:
        return (
            f"{quoted(error)} is no label or value of this deck, and no word that rules are read in"
        )
    except TooLong:
        return f"it passes the limit of {limits.SENTENCE_LENGTH} characters"
    return "its words are known, but they make no rule that deckproof can be sure of"
