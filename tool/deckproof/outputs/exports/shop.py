"""A PNG for each face, in a folder for each kind of card, as print shops take them."""

import re
import unicodedata
from collections.abc import Iterator

from deckproof.graphics.drawing import Face
from deckproof.graphics.pixels import pixels_at, pngs, rendered
from deckproof.graphics.resolution import PRINT_DPI
from deckproof.outputs.exports.job import Files, Job, back_of, shared_back

_LONGEST_NAME = 40


def shop_images(job: Job, bleed: float) -> Files:
    faces = dict(_named_faces(job))
    images = pngs(rendered(list(faces.values()), bleed, pixels_at(PRINT_DPI, bleed)))
    shown = job.progress(list(faces.values()), "Drawing the cards")
    return {name: image for _, name, image in zip(shown, faces, images, strict=True)}


def _named_faces(job: Job) -> Iterator[tuple[str, Face]]:
    for kind, cards in job.by_kind().items():
        back = shared_back(cards)
        if back:
            yield f"{kind}/back.png", back
        digits = max(len(str(len(cards))), 3)
        for number, card in enumerate(cards, 1):
            name = f"{number:0{digits}}-{_plain(card.id)}".rstrip("-")
            yield f"{kind}/fronts/{name}.png", card.front
            if not back:
                yield f"{kind}/backs/{name}.png", back_of(card)


def _plain(text: str) -> str:
    """In letters that every file system and upload form takes."""
    letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_NAME]
