"""Decks of a few rules over a known cast, and what `check` says of them."""

import json

from support import CAST, check, write_deck

SUITS = ("hearts", "spades", "clubs", "diamonds")
PACK = """\
traits:
  suit: {type: choice, values: [hearts, spades, clubs, diamonds]}
  colour: {type: choice, values: [red, black]}
  rank: {type: number, min: 1, max: 13}
characters:
""" + "".join(
    f"  - {{name: {suit[0]}{rank}, suit: {suit}, rank: {rank}, "
    f"colour: {'red' if suit in ('hearts', 'diamonds') else 'black'}}}\n"
    for suit in SUITS
    for rank in range(1, 14)
)


def with_rules(*rules, cast=CAST, deck="allow: [few-cards]"):
    """A rule is a predicate, or a predicate and its other keys. Their ids are r0, r1 and so on."""
    lines = []
    for number, rule in enumerate(rules):
        predicate, keys = (rule, "") if isinstance(rule, str) else (rule[0], f", {rule[1]}")
        written = json.dumps(predicate, ensure_ascii=False)
        lines.append(f"  - {{id: r{number}, text: A rule., predicate: {written}{keys}}}\n")
    return f"deck: {{{deck}}}\n{cast}rules:\n{''.join(lines)}"


def checked(tmp_path, *rules, **options):
    return check(write_deck(tmp_path, with_rules(*rules, **options)))


def codes(result, subject=None):
    return sorted(f["code"] for f in result["findings"] if subject in (None, f["subject"]))


def only(result, code):
    (finding,) = [finding for finding in result["findings"] if finding["code"] == code]
    return finding
