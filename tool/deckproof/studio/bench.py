"""The rule bench: judges the cards laid under a rule, or under a predicate typed on the spot."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckproof import limits
from deckproof.content.model import Character
from deckproof.kinds import LEVELS, Kind
from deckproof.pipeline import Review
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import Line, mask, members
from deckproof.rules.cast import Cast
from deckproof.rules.english.reasons import Reason, reasons
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge, judge_for
from deckproof.rules.proofs.study import Study, study
from deckproof.studio.macros import bench_link, macros
from deckproof.studio.painter import Painter
from deckproof.studio.tiles import trait_summary


class Attempt(NamedTuple):
    character: Character
    fits: bool | None
    """None while there is no predicate that can be run."""
    reasons: Sequence[Reason] = ()


class _Laid(NamedTuple):
    plays: Sequence[Attempt]
    line: Line
    fitting: Sequence[int] | None
    """The cards outside the line that may follow it."""

    @property
    def tried(self) -> list[str]:
        return [play.character.id for play in self.plays]


def bench_regions(review: Review, painter: Painter) -> dict[str, Sequence[str]]:
    draw, rules = macros("bench"), review.deck.rules
    fronts = [card.front for card in review.cards if card.kind == Kind.CHARACTER]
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
    """The query has a `rule`, perhaps a `predicate` in place of its own, and each `card` tried."""
    draw, characters = macros("bench"), review.deck.characters
    rule = next((rule for rule in review.deck.rules if [rule.id] == query.get("rule")), None)
    predicate = query.get("predicate", [rule.predicate if rule else ""])[0]
    is_rules_own = rule is not None and rule.predicate == predicate
    places = {character.id: place for place, character in enumerate(characters)}
    cards = [places[card] for card in query.get("card", []) if card in places]
    rule_id, problem, figures = rule.id if rule else "", "", ""
    table = _Laid([Attempt(characters[card], None) for card in cards], tuple(cards), None)
    try:
        if predicate.strip():
            found, method = _studied(review, rule_id if is_rules_own else "", predicate)
            figures = _figures(found, method, rule_id, predicate)
            table = _laid(found.judge, predicate, cards)
    except PredicateError as error:
        problem = draw.problem(error, predicate, rule_id, table.tried)
    return {
        "rule": rule_id,
        "predicate": predicate,
        "isRulesOwn": is_rules_own,
        "cards": table.tried,
        "line": [characters[card].id for card in table.line],
        "fitting": table.fitting and [characters[card].id for card in table.fitting],
        "html": {
            "sentence": draw.sentence(rule, is_rules_own, table.tried),
            "problem": problem,
            "figures": figures,
            "plays": draw.plays(table.plays),
            "verdict": draw.verdict(table, len(characters) - len(table.line)),
        },
    }


def _studied(review: Review, rule: str, predicate: str) -> tuple[Study, object]:
    proofs = review.proofs
    if not review.deck.characters or proofs.content.losses.characters:
        raise PredicateError("some characters cannot be read", "mend their findings first")
    if rule in proofs.studies:
        return proofs.studies[rule], proofs.figures[rule]["method"]
    found = _typed(predicate, proofs.cast, review.deck.settings.thresholds.dead_end)
    return found, "proved" if found.is_proved else "sampled"


@lru_cache(maxsize=16)
def _typed(predicate: str, cast: Cast, longest_dead_end: int) -> Study:
    return study(judge_for(predicate, cast), longest_dead_end, Pool())


def _figures(found: Study, method: object, rule: str, predicate: str) -> str:
    cast = found.judge.cast
    dead_end = [cast.characters[card].id for card in found.dead_end.line or ()]
    link = bench_link(rule, predicate, dead_end)
    return str(macros("bench").figures(found, method, link))


def _laid(judge: Judge, predicate: str, cards: Sequence[int]) -> _Laid:
    """As in the game, a refused card stays out of the line, and no card is laid twice."""
    budget = Budget(limits.TABLE_STEPS, Pool())
    plays: list[Attempt] = []
    line: Line = ()
    try:
        for card in cards:
            if card not in line:
                budget.spend(judge.tree.cost(line))
                fits = judge.accepts(line, card)
                behind = reasons(judge, predicate, line, card) if card == cards[-1] else ()
                plays.append(Attempt(judge.cast.characters[card], fits, behind))
                line = (*line, card) if fits else line
        budget.spend(judge.tree.cost(line))
    except OverBudget:
        message = "this line takes too long to judge"
        raise PredicateError(message, "undo some cards, or simplify the predicate") from None
    return _Laid(plays, line, members(judge.fitting(line) & ~mask(line)))
