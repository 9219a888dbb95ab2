"""What a change to the cast does to the rule cards, which picture its characters."""

import pytest

from paper import texts
from support import run, write_deck

RULES = """\
traits:
  stars: {type: number, min: 1, max: 9}
  hat: {type: flag}
rules:
  - {id: hats, text: Only hats., predicate: card.hat}
  - {id: turns, text: Hats take turns., predicate: card.hat != prev.hat}
  - {id: even, text: Even stars., predicate: card.stars % 2 == 0}
  - {id: short, text: A 1 or a long name., predicate: card.stars == 1 or len(card.name) > 5}
characters:
"""
CARDS = [
    f"  - {{name: Zq{stars}{hat}, stars: {stars}, hat: {hat}}}\n"
    for stars in range(1, 9)
    for hat in ("yes", "no")
]
NEWCOMER = "  - {name: Newbie, stars: 6, hat: yes}\n"


def build(folder, cards, *options):
    result = run("build", write_deck(folder, RULES + "".join(cards)), "-o", folder, *options)
    assert result.exit_code == 0, result.output
    return " ".join(" ".join(texts((folder / "i-know-you-dont.pdf").read_bytes())).split())


@pytest.mark.parametrize("cards", [[*CARDS, NEWCOMER], [NEWCOMER, *CARDS]])
def test_a_new_character_is_reprinted_alone(tmp_path, cards):
    old, whole, reprint = tmp_path / "old", tmp_path / "whole", tmp_path / "reprint"
    build(old, CARDS, "--only", "rules")
    assert "Newbie" in build(whole, cards, "--only", "rules")
    printed = build(reprint, cards, "--since", old / "deck.json")
    assert "Newbie" in printed
    assert "Zq" not in printed
    assert (reprint / "deck.json").read_bytes() == (whole / "deck.json").read_bytes()


def test_a_rule_card_that_pictures_an_edited_character_is_reprinted(tmp_path):
    old = tmp_path / "old"
    pictured = next(word for word in build(old, CARDS, "--card", "hats").split() if "Zq" in word)
    cards = [card.replace("hat: yes", "hat: no") if pictured in card else card for card in CARDS]
    assert "Only hats." in build(tmp_path / "new", cards, "--since", old / "deck.json")


def test_diff_names_no_rule_that_was_only_redrawn(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    build(old, CARDS, "--only", "rules")
    build(new, [NEWCOMER, *CARDS], "--only", "rules")
    assert run("diff", old / "deck.json", new / "deck.json").stdout.splitlines() == [
        "added character newbie",
        "redrawn: 1 rule card",
        "1 added, 1 redrawn",
    ]
