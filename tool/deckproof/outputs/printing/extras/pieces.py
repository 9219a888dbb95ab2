"""Which extras each game has, and what is wrong with the deck's wording of them."""

from collections.abc import Iterator
from functools import lru_cache

from deckproof.cards.canvas import Canvas, Card, Fault
from deckproof.cards.design import Design
from deckproof.cards.proofreading import fault_findings
from deckproof.cards.templates.blanks import printed_title
from deckproof.content.model import Deck
from deckproof.engine.games import TO_ME
from deckproof.findings import Finding
from deckproof.kinds import GAME_KINDS
from deckproof.outputs.printing.extras.first_sheet import (
    FLIPS,
    SIDES,
    Listing,
    PrintJob,
    calibration_notes,
    first_sheet,
    heading,
)
from deckproof.outputs.printing.extras.guides import how_to_play, references
from deckproof.outputs.printing.extras.holders import LONGEST_STRIP, covers, holders
from deckproof.outputs.printing.extras.pawns import pawns


def pieces(canvas: Canvas, game: str, longest: float = LONGEST_STRIP) -> list[Card]:
    """The extras that are cut out, for paper that holds a strip of the `longest` length."""
    folded = [*holders(canvas, longest), *covers(canvas), *pawns(canvas)] if game == TO_ME else []
    return [*references(canvas, game), *folded]


def extras_findings(deck: Deck, design: Design) -> Iterator[Finding]:
    for game in deck.games():
        yield from fault_findings(deck, None, _faults(design, game, printed_title(deck)))


@lru_cache(maxsize=8)
def _faults(design: Design, game: str, title: str) -> tuple[Fault, ...]:
    """The built-in phrases are known to fit in the built-in font, so most decks skip the work."""
    canvas = Canvas(design)
    heading(canvas, game, title)
    if design.phrases.replaced or design.fonts.families or design.named_fonts:
        rehearse(canvas, game)
    return tuple(canvas.faults)


def rehearse(canvas: Canvas, game: str) -> None:
    """Sets every phrase that any choice of print options could call for."""
    kinds = {*GAME_KINDS[game], *(card.kind for card in pieces(canvas, game))}
    contents = [
        Listing("guide", 1, 2, 2),
        *(Listing(kind, 100, 100, 200) for kind in sorted(kinds)),
    ]
    for sides in SIDES:
        first_sheet(canvas, game, PrintJob("", "Letter", sides, contents))
    # Short paper has the holders in halves.
    first_sheet(canvas, game, PrintJob("", "A5", SIDES[0], longest=0))
    pieces(canvas, game, 0)
    for flip in FLIPS:
        calibration_notes(canvas, flip, (0, 0))
    how_to_play(canvas, game)
