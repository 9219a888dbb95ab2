"""Writes an export, and removes the files of earlier ones that it no longer has.

A card that has left the deck would otherwise be uploaded with the rest.
"""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from deckproof.atomic_write import write_all
from deckproof.cards.canvas import Canvas, Card
from deckproof.cards.layout import design_for
from deckproof.content.model import Deck
from deckproof.failure import Failure
from deckproof.outputs.exports import export
from deckproof.outputs.exports.job import Files, Job, reference_kind
from deckproof.outputs.exports.options import ExportOptions
from deckproof.outputs.printing.extras.guides import references
from deckproof.progress import Progress
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import count, listed

_Record = dict[str, list[str]]
"""For each file that an export has written or begun to write, the digests that it may have."""


def write_export(
    proofs: Proofs,
    cards: Sequence[Card],
    options: ExportOptions,
    folder: Path,
    progress: Progress,
    allowed: Callable[[Path], object] = lambda folder: None,
) -> list[str]:
    """Returns what to tell the user. `allowed` may refuse a folder before anything is written."""
    address = options.url or f"file:///{folder.absolute().as_posix().strip('/')}"
    chosen = _chosen(proofs.deck, cards, options)
    job = Job(
        proofs.deck, chosen, address.removesuffix("/") + "/", progress, options, proofs.judges
    )
    files = export(options.target, job)
    for inner in {(folder / name).parent for name in files}:
        allowed(inner)
    removed, kept = _replace(folder, f".deckproof-{options.target}", files)
    held = "the boxes for " if options.target == "box" else ""
    lines = [
        f"Wrote {held}{count(len(job.cards), 'card')} as {count(len(files), 'file')} in {folder}",
        *job.notes,
    ]
    if removed:
        lines.append(f"removed what this export no longer has: {listed(removed, most=3)}")
    return lines + [
        f"Kept {folder / name}, which was edited or cannot be removed."
        " It is no part of this export, so do not upload it."
        for name in kept
    ]


def _chosen(deck: Deck, cards: Sequence[Card], options: ExportOptions) -> list[Card]:
    chosen = [card for card in cards if not options.only or card.kind in options.only]
    if options.references:
        design = design_for(deck, options.style)[0]
        for game in deck.games():
            # A shop prints one size to an order, so they take the deck's if their text fits it.
            canvas = Canvas(design)
            made = references(canvas, game, design.size)
            made = references(Canvas(design), game) if canvas.faults else made
            chosen += [card._replace(kind=reference_kind(game)) for card in made]
    if not chosen:
        kinds = listed(options.only, "or") if options.only else "cards of its own"
        raise Failure(f"the deck has no {kinds} to export", "change `--only` or `--edition`")
    return chosen


def _replace(folder: Path, record: str, files: Files) -> tuple[list[str], list[str]]:
    """Returns the earlier files that were removed, and those that had to stay.

    The record is renamed first, and forgets a file only once it is gone. So wherever a run is
    stopped, the next one knows every file that is there.
    """
    earlier = _recorded(folder / record)
    written = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    both = {name: [*earlier.get(name, ()), *written.get(name, ())] for name in earlier | written}
    write_all(folder, {record: _encoded(both), **files})
    stale = [name for name in earlier if name not in files and _is_inside(folder, name)]
    removed = [name for name in stale if _removed(folder / name, earlier[name])]
    kept = [name for name in stale if name not in removed]
    if earlier:
        # The export is in place, and a longer record does no harm.
        with suppress(Failure):
            write_all(folder, {record: _encoded(written | {name: earlier[name] for name in kept})})
    return removed, kept


def _encoded(record: _Record) -> bytes:
    return json.dumps(record, indent=0).encode()


def _recorded(record: Path) -> _Record:
    with suppress(OSError, ValueError, RecursionError):
        if record.is_file() and isinstance(found := json.loads(record.read_bytes()), dict):
            return {name: it if isinstance(it, list) else [it] for name, it in found.items()}
    return {}


def _is_inside(folder: Path, name: str) -> bool:
    with suppress(OSError, ValueError):
        home = Path(os.path.realpath(folder))
        path = home / name
        return path.is_relative_to(home) and Path(os.path.realpath(path)) == path and path.is_file()
    return False


def _removed(path: Path, digests: list[str]) -> bool:
    with suppress(OSError):
        if sha256(path.read_bytes()).hexdigest() in digests:
            path.unlink()
            return True
    return False
