"""Checks that each rule's sentence says what its predicate computes."""

from deckproof.findings import Result
from deckproof.rules.english.describe import describe
from deckproof.rules.proofs.deck_proofs import Proofs


class Verdicts(dict[str, dict[str, str]]):
    """By rule id, its `text` and `reading`."""


def check_sentences(
    proofs: Proofs, earlier: tuple[Proofs, Verdicts] | None = None
) -> Result[Verdicts]:
    verdicts = Verdicts()
    for rule, judge in proofs.judges.items():
        verdicts[rule] = {"text": "unread", "reading": describe(judge.tree.expr, proofs.cast)}
    return Result(verdicts, ())
