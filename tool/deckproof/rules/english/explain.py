"""A rule's figures, a sample line and its nearest rules, in words."""

from collections.abc import Iterator
from random import Random

from deckproof.content.model import Rule
from deckproof.rules.cardset import Line, mask, members
from deckproof.rules.cast import fields_read
from deckproof.rules.english.compare import compare
from deckproof.rules.english.describe import describe
from deckproof.rules.english.read import is_english, why_unread
from deckproof.rules.english.reading.reader import Reader
from deckproof.rules.english.reasons import traits_of
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.nearest import nearest
from deckproof.rules.proofs.search import Outcome
from deckproof.rules.proofs.stalls import stalls
from deckproof.rules.proofs.study import Study
from deckproof.wording import count, listed, percent

_SAMPLE_CARDS = 6
_REFUSED_SHOWN = 2
_NEIGHBOURS = 3

Rows = list[tuple[str, ...]]


def figures(rule: Rule, proofs: Proofs) -> Rows:
    study, cards = proofs.studies[rule.id], len(proofs.cast)
    names = [card.name for card in proofs.cast.characters]
    starters = listed((names[card] for card in members(study.starters)), most=5)
    stuck = percent(study.chance_of_no_play)
    rows: Rows = [
        ("predicate", " ".join(rule.predicate.split())),
        ("reading", describe(study.judge.tree.expr, proofs.cast)),
        ("sentence", _sentence(rule, proofs)),
        *([("level", rule.level)] if rule.level else []),
        ("method", f"{proofs.figures[rule.id]['method']}, {_size(study)}"),
        ("starters", f"{study.starters.bit_count()} of {cards}{starters and ': '}{starters}"),
        ("fit share", f"{study.fit_share:.2f} ({percent(study.fit_share)} of the cards fit)"),
        ("no play", f"{stuck} of hands of {study.hand_size} hold no card that fits"),
    ]
    if stalled := stalls(study.judge):
        rows.append(("stalls", f"{percent(stalled.share)} of games run out of cards that fit"))
    if line := study.dead_end.line:
        rows.append(("dead end", f"nothing fits after {', '.join(names[card] for card in line)}"))
    return rows


def _sentence(rule: Rule, proofs: Proofs) -> str:
    judge, english = proofs.judges[rule.id], is_english(proofs.deck.settings.language)
    reader = Reader(proofs.cast, [other.text for other in proofs.deck.rules if english])
    found = compare(rule.text, judge, proofs.pool, reader, english)
    if found.verdict == "agrees":
        return "agrees with the predicate"
    if found.verdict == "unread":
        return f"unread: {why_unread(rule.text, reader) if english else 'only English is read'}"
    if found.stray:
        label = proofs.cast.traits[found.stray].label
        return f"differs: it speaks of {label}, which the predicate never reads"
    return f"differs: {_told_apart(judge, Outcome(found.witness), 'the predicate', 'the sentence')}"


def sample_line(judge: Judge, seed: int) -> Rows:
    """A row for each card of a line, and under it rows for cards that were refused next."""
    chance, rows = Random(seed), Rows()
    line: Line = ()
    while len(line) < _SAMPLE_CARDS:
        fitting, left = judge.fitting(line), judge.cast.everyone & ~mask(line)
        refused = members(left & ~fitting) if line else []
        for card in chance.sample(refused, min(len(refused), _REFUSED_SHOWN)):
            rows.append(("", "refused", *described(judge, card)))
        if not fitting & left:
            break
        line = (*line, chance.choice(members(fitting & left)))
        rows.append(
            (f"{len(line)}.", "fits" if line[1:] else "starts", *described(judge, line[-1]))
        )
    return rows


def described(judge: Judge, card: int) -> tuple[str, str]:
    """A card's name, and the traits of it that the rule reads."""
    return judge.cast.characters[card].name, traits_of(
        judge.cast, card, fields_read(judge.tree.expr)
    )


def neighbours(rule: Rule, proofs: Proofs) -> Iterator[str]:
    judge = proofs.judges[rule.id]
    others = {other: its for other, its in proofs.judges.items() if other != rule.id}
    for other, agreement, apart in nearest(judge, others, _NEIGHBOURS, proofs.pool):
        yield f"{other} agrees on {percent(agreement)} of verdicts"
        yield f"  {_told_apart(judge, apart, rule.id, other)}"


def _told_apart(judge: Judge, outcome: Outcome, ours: str, theirs: str) -> str:
    if not outcome.witness:
        return f"no play tells them apart ({'proved' if outcome.settled else 'sampled'})"
    line, card = outcome.witness
    names = [character.name for character in judge.cast.characters]
    yes, no = (ours, theirs) if judge.accepts(line, card) else (theirs, ours)
    when = f"after {', '.join(names[laid] for laid in line)}" if line else "as the starter"
    return f"{when}, {names[card]} fits {yes} but not {no}"


def _size(study: Study) -> str:
    if not (table := study.judge.table):
        return "since no table fits the budget"
    return f"with a table of {count(len(table.next), 'state')}"
