"""A spreadsheet's cards as the text of a YAML file, which keeps all else that the file held."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckproof import limits
from deckproof.content.draft import TooManyFaults
from deckproof.content.sections import SECTIONS, SectionReader
from deckproof.engine.text import caseless
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.sources.decoding import decode
from deckproof.sources.files import Files, is_yaml
from deckproof.sources.node import Node
from deckproof.sources.scalars import as_integer
from deckproof.sources.spreadsheets.declarations import Declared, Options, completed, declared_in
from deckproof.sources.spreadsheets.ids import key_of
from deckproof.sources.spreadsheets.reader import documents, read_tables
from deckproof.sources.spreadsheets.remarks import Refused, Remarks
from deckproof.sources.spreadsheets.table import SheetTable
from deckproof.sources.yaml_reader import Allowance, Unreadable, parse
from deckproof.sources.yaml_writer import OneLine, tidy_yaml
from deckproof.wording import listed, quoted

_INFERRED_KEYS = {"type", "values", "min", "max", "ordered", "label"}
_BY_TYPE: dict[str, Callable[[str], object]] = {"number": int, "flag": "true".__eq__}


class Import:
    """Of one kind of card, into `output`, which joins the deck at `content` if there is one."""

    def __init__(self, output: Path, content: Path | None, remarks: Remarks) -> None:
        self.output, self.remarks = output, remarks
        self.old_text, self.old = _written_before(output)
        self.content = content or _deck_around(output)
        self.others = declared_in(_other_documents(self.content, output) if self.content else [])
        # Beside another cast, such as the starter's, the new one may be meant to replace it.
        if self.others.characters and not content:
            self.others = Declared(self.others.language, fields=self.others.fields)
        self.own = declared_in(self.old)

    def read(self, data: bytes, options: Options) -> tuple[SheetTable, Node]:
        """Raises Refused for a fault in the file, and Doubt where an option must settle it."""
        declared = Declared(
            self.own.language or self.others.language,
            {**self.own.traits, **self.others.traits},
            {**self.own.fields, **self.others.fields},
        )
        (table,) = read_tables(data, options, declared, self.remarks)
        if table.kind == Kind.CHARACTER:
            self._forget_retyped_traits(table)
        (document,) = documents([table])
        self.remarks.notes += table.remarks.notes
        if not document.get(table.kind).items and not self.remarks.has_faults:
            place = table.place(table.sheet.rows[-1])
            self.remarks.fault(f"the table holds no {table.kind}", "add a row for each", place)
        if self.remarks.has_faults:
            raise Refused
        is_foreign = table.language != "en" or _seems_foreign(document.get(table.kind), table.kind)
        if is_foreign and not declared.language:
            self.remarks.note(
                "if the deck is not in English, say so in it, as in `deck: {language: fr}`"
            )
        return table, document

    def _forget_retyped_traits(self, table: SheetTable) -> None:
        """`--column` wins over the declaration that an earlier import wrote."""
        roles = {key_of(it.title, it.number): it.role for it in table.columns if it.given}
        retyped = [
            key
            for key, old in self.own.traits.items()
            if roles.get(key) not in (None, "skip", old.get("type").text)
        ]
        for key in retyped:
            self.remarks.note(f"replaced the declaration of {quoted(key)}, as `--column` asks")
        kept = {key: node for key, node in self.own.traits.items() if key not in retyped}
        self.own = self.own._replace(traits=kept)
        table.declared = table.declared._replace(traits={**kept, **self.others.traits})

    def sections(self, kind: Kind, document: Node) -> dict[str, Any]:
        inferred = document.get("traits").fields
        types = {key: trait.get("type").text for key, trait in inferred.items()}
        traits = self._traits(inferred) if kind == Kind.CHARACTER else {}
        fields = {**self.own.fields, **document.get("fields").fields}
        sections = {
            "traits": {key: _data(node) for key, node in traits.items()},
            "fields": {key: _data(node) for key, node in fields.items() if key not in traits},
            kind.value: [_card(kind, card, types) for card in document.get(kind).items],
        }
        return {key: section for key, section in sections.items() if section}

    def _traits(self, inferred: Mapping[str, Node]) -> dict[str, Node]:
        traits = {}
        for key, old in self.own.traits.items():
            if key in inferred:
                traits[key] = self._widened(key, completed(old, inferred[key]), inferred[key])
            elif old.fields.keys() <= _INFERRED_KEYS:
                self.remarks.note(f"removed the trait {quoted(key)}: no column holds it now")
            else:
                traits[key] = old
                if "from" not in old.fields:
                    self.remarks.note(
                        f"kept the trait {quoted(key)}, though no column holds it now"
                    )
        return traits | {
            key: node for key, node in inferred.items() if key not in (*traits, *self.others.traits)
        }

    def _widened(self, key: str, kept: Node, inferred: Node) -> Node:
        """A kept declaration grows to hold what the sheet has gained."""
        known = {caseless(node.text) for node in kept.get("values").items}
        if new := [it for it in inferred.get("values").items if caseless(it.text) not in known]:
            names = listed(quoted(node.text) for node in new)
            self.remarks.note(f"kept the trait {quoted(key)}, and added {names} to its values")
            kept = kept.with_field("values", (*kept.get("values").items, *new))
        for bound, wider in (("min", min), ("max", max)):
            old, found = as_integer(kept.get(bound).text), as_integer(inferred.get(bound).text)
            if old is not None and found is not None and wider(old, found) != old:
                self.remarks.note(f"kept the trait {quoted(key)}, and made its `{bound}` {found}")
                kept = kept.with_field(bound, found)
        return kept

    def text(self, kind: Kind, sections: dict[str, Any]) -> str:
        replaced = {kind.value, "fields", *(["traits"] if kind == Kind.CHARACTER else [])}
        has_more = any(key not in replaced for document in self.old for key in document.fields)
        if not (has_more or self.own.traits or self.own.fields):
            return tidy_yaml(sections, self.output)
        from deckproof.sources.yaml_edit import rewritten
        from deckproof.sources.yaml_edit_tree import typed_documents

        typed = typed_documents(self.old_text)
        wanted = [
            {key: data for key, data in document.data.items() if key not in replaced}
            for document in typed
        ]
        order = [key for key in typed[0].data if key in wanted[0] or key in sections]
        wanted[0] = dict.fromkeys(order) | wanted[0] | sections
        return rewritten(self.old_text, typed, wanted)


def _written_before(output: Path) -> tuple[str, list[Node]]:
    """The text and the documents of the file that is there, if it is content."""
    if not output.is_file():
        return "", []
    with output.open("rb") as file:
        text = decode(file.read(limits.DECK_BYTES)).text
    try:
        found = parse(output.as_posix(), text, Allowance(), lambda finding: None)
    except Unreadable as error:
        if any(f"\n{key}:" in f"\n{text}" for key in SECTIONS if key not in list(Kind)):
            fault = error.finding
            message = (
                f"{output}:{fault.place.line}: {fault.message}, so its declarations cannot be kept"
            )
            raise Failure(message, "mend the file, or delete it") from error
        return "", []
    return (text, found) if all(document.fields for document in found) else ("", [])


def _deck_around(output: Path) -> Path | None:
    """A folder called `content`, or else the file's own if something there says it is a deck."""
    folders = Path(os.path.realpath(output)).parents
    if named := next((folder for folder in folders if folder.name == "content"), None):
        return named
    with suppress(OSError):
        for path in (it for it in folders[0].iterdir() if is_yaml(it) and it.name != output.name):
            with suppress(Failure):
                keys = {key for document in _written_before(path)[1] for key in document.fields}
                if "deck" in keys or ("traits" in keys and Kind.CHARACTER not in keys):
                    return folders[0]
    return None


def without(content: Path, output: Path) -> Files:
    """The deck as it would be if the file to be replaced were empty."""
    real, home = Path(os.path.realpath(output)), Path(os.path.realpath(content))
    is_inside = real != home and real.is_relative_to(home)
    return Files(content, {content / real.relative_to(home): b""} if is_inside else {})


def _other_documents(content: Path, output: Path) -> list[Node]:
    """Their faults are for `check` to find."""
    try:
        return SectionReader(without(content, output)).documents()
    except (Failure, TooManyFaults, OSError):
        return []


def _data(node: Node) -> Any:
    if isinstance(node.value, dict):
        return OneLine({key: _data(child) for key, child in node.value.items()})
    return [_data(item) for item in node.value] if isinstance(node.value, tuple) else node.value


def _card(kind: Kind, card: Node, types: dict[str, str]) -> object:
    data = _data(card)
    data |= {key: _BY_TYPE[name](data[key]) for key, name in types.items() if name in _BY_TYPE}
    for language, words in data.get("translations", {}).items() if kind == Kind.WORD else ():
        data["translations"][language] = words if words[1:] else words[0]
    if kind == Kind.WORD and list(data) == ["word"] and isinstance(data["word"], str):
        return data["word"]
    return dict(data) if kind == Kind.RULE else data


def _seems_foreign(cards: Node, kind: Kind) -> bool:
    """An English table has an accent here and there at most."""
    text = "".join(card.get(kind.main_key).text[:50] for card in cards.items[:100])
    letters = "".join(filter(str.isalpha, text))
    return sum(not letter.isascii() for letter in letters) > max(len(letters) / 50, 4)
