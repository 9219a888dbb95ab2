"""deck.json, which docs/deck-format.md describes."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from deckproof.cards.characters.tints import choose_tinting
from deckproof.content.model import Character, Deck, Entry, Rule, Trait, TraitValue, Word
from deckproof.engine.games import games_document
from deckproof.engine.javascript import engine_bytes
from deckproof.engine.values import text_json
from deckproof.kinds import Kind
from deckproof.rules.cardset import members
from deckproof.rules.cast import folded_card
from deckproof.rules.judge import Judge

FORMAT = 1
MOST_STARTER_LETTERS = 1_000_000
"""Past this the starters are left out, since they could make the file too large for a reader."""

Document = dict[str, Any]
Faces = Mapping[str, Mapping[str, str]]

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def deck_document(deck: Deck, judges: Mapping[str, Judge], faces: Faces | None = None) -> Document:
    """`faces` holds a digest of each printed card, by kind and id."""
    head = {"format": FORMAT, "title": deck.settings.title, "language": deck.settings.language}
    tints, starters = _tints(deck), _starters(deck, judges)
    body = {
        "traits": {trait.id: _trait(trait, tints.get(trait.id, {})) for trait in deck.traits},
        "games": games_document(),
        Kind.CHARACTER: [_character(card) | _fields(card) for card in deck.characters],
        Kind.RULE: [
            _rule(rule, judges[rule.id], starters.get(rule.id)) | _fields(rule)
            for rule in deck.rules
        ],
        Kind.WORD: [_word(word) | _fields(word) for word in deck.words],
    }
    digest = sha256(_compact(head | body).encode()).hexdigest()
    printed = {"faces": {kind: dict(cards) for kind, cards in faces.items()}} if faces else {}
    return {**head, "digest": digest, **body, **printed}


def deck_bytes(document: Document) -> bytes:
    """One line for each card, so that a diff shows just the cards that changed."""
    lines = [
        f"{_compact(key)}:{_spread(value, 2 if key == 'faces' else 1)}"
        for key, value in document.items()
    ]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def reader_bytes() -> bytes:
    return engine_bytes()


def _spread(value: object, levels: int) -> str:
    if levels and value and isinstance(value, list):
        return "[\n" + ",\n".join(f" {_compact(item)}" for item in value) + "\n]"
    if levels and value and isinstance(value, dict):
        lines = (f" {_compact(key)}:{_spread(item, levels - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"
    return _compact(value)


def _tints(deck: Deck) -> dict[str, Mapping[TraitValue, str]]:
    """The colours that the cards print in, under the one trait that gives them."""
    printed = [trait for trait in deck.traits if trait.is_printed]
    values = {trait.id: trait.values or sorted(trait.tally(deck.characters)) for trait in printed}
    tinting = choose_tinting(printed, values, deck.settings.language)
    return {tinting.trait.id: tinting.colours} if tinting else {}


def _starters(deck: Deck, judges: Mapping[str, Judge]) -> dict[str, list[str]]:
    ids = [character.id for character in deck.characters]
    if len(_compact(ids)) * len(deck.rules) > MOST_STARTER_LETTERS:
        return {}
    return {rule.id: [ids[i] for i in members(judges[rule.id].starters)] for rule in deck.rules}


def _by_value(texts: Mapping[TraitValue, str | None]) -> dict[str, str]:
    """A number or a flag is a key as JSON writes it."""
    return {
        value if isinstance(value, str) else _compact(value): text
        for value, text in texts.items()
        if text
    }


def _unless_empty(**keys: object) -> Document:
    return {key: value for key, value in keys.items() if value}


def _fields(entry: Entry) -> Document:
    return _unless_empty(fields=dict(entry.fields))


def _trait(trait: Trait, tints: Mapping[TraitValue, str]) -> Document:
    labels = {value: trait.label_of(value) for value in trait.art}
    bounds = {"min": trait.minimum, "max": trait.maximum}
    return {
        "type": trait.type,
        "label": trait.label,
        **_unless_empty(values=list(trait.values)),
        **{key: bound for key, bound in bounds.items() if bound is not None},
        "hidden": trait.hidden,
        **_unless_empty(labels=_by_value(labels), tints=_by_value(tints)),
    }


def _character(character: Character) -> Document:
    return {
        "id": character.id,
        "name": character.name,
        "traits": {key: _value(value) for key, value in character.traits.items()},
        "folded": {key: _value(value) for key, value in folded_card(character).items()},
    }


def _value(value: object) -> object:
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    return text_json(value) if isinstance(value, str) else value


def _rule(rule: Rule, judge: Judge, starters: list[str] | None) -> Document:
    table = judge.table
    return {
        "id": rule.id,
        "text": rule.text,
        "level": rule.level,
        "predicate": rule.predicate,
        "logic": judge.logic,
        "table": table and {"class_of": [*table.class_of], "next": [[*row] for row in table.next]},
        **({} if starters is None else {"starters": starters}),
    }


def _word(word: Word) -> Document:
    extras = _unless_empty(
        clues=list(word.clues),
        family=list(word.family),
        translations={language: list(texts) for language, texts in word.translations.items()},
    )
    return {"id": word.id, "word": word.word, **extras}
