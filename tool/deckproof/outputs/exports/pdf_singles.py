"""A PDF for each game with one face a page, back then front, as DriveThruCards asks."""

from deckproof.graphics import pdf
from deckproof.kinds import GAME_KINDS
from deckproof.outputs.exports.job import Files, Job, back_of


def export(job: Job) -> Files:
    files, settings = {}, job.deck.settings
    for game, kinds in GAME_KINDS.items():
        cards = (card for card in job.cards if card.kind in kinds)
        if faces := [face for card in cards for face in (back_of(card), card.front)]:
            name = f"{game}-singles.pdf"
            pages = job.progress(faces, name)
            files[name] = pdf.render(pages, title=settings.title, language=settings.language)
    return files
