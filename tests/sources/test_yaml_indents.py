"""One line with a wrong indent gives one finding, on that line."""

import pytest

from deckproof.content.load import load
from support import write_deck

DECK = """\
traits:
  size:
    type: number
    art:
      1: {label: small}
      2: {label: big}
  hat:
    type: flag
    art:
      true: {label: a hat}
  scarf:
    type: flag
    art:
      true: {label: a scarf}
characters:
  - {name: Ada, size: 1, hat: yes, scarf: no}
  - {name: Bo, size: 2, hat: no, scarf: no}
  - {name: Cy, size: 2, hat: no, scarf: yes}
"""


@pytest.mark.parametrize(
    "start", ["size:", "hat:", "scarf:", "1: {", "- {name: Ada", "- {name: Bo"]
)
@pytest.mark.parametrize("by", [-2, -1, 2])
def test_the_line_that_moved_is_blamed(tmp_path, start, by):
    rows = DECK.split("\n")
    at = next(at for at, row in enumerate(rows) if row.lstrip().startswith(start))
    indent = len(rows[at]) - len(rows[at].lstrip())
    rows[at] = " " * (indent + by) + rows[at].lstrip()
    (finding,) = load(write_deck(tmp_path, "\n".join(rows))).findings
    assert (finding.code, finding.place.line) == ("bad-yaml", at + 1)
    assert ("too far" if by > 0 else "not indented far enough") in finding.message
    assert f"start it with {indent} spaces" in finding.hint


def test_a_key_that_slipped_with_its_lines_is_blamed(tmp_path):
    whole = "  hat:\n    type: flag\n    art:\n      true: {label: a hat}\n"
    slipped = "".join(f"  {row}" for row in whole.splitlines(keepends=True))
    findings = load(write_deck(tmp_path, DECK.replace(whole, slipped))).findings
    assert findings[0].place.line == 7


def test_uneven_indents_that_mean_the_right_thing_pass(tmp_path):
    uneven = DECK.replace("      true: {label: a hat}", "          true: {label: a hat}")
    assert load(write_deck(tmp_path, f"meta:\n{uneven}")).findings == ()
