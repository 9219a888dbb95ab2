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
from deckproof.rules.english.describe import describe
from deckproof.rules.english.reasons import reasons_for
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge, judge_for
from deckproof.rules.laying import lay
from deckproof.rules.proofs.likeness import likeness
from deckproof.rules.proofs.stalls import stalls
from deckproof.rules.proofs.study import Study, study
from deckproof.studio.macros import bench_link, macros
from deckproof.studio.painter import Painter
from deckproof.studio.snapshot import Snapshot
from deckproof.studio.tiles import trait_summary


class Attempt(NamedTuple):
    character: Character
    fits: bool | None
    """None while there is no predicate that can be run."""
    reasons: Sequence[str] = ()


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
        "trait-list": [draw.trait(trait) for trait in review.deck.traits if not trait.hidden],
        "hand": [
            draw.hand_card(character, trait_summary(character), painter.face(front))
            for character, front in zip(review.deck.characters, fronts, strict=True)
        ],
    }


def bench_answer(snapshot: Snapshot, query: Mapping[str, list[str]]) -> dict[str, object]:
    """The query has a `rule`, perhaps a `predicate` in place of its own, and each `card` tried."""
    review = snapshot.shown
    draw, characters = macros("bench"), review.deck.characters
    # The rule is as it was last saved, even while its cards are held back.
    rules = (*snapshot.latest.deck.rules, *review.deck.rules)
    rule = next((rule for rule in rules if [rule.id] == query.get("rule")), None)
    predicate = query.get("predicate", [rule.predicate if rule else ""])[0]
    is_rules_own = rule is not None and rule.predicate == predicate
    places = {character.id: place for place, character in enumerate(characters)}
    cards = [places[card] for card in query.get("card", []) if card in places]
    rule_id, problem, figures, reading = rule.id if rule else "", "", "", ""
    table = _Laid([Attempt(characters[card], None) for card in cards], tuple(cards), None)
    try:
        if predicate.strip():
            found = _studied(review, judged(review, predicate))
            reading = describe(found.judge.tree.expr, found.judge.cast)
            figures = _figures(found, review, rule_id, None if is_rules_own else predicate)
            table = _laid(found.judge, cards)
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
            "sentence": draw.sentence(rule, is_rules_own, predicate, reading, table.tried),
            "problem": problem,
            "figures": figures,
            "plays": draw.plays(table.plays),
            "verdict": draw.verdict(table, len(characters) - len(table.line)),
        },
    }


def judged(review: Review, predicate: str) -> Judge:
    """Raises `PredicateError`."""
    proofs = review.proofs
    if not review.deck.characters or proofs.content.losses.characters:
        raise PredicateError("some characters cannot be read", "mend their findings first")
    if rule := next((rule for rule in proofs.studied if rule.predicate == predicate), None):
        return proofs.judges[rule.id]
    return _typed(predicate, proofs.cast)


def _studied(review: Review, judge: Judge) -> Study:
    known = (found for found in review.proofs.studies.values() if found.judge is judge)
    return next(known, None) or _study(judge, review.deck.settings.thresholds.dead_end)


@lru_cache(maxsize=32)
def _typed(predicate: str, cast: Cast) -> Judge:
    return judge_for(predicate, cast)


@lru_cache(maxsize=16)
def _study(judge: Judge, longest_dead_end: int) -> Study:
    return study(judge, longest_dead_end, Pool())


def _figures(found: Study, review: Review, rule: str, typed: str | None) -> str:
    cast = found.judge.cast
    dead_end = [cast.characters[card].id for card in found.dead_end.line or ()]
    others = [other for other in review.proofs.studied if other.id != rule]
    return str(
        macros("bench").figures(
            found,
            review.deck.settings.thresholds,
            _stalls(found.judge),
            _twins(found.judge, tuple((it.id, review.judges[it.id]) for it in others)),
            bench_link(rule, typed, dead_end),
        )
    )


_stalls = lru_cache(maxsize=16)(stalls)


@lru_cache(maxsize=16)
def _twins(judge: Judge, others: tuple[tuple[str, Judge], ...]) -> list[tuple[str, bool]]:
    """The rules that play cannot tell from this one, and whether even their starters agree."""
    found = likeness([*(other for _, other in others), judge], Pool(len(others)))
    matches = ((found.same, True), (found.lookalike, False))
    last = len(others)
    return [(others[it[last].other][0], is_same) for it, is_same in matches if last in it]


def _laid(judge: Judge, cards: Sequence[int]) -> _Laid:
    budget = Budget(limits.TABLE_STEPS, Pool())
    try:
        turns, line = lay(judge, cards, budget)
        budget.spend(judge.tree.cost(line))
    except OverBudget:
        message = "this line takes too long to judge"
        raise PredicateError(message, "undo some cards, or simplify the predicate") from None
    turns = [turn for turn in turns if not turn.is_repeat]
    plays = [Attempt(judge.cast.characters[turn.card], turn.fits) for turn in turns]
    if turns:
        behind = reasons_for(judge, turns[-1].line, turns[-1].card)
        plays[-1] = plays[-1]._replace(reasons=behind)
    return _Laid(plays, line, members(judge.fitting(line) & ~mask(line)))
