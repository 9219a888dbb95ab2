"""The schemas and the starter deck, wherever this copy of deckproof keeps them."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them at its top.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

SCHEMAS = _HOME / "schemas"
STARTER_DECK = _HOME / "content"
SMALL_DECK = _PACKAGE / "small_deck"
