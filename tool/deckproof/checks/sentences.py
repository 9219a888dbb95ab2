"""Checks that each rule's sentence says what its predicate computes."""

from collections.abc import Iterator
from typing import NamedTuple

from deckproof.checks.messages import after, name
from deckproof.content.model import Rule
from deckproof.findings import Finding, Result
from deckproof.rules.budget import Pool
from deckproof.rules.english.compare import Comparison, compare
from deckproof.rules.english.describe import describe
from deckproof.rules.english.read import is_english
from deckproof.rules.english.reading.reader import Reader
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import quoted


class _Known(NamedTuple):
    comparison: Comparison
    reading: str


class Verdicts(dict[str, dict[str, str]]):
    """By rule id, its `text` and its `reading`."""

    known: dict[tuple[str, str], _Known]
    """By sentence and predicate, for the next review."""
    nouns: frozenset[str]


def check_sentences(
    proofs: Proofs, earlier: tuple[Proofs, Verdicts] | None = None
) -> Result[Verdicts]:
    """A stage of the pipeline. With `earlier` results, it reads only the rules that changed."""
    verdicts = Verdicts()
    verdicts.known, verdicts.nouns = {}, frozenset()
    rules = [rule for rule in proofs.deck.rules if rule.id in proofs.judges]
    if not rules:
        return Result(verdicts, ())
    english = is_english(proofs.deck.settings.language)
    reader = Reader(proofs.cast, [rule.text for rule in proofs.deck.rules if english])
    verdicts.nouns = reader.nouns
    is_same = earlier and _is_same_deck(proofs, earlier[0]) and earlier[1].nouns == reader.nouns
    known, pool = earlier[1].known if earlier and is_same else {}, Pool(len(rules))
    for rule in rules:
        key, judge = (rule.text, rule.predicate), proofs.judges[rule.id]
        # With some characters missing, a difference might be only an echo of that.
        can_compare = rule.id in proofs.studies and not proofs.content.losses.characters
        found = verdicts.known[key] = known.get(key) or _Known(
            compare(rule.text, judge, pool, reader, english)
            if can_compare
            else Comparison("unread"),
            describe(judge.tree.expr, proofs.cast),
        )
        verdicts[rule.id] = {"text": found.comparison.verdict, "reading": found.reading}
    return Result(verdicts, tuple(_mismatches(rules, verdicts, proofs)))


def _is_same_deck(one: Proofs, other: Proofs) -> bool:
    ours, theirs = (
        (it.deck.traits, it.cast.cards, it.deck.settings.language, bool(it.studies))
        for it in (one, other)
    )
    return ours == theirs and not other.content.losses.characters


def _mismatches(rules: list[Rule], verdicts: Verdicts, proofs: Proofs) -> Iterator[Finding]:
    for rule in rules:
        comparison, reading = verdicts.known[rule.text, rule.predicate]
        if comparison.verdict != "differs":
            continue
        judge, meaning = proofs.judges[rule.id], f"the predicate says “{reading}”"
        if not comparison.witness:
            label = proofs.cast.traits[comparison.stray].label
            message = f"the sentence speaks of {quoted(label)}, which the predicate never reads"
            yield rule.finding("text-mismatch", "text", message, f"{meaning} Correct one of them")
            continue
        line, card = comparison.witness
        ours, theirs = (
            ("refuses", "accepts") if judge.accepts(line, card) else ("accepts", "refuses")
        )
        message = (
            f"{after(judge, line)}, the sentence {ours} {name(judge, card)}, "
            f"but the predicate {theirs} it"
        )
        hint = f"{meaning} If the sentence is right, write `{comparison.reading}`"
        yield rule.finding("text-mismatch", "text", message, hint, proofs.witness(line, card))
