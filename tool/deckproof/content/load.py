"""Loads a folder or a file of YAML as a deck, with every fault that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from deckproof.content.characters import read_characters
from deckproof.content.draft import Draft, Losses, TooManyFaults
from deckproof.content.fields import read_fields
from deckproof.content.model import Deck
from deckproof.content.rules import read_rules
from deckproof.content.sections import SECTIONS, SectionReader
from deckproof.content.settings import read_settings
from deckproof.content.traits import read_traits
from deckproof.content.words import read_words
from deckproof.findings import Finding, Place, Result
from deckproof.kinds import Kind
from deckproof.sources.files import Files
from deckproof.sources.node import Node


@dataclass(frozen=True)
class Content:
    deck: Deck
    """All that could be read. It is whole only if no finding is an error."""
    sources: Mapping[str, str]
    """Each file's text, by the name that places use."""
    losses: Losses
    sections: Mapping[str, Place]
    """Where each top-level key first stands."""


def load(source: Path | Files) -> Result[Content]:
    files = source if isinstance(source, Files) else Files(source)
    reader = SectionReader(files)
    draft = reader.draft
    try:
        sections = reader.sections()
        deck = _deck(files, sections, draft)
    except TooManyFaults:
        reader.lose(SECTIONS)
        sections, deck = dict.fromkeys(SECTIONS, Node(None, reader.start)), Deck(files=files)
    if not (deck.characters or deck.rules or deck.words or draft.losses.kinds or draft.findings):
        hint = "add `words`, or `traits`, `characters` and `rules`"
        draft.add(Finding("bad-field", "the deck has no cards", hint, reader.start))
    places = {kind: node.key_place or node.place for kind, node in sections.items()}
    return Result(Content(deck, reader.sources, draft.losses, places), draft.findings)


def _deck(files: Files, sections: Mapping[str, Node], draft: Draft) -> Deck:
    fields = read_fields(sections["fields"], sections["traits"], draft)
    traits = read_traits(sections["traits"], draft)
    characters = read_characters(sections[Kind.CHARACTER], traits, fields, draft)
    return Deck(
        files=files,
        settings=read_settings(sections["deck"], draft),
        traits=traits,
        characters=characters,
        rules=read_rules(sections[Kind.RULE], characters, fields, draft),
        words=read_words(sections[Kind.WORD], fields, draft),
        fields=tuple(fields),
        templates=sections["templates"],
    )
