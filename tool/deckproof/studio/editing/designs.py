"""A theme's design for one face, as data that a deck can take for its own."""

from typing import Any

import yaml

from deckproof.cards.themes import theme_name, theme_text
from deckproof.kinds import FACES
from deckproof.pipeline import Review
from deckproof.studio.messages import part, wrong_request


def built_in_design(review: Review, data: Any) -> object:
    """The face, and the styles that it uses."""
    if (face := part(data, "face", str)) not in FACES:
        raise wrong_request()
    templates = yaml.safe_load(theme_text(theme_name(review.deck), [face]))["templates"]
    return {"elements": templates[face], "styles": templates.get("styles", {})}
