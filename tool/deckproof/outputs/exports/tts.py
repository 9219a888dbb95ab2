"""Tabletop Simulator takes sheets of faces, and a saved object that makes decks of them."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from PIL import Image

from deckproof.cards.canvas import Card
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import INCH, Size
from deckproof.graphics.pixels import pngs, rendered
from deckproof.graphics.resolution import PRINT_DPI
from deckproof.outputs.exports.job import Files, Job, back_of, shared_back

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_MOST_PIXELS = 4096
MOST_CARDS = _COLUMNS[-1] * _ROWS[-1]


class Grid(NamedTuple):
    columns: int
    rows: int

    def cell(self, size: Size) -> tuple[int, int]:
        longest = max(self.columns * size.width, self.rows * size.height)
        zoom = min(_MOST_PIXELS / longest, PRINT_DPI / INCH)
        # Whole pixels, so that no card shares a row of them with its neighbour.
        return math.floor(round(size.width * zoom, 6)), math.floor(round(size.height * zoom, 6))


def grid_for(count: int, size: Size) -> Grid:
    """The grid with the sharpest cards, and of those the smallest."""
    grids = (
        Grid(columns, rows) for columns in _COLUMNS for rows in _ROWS if columns * rows >= count
    )
    return max(grids, key=lambda grid: (grid.cell(size), -grid.columns * grid.rows, grid.columns))


def sheet(faces: Sequence[Face], grid: Grid, progress: Iterable[Face]) -> Image.Image:
    width, height = grid.cell(faces[0].size)
    whole = Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
    images = rendered(faces, 0, lambda _: (width, height))
    for slot, (_, image) in enumerate(zip(progress, images, strict=True)):
        row, column = divmod(slot, grid.columns)
        whole.paste(image, (column * width, row * height))
    return whole


Json = dict[str, Any]

_IDS_PER_SHEET = 100
_DECK_SPACING = 3
_UPSIDE_DOWN = 180


def export(job: Job) -> Files:
    files: Files = {}
    names, piles, number = job.deck.printed_names(), [], 0
    kinds = {kind: list(_evenly_split(cards)) for kind, cards in job.by_kind().items()}
    sheets = pngs(_sheets(job, kinds))
    for place, (kind, parts) in enumerate(kinds.items()):
        objects = []
        for part in parts:
            number += 1
            custom = {str(number): _add_sheets(job, files, kind, part, sheets)}
            objects += [
                {
                    **_object("Card", _nickname(card, names), place),
                    "CardID": number * _IDS_PER_SHEET + slot,
                    "CustomDeck": custom,
                }
                for slot, card in enumerate(part)
            ]
        piles.append(objects[0] if len(objects) == 1 else _pile(kind, objects, place))
    saved = {"SaveName": _literal(job.deck.settings.title), "ObjectStates": piles}
    return files | {"saved-object.json": json.dumps(saved, indent=2).encode() + b"\n"}


def _nickname(card: Card, names: Mapping[tuple[str, str], str]) -> str:
    return " / ".join(names.get((card.kind, name), name) for name in card.entries or [card.id])


def _evenly_split(cards: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """Fewer cards on a sheet get more pixels each."""
    size = math.ceil(len(cards) / math.ceil(len(cards) / MOST_CARDS))
    return (cards[start : start + size] for start in range(0, len(cards), size))


def _sheets(job: Job, kinds: Mapping[str, Sequence[Sequence[Card]]]) -> Iterator[Image.Image]:
    """For each part of each kind, the fronts and then the backs."""
    for kind, parts in kinds.items():
        for cards in parts:
            grid, back = _grid(cards), shared_back(cards)
            fronts = [card.front for card in cards]
            yield sheet(fronts, grid, job.progress(fronts, f"Drawing the {kind}"))
            backs = [back] if back else list(map(back_of, cards))
            yield sheet(
                backs, Grid(1, 1) if back else grid, job.progress(backs, "Drawing their backs")
            )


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
        **_object("DeckCustom", kind.replace("-", " ").capitalize(), place),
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
