"""Makes the files of a build in memory, so that they can be written all together or not at all."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from deckproof.cards.digest import digests
from deckproof.cards.drawing import Face
from deckproof.cards.extras.box import CARD_KINDS, games_of
from deckproof.cards.layout import kit_for, lay_out, printed_title
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.checks.review import Review
from deckproof.outputs import pdf
from deckproof.outputs.deck_json import deck_bytes, deck_document, reader_bytes
from deckproof.outputs.selection import Selection
from deckproof.outputs.sheets.booklet import booklet, by_kind
from deckproof.outputs.sheets.calibration import calibration
from deckproof.outputs.sheets.imposition import impose
from deckproof.outputs.sheets.printing import Printing

CALIBRATION = "calibration.pdf"
GAME_PDFS = {game: f"{game}.pdf" for game in CARD_KINDS}

Progress = Callable[[Sequence[Face], str], Iterable[Face]]


@dataclass(frozen=True)
class Order:
    style: Style
    printing: Printing
    selection: Selection
    calibration: bool


@dataclass(frozen=True)
class Printout:
    """What one PDF holds."""

    pages: int
    cards: Mapping[str, int]
    has_extras: bool = False


@dataclass(frozen=True)
class Build:
    files: Mapping[str, bytes]
    printouts: Mapping[str, Printout]
    retired: Sequence[str]
    """Cards that an earlier build printed, and that the deck no longer has."""


def build(review: Review, order: Order, progress: Progress) -> Build:
    """`review` was made in the order's style, and found no error."""
    deck, printing, selection = review.deck, order.printing, order.selection
    # deck.json depends on the content alone, so its digests are of the deck's own style.
    looks = digests(
        review.cards if order.style == DEFAULT_STYLE else lay_out(deck, review.judges).cards
    )
    picked = selection.pick(deck, review.cards, looks)
    kit = kit_for(deck, order.style)[0]
    files = {
        "deck.json": deck_bytes(deck_document(deck, review.judges, looks)),
        "deck.mjs": reader_bytes(),
    }
    printouts = {}

    def add_pdf(name: str, title: str, pages: Sequence[Face]) -> None:
        duplex = printing.flip if printing.duplex else None
        language = deck.settings.language
        files[name] = pdf.render(
            progress(pages, f"Drawing {name}"), title=title, language=language, duplex=duplex
        )

    for game in games_of(deck):
        cards = [card for card in picked if card.kind in CARD_KINDS[game]]
        if selection.has_extras:
            pages = booklet(game, cards, printing, kit, printed_title(deck))
        else:
            pages = (
                list(impose(cards, printing)) if selection.is_reprint else by_kind(cards, printing)
            )
        if pages:
            add_pdf(GAME_PDFS[game], f"{kit.phrases.say(game)} · {deck.settings.title}", pages)
            counts = Counter(card.kind for card in cards)
            printouts[GAME_PDFS[game]] = Printout(len(pages), counts, selection.has_extras)
    if order.calibration:
        add_pdf(CALIBRATION, "Calibration", pages := calibration(kit.size, printing))
        printouts[CALIBRATION] = Printout(len(pages), {})
    return Build(files, printouts, selection.retired(looks))
