"""An RGB PDF for each game, with one face a page."""

from deckproof.graphics import pdf
from deckproof.outputs.exports.job import Files, Job


def export(job: Job) -> Files:
    files, settings = {}, job.deck.settings
    for stem, faces in job.single_pages():
        name = f"{stem}-singles.pdf"
        pages = job.progress(faces, f"Drawing {name}")
        files[name] = pdf.render(pages, title=settings.title, language=settings.language)
    return files
