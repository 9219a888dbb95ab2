"""A deck that uses every key, with seeded damage to its templates, editions and markup."""

import copy
import os
import shutil
from random import Random

import pytest
import yaml

from deckproof.graphics import pdf
from deckproof.pipeline import review
from support import ROOT, slots

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 6)))
CONTENT = ROOT / "tests/frozen/format-1-editions/content"
ODD = [
    "",
    "0",
    "-1",
    "0.001",
    "1e9",
    "9" * 30,
    "100% - 200",
    "{",
    "{x.y}",
    "**",
    "\u202e",
    None,
    [],
    {},
]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_design_gets_located_findings_or_prints(tmp_path, seed):
    chance, content = Random(seed), shutil.copytree(CONTENT, tmp_path / "content")
    rule = (
        "rules: [{id: r, text: 'An *awning* {awning}', predicate: card.awning, allow: [dead-end]}]"
    )
    (content / "rules.yaml").write_text(rule)
    for name in ["design.yaml"] * 5 + ["deck.yaml"]:
        data = yaml.load((CONTENT / name).read_text("utf-8"), yaml.CBaseLoader)
        places = list(slots(data))
        holder, key = chance.choice(places)
        # A value or a key from elsewhere in the file often passes the schema, and so goes deeper.
        other, other_key = chance.choice(places)
        if isinstance(holder, dict) and isinstance(other, dict) and chance.random() < 0.6:
            key = other_key
        holder[key] = copy.deepcopy(chance.choice([other[other_key], chance.choice(ODD)]))
        (content / name).write_text(yaml.safe_dump(data), "utf-8")
        result = review(content)
        assert all(finding.place.file and finding.place.line for finding in result.findings)
        if not result.fails():
            faces = [face for card in result.cards for face in (card.front, card.back) if face]
            assert pdf.render(faces, title="", language="en").startswith(b"%PDF")
        shutil.copy(CONTENT / name, content / name)
