"""One page that plays both games, and beside it the files that another engine needs."""

import json
import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256

from deckproof.cards.layout import Layout
from deckproof.cards.phrases import untranslated
from deckproof.cards.style import DEFAULT_STYLE
from deckproof.engine.javascript import declarations_bytes, engine_bytes
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import INCH
from deckproof.graphics.pixels import pngs, rendered
from deckproof.outputs.deck_json import deck_bytes, deck_document
from deckproof.outputs.digest import digests
from deckproof.outputs.exports.job import Files, Job, back_of
from deckproof.outputs.web.page import play_page, screen_cards
from deckproof.wording import count

_DPI = 200
_LONGEST_NAME = 200
_UNSAFE = re.compile(r'[\0-\x1f\x7f"%*/:<>?\\|~]|^\.')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")


def export(job: Job) -> Files:
    deck, judges = job.deck, job.judges
    printed = digests(Layout(deck, DEFAULT_STYLE).cards(judges).value)
    if lacking := untranslated(deck, ["web"]):
        job.notes.append(
            f"the page shows {count(len(lacking), 'phrase')} in English; "
            "`deckproof phrases --all` writes them out, ready to translate"
        )
    return {
        "index.html": play_page(deck, judges, job.options.style),
        "deck.json": deck_bytes(deck_document(deck, judges, printed)),
        "deck.mjs": engine_bytes(),
        "deck.d.mts": declarations_bytes(),
        **_pictures(job),
    }


def _pictures(job: Job) -> Files:
    faces: dict[str, Face] = {}
    index: dict[str, dict[str, str]] = {}
    for kind, card_id, path, face in _named_faces(job):
        index.setdefault(kind, {})[card_id] = path
        faces[path] = face

    def pixels(face: Face) -> tuple[int, int]:
        return round(face.size.width / INCH * _DPI), round(face.size.height / INCH * _DPI)

    images = pngs(rendered(list(faces.values()), 0, pixels))
    shown = job.progress(list(faces.values()), "Drawing the cards")
    files = {path: image for _, path, image in zip(shown, faces, images, strict=True)}
    return files | {"faces/index.json": json.dumps(index, ensure_ascii=False, indent=1).encode()}


def _named_faces(job: Job) -> Iterator[tuple[str, str, str, Face]]:
    """The backs have a folder of their own, since a card may be called `back`."""
    taken: set[str] = set()
    for card in screen_cards(job.deck, job.judges, job.options.style):
        if job.options.only and card.kind not in job.options.only:
            continue
        name = _file_name(card.id)
        # Some disks take names that differ in case, or in how an accent is encoded, for one.
        key = f"{card.kind}/{unicodedata.normalize('NFC', name).casefold()}"
        if key in taken or len(name.encode()) > _LONGEST_NAME:
            name = f"{name[:40]}~{sha256(card.id.encode()).hexdigest()[:12]}"
        taken.add(key)
        yield card.kind, card.id, f"faces/{card.kind}/{name}.png", card.front
        yield "backs", card.kind, f"faces/backs/{card.kind}.png", back_of(card)


def _file_name(card_id: str) -> str:
    """The id, with `%XX` for each letter that some file system would refuse or act on."""
    name = _UNSAFE.sub(lambda letter: f"%{ord(letter[0]):02X}", card_id)
    return f"%{ord(name[0]):02X}{name[1:]}" if _WINDOWS_DEVICE.fullmatch(name) else name
