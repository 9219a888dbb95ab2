"""The catalogue declares exactly the codes that the source gives."""

import re

from deckproof.findings.catalogue import catalogue
from support import ROOT


def test_every_code_is_declared_and_used():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tool").rglob("*.py"))
    given = set(re.findall(r'\b[Ff]inding\(\s*"([a-z-]+)"', source))
    assert len(given) > 20
    assert given <= catalogue().keys()
    assert [code for code in catalogue() if f'"{code}"' not in source] == []
