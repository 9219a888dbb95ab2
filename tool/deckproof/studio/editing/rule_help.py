"""Help with writing a rule: from its sentence, or from cards marked as fitting."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from deckproof import limits
from deckproof.pipeline import Review
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.cardset import Line, mask, members
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.compare import compare
from deckproof.rules.english.describe import describe
from deckproof.rules.english.read import is_english, read, why_unread
from deckproof.rules.english.reading.reader import Reader
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference
from deckproof.rules.proofs.telling import telling_plays
from deckproof.rules.suggest.patterns import Idea, ideas
from deckproof.studio.bench import judged
from deckproof.studio.messages import part, texts

_SHOWN = 6
_MOST_COMPARED = 40
_MOST_MARKED_LINES = 40


class _Marks(NamedTuple):
    line: Line
    fitting: int
    refused: int


def readings(review: Review, data: Any) -> object:
    """Of a sentence, likeliest first. The one that the `predicate` agrees with is marked."""
    sentence, cast = part(data, "sentence", str)[: limits.TEXT_LENGTH], review.proofs.cast
    if not (review.deck.characters and is_english(review.deck.settings.language)):
        return {"readings": [], "why": "it reads only English"}
    own, reader = _judge(review, part(data, "predicate", str, "")), Reader(cast, [sentence])
    found = [
        {**reading._asdict(), "isChosen": _is_same(own, _judge(review, reading.predicate))}
        for reading in read(sentence, cast, reader)[:_SHOWN]
    ]
    return {"readings": found, "why": "" if found else why_unread(sentence, reader)}


def meaning(review: Review, data: Any) -> object:
    """A predicate in English, whether the sentence says the same, and plays to ask about."""
    judge = _judge(review, part(data, "predicate", str))
    if judge is None:
        return {}
    sentence, verdict = part(data, "sentence", str, "")[: limits.TEXT_LENGTH], "unread"
    if sentence.strip() and is_english(review.deck.settings.language):
        verdict = compare(sentence, judge, Pool()).verdict
    ids = [character.id for character in judge.cast.characters]
    return {
        "reading": describe(judge.tree.expr, judge.cast),
        "verdict": verdict,
        "plays": [
            {"line": [ids[card] for card in turn.line], "card": ids[turn.card], "fits": turn.fits}
            for turn in (() if verdict == "agrees" else telling_plays(judge))
        ],
    }


def simplest(review: Review, data: Any) -> object:
    """The simplest rules that agree with some `examples`, no two of them the same."""
    cast = review.proofs.cast
    places = {character.id: place for place, character in enumerate(cast.characters)}

    def cards(example: Any, key: str) -> Line:
        return tuple(places[card] for card in texts(example, key) if card in places)

    marks = [
        _Marks(
            tuple(dict.fromkeys(cards(it, "line"))),
            mask(cards(it, "accepts")),
            mask(cards(it, "rejects")),
        )
        for it in part(data, "examples", list)[:_MOST_MARKED_LINES]
    ]
    found: list[tuple[Idea, Judge]] = []
    for idea, machine in islice(_agreeing(cast, marks), _MOST_COMPARED):
        judge = Judge.of(machine, Pool())
        if not any(_is_same(judge, other) for _, other in found):
            found.append((idea, judge))
        if len(found) == _SHOWN:
            break
    return [
        {"predicate": idea.predicate, "reading": idea.text, "level": idea.level}
        for idea, _ in found
    ]


def _agreeing(cast: Cast, marks: Sequence[_Marks]) -> Iterator[tuple[Idea, TreeMachine]]:
    plays = [
        (cast.line(line), cast.cards[card], verdict)
        for each in marks
        for line, card, verdict in (
            *((each.line, card, False) for card in members(each.refused)),
            *((each.line, card, True) for card in members(each.fitting)),
            *((each.line[:at], card, True) for at, card in enumerate(each.line)),
        )
    ]
    known, machines = _ideas(cast)
    for idea in known:
        if idea.predicate not in machines:
            try:
                machines[idea.predicate] = TreeMachine(
                    compile_predicate(idea.predicate, cast), cast
                )
            except PredicateError:
                machines[idea.predicate] = None
        machine = machines[idea.predicate]
        if machine and all(machine.accepts(line, card) == fits for line, card, fits in plays):
            yield idea, machine


@lru_cache(maxsize=1)
def _ideas(cast: Cast) -> tuple[list[Idea], dict[str, TreeMachine | None]]:
    """And room for their machines, each made when a search first gets that far."""
    return ideas(cast), {}


def _judge(review: Review, predicate: str) -> Judge | None:
    try:
        return judged(review, predicate)
    except PredicateError:
        return None


def _is_same(one: Judge | None, other: Judge | None) -> bool:
    return bool(one and other and not difference(one, other, Pool()).witness)
