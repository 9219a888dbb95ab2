"""A deck's YAML files as plain data that can be changed, and then turned back into bytes."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from deckproof import limits
from deckproof.content.languages import nearest
from deckproof.failure import Failure
from deckproof.findings import Place
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.decoding import decode
from deckproof.sources.edit_encoding import encoded_like
from deckproof.sources.files import FileError, Files
from deckproof.sources.scalars import default_id
from deckproof.sources.yaml_edit import rewritten
from deckproof.sources.yaml_edit_tree import Data, Typed, line_starts, typed_documents
from deckproof.sources.yaml_edit_values import means
from deckproof.sources.yaml_reader import Allowance, Unreadable, parse
from deckproof.studio.editing.uploads import SPREADSHEETS
from deckproof.wording import quoted

LISTS = (*map(str, WRITTEN_KINDS), "sheets")
MAPPINGS = ("traits", "fields", "editions")
WHOLES = ("deck", "templates")
"""Each of these is one entry, with no id, though its keys may be in many files."""
SECTIONS = (*LISTS, *MAPPINGS, *WHOLES)
KINDS_BY_NAME = {kind.value: kind for kind in Kind}
_REMOVED = object()


class _File(NamedTuple):
    data: bytes
    text: str
    typed: list[Typed]


@dataclass(eq=False)
class Stored:
    """One entry of a section, and where it stands."""

    section: str
    id: str
    value: Data
    """A word that stands alone is given as `{word: …}`."""
    file: Path | None = None
    document: int = 0
    key: int | str = ""


class Documents:
    def __init__(self, content: Path, unsaved: Mapping[Path, bytes] | None = None) -> None:
        self.files = Files(content, unsaved)
        self.unreadable: list[Path] = []
        self._read: dict[Path, _File] = {}
        self._wanted: dict[Path, list[Data]] = {}
        self._entries: dict[str, list[Stored]] = {}
        for path in self.files.listed()[: limits.YAML_FILES]:
            if not is_spreadsheet(path):
                self._open(path)

    def entries(self, section: str) -> list[Stored]:
        if section not in self._entries:
            self._entries[section] = list(self._found(section))
        return self._entries[section]

    def find(self, section: str, name: str, like: Data = None) -> Stored | None:
        """Of entries that share an id by mistake, the one that is `like` this."""
        named = [entry for entry in self.entries(section) if entry.id == name]
        return next((it for it in named if means(it.value, like)), named[0] if named else None)

    def put(self, entry: Stored, value: Data) -> None:
        if entry.file is None:
            self._put_whole(entry.section, entry.value, value)
        else:
            holder = self._wanted[entry.file][entry.document][entry.section]
            is_alone = entry.section == Kind.WORD and not isinstance(holder[entry.key], dict)
            holder[entry.key] = _alone(value) if is_alone else value
        entry.value = value

    def add(self, section: str, name: str, value: Data) -> Stored:
        """After the last of its section. Only a section that is a mapping needs the `name`."""
        entries = self.entries(section)
        file, document = self._home(section)
        holder = self._wanted[file][document][section]
        key = len(holder) if section in LISTS else name
        if section in LISTS:
            holder.append(_alone(value) if section == Kind.WORD else value)
        elif self.find(section, name):
            raise Failure(f"{quoted(name)} is already among the {section}", "choose another name")
        else:
            holder[name] = value
        entries.append(Stored(section, self.id_of(section, key, value), value, file, document, key))
        return entries[-1]

    def remove(self, entry: Stored) -> None:
        if entry.file:
            self._wanted[entry.file][entry.document][entry.section][entry.key] = _REMOVED
            self.entries(entry.section).remove(entry)

    def id_of(self, section: str, key: int | str, value: Data) -> str:
        if section not in LISTS or not isinstance(value, dict):
            return str(key)
        if section == "sheets":
            return ", ".join(str(value[part]) for part in ("file", "sheet") if value.get(part))
        if name := str(value.get("id") or "").strip():
            return name
        return default_id(self.in_own_language(value.get(KINDS_BY_NAME[section].main_key)))

    def in_own_language(self, text: Data) -> str:
        if isinstance(text, dict) and text:
            text = text[nearest(self.language, text) or next(iter(text))]
        return str(text or "")

    @cached_property
    def language(self) -> str:
        return str(self.entries("deck")[0].value.get("language") or "en").replace("_", "-")

    def before(self, path: Path) -> bytes | None:
        return self._read[path].data if path in self._read else None

    def paths(self) -> list[Path]:
        return list(self._wanted)

    def unsaved(self) -> dict[Path, bytes]:
        """The new bytes of each file that has changed."""
        changed = {}
        for path, documents in self._wanted.items():
            old = self._read.get(path) or _File(b"", "", [])
            wanted = list(map(_without_removed, documents))
            if not means([typed.data for typed in old.typed], wanted):
                changed[path] = encoded_like(old.data, rewritten(old.text, old.typed, wanted))
        return changed

    def _open(self, path: Path) -> None:
        try:
            read = _parsed(self.files.read(path, limits.YAML_BYTES))
        except FileError:
            read = None
        if read is None:
            self.unreadable.append(path)
            return
        self._read[path] = read
        self._wanted[path] = [
            {key: copy(part) for key, part in top.data.items()}
            if isinstance(top.data, dict)
            else top.data
            for top in read.typed
        ]

    def _holders(self, section: str) -> Iterator[tuple[Path, int, Data]]:
        for path, documents in self._wanted.items():
            for number, document in enumerate(documents):
                if isinstance(document, dict) and section in document:
                    kind = list if section in LISTS else dict
                    if document[section] is None or isinstance(document[section], kind):
                        yield path, number, document[section] or kind()

    def _found(self, section: str) -> Iterator[Stored]:
        if section in WHOLES:
            holders = reversed(list(self._holders(section)))
            yield Stored(section, "", {key: it[key] for _, _, it in holders for key in it})
            return
        for path, number, holder in self._holders(section):
            for key, value in enumerate(holder) if section in LISTS else holder.items():
                if section == Kind.WORD and not isinstance(value, dict):
                    value = {"word": value}
                yield Stored(section, self.id_of(section, key, value), value, path, number, key)

    def _put_whole(self, section: str, old: dict[str, Data], new: dict[str, Data]) -> None:
        for key in old | new:
            if key in old and key in new and means(old[key], new[key]):
                continue
            holders = [holder for _, _, holder in self._holders(section) if key in holder]
            if key not in new:
                for holder in holders:
                    del holder[key]
            elif holders:
                holders[0][key] = new[key]
            else:
                file, document = self._home(section, first=True)
                self._wanted[file][document][section][key] = new[key]

    def _home(self, section: str, first: bool = False) -> tuple[Path, int]:
        """Where a new entry goes. The section is there afterwards."""
        content = self.files.content
        if is_spreadsheet(content):
            message = "this deck is one spreadsheet, which the studio never rewrites"
            raise Failure(
                message, "start the studio on a new folder, and drop the file on its page"
            )
        if holders := list(self._holders(section)):
            path, number, _ = holders[0 if first else -1]
        else:
            path, number = content / f"{section}.yaml" if content.is_dir() else content, 0
        documents = self._wanted.setdefault(path, [])
        documents[number : number + 1] = [documents[number] or {} if documents else {}]
        kind = list if section in LISTS else dict
        document = documents[number]
        if not isinstance(document, dict) or not isinstance(document.get(section) or kind(), kind):
            message = f"{quoted(path.name)} has no place for {section}"
            raise Failure(message, "mend its findings in a text editor first")
        document[section] = document.get(section) or kind()
        return path, number


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def path_to(place: Place, text: str) -> tuple[int, list[str | int]]:
    """The document of a text that a place is in, and the keys that lead there."""
    typed, starts = _typed(text)
    offset = starts[min(place.line, len(starts)) - 1] + place.column - 1
    paths = ((number, top.path_at(offset)) for number, top in enumerate(typed))
    return next(((number, path) for number, path in paths if path), (0, []))


@lru_cache(maxsize=8)
def _typed(text: str) -> tuple[list[Typed], list[int]]:
    return typed_documents(text), line_starts(text)


@lru_cache(maxsize=64)
def _parsed(data: bytes) -> _File | None:
    """Every keystroke opens the deck again, and most of its files are as they were."""
    text = decode(data).text
    try:
        parse("", text, Allowance(), lambda _: None)
    except Unreadable:
        return None
    return _File(data, text, typed_documents(text))


def _alone(word: Data) -> Data:
    is_bare = isinstance(word, dict) and word.keys() == {"word"} and isinstance(word["word"], str)
    return word["word"] if is_bare else word


def _without_removed(document: Data) -> Data:
    def kept(part: Data) -> Data:
        if isinstance(part, list):
            return [item for item in part if item is not _REMOVED]
        if isinstance(part, dict):
            return {key: value for key, value in part.items() if value is not _REMOVED}
        return part

    if not isinstance(document, dict):
        return document
    return {key: kept(part) for key, part in document.items()}
