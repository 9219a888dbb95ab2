"""Tabletop Simulator takes sheets of faces, and a saved object that makes decks of them."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from zlib import crc32

from PIL.Image import Image

from deckproof.content.model import Deck
from deckproof.graphics.drawing import Card
from deckproof.graphics.pixels import pngs
from deckproof.outputs.exports.job import Files, Job, back_of, shared_back
from deckproof.outputs.exports.tts_sheet import MOST_CARDS, Grid, grid_for, sheet

Json = dict[str, Any]

_IDS_PER_SHEET = 100
_DECK_SPACING = 3
_UPSIDE_DOWN = 180


def export(job: Job) -> Files:
    files: Files = {}
    names, piles, number = _names(job.deck), [], 0
    kinds = {kind: list(_evenly_split(cards)) for kind, cards in job.by_kind().items()}
    sheets = pngs(_sheets(job, kinds))
    for place, (kind, parts) in enumerate(kinds.items()):
        objects = []
        for part in parts:
            number += 1
            custom = {str(number): _add_sheets(job, files, kind, part, sheets)}
            objects += [
                {
                    **_object("Card", names.get((kind, card.id), card.id), place),
                    "CardID": number * _IDS_PER_SHEET + slot,
                    "CustomDeck": custom,
                }
                for slot, card in enumerate(part)
            ]
        piles.append(objects[0] if len(objects) == 1 else _pile(kind, objects, place))
    saved = {"SaveName": _literal(job.deck.settings.title), "ObjectStates": piles}
    return files | {"saved-object.json": json.dumps(saved, indent=2).encode() + b"\n"}


def _names(deck: Deck) -> dict[tuple[str, str], str]:
    return {
        **{("characters", character.id): character.name for character in deck.characters},
        **{("rules", rule.id): rule.text for rule in deck.rules},
        **{("words", word.id): word.word for word in deck.words},
    }


def _evenly_split(cards: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """Fewer cards on a sheet get more pixels each."""
    size = math.ceil(len(cards) / math.ceil(len(cards) / MOST_CARDS))
    return (cards[start : start + size] for start in range(0, len(cards), size))


def _sheets(job: Job, kinds: Mapping[str, Sequence[Sequence[Card]]]) -> Iterator[Image]:
    """For each part of each kind, the fronts and then the backs."""
    for kind, parts in kinds.items():
        for cards in parts:
            grid, back = _grid(cards), shared_back(cards)
            fronts = [card.front for card in cards]
            yield sheet(fronts, grid, job.progress(fronts, f"{kind} fronts"))
            backs = [back] if back else list(map(back_of, cards))
            yield sheet(backs, Grid(1, 1) if back else grid, job.progress(backs, f"{kind} back"))


def _grid(cards: Sequence[Card]) -> Grid:
    return grid_for(len(cards), cards[0].front.size)


def _add_sheets(
    job: Job, files: Files, kind: str, cards: Sequence[Card], sheets: Iterator[bytes]
) -> Json:
    def add(side: str) -> str:
        data = next(sheets)
        # The program caches a picture by its URL, so a changed sheet needs a new name.
        name = f"{kind}-{side}-{crc32(data):08x}.png"
        files[name] = data
        return job.address + name

    grid = _grid(cards)
    return {
        "FaceURL": add("fronts"),
        "BackURL": add("back"),
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        "BackIsHidden": True,
        "UniqueBack": shared_back(cards) is None,
    }


def _pile(kind: str, cards: list[Json], place: int) -> Json:
    return {
        **_object("DeckCustom", kind.capitalize(), place),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: entry for card in cards for key, entry in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _object(name: str, nickname: str, place: int) -> Json:
    """Face down and nameless until it is turned, since rules and words are secrets."""
    position = {"posX": place * _DECK_SPACING, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": _UPSIDE_DOWN, "rotZ": _UPSIDE_DOWN}
    return {
        "Name": name,
        "Nickname": _literal(nickname),
        "Transform": {**position, **rotation, "scaleX": 1, "scaleY": 1, "scaleZ": 1},
        "HideWhenFaceDown": True,
        "Hands": name == "Card",
    }


def _literal(text: str) -> str:
    """The program reads `[b]` as markup, unless something invisible follows the bracket."""
    return text.replace("[", "[\u200b")
