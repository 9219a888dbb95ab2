"""Reads every file of a deck, within the limits, and holds each against the schemas."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from deckproof import limits
from deckproof.content.draft import Draft, TooManyFaults
from deckproof.content.languages import joined_phrases
from deckproof.content.schema import validate
from deckproof.content.templates import joined_template
from deckproof.findings import Finding, Place
from deckproof.kinds import Kind
from deckproof.sources.decoding import decode
from deckproof.sources.files import FileError, Files, is_yaml
from deckproof.sources.node import Node
from deckproof.sources.yaml_errors import place_at
from deckproof.sources.yaml_reader import Allowance, Unreadable, join, parse
from deckproof.wording import closest

if TYPE_CHECKING:
    from deckproof.content.sheets import SheetReader

_MOST_ENTRIES = {
    "traits": limits.TRAITS,
    Kind.CHARACTER: limits.CHARACTERS,
    Kind.RULE: limits.RULES,
    Kind.WORD: limits.WORDS,
}
SECTIONS = ("deck", *_MOST_ENTRIES, "fields", "editions", "templates", "sheets")
_SECTION_KEY = re.compile(
    rb"""(?m)(?:\A\W{0,20}|^ *)["']?(?:%s)["']? *:\s*+(?:[-\[{#&]|\w+:)"""
    % "|".join(SECTIONS).encode()
)


class SectionReader:
    """Reads every file, and joins what they hold under each top-level key."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.paths = files.listed()
        self.start = Place(self.paths[0].as_posix())
        self.draft = Draft()
        self.sources: dict[str, str] = {}
        self.allowance = Allowance()
        self.bytes_left = limits.DECK_BYTES

    def sections(self) -> dict[str, Node]:
        documents = self.documents()
        joined: dict[str, Node] = {}
        if self.within_entry_limits(documents):
            fields = {name for document in documents for name in document.get("fields").fields}
            for document in documents:
                self.add(validate(document, self.draft, fields), joined)
            if any(map(_has_stray_section, documents)):
                self.lose(tuple(kind for kind in SECTIONS if kind not in joined))
        return {kind: joined.get(kind) or Node(None, self.start) for kind in SECTIONS}

    def documents(self) -> list[Node]:
        """Those of the YAML files, and those of the spreadsheets."""
        if self.is_spreadsheet():
            return self.sheet_reader().whole_deck(self.files.content)
        written = list(self.yaml_documents())
        if not any(document.get("sheets").value for document in written):
            return written
        alone = (Node({"sheets": it.get("sheets")}, it.place) for it in written)
        declarations = [validate(it, self.draft).get("sheets").items for it in alone]
        return self.sheet_reader().joined(written, declarations)

    def sheet_reader(self) -> "SheetReader":
        from deckproof.content.sheets import SheetReader

        return SheetReader(self.files, self.draft, self.allowance)

    def is_spreadsheet(self) -> bool:
        """Whether the content is one file, and is YAML neither by its name nor by its keys."""
        path = self.files.content
        if self.paths != [path] or is_yaml(path):
            return False
        try:
            data = self.files.read(path, limits.SPREADSHEET_BYTES)
        except FileError:
            return True
        return data.startswith(b"PK") or not _SECTION_KEY.search(data.replace(b"\0", b""))

    def yaml_documents(self) -> Iterator[Node]:
        for number, path in enumerate(self.paths, 1):
            file = path.as_posix()
            try:
                if number > limits.YAML_FILES:
                    message = f"the deck passes the limit of {limits.YAML_FILES} files"
                    raise FileError(message, "join some of them")
                yield from parse(file, self.text(path), self.allowance, self.draft.add, _faults)
            except FileError as error:
                self.refuse(Finding("bad-yaml", error.message, error.hint, Place(file)))
            except Unreadable as error:
                self.refuse(error.finding)
            if number > limits.YAML_FILES or self.allowance.is_spent or self.bytes_left < 0:
                self.lose(SECTIONS)
                return

    def text(self, path: Path) -> str:
        file = path.as_posix()
        if path.is_dir() and not path.is_symlink():
            message = f"folders are nested deeper than the limit of {limits.FOLDER_DEPTH}"
            raise FileError(message, "move the files up, or out of the content folder")
        data = self.files.read(path, limits.YAML_BYTES)
        self.bytes_left -= len(data)
        if self.bytes_left < 0:
            message = f"the deck passes the limit of {limits.DECK_BYTES // limits.MIB} MiB of YAML"
            raise FileError(message, "split it into several decks")
        text, guessed, _ = decode(data)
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
        kinds = tuple(kind for kind in SECTIONS if f"{kind}:" in text)
        self.lose(kinds if kinds and "sheets" not in kinds else SECTIONS)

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
                self.lose(SECTIONS)
                return False
        return True

    def add(self, document: Node, joined: dict[str, Node]) -> None:
        if document.rejected:
            self.lose(SECTIONS)
        for kind, node in document.fields.items():
            if kind not in SECTIONS or node.rejected:
                if meant := closest(kind, SECTIONS):
                    self.lose(SECTIONS if meant == "sheets" else (meant,))
            elif (earlier := joined.setdefault(kind, node)) is node:
                continue
            elif isinstance(earlier.value, tuple):
                joined[kind] = earlier.holding(earlier.items + node.items)
            else:
                fields = dict(earlier.fields)
                for key, value in node.fields.items():
                    if (
                        kind == "fields"
                        and key in fields
                        and not (value.value and fields[key].value)
                    ):
                        # Files imported from two sheets may both have a `pack`.
                        fields[key] = value if value.value else fields[key]
                    elif kind == "templates":
                        joined_template(fields, key, value, self.draft.add)
                    # Each file may state its format.
                    elif (kind, key) == ("deck", "phrases") and key in fields:
                        fields[key] = joined_phrases(fields[key], value, self.draft.add)
                    elif (kind, key) != ("deck", "format"):
                        join(fields, key, value, self.draft.add)
                joined[kind] = earlier.holding(fields)


def _faults(document: Node) -> int:
    """Of one document by itself, in which any key of a card may be a field declared elsewhere."""
    draft = Draft()
    keys = {key for kind in Kind for card in document.get(kind).items for key in card.fields}
    with suppress(TooManyFaults):
        validate(document, draft, keys)
    return len(draft.findings)


def _has_stray_section(document: Node) -> bool:
    """Cards under an unknown key, which may be any kind that the deck seems to lack."""
    strays = [node for key, node in document.fields.items() if key not in (*SECTIONS, "meta")]
    return any(isinstance(node.value, tuple | dict) for node in strays)
