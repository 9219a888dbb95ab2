"""deck.json, which docs/deck-format.md describes, and the JavaScript reader beside it."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from deckproof import engine
from deckproof.content.model import Character, Deck, Rule, Trait, Word
from deckproof.engine.games import games_document
from deckproof.engine.values import text_json
from deckproof.kinds import Kind
from deckproof.rules.cast import folded_card
from deckproof.rules.judge import Judge

FORMAT = 1

Document = dict[str, Any]
Faces = Mapping[str, Mapping[str, str]]

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def deck_document(deck: Deck, judges: Mapping[str, Judge], faces: Faces | None = None) -> Document:
    """`faces` holds a digest of each printed card, by kind and id."""
    head = {"format": FORMAT, "title": deck.settings.title, "language": deck.settings.language}
    body = {
        "traits": {trait.id: _trait(trait) for trait in deck.traits},
        "games": games_document(),
        Kind.CHARACTER: [_character(character) for character in deck.characters],
        Kind.RULE: [_rule(rule, judges[rule.id]) for rule in deck.rules],
        Kind.WORD: [_word(word) for word in deck.words],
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
    return Path(engine.__file__).with_name("deck.mjs").read_text("utf-8").encode()


def _spread(value: object, levels: int) -> str:
    if levels and value and isinstance(value, list):
        return "[\n" + ",\n".join(f" {_compact(item)}" for item in value) + "\n]"
    if levels and value and isinstance(value, dict):
        lines = (f" {_compact(key)}:{_spread(item, levels - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"
    return _compact(value)


def _trait(trait: Trait) -> Document:
    bounds = {"min": trait.minimum, "max": trait.maximum}
    return {
        "type": trait.type,
        "label": trait.label,
        **({"values": list(trait.values)} if trait.values else {}),
        **{key: bound for key, bound in bounds.items() if bound is not None},
        "hidden": trait.hidden,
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


def _rule(rule: Rule, judge: Judge) -> Document:
    table = judge.table
    return {
        "id": rule.id,
        "text": rule.text,
        "level": rule.level,
        "predicate": rule.predicate,
        "logic": judge.logic,
        "table": table and {"class_of": [*table.class_of], "next": [[*row] for row in table.next]},
    }


def _word(word: Word) -> Document:
    extras = {
        "clues": list(word.clues),
        "family": list(word.family),
        "translations": {language: list(texts) for language, texts in word.translations.items()},
    }
    return {"id": word.id, "word": word.word, **{key: it for key, it in extras.items() if it}}
