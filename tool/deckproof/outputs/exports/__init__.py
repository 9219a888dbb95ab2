"""Files for a print shop or a virtual table.

To add an export, write a module here with `export(job) -> files`, and list it in `EXPORTS`.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckproof.outputs.exports.job import Files, Job

EXPORTS = {
    "tts": "card sheets and a saved object for Tabletop Simulator",
    "game-crafter": "300 dpi PNG faces with The Game Crafter's bleed",
    "mpc": "300 dpi PNG faces with MakePlayingCards' bleed",
    "pdf-singles": "one face a page, with trim and bleed boxes",
    "pdf-x": "the same in CMYK as PDF/X-1a, for the shop's --profile",
    "box": "a fold-up box for each game",
    "web": "one page that plays both games, and files for other engines",
}


def export(name: str, job: Job) -> Files:
    files: Files = import_module(f"{__name__}.{name.replace('-', '_')}").export(job)
    return files
