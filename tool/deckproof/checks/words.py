"""Checks on the words of To Me!, by the referee that `deckproof clue` uses."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.findings import Finding
from deckproof.wording import quoted
from deckproof.words.kinship import relatives
from deckproof.words.languages import language_for
from deckproof.words.referee import Referee


@check("same-family", "warning")
def same_family(case: Case) -> Iterator[Finding]:
    """Two words of the deck are of one family.

    Sewer and Sewage, or Snow and Snowman, take the same clues, so a player who holds one while the
    other is on the table cannot tell which clues are theirs. A player may also guess the one and
    hold the other, and lose a pawn for it.

    Replace one of the words. To keep both, put `allow: [same-family]` on either.
    """
    words = case.deck.words
    language = language_for(case.deck.settings.language)
    for later, earlier in relatives(map(language.lineage_of_card, words)):
        word, other = words[later], words[earlier]
        if "same-family" in other.allow:
            continue
        where = other.place("word").seen_from(word.place("word"))
        yield word.finding(
            "same-family",
            "word",
            f"{quoted(word.word)} is of one family with {quoted(other.word)} at {where}",
            "the same clues would suit both, so replace one of them",
        )


@check("bad-clue", "warning")
def bad_clue(case: Case) -> Iterator[Finding]:
    """A word lists a clue that the rules forbid.

    No player may give the word itself, a word of its family, a translation, a symbol, an acronym or
    a proper noun. A playtest that leans on such a clue makes the word look easier than it is. A
    clue that the referee only doubts is not reported.

    Write another clue, and try it first with `deckproof clue WORD CLUE`. If the referee is wrong,
    or your table allows proper nouns, put `allow: [bad-clue]` on the word or on the deck.
    """
    referee = Referee(case.deck.settings.language)
    for word in filter(lambda word: word.clues, case.deck.words):
        for number, ruling in enumerate(referee.judge_all(word.clues, word)):
            if ruling.verdict == "forbidden":
                yield word.finding(
                    "bad-clue",
                    f"clues.{number}",
                    f"this clue for {quoted(word.word)} is forbidden: {ruling.reasons[0].sentence}",
                    "write a clue that rests on the word's meaning",
                )
