"""Reads the `deck` section."""

from dataclasses import fields
from typing import Any

from deckproof.content.draft import Draft, allowed
from deckproof.content.look import read_look
from deckproof.content.model import Settings, Thresholds
from deckproof.content.schema_errors import bad_field
from deckproof.sources.node import Node, Places


def read_settings(section: Node, draft: Draft) -> Settings:
    section = _without_unread(section, draft)
    return Settings(
        allow=allowed(section),
        places=Places(section),
        marked=draft.marked("title", section.get("title")),
        title=draft.plain(section.get("title")) or Settings.title,
        language=section.get("language").text.replace("_", "-") or Settings.language,
        thresholds=_thresholds(section.get("thresholds"), draft),
        look=read_look(section),
    )


def _without_unread(section: Node, draft: Draft) -> Node:
    """A font or a phrase with a fault would be reported again when the cards are laid out."""
    fonts, phrases = section.get("fonts"), section.get("phrases")
    named = tuple(font for font in fonts.items if font.text or font.get("regular").text)
    if fonts.rejected or len(named) < len(fonts.items):
        draft.losses.lose("deck")
    sound = {key: node for key, node in phrases.fields.items() if not node.rejected}
    return section.with_field("fonts", named).with_field("phrases", sound)


def _thresholds(node: Node, draft: Draft) -> Thresholds:
    given: dict[str, Any] = {key.name: node.get(key.name).value for key in fields(Thresholds)}
    thresholds = Thresholds(**{key: value for key, value in given.items() if value is not None})
    if thresholds.too_tight <= thresholds.too_loose:
        return thresholds
    message = "`too_tight` is above `too_loose`, so no rule could pass"
    draft.add(bad_field(message, "lower the one or raise the other", node.place))
    return Thresholds()
