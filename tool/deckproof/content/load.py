"""Loads a folder or a file of YAML as a deck, with every fault that it holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from deckproof import limits
from deckproof.content.assets import AssetError, read_inside
from deckproof.content.characters import read_characters
from deckproof.content.decoding import decode
from deckproof.content.discovery import content_folder, yaml_files
from deckproof.content.draft import Draft, Losses, TooManyFaults
from deckproof.content.model import Deck
from deckproof.content.node import Node
from deckproof.content.parsing import Allowance, Unreadable, join, parse
from deckproof.content.rules import read_rules
from deckproof.content.schema import validate
from deckproof.content.settings import read_settings
from deckproof.content.traits import read_traits
from deckproof.content.words import read_words
from deckproof.content.yaml_errors import place_at
from deckproof.findings import Finding, Place
from deckproof.wording import closest

_MOST_ENTRIES = {
    "traits": limits.TRAITS,
    "characters": limits.CHARACTERS,
    "rules": limits.RULES,
    "words": limits.WORDS,
}
_KINDS = ("deck", *_MOST_ENTRIES)


@dataclass(frozen=True)
class Content:
    deck: Deck
    """All that could be read. It is whole only if no finding is an error."""
    findings: tuple[Finding, ...]
    sources: Mapping[str, str]
    """Each file's text, by the name that places use."""
    losses: Losses
    sections: Mapping[str, Place]
    """Where each top-level key first stands."""


def load(content: Path) -> Content:
    reader, folder = _Reader(content), content_folder(content)
    draft = reader.draft
    try:
        sections = reader.sections()
        deck = _deck(folder, sections, draft)
    except TooManyFaults:
        reader.lose(_KINDS)
        sections, deck = dict.fromkeys(_KINDS, Node(None, reader.start)), Deck(folder=folder)
    if not (deck.characters or deck.rules or deck.words or draft.losses.kinds or draft.findings):
        hint = "add `words`, or `traits`, `characters` and `rules`"
        draft.add(Finding("bad-field", "the deck has no cards", hint, reader.start))
    places = {kind: node.key_place or node.place for kind, node in sections.items()}
    return Content(deck, draft.findings, reader.sources, draft.losses, places)


def _deck(folder: Path, sections: Mapping[str, Node], draft: Draft) -> Deck:
    traits = read_traits(sections["traits"], draft)
    characters = read_characters(sections["characters"], traits, draft)
    return Deck(
        folder=folder,
        settings=read_settings(sections["deck"], draft),
        traits=traits,
        characters=characters,
        rules=read_rules(sections["rules"], characters, draft),
        words=read_words(sections["words"], draft),
    )


class _Reader:
    """Reads every file, and joins what they hold under each top-level key."""

    def __init__(self, content: Path) -> None:
        self.content = content
        self.files = yaml_files(content)
        self.start = Place(self.files[0].as_posix())
        self.draft = Draft()
        self.sources: dict[str, str] = {}
        self.allowance = Allowance()
        self.bytes_left = limits.DECK_BYTES

    def sections(self) -> dict[str, Node]:
        documents = list(self.documents())
        joined: dict[str, Node] = {}
        if self.within_entry_limits(documents):
            for document in documents:
                validate(document, self.draft)
                self.add(document, joined)
            if any(map(_has_stray_section, documents)):
                self.lose(tuple(kind for kind in _KINDS if kind not in joined))
        return {kind: joined.get(kind) or Node(None, self.start) for kind in _KINDS}

    def documents(self) -> Iterator[Node]:
        for number, path in enumerate(self.files, 1):
            file = path.as_posix()
            try:
                if number > limits.YAML_FILES:
                    message = f"the deck passes the limit of {limits.YAML_FILES} files"
                    raise AssetError(message, "join some of them")
                yield from parse(file, self.text(path), self.allowance, self.draft)
            except AssetError as error:
                self.refuse(Finding("bad-yaml", error.message, error.hint, Place(file)))
            except Unreadable as error:
                self.refuse(error.finding)
            if number > limits.YAML_FILES or self.allowance.is_spent or self.bytes_left < 0:
                self.lose(_KINDS)
                return

    def text(self, path: Path) -> str:
        file = path.as_posix()
        if path.is_dir() and not path.is_symlink():
            message = f"folders are nested deeper than the limit of {limits.FOLDER_DEPTH}"
            raise AssetError(message, "move the files up, or out of the content folder")
        # A file named on the command line is the user's own choice, wherever it leads.
        folder = path.resolve().parent if path == self.content else self.content
        data = read_inside(folder, path, limits.YAML_BYTES, path.name)
        self.bytes_left -= len(data)
        if self.bytes_left < 0:
            message = f"the deck passes the limit of {limits.DECK_BYTES // limits.MIB} MiB of YAML"
            raise AssetError(message, "split it into several decks")
        text, guessed = decode(data)
        self.sources[file] = text
        if guessed:
            message = f"the file is not UTF-8, so it was read as {guessed}"
            hint = "see that its accents print right, and save it as UTF-8"
            accent = re.search(r"[^\0-\x7f]", text)
            place = place_at(file, text, accent.start() if accent else 0)
            self.draft.add(Finding("guessed-encoding", message, hint, place, "warning"))
        return text

    def refuse(self, finding: Finding) -> None:
        self.draft.add(finding)
        text = self.sources.get(finding.place.file, "")
        self.lose(tuple(kind for kind in _KINDS if f"{kind}:" in text) or _KINDS)

    def lose(self, kinds: tuple[str, ...]) -> None:
        for kind in kinds:
            self.draft.losses.lose(kind)

    def within_entry_limits(self, documents: list[Node]) -> bool:
        for kind, most in _MOST_ENTRIES.items():
            parts = [document.get(kind) for document in documents]
            entries = [entry for part in parts for entry in part.fields.values() or part.items]
            if len(entries) > most:
                message = f"the deck passes the limit of {most:,} {kind}"
                hint = "split it into several decks"
                self.draft.add(Finding("bad-yaml", message, hint, entries[most].place))
                self.lose(_KINDS)
                return False
        return True

    def add(self, document: Node, joined: dict[str, Node]) -> None:
        if document.rejected:
            self.lose(_KINDS)
        for kind, node in document.fields.items():
            if kind not in _KINDS or node.rejected:
                if meant := closest(kind, _KINDS):
                    self.lose((meant,))
            elif (earlier := joined.setdefault(kind, node)) is node:
                continue
            elif isinstance(earlier.value, list):
                earlier.value += node.items
            else:
                for key, value in node.fields.items():
                    # Each file may state its format.
                    if (kind, key) != ("deck", "format"):
                        join(earlier.fields, key, value, self.draft)


def _has_stray_section(document: Node) -> bool:
    """Cards under an unknown key, which may be any kind that the deck seems to lack."""
    strays = [node for key, node in document.fields.items() if key not in (*_KINDS, "meta")]
    return any(isinstance(node.value, list | dict) for node in strays)
