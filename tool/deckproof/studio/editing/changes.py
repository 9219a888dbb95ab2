"""What saving a draft or deleting an entry does to the deck, beyond that one entry."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckproof.engine.text import caseless
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.yaml_edit_tree import Data
from deckproof.sources.yaml_edit_values import means
from deckproof.studio.editing.documents import MAPPINGS, Documents, Stored
from deckproof.studio.editing.drafts import Draft, Merged, merged
from deckproof.studio.messages import part
from deckproof.wording import count, quoted


class Applied(NamedTuple):
    draft: Draft
    entry: Stored
    theirs: Data = None
    """The entry as it now is on disk, if it has changed since the draft began."""
    merged: Merged | None = None
    is_gone: bool = False

    @property
    def is_in_conflict(self) -> bool:
        return self.is_gone or bool(self.merged and self.merged.clashes)


def apply(documents: Documents, drafts: Sequence[Draft]) -> list[Applied]:
    """Where a draft and the disk clash, the draft wins. The caller must not save that unasked."""
    return [_applied(documents, draft) for draft in drafts]


def _applied(documents: Documents, draft: Draft) -> Applied:
    entry = None if draft.id is None else documents.find(draft.section, draft.id, draft.base)
    if entry is None:
        name = draft.id or part(draft.extra, "name", str, "").strip()
        entry = documents.add(draft.section, name, draft.value)
        if draft.section == "traits" and not draft.value.get("from"):
            fill = _first_value(draft.value)
            _change_all(documents, Kind.CHARACTER, lambda card: card | {name: card.get(name, fill)})
        return Applied(draft, entry, is_gone=draft.id is not None)
    theirs = entry.value
    both = None if means(theirs, draft.base) else merged(draft.base, draft.value, theirs)
    value = both.mine if both else draft.value
    is_character = draft.section == Kind.CHARACTER and isinstance(value, dict)
    if (
        is_character
        and not value.get("id")
        and documents.id_of(entry.section, 0, value) != entry.id
    ):
        # Rules' examples, and decks that are already printed, know the card by its id.
        value = {"id": entry.id, **value}
    documents.put(entry, value)
    if draft.section == "traits":
        _rename_values(documents, entry.id, part(draft.extra, "renamed", dict, {}))
    return Applied(draft, entry, theirs if both else None, both)


def uses(documents: Documents, entry: Stored) -> list[str]:
    """What else deleting the entry changes or breaks, in sentences."""
    if entry.section == Kind.CHARACTER:
        return list(_uses_of_character(documents, entry))
    if entry.section not in MAPPINGS:
        return []
    cards = sum(
        entry.id in card.value for kind in WRITTEN_KINDS for card in _dicts(documents, kind)
    )
    said = [f"It is taken off {count(cards, 'card')}."] * (
        entry.section != "editions" and cards > 0
    )
    word = re.compile(rf"[.{{']{re.escape(entry.id)}\b")
    for section, key in ((Kind.RULE, "predicate"), ("traits", "from"), ("editions", "")):
        for other in _dicts(documents, section):
            if other is not entry and word.search(
                repr(other.value.get(key) if key else other.value)
            ):
                said.append(f"The {section[:-1]} {quoted(other.id)} uses it, and must be changed.")
    is_drawn = word.search(repr(documents.entries("templates")[0].value))
    return said + ["The cards' design uses it, and must be changed."] * bool(is_drawn)


def delete(documents: Documents, entry: Stored) -> None:
    documents.remove(entry)
    if entry.section == Kind.CHARACTER:
        _change_all(documents, Kind.RULE, lambda rule: _without_character(rule, entry.id))
    elif entry.section in ("traits", "fields"):
        for kind in WRITTEN_KINDS if entry.section == "fields" else [Kind.CHARACTER]:
            _change_all(documents, kind, lambda it: {k: it[k] for k in it if k != entry.id})


def _first_value(trait: Data) -> Data:
    """What every character starts with, so that the deck stays whole."""
    kind, values = trait.get("type"), _list(trait, "values")
    if kind == "number":
        return next((trait[end] for end in ("min", "max") if trait.get(end) is not None), 0)
    return False if kind == "flag" else [] if kind == "set" else next(iter(values), None)


def _dicts(documents: Documents, section: str) -> list[Stored]:
    return [entry for entry in documents.entries(section) if isinstance(entry.value, dict)]


def _change_all(documents: Documents, section: str, change: Callable[[Data], Data]) -> None:
    for entry in _dicts(documents, section):
        if (value := change(entry.value)) != entry.value:
            documents.put(entry, value)


def _rename_values(documents: Documents, trait: str, renamed: dict[str, Data]) -> None:
    """The characters that have a value follow it, and so do predicates that name it."""
    new = {caseless(old): name for old, name in renamed.items() if isinstance(name, str)}
    reads = re.compile(rf"\.{re.escape(trait)}\b")

    def value(old: Data) -> Data:
        if isinstance(old, list):
            return list(map(value, old))
        return new.get(caseless(old), old) if isinstance(old, str) else old

    def literal(match: re.Match[str]) -> str:
        name = value(match[2])
        return repr(name) if match[1] in name or "\\" in name else match[1] + name + match[1]

    def rule(old: Data) -> Data:
        predicate = old.get("predicate")
        if not (isinstance(predicate, str) and reads.search(predicate)):
            return old
        # Where another trait is read too, a text may be that trait's, and a finding must ask.
        others = (it for it in _dicts(documents, "traits") if f".{it.id}" in predicate)
        shared = (
            str(each) for it in others if it.id != trait for each in _list(it.value, "values")
        )
        if new.keys() & set(map(caseless, shared)):
            return old
        return old | {"predicate": re.sub(r"""(["'])([^\\]*?)\1""", literal, predicate)}

    if new:
        _change_all(
            documents,
            Kind.CHARACTER,
            lambda it: it | {trait: value(it[trait])} if trait in it else it,
        )
        _change_all(documents, Kind.RULE, rule)


def _names(documents: Documents, entry: Stored) -> set[str]:
    name = entry.value.get("name") if isinstance(entry.value, dict) else None
    return {caseless(entry.id), caseless(documents.in_own_language(name))} - {""}


def _uses_of_character(documents: Documents, entry: Stored) -> Iterator[str]:
    names = _names(documents, entry)
    for rule in _dicts(documents, Kind.RULE):
        if _without_character(rule.value, entry.id) != rule.value:
            yield f"It is taken out of the examples of the rule {quoted(rule.id)}."
        said = re.findall(r"""["']([^"']*)["']""", str(rule.value.get("predicate")))
        if names & set(map(caseless, said)) and ".name" in str(rule.value.get("predicate")):
            yield f"The rule {quoted(rule.id)} names it, and must be changed."


def _list(holder: Data, key: str) -> list[Data]:
    items = holder.get(key) if isinstance(holder, dict) else None
    return items if isinstance(items, list) else []


def _without_character(rule: Data, character: str) -> Data:
    """An example goes altogether if the card is in its line, or was all that it judged."""

    def others(holder: Data, key: str) -> list[Data]:
        return [card for card in _list(holder, key) if caseless(str(card)) != caseless(character)]

    def holds(holder: Data, key: str) -> bool:
        return others(holder, key) != _list(holder, key)

    examples = []
    for example in _list(rule, "examples"):
        changed = {
            key: others(example, key) for key in ("accepts", "rejects") if holds(example, key)
        }
        kept = example | changed if changed else example
        is_emptied = changed and not (_list(kept, "accepts") or _list(kept, "rejects"))
        examples += [] if is_emptied or holds(example, "line") else [kept]
    dropped = {"pictured"} if holds(rule, "pictured") else set()
    if examples != _list(rule, "examples"):
        rule, dropped = (
            rule | {"examples": examples},
            dropped | (set() if examples else {"examples"}),
        )
    return {key: value for key, value in rule.items() if key not in dropped}
