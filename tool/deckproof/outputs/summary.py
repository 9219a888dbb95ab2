"""What a build tells its user."""

import os
from collections.abc import Iterator
from pathlib import Path

from deckproof.outputs.build import CALIBRATION, GAME_PDFS, Build, Printout
from deckproof.outputs.build_options import BuildOptions
from deckproof.outputs.printing.options import Printing
from deckproof.wording import count, listed, quoted


def summary(built: Build, options: BuildOptions, folder: Path) -> Iterator[str]:
    printing = options.printing
    yield f"Wrote {folder / 'deck.json'} and {folder / 'deck.mjs'}"
    for name, printout in built.printouts.items():
        sheets = count(printout.pages // (2 if printing.duplex else 1), "sheet")
        yield f"Wrote {folder / name}: {_held(printout)}{sheets}"
    if built.printouts:
        yield f"Print on {printing.paper_name} at 100%, {_sides(printing)}."
    if not built.printouts.keys() - {CALIBRATION}:
        unchanged = options.selection.printed is not None
        yield "No card needs reprinting." if unchanged else "There are no such cards to print."
    if built.retired:
        yield f"Take out of the box: {listed(map(quoted, built.retired), most=30)}."
    if built.replaced:
        yield f"Swap for the new version: {listed(map(quoted, built.replaced), most=30)}."
    for name in GAME_PDFS.values():
        if name not in built.files and os.path.lexists(folder / name):
            yield f"Left as it was, and not part of this build: {folder / name}"


def _held(printout: Printout) -> str:
    parts = [count(number, f"{kind[:-1]} card") for kind, number in printout.cards.items()]
    parts += ["the extras"] * printout.has_extras
    return f"{listed(parts)}, on " if parts else ""


def _sides(printing: Printing) -> str:
    if printing.duplex:
        return f"two-sided, flipped on the {printing.flip} edge"
    return (
        "one-sided, then fold between the dashed marks"
        if printing.layout == "fold"
        else "one-sided"
    )
