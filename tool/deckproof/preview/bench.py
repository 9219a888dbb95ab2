"""The rule bench: judges the cards laid under a rule, or under a predicate typed on the spot."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckproof import limits
from deckproof.authoring.reasons import Reason, reasons
from deckproof.checks.review import Review
from deckproof.content.model import LEVELS, Character, Rule
from deckproof.engine.games import I_KNOW_FIGURES
from deckproof.predicates.budget import Budget, OverBudget, Pool
from deckproof.predicates.cardset import Line, mask, members
from deckproof.predicates.cast import Cast
from deckproof.predicates.errors import PredicateError
from deckproof.predicates.judge import Judge, judge_for
from deckproof.preview.painter import Painter
from deckproof.preview.templating import macros
from deckproof.preview.tiles import trait_summary
from deckproof.proofs.shares import chance_of_no_play
from deckproof.proofs.study import Study, study


class Play(NamedTuple):
    character: Character
    fits: bool | None
    """None while there is no predicate that can be run."""
    reasons: Sequence[Reason] = ()


def bench_regions(review: Review, painter: Painter) -> dict[str, Sequence[str]]:
    draw, rules = macros("bench"), review.deck.rules
    fronts = [card.front for card in review.cards if card.kind == "characters"]
    levels = {level: [rule for rule in rules if rule.level == level] for level in (*LEVELS, None)}
    return {
        "rule-list": [
            draw.typed_option(),
            *(draw.options(level, listed) for level, listed in levels.items() if listed),
        ],
        "hand": [
            draw.hand_card(character, trait_summary(character), painter.face(front))
            for character, front in zip(review.deck.characters, fronts, strict=True)
        ],
    }


def bench_answer(review: Review, query: Mapping[str, list[str]]) -> dict[str, object]:
    """As at the table, a refused card does not join the line. An unknown id is left out."""
    draw, cast = macros("bench"), review.rulebook.cast
    rule = next((rule for rule in review.deck.rules if [rule.id] == query.get("rule")), None)
    predicate = query.get("predicate", [rule.predicate if rule else ""])[0]
    places = {character.id: place for place, character in enumerate(review.deck.characters)}
    cards = [places[card] for card in query.get("card", []) if card in places]
    ids = [cast.characters[card].id for card in cards]
    plays, line, fitting = [Play(cast.characters[card], None) for card in cards], tuple(cards), None
    problem = figures = ""
    try:
        if predicate.strip():
            found, method = _studied(review, rule, predicate)
            figures = _figures(found, method, query, predicate)
            plays, line, fitting = _laid(found.judge, predicate, cards)
    except PredicateError as error:
        problem = draw.problem(error, predicate, rule.id if rule else "", ids)
    left = [card for card in members(fitting or 0) if card < len(places)]
    return {
        "rule": rule.id if rule else "",
        "predicate": predicate,
        "line": [cast.characters[card].id for card in line],
        "fitting": None if fitting is None else [cast.characters[card].id for card in left],
        "html": {
            "sentence": draw.sentence(rule, predicate),
            "problem": problem,
            "figures": figures,
            "plays": draw.plays(plays),
            "verdict": draw.verdict(
                plays, None if fitting is None else len(left), len(places) - len(set(line))
            ),
        },
    }


def _studied(review: Review, rule: Rule | None, predicate: str) -> tuple[Study, object]:
    rulebook = review.rulebook
    if rule and rule.predicate == predicate and rule.id in rulebook.studies:
        return rulebook.studies[rule.id], rulebook.figures[rule.id]["method"]
    if not review.deck.characters or rulebook.content.losses.characters:
        raise PredicateError("some characters cannot be read", "mend their findings first")
    found = _typed(predicate, rulebook.cast, review.deck.settings.thresholds.dead_end)
    return found, "proved" if found.is_proved else "sampled"


@lru_cache(maxsize=16)
def _typed(predicate: str, cast: Cast, longest_dead_end: int) -> Study:
    return study(judge_for(predicate, cast), longest_dead_end, Pool())


def _figures(found: Study, method: object, query: Mapping[str, list[str]], predicate: str) -> str:
    cast, hand = found.judge.cast, I_KNOW_FIGURES.hand_size
    return str(
        macros("bench").figures(
            found,
            method,
            hand=hand,
            no_play=chance_of_no_play(found.spread, len(cast), hand),
            dead_end=[cast.characters[card].id for card in found.dead_end.line or ()],
            rule=query.get("rule", [""])[0],
            predicate=predicate if "predicate" in query else None,
        )
    )


def _laid(judge: Judge, predicate: str, cards: Sequence[int]) -> tuple[list[Play], Line, int]:
    """Each verdict, the line that they leave, and the other cards that may follow it."""
    budget = Budget(limits.TABLE_STEPS, Pool())
    plays: list[Play] = []
    line: Line = ()
    try:
        for card in cards:
            if card not in line:
                budget.spend(judge.tree.cost(line))
                fits = judge.accepts(line, card)
                behind = reasons(judge, predicate, line, card) if card == cards[-1] else ()
                plays.append(Play(judge.cast.characters[card], fits, behind))
                line = (*line, card) if fits else line
        budget.spend(judge.tree.cost(line))
    except OverBudget:
        message = "this line takes too long to judge"
        raise PredicateError(message, "undo some cards, or simplify the predicate") from None
    return plays, line, judge.fitting(line) & ~mask(line)
