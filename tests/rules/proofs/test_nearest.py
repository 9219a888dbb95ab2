"""The pairs of rules that are most alike."""

from deckproof.content.load import load
from deckproof.rules.budget import Pool
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.nearest import most_alike, nearest
from support import ROOT


def test_the_first_look_misses_none_of_the_closest_pairs():
    judges = Proofs(CompiledRules(load(ROOT / "content").value)).judges
    judges = {rule: judge for rule, judge in judges.items() if "colour" in judge.traits}
    shares = {}
    for rule, judge in judges.items():
        others = {other: its for other, its in judges.items() if other != rule}
        for other, agreement, _ in nearest(judge, others, 3, Pool()):
            pair = frozenset((rule, other))
            shares[pair] = max(agreement, shares.get(pair, 0))
    closest = sorted(shares.values(), reverse=True)[:3]
    assert [pair.agreement for pair in most_alike(judges, 3)] == closest
