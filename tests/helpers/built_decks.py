"""Content as a cast or as a built deck, whatever the checks would say of it."""

import json
import tempfile
from functools import cache
from pathlib import Path

from deckproof.content.load import load
from deckproof.engine import load_deck
from deckproof.outputs.deck_json import deck_bytes, deck_document
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import judge_for
from support import write_deck

# Character `c5` has the number 5, so a test can tell at a glance what fits.
NUMBERED = "traits: {n: {type: number}}\ncharacters:\n" + "".join(
    f"  - {{name: C{n}, n: {n}}}\n" for n in range(72)
)
RULES = {
    "even": "card.n % 2 == 0",
    "rising": "card.n > prev.n",
    "odd-and-even": "(card.n + prev.n) % 2 == 1",
    "low": "card.n < 36",
    "thirds": "card.n % 3 == position % 3",
}
WORDS = """\
words:
  - {word: Dragon, clues: [reptile, dungeons, fire]}
  - {word: Sewer, clues: [drain, tunnel, rat], family: [sewage]}
  - {word: Cheese, clues: [cheddar, mouse, dairy], translations: {fr: fromage}}
  - {word: Bow, clues: [arrow, ribbon, violin]}
  - {word: Chicken, clues: [egg, cluck, coop]}
  - {word: Ice cream, clues: [cone, scoop, vanilla]}
  - {word: Moon, clues: [crater, night, tide]}
"""


def with_named_rules(rules=RULES, cast=NUMBERED):
    """Content with these predicates, by id."""
    entries = [
        {"id": name, "text": f"The rule {name}.", "predicate": predicate}
        for name, predicate in rules.items()
    ]
    return f"{cast}rules: {json.dumps(entries, ensure_ascii=False)}\n"


def bytes_of(path):
    """The deck.json of some content, whatever the checks would say of its rules."""
    compiled = _compiled(*load(path))
    deck = compiled.content.deck
    judges = {rule.id: judge_for(rule.predicate, compiled.cast) for rule in deck.rules}
    return deck_bytes(deck_document(deck, judges))


@cache
def built(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(text, encoding="utf-8")
        return bytes_of(Path(folder))


def document(text):
    return json.loads(built(text))


@cache
def deck_of(text):
    return load_deck(document(text))


def deck_file(tmp_path, text):
    (tmp_path / "deck.json").write_bytes(built(text))
    return tmp_path / "deck.json"


def cast_of(text):
    """The characters of some content, as predicates see them."""
    with tempfile.TemporaryDirectory() as folder:
        return _compiled(*load(write_deck(Path(folder), text))).cast


def _compiled(content, findings):
    assert not findings
    return CompiledRules(content)
