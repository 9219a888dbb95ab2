"""All that the forms and tables are drawn from."""

import os
from collections.abc import Iterator
from pathlib import Path

from deckproof.content.model import Character, Entry, Rule, Trait, Word
from deckproof.kinds import WRITTEN_KINDS
from deckproof.resources import THEME_NAMES
from deckproof.studio.editing.documents import SECTIONS, Documents, is_spreadsheet
from deckproof.studio.editing.uploads import FONTS, PICTURES
from deckproof.studio.notes import subjects
from deckproof.studio.snapshot import Snapshot

_MOST_FILES = 5_000


def outline(documents: Documents, snapshot: Snapshot) -> dict[str, object]:
    """Entries are as their files have them now. The rest is from the last review."""
    latest, folder = snapshot.latest, documents.files.folder
    deck, subject_of = snapshot.shown.deck, subjects(latest.deck)
    sections: dict[str, list[object]] = {
        section: [
            {"id": it.id, "value": it.value, "file": it.file and _name(it.file, folder)}
            for it in documents.entries(section)
        ]
        for section in SECTIONS
    }
    for kind in WRITTEN_KINDS:
        sections[kind] += [_row(it, folder) for it in deck.entries(kind) if it.place().cell]
    declared = {entry.id for entry in documents.entries("traits")}
    sections["traits"] += [_row(it, folder) for it in deck.traits if it.id not in declared]
    files = sorted(_files(folder)) if documents.files.content.is_dir() else []
    return {
        "sections": sections,
        "traits": [{"id": it.id, "label": it.label, **_declaration(it)} for it in deck.traits],
        "unexplained": [
            {"id": name, "text": text}
            for name, text in latest.proofs.content.losses.sentences.items()
            if not documents.find("rules", name)
        ],
        "fields": deck.fields,
        "cast": [{"id": it.id, "name": it.name} for it in deck.characters],
        "language": documents.language,
        "shownLanguage": deck.settings.language,
        "languages": latest.proofs.content.languages,
        "severities": [
            (*subject_of(it)[:2], it.severity) for it in latest.findings if it.subject is not None
        ],
        "warnings": sorted({it.code for it in latest.findings if it.severity == "warning"}),
        "unreadable": [_name(path, folder) for path in documents.unreadable],
        "isOneSpreadsheet": is_spreadsheet(documents.files.content),
        "pictures": [name for name in files if name.lower().endswith(PICTURES)],
        "fonts": [name for name in files if name.lower().endswith(FONTS)],
        "themes": THEME_NAMES,
    }


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name


def _row(entry: Entry, folder: Path) -> dict[str, object]:
    """An entry of a spreadsheet can only be looked at, so it is given as it loaded."""
    value: dict[str, object] = {}
    match entry:
        case Character():
            value = {"name": entry.name, **entry.traits}
        case Rule():
            value = {"text": entry.text, "predicate": entry.predicate, "level": entry.level}
        case Word():
            value = {"word": entry.word, "clues": entry.clues}
        case Trait():
            value = _declaration(entry)
    value |= entry.fields
    return {
        "id": entry.id,
        "value": value,
        "file": _name(Path(entry.place().file), folder),
        "sheet": entry.place().sheet,
        "cells": {key: entry.place(key).cell for key in ("", *value)},
    }


def _declaration(trait: Trait) -> dict[str, object]:
    given = {
        "type": trait.type,
        "values": trait.values,
        "min": trait.minimum,
        "max": trait.maximum,
        "from": trait.formula,
        "hidden": trait.hidden or None,
    }
    return {key: value for key, value in given.items() if value or value == 0}


def _files(folder: Path) -> Iterator[str]:
    seen = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (_name(Path(parent, name), folder) for name in names)
        if (seen := seen + len(names) + 1) > _MOST_FILES:
            return
