"""A CMYK PDF/X-1a for each game, with one face a page, as DriveThruCards asks."""

import math

from deckproof.graphics.cmyk import Press
from deckproof.graphics.pdf.press import render_for_press
from deckproof.outputs.exports.job import Files, Job


def export(job: Job) -> Files:
    settings, limit = job.deck.settings, job.options.ink_limit
    press = Press(job.options.profile, limit)
    files, peaks = {}, []
    for stem, faces in job.single_pages():
        name = f"{stem}-pdf-x.pdf"
        title = settings.title or stem
        files[name], peak = render_for_press(
            faces,
            press,
            job.progress(faces, f"Drawing {name}"),
            title=title,
            language=settings.language,
        )
        peaks.append(peak)
    job.notes.append(f"The most ink on any spot is {math.ceil(max(peaks))}%, of {limit}% allowed.")
    if press.profile_version >= 4:
        job.notes.append("PDF/X-1a wants a version 2 profile, so the shop may refuse this one.")
    return files
