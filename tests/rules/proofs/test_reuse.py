"""What an edit leaves proved."""

import pytest

from deckproof.pipeline import review
from deckproof.rules.proofs import deck_proofs
from rule_decks import PACK, with_rules
from support import write_deck

RULES = "card.rank >= position", "card.name[-1] != prev.name[-1]", "card.colour != prev.colour"
DECK = with_rules(*RULES, cast=PACK)


@pytest.mark.parametrize(
    ("old", "new", "studied"),
    [
        ("max: 13}", "max: 13, label: Value}", []),
        ("{name: h7,", "{id: h7, name: Lucky,", ["name"]),
        ("h7, suit: hearts, rank: 7", "h7, suit: hearts, rank: 8", ["rank"]),
        ("card.colour != prev.colour", "card.suit != prev.suit", ["suit"]),
    ],
)
def test_only_the_rules_that_read_what_changed_are_proved_again(
    tmp_path, monkeypatch, old, new, studied
):
    earlier = review(write_deck(tmp_path, DECK))
    content = write_deck(tmp_path, DECK.replace(old, new))
    afresh, read, study = review(content), [], deck_proofs.study
    monkeypatch.setattr(
        deck_proofs, "study", lambda judge, *rest: read.extend(judge.traits) or study(judge, *rest)
    )
    later = review(content, earlier=earlier)
    assert read == studied
    assert (later.findings, later.figures) == (afresh.findings, afresh.figures)
    assert all(judge.cast is later.proofs.cast for judge in later.judges.values())
