"""Reads the `editions` section, and says which settings and cards one edition has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckproof import limits
from deckproof.content.draft import Draft, texts
from deckproof.content.model import Character, Deck, Entry, Example, Rule
from deckproof.content.schema_errors import bad_field
from deckproof.engine.text import caseless
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS
from deckproof.sources.node import Node
from deckproof.wording import closest, did_you_mean, quoted

CardKeys = frozenset[tuple[str, str]]
"""Cards, by kind and id."""

_FOLDER_NAME = re.compile(r"\w([\w .+-]{0,60}\w)?")


class Choice(NamedTuple):
    """With neither, every card in the deck's own language."""

    edition: str | None = None
    language: str | None = None


WHOLE_DECK = Choice()


def read_editions(section: Node, deck: Deck, draft: Draft) -> dict[str, list[Node]]:
    """Each sound edition, after all those that it expands."""
    editions: dict[str, list[Node]] = {}
    for name, node in section.fields.items():
        place = node.key_place or node.place
        if len(editions) == limits.EDITIONS:
            message = f"the deck passes the limit of {limits.EDITIONS} editions"
            draft.add(Finding("bad-yaml", message, "split it into several decks", place))
            break
        chain, faults = _chain(node, section.fields)
        if not _FOLDER_NAME.fullmatch(name):
            message = f"{quoted(name)} could not be the name of an edition's folder"
            faults.append(bad_field(message, "use letters, digits and hyphens", place))
        elif caseless(name) in map(caseless, editions):
            message = f"there is already an edition {quoted(name)}"
            faults.append(Finding("duplicate", message, "give it another name", place))
        if not draft.losses.kinds:
            faults += _selection_faults(node, deck)
        draft.report(faults)
        if not faults and not node.rejected:
            editions[name] = chain
    return editions


def _chain(edition: Node, editions: Mapping[str, Node]) -> tuple[list[Node], list[Finding]]:
    chain = [edition]
    while name := (expands := chain[0].get("expands")).text:
        if name not in editions:
            message = f"there is no edition {quoted(name)}"
            return chain, [bad_field(message, did_you_mean(name, editions), expands.place)]
        if any(editions[name] is link for link in chain) or len(chain) > limits.EDITIONS:
            message = f"the edition {quoted(name)} expands itself"
            return chain, [bad_field(message, "remove one `expands`", expands.place)]
        chain.insert(0, editions[name])
    return chain, []


def _selection_faults(edition: Node, deck: Deck) -> list[Finding]:
    faults, only = [], edition.get("only")
    for name, wanted in only.fields.items():
        if name not in deck.fields:
            hint = did_you_mean(name, deck.fields) or "declare it under `fields`"
            place = wanted.key_place or wanted.place
            faults.append(bad_field(f"{quoted(name)} is not a declared field", hint, place))
            continue
        held = dict.fromkeys(it.fields[name] for _, it in _cards(deck) if name in it.fields)
        spellings = set(map(caseless, held))
        for value in wanted.items:
            if caseless(value.text) not in spellings and not value.rejected:
                message = f"no card's {quoted(name)} is {quoted(value.text)}"
                hint = did_you_mean(value.text, held)
                if not closest(value.text, held):
                    default = quoted(f"fields: {{{name}: {{default: {value.text}}}}}", 200)
                    hint += f"{'; or ' * bool(hint)}give it to every card that has none: {default}"
                faults.append(bad_field(message, hint, value.place))
    if only.fields and not faults and not selected([edition], deck):
        faults.append(bad_field("no card has all of these", "ask for less", only.place))
    return faults


def _cards(deck: Deck) -> Iterator[tuple[str, Entry]]:
    return ((kind, entry) for kind in WRITTEN_KINDS for entry in deck.entries(kind))


def selected(editions: Sequence[Node], deck: Deck) -> CardKeys:
    """The cards that any of the editions has."""
    tests = [
        {name: set(map(caseless, texts(node))) for name, node in each.get("only").fields.items()}
        for each in editions
    ]
    return frozenset(
        (kind, card.id)
        for kind, card in _cards(deck)
        for test in tests
        if all(caseless(card.fields.get(name, "")) in test[name] for name in test)
    )


def overridden(settings: Node, editions: Sequence[Node], own_language: str) -> Node:
    """The `deck` section as an edition has it. Mappings such as `phrases` are joined by key."""
    fields, language = dict(settings.fields), own_language
    for edition in editions:
        language = edition.get("language").text or language

        def spoken(text: Node, language: str = language) -> Node:
            """An edition's plain text is in the edition's language."""
            return text if text.fields or not text.text else text.holding({language: text})

        for key, node in edition.fields.items():
            if key == "title":
                node = spoken(node)
            elif key == "phrases":
                node = node.holding({name: spoken(text) for name, text in node.fields.items()})
            if key in ("phrases", "colours", "thresholds") and key in fields:
                node = node.holding({**fields[key].fields, **node.fields})
            if key not in ("only", "expands"):
                fields[key] = node
    return settings.holding(fields)


def subset(deck: Deck, own: Deck, kept: CardKeys | None) -> Deck:
    """`own` is the whole deck in its own language, for which the rules' examples were written."""
    if kept is not None:
        entries = {
            kind.value: tuple(it for it in deck.entries(kind) if (kind, it.id) in kept)
            for kind in WRITTEN_KINDS
        }
        deck = replace(deck, **entries)  # type: ignore[arg-type]
    names = {card.id: card.name for card in own.characters}
    alike = [card for card in deck.characters if card.name == names.get(card.id)]
    predicates = {rule.id: rule.predicate for rule in own.rules}

    def usable(rule: Rule) -> Sequence[Character]:
        if rule.predicate != predicates.get(rule.id):
            return ()
        return alike if "name" in rule.predicate else deck.characters

    return replace(deck, rules=tuple(_among(rule, usable(rule)) for rule in deck.rules))


def _among(rule: Rule, characters: Sequence[Character]) -> Rule:
    """An example that needs another character is emptied, so that the rest keep their numbers."""
    ids = {card.id for card in characters}
    examples = (
        it if ids >= {*it.line, *it.accepts, *it.rejects} else Example() for it in rule.examples
    )
    pictured = rule.pictured if ids.issuperset(rule.pictured) else ()
    return replace(rule, examples=tuple(examples), pictured=pictured)
