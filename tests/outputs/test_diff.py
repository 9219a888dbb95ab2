import json

import pytest

from deckproof.engine import load_deck
from deckproof.outputs.deck_json import deck_bytes, deck_document
from deckproof.pipeline import review
from rule_decks import PACK, with_rules
from support import SMALL_DECK, run, write_deck


def built(folder, text):
    result = review(write_deck(folder, text))
    (folder / "deck.json").write_bytes(deck_bytes(deck_document(result.deck, result.judges)))
    return folder / "deck.json"


def changes(old, new):
    return json.loads(run("diff", old, new, "--format", "json").stdout)["changes"]


def test_cards_added_removed_and_changed_are_listed(tmp_path):
    edited = SMALL_DECK.replace("Dragon", "Wizard").replace("stars: 4", "stars: 5")
    old, new = built(tmp_path / "old", SMALL_DECK), built(tmp_path / "new", edited)
    assert run("diff", old, new).stdout.splitlines() == [
        "changed character bo",
        "  stars: 4 -> 5",
        "removed word dragon",
        "added word wizard",
        "1 added, 1 changed, 1 removed",
    ]
    assert run("diff", old, old).stdout == "no changes\n"


@pytest.mark.parametrize(
    ("before", "after", "verdict", "is_proved"),
    [
        ("card.rank > 6", "card.rank >= 7", "same", True),
        ("card.rank > 6", "card.rank > 7", "stricter", True),
        ("card.rank > 6", "card.rank > 6 or position == 25", "looser", True),
        ("card.rank > 6", "card.rank < 9", "different", True),
        (
            "card.suit == prev.suit",
            "card.suit == first.suit and card.name != prev.name",
            "same",
            True,
        ),
        (
            "sum(c.rank == card.rank for c in line) < 2",
            "sum(c.rank == card.rank for c in line) < 3",
            "looser",
            False,
        ),
    ],
)
def test_an_edited_rule_is_judged_with_witnesses(tmp_path, before, after, verdict, is_proved):
    old, new = (
        built(tmp_path / name, with_rules(rule, cast=PACK))
        for name, rule in (("old", before), ("new", after))
    )
    ((meaning),) = [change["meaning"] for change in changes(old, new)]
    assert (meaning["verdict"], meaning["is_proved"]) == (verdict, is_proved)
    assert len(meaning["witnesses"]) == {"same": 0, "different": 2}.get(verdict, 1)
    for flip in meaning["witnesses"]:
        line, card = flip["line"], flip["card"]
        assert len({*line, card}) == len(line) + 1
        for deck, fits in (
            (load_deck(old), not flip["fits_now"]),
            (load_deck(new), flip["fits_now"]),
        ):
            assert all(deck.fits("r0", line[:place], laid) for place, laid in enumerate(line))
            assert deck.fits("r0", line, card) == fits


def test_reordered_values_change_a_rule_that_reads_their_order(tmp_path):
    text = with_rules("order(card.animal) == 0")
    old, new = (
        built(tmp_path / "old", text),
        built(tmp_path / "new", text.replace("cat, fox", "fox, cat")),
    )
    assert [
        (change["id"], (change["meaning"] or {}).get("verdict")) for change in changes(old, new)
    ] == [
        ("animal", None),
        ("r0", "different"),
    ]


def test_a_renamed_trait_leaves_its_rule_the_same(tmp_path):
    old = built(tmp_path / "old", SMALL_DECK)
    new = built(
        tmp_path / "new", SMALL_DECK.replace("glasses:", "specs:").replace(".glasses", ".specs")
    )
    assert changes(old, new)[-1]["meaning"]["verdict"] == "same"


def test_a_file_that_is_no_deck_is_a_wrong_call(tmp_path):
    (tmp_path / "other.json").write_text("[]")
    result = run("diff", built(tmp_path, SMALL_DECK), tmp_path / "other.json")
    assert result.exit_code == 2
    assert "other.json" in result.stderr
