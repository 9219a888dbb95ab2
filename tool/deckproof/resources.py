"""The schemas, the themes and the starter deck, wherever this copy of deckproof keeps them."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them at its top.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

SCHEMAS = _HOME / "schemas"
STARTER_DECK = _HOME / "content"
THEMES = _PACKAGE / "themes"
THEME_NAMES = ("classic", "portrait", "classroom")
SMALL_DECK = _PACKAGE / "small_deck"


def read_data(path: Path) -> Any:
    """One of the package's own YAML files."""
    import yaml

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
