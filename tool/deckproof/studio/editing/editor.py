"""What the studio does when its page asks for a change."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deckproof.failure import Failure
from deckproof.sources.yaml_edit_values import means
from deckproof.studio.editing import changes, starting
from deckproof.studio.editing.checking import Checker, conflict
from deckproof.studio.editing.documents import KINDS_BY_NAME, LISTS, MAPPINGS, Documents, Stored
from deckproof.studio.editing.draft_card import draft_card
from deckproof.studio.editing.drafts import Draft, DraftStore
from deckproof.studio.editing.history import History, Step
from deckproof.studio.editing.outline import outline
from deckproof.studio.editing.spreadsheets import read_spreadsheet, surveyed
from deckproof.studio.editing.uploads import check_picture, place_for
from deckproof.studio.live import Live
from deckproof.studio.messages import Request, part, wrong_request
from deckproof.wording import count, quoted

_START_SECONDS = 60


class Editor:
    """Each public method takes a request, and gives what is sent back as JSON."""

    def __init__(self, live: Live) -> None:
        self._live, self._content = live, live.content
        self._history, self.store = History(live.content), DraftStore(live.content)
        self.checker = Checker(live)
        self._dropped: tuple[str, str, bytes] = "", "", b""
        """The token, name and bytes of a spreadsheet that is being looked at."""

    def deck(self, _: Request) -> object:
        snapshot = self._live.revisions.newest.snapshot
        done, undone = self._history.done[-1:], self._history.undone[-1:]
        return outline(Documents(self._content), snapshot) | {
            "drafts": [draft._asdict() for draft in self.store.all()],
            "undo": done[0].label if done else None,
            "redo": undone[0].label if undone else None,
        }

    def keep_drafts(self, request: Request) -> object:
        data = request.json()
        dropped = [
            (part(it, "key", str), part(it, "stamp", str)) for it in part(data, "drop", list, [])
        ]
        return [[it.key, it.stamp] for it in self.store.change(drafts_in(data), dropped)]

    def card(self, request: Request) -> object:
        data = request.json()
        if (kind := KINDS_BY_NAME.get(part(data, "kind", str))) is None:
            raise wrong_request()
        draft, sample = Draft.of(data.get("draft")), part(data, "sample", str, "")
        return draft_card(self._live, draft, kind, sample, part(data, "language", str, ""))

    def check(self, request: Request) -> object:
        return self.checker.answer(drafts_in(request.json()))

    def save(self, request: Request) -> object:
        """Nothing is written if a draft clashes with the disk, or breaks the deck unasked."""
        data = request.json()
        drafts = drafts_in(data)
        with self._history.lock:
            documents = self._writable()
            applied = changes.apply(documents, drafts)
            if any(each.is_in_conflict for each in applied):
                return {
                    "changed": {it.draft.key: conflict(it) for it in applied if it.is_in_conflict}
                }
            unsaved = documents.unsaved()
            if unsaved and (errors := self.checker.new_errors(unsaved)):
                # The studio could not open a file that passes a limit, and so could not mend it.
                is_final = any(error.code == "bad-yaml" for error in errors)
                if is_final or data.get("anyway") is not True:
                    return {"errors": [error.message for error in errors], "isFinal": is_final}
            ids = [
                documents.id_of(it.entry.section, it.entry.key, it.entry.value) for it in applied
            ]
            self.checker.hand_over(unsaved)
            self._write(_label(drafts, ids), documents, unsaved)
            self.store.change([], [(draft.key, draft.stamp) for draft in drafts])
        values = [each.entry.value for each in applied]
        was_merged = any(each.merged for each in applied)
        return {"ids": ids, "values": values, "wasMerged": was_merged, "deck": self.deck(request)}

    def uses(self, request: Request) -> object:
        documents = Documents(self._content)
        return changes.uses(documents, _entry(documents, request.json()))

    def delete(self, request: Request) -> object:
        with self._history.lock:
            documents = self._writable()
            entry = _entry(documents, request.json())
            changes.delete(documents, entry)
            self._write(f"deleting {quoted(entry.id)}", documents, documents.unsaved())
        return {"deck": self.deck(request)}

    def undo(self, request: Request) -> object:
        label = self._history.undo(forwards=request.json().get("forwards") is True)
        return {"label": label, "deck": self.deck(request)}

    def upload(self, request: Request) -> object:
        """A picture or a font. No file is ever overwritten."""
        with self._history.lock:
            folder = starting.folder_of(self._content)
            name = place_for(folder, request.get("kind"), request.get("name"), request.body)
            if request.get("kind") == "picture":
                check_picture(name, request.body)
            if not (path := folder / name).exists():
                self._history.write(
                    Step(f"adding {quoted(name)}", {path: None}, {path: request.body})
                )
        return name

    def drop_spreadsheet(self, request: Request) -> object:
        """It stays in memory until its columns are agreed."""
        folder = starting.folder_of(self._content)
        name = place_for(folder, "spreadsheet", request.get("name"), request.body)
        self._dropped = secrets.token_hex(8), name, request.body
        return {"token": self._dropped[0], "file": name}

    def survey(self, request: Request) -> object:
        data = request.json()
        declarations, language = (
            part(data, "declarations", list, []),
            part(data, "language", str, ""),
        )
        return surveyed(*self._spreadsheet(data), declarations, language)

    def use_spreadsheet(self, request: Request) -> object:
        """Declares the sheets of a file, in place of any earlier declarations of it."""
        data = request.json()
        name, held = self._spreadsheet(data)
        wanted = [
            {**part({"it": it}, "it", dict), "file": name}
            for it in part(data, "declarations", list)
        ]
        path = starting.folder_of(self._content) / name
        copy = {} if path.exists() else {path: held}
        if not starting.has_deck(self._content):
            title, language = part(data, "title", str, ""), part(data, "language", str, "en")
            return self._start(
                starting.empty_files(self._content, title, language, sheets=wanted) | copy
            )
        with self._history.lock:
            documents = self._writable()
            old = [it for it in documents.entries("sheets") if it.id.split(", ")[0] == name]
            for entry, declaration in zip(old, wanted, strict=False):
                documents.put(entry, declaration)
            for entry in old[len(wanted) :]:
                documents.remove(entry)
            for declaration in wanted[len(old) :]:
                documents.add("sheets", "", declaration)
            self._write(f"using {quoted(name)}", documents, documents.unsaved() | copy)
        return {}

    def start(self, request: Request) -> object:
        data = request.json()
        if part(data, "from", str) == "starter":
            return self._start(starting.starter_files(self._content))
        title, language = part(data, "title", str, ""), part(data, "language", str, "en")
        return self._start(starting.empty_files(self._content, title, language))

    def _start(self, files: dict[Path, bytes]) -> object:
        with self._history.lock:
            if starting.has_deck(self._content):
                raise Failure("there is a deck here already", "reload the page")
            new = {path: data for path, data in files.items() if not _holds(path, data)}
            # It is no step to undo, since the page would be left with no deck.
            History(self._content).write(Step("", dict.fromkeys(new), new))
        self._live.revisions.has_any(_START_SECONDS)
        return {}

    def _spreadsheet(self, data: Any) -> tuple[str, bytes]:
        token, name, held = self._dropped
        if not (given := part(data, "token", str, "")):
            return read_spreadsheet(self._content, part(data, "file", str))
        if given != token:
            raise Failure("another spreadsheet has been dropped since", "drop this one again")
        return name, held

    def _writable(self) -> Documents:
        documents = Documents(self._content)
        if documents.unreadable:
            message = f"{quoted(documents.unreadable[0].name)} cannot be read, so nothing was saved"
            raise Failure(message, "mend it in a text editor; your changes are kept until then")
        return documents

    def _write(self, label: str, documents: Documents, files: dict[Path, bytes]) -> None:
        if Documents(self._content, files).unreadable:
            raise Failure(
                "the deck could not be read after this, so nothing was saved", "change less"
            )
        if files:
            self._history.write(
                Step(label, {path: documents.before(path) for path in files}, files)
            )


def drafts_in(data: Any) -> list[Draft]:
    return [Draft.of(each) for each in part(data, "drafts", list, [])]


def _entry(documents: Documents, data: Any) -> Stored:
    section, name = part(data, "section", str), part(data, "id", str)
    if section not in (*LISTS, *MAPPINGS):
        raise wrong_request()
    entry = documents.find(section, name, data.get("base"))
    if entry is None or not means(entry.value, data.get("base")):
        raise Failure(f"{quoted(name)} has changed since this page showed it", "look at it again")
    return entry


def _label(drafts: Sequence[Draft], ids: Sequence[str]) -> str:
    if len(drafts) != 1:
        return count(len(drafts), "change")
    name = {"deck": "the settings", "templates": "the design"}.get(
        drafts[0].section, quoted(ids[0])
    )
    return f"adding {name}" if drafts[0].id is None else f"the change to {name}"


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
