"""Checks that each rule's sentence says what its predicate computes.

The English layer is imported only where it is used: the process that is handed the verdicts
may never need it.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from deckproof.checks.messages import after, name
from deckproof.findings import Finding, Result
from deckproof.rules.budget import Pool
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.search import Play
from deckproof.wording import quoted

if TYPE_CHECKING:
    from deckproof.rules.english.compare import Comparison


class _Known(NamedTuple):
    verdict: str
    message: str = ""
    hint: str = ""
    witness: Play | None = None


class Verdicts(Mapping[str, dict[str, str]]):
    """By rule id, its `text` and its `reading`, which is worded only when it is asked for."""

    def __init__(self, compiled: CompiledRules) -> None:
        self._compiled, self._readings = compiled, dict[str, str]()
        self.texts: dict[str, str] = {}
        """By rule id: `agrees`, `differs` or `unread`."""
        self.known: dict[tuple[str, str], _Known] = {}
        """By sentence and predicate, for the next review."""
        self.nouns = frozenset[str]()

    def __getitem__(self, rule: str) -> dict[str, str]:
        from deckproof.rules.english.describe import describe

        text = self.texts[rule]
        if rule not in self._readings:
            self._readings[rule] = describe(self._compiled.trees[rule], self._compiled.cast)
        return {"text": text, "reading": self._readings[rule]}

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


def check_sentences(
    proofs: Proofs, earlier: tuple[Proofs, Verdicts] | None = None
) -> Result[Verdicts]:
    """A stage of the pipeline. With `earlier` results, it reads only the rules that changed."""
    verdicts, findings = Verdicts(proofs.compiled), list[Finding]()
    rules = [rule for rule in proofs.deck.rules if rule.id in proofs.judges]
    if not rules:
        return Result(verdicts, ())
    from deckproof.rules.english.compare import compare
    from deckproof.rules.english.read import is_english
    from deckproof.rules.english.reading.reader import Reader

    english = is_english(proofs.deck.settings.language)
    reader = Reader(proofs.cast, [rule.text for rule in proofs.deck.rules if english])
    verdicts.nouns = reader.nouns
    is_same = earlier and _is_same_deck(proofs, earlier[0]) and earlier[1].nouns == reader.nouns
    known, pool = earlier[1].known if earlier and is_same else {}, Pool(len(rules))
    for rule in rules:
        key, judge = (rule.text, rule.predicate), proofs.judges[rule.id]
        # With some characters missing, a difference might be only an echo of that.
        if rule.id not in proofs.studies or proofs.content.losses.characters:
            verdicts.texts[rule.id] = "unread"
            continue
        found = known.get(key) or _worded(compare(rule.text, judge, pool, reader, english), judge)
        verdicts.known[key], verdicts.texts[rule.id] = found, found.verdict
        if found.verdict == "differs":
            witness = found.witness and proofs.witness(*found.witness)
            findings.append(
                rule.finding("text-mismatch", "text", found.message, found.hint, witness)
            )
    return Result(verdicts, tuple(findings))


def _is_same_deck(one: Proofs, other: Proofs) -> bool:
    ours, theirs = (
        (it.deck.traits, it.cast.characters, it.deck.settings.language) for it in (one, other)
    )
    return ours == theirs


def _worded(comparison: "Comparison", judge: Judge) -> _Known:
    if comparison.verdict != "differs":
        return _Known(comparison.verdict)
    from deckproof.rules.english.describe import describe

    meaning = f"the predicate says “{describe(judge.tree.expr, judge.cast)}”"
    if not comparison.witness:
        label = judge.cast.traits[comparison.stray].label
        message = f"the sentence speaks of {quoted(label)}, which the predicate never reads"
        return _Known("differs", message, f"{meaning} Correct one of them")
    line, card = comparison.witness
    ours, theirs = ("refuses", "accepts") if judge.accepts(line, card) else ("accepts", "refuses")
    message = (
        f"{after(judge, line)}, the sentence {ours} {name(judge, card)}, "
        f"but the predicate {theirs} it"
    )
    hint = f"{meaning} If the sentence is right, write `{comparison.reading}`"
    return _Known("differs", message, hint, comparison.witness)
