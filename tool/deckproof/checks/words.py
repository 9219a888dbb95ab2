"""Checks on the words of To Me!, by the referee that `deckproof clue` uses."""

from collections.abc import Iterator

from deckproof.checks import check
from deckproof.findings import Finding
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import quoted
from deckproof.words.kinship import relatives
from deckproof.words.languages import language_for
from deckproof.words.referee import Referee


@check
def same_family(proofs: Proofs) -> Iterator[Finding]:
    words = proofs.deck.words
    language = language_for(proofs.deck.settings.language)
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


@check
def bad_clue(proofs: Proofs) -> Iterator[Finding]:
    referee = Referee(proofs.deck.settings.language)
    for word in filter(lambda word: word.clues, proofs.deck.words):
        for number, ruling in enumerate(referee.judge_all(word.clues, word)):
            if ruling.verdict == "forbidden":
                yield word.finding(
                    "bad-clue",
                    f"clues.{number}",
                    f"this clue for {quoted(word.word)} is forbidden: {ruling.reasons[0].sentence}",
                    "write a clue that rests on the word's meaning",
                )
