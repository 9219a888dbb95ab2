"""From deck.json to a `Deck`. Unknown keys are ignored, and any damage is refused with its path."""

import os
from collections.abc import Callable, Mapping
from dataclasses import fields
from itertools import chain
from typing import Any, TypeVar

from deckproof.engine.deck import Deck
from deckproof.engine.errors import DeckError
from deckproof.engine.field import Field
from deckproof.engine.games import I_KNOW_YOU_DONT, TO_ME, IKnowSetup, ToMeSetup
from deckproof.engine.parts import Character, Rule, Table, Trait, Word
from deckproof.engine.source import parse_file
from deckproof.engine.tree_check import FIELD_KINDS, TEXT, check_tree
from deckproof.engine.values import LARGEST, text_of

T = TypeVar("T")

FORMAT = 1
MOST_ENTRIES = 20_000
MOST_TRAITS = 200
MOST_AT_A_TABLE = 99


def load_deck(source: str | os.PathLike[str] | Mapping[str, Any]) -> Deck:
    """Read a deck from the path of a deck.json, or from its parsed JSON."""
    if not isinstance(source, str | os.PathLike):
        return _deck(Field(source))
    try:
        return _deck(Field(parse_file(source)))
    except DeckError as error:
        raise DeckError(f"{os.fspath(source)}: {error}") from error


def _deck(top: Field) -> Deck:
    if (version := top.get("format").whole(1, LARGEST)) > FORMAT:
        raise DeckError(
            f"the deck is of format {version}, and this deckproof reads format {FORMAT}: "
            "upgrade deckproof"
        )
    traits = {key: _trait(key, it) for key, it in top.get("traits").fields(MOST_TRAITS).items()}
    characters = _by_id(top.get("characters"), lambda entry: _character(entry, traits))
    place_of = {card: place for place, card in enumerate(characters)}
    kinds = {trait.id: FIELD_KINDS[trait.type] for trait in traits.values()} | {"name": TEXT}

    def read_rule(entry: Field) -> Rule:
        check_tree(entry.get("logic"), kinds)
        return Rule(
            id=entry.get("id").text(),
            text=entry.get("text").text(),
            level=_optional(entry.get("level"), Field.text),
            predicate=entry.get("predicate").text(),
            logic=entry.get("logic").value,
            table=_optional(entry.get("table"), lambda table: _table(table, place_of)),
            characters=characters,
            fields=_named_texts(entry.get("fields", {})),
        )

    return Deck(
        title=top.get("title").text(),
        language=top.get("language").text(),
        digest=top.get("digest").text(),
        traits=traits,
        characters=characters,
        rules=_by_id(top.get("rules"), read_rule),
        words=_by_id(top.get("words"), _word),
        i_know=_i_know_setup(top.get("games").get(I_KNOW_YOU_DONT)),
        to_me=_to_me_setup(top.get("games").get(TO_ME)),
        faces={
            kind: _named_texts(cards)
            for kind, cards in top.get("faces", {}).fields(MOST_TRAITS).items()
        },
    )


def _optional(field: Field, read: Callable[[Field], T]) -> T | None:
    return None if field.value is None else read(field)


def _by_id(entries: Field, read: Callable[[Field], T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for entry in entries.items(MOST_ENTRIES):
        if (key := entry.get("id").text()) in found:
            entry.get("id").refuse("repeats an earlier id")
        found[key] = read(entry)
    return found


def _named_texts(field: Field) -> dict[str, str]:
    return {name: text.text() for name, text in field.fields(MOST_ENTRIES).items()}


def _number(field: Field) -> int:
    return field.whole(-LARGEST, LARGEST)


def _trait(key: str, entry: Field) -> Trait:
    if key == "name":
        entry.refuse("cannot be a trait")
    return Trait(
        id=key,
        type=entry.get("type").one_of(*FIELD_KINDS),
        label=entry.get("label", key).text(),
        hidden=entry.get("hidden", False).flag(),
        values=entry.get("values", []).texts(),
        minimum=_optional(entry.get("min"), _number),
        maximum=_optional(entry.get("max"), _number),
        labels=_named_texts(entry.get("labels", {})),
        tints=_named_texts(entry.get("tints", {})),
    )


def _character(entry: Field, traits: Mapping[str, Trait]) -> Character:
    printed, folded = entry.get("traits"), entry.get("folded")
    return Character(
        id=entry.get("id").text(),
        name=entry.get("name").text(),
        traits={key: _printed(printed.get(key), trait) for key, trait in traits.items()},
        folded={key: _folded(folded.get(key), trait.type) for key, trait in traits.items()}
        | {"name": _folded(folded.get("name"), "choice")},
        fields=_named_texts(entry.get("fields", {})),
    )


def _printed(value: Field, trait: Trait) -> str | int | bool | tuple[str, ...]:
    if trait.type in ("flag", "number"):
        return value.flag() if trait.type == "flag" else _number(value)
    held = value.texts() if trait.type == "set" else (value.text(),)
    if not trait.value_set.issuperset(held):
        value.refuse("is not among its trait's `values`")
    return held if trait.type == "set" else held[0]


def _folded(value: Field, trait_type: str) -> object:
    if trait_type in ("flag", "number"):
        return value.flag() if trait_type == "flag" else _number(value)
    if trait_type == "set":
        return tuple(text_of(item.letters()) for item in value.items(MOST_ENTRIES))
    return text_of(value.letters())


def _table(table: Field, place_of: Mapping[str, int]) -> Table:
    rows = table.get("next").grid()
    if not all(map(range(-1, len(rows)).__contains__, chain.from_iterable(rows))):
        table.get("next").refuse(f"should hold only states from -1 to {len(rows) - 1}")
    return Table(place_of, table.get("class_of").wholes(len(place_of), 0, len(rows[0]) - 1), rows)


def _word(entry: Field) -> Word:
    if not entry.get("word").text().strip():
        entry.get("word").refuse("is blank")
    translations = entry.get("translations", {}).fields(MOST_ENTRIES)
    return Word(
        id=entry.get("id").text(),
        word=entry.get("word").text(),
        clues=entry.get("clues", []).texts(),
        family=entry.get("family", []).texts(),
        translations={language: words.texts() for language, words in translations.items()},
        fields=_named_texts(entry.get("fields", {})),
    )


def _counts(game: Field, setup: type[IKnowSetup | ToMeSetup]) -> dict[str, int]:
    """Every number but the charts."""
    names = [number.name for number in fields(setup) if number.type is int]
    counts = {
        name: game.get(name).whole(0, MOST_ENTRIES if name.endswith("_cards") else MOST_AT_A_TABLE)
        for name in names
    }
    game.get("min_players").whole(2, counts["max_players"])
    return counts


def _i_know_setup(game: Field) -> IKnowSetup:
    for name in ("hand_size", "final_choices"):
        game.get(name).whole(1, MOST_AT_A_TABLE)
    return IKnowSetup(**_counts(game, IKnowSetup))


def _to_me_setup(game: Field) -> ToMeSetup:
    counts = _counts(game, ToMeSetup)
    fewest, holders = counts["min_players"], counts["holders"]
    return ToMeSetup(
        **counts,
        holders_by_players={
            str(players): game.get("holders_by_players").get(str(players)).whole(players, holders)
            for players in range(fewest, counts["max_players"] + 1)
        },
        pawns_by_holders={
            str(used): game.get("pawns_by_holders").get(str(used)).whole(1, MOST_AT_A_TABLE)
            for used in range(fewest, holders + 1)
        },
    )
