"""The pages of one game's PDF, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from deckproof.cards.canvas import Canvas, Card
from deckproof.cards.design import Design
from deckproof.failure import Failure
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import Size
from deckproof.outputs.printing.extras.first_sheet import Listing, PrintJob, first_sheet
from deckproof.outputs.printing.extras.guides import how_to_play
from deckproof.outputs.printing.extras.page import centred, page_zoom
from deckproof.outputs.printing.extras.pieces import pieces
from deckproof.outputs.printing.grid import best_grid
from deckproof.outputs.printing.imposition import impose
from deckproof.outputs.printing.options import Printing

# The first sheet and the how-to-play page. In duplex they share a sheet, and so shift no pair.
_OPENING_PAGES = 2


def by_kind(cards: Sequence[Card], printing: Printing) -> list[Face]:
    """Each kind starts a sheet, so that it can go on a paper of its own."""
    return [page for _, _, pages in _parts(cards, printing) for page in pages]


def booklet(
    game: str,
    cards: Sequence[Card],
    printing: Printing,
    design: Design,
    title: str,
    rule_back: Face | None = None,
) -> list[Face]:
    """The cards by kind, among the game's extras."""
    canvas = Canvas(design)
    body: list[Face] = []
    contents = [Listing("guide", 1, _OPENING_PAGES, _OPENING_PAGES)]
    # Printers turn a landscape page either way, so a back offset suits only pages that lie alike.
    page = best_grid(design.size, printing).page if printing.duplex else None
    zoom = page_zoom(printing.reach)
    extras = pieces(canvas, game, printing.reach.height)
    if not zoom or not all(_fits(piece.front.size, printing) for piece in extras):
        only = " ".join(f"--only {kind}" for kind in dict.fromkeys(card.kind for card in cards))
        raise Failure(
            f"the guides, holders or pawns do not fit inside the margins of"
            f" {printing.paper_name} paper",
            "print `--only extras` on larger paper"
            + (f", and the cards on this with `{only}`" if only else ""),
        )
    for kind, count, pages in _parts([*cards, *extras], printing, page):
        before = _OPENING_PAGES + len(body)
        contents.append(Listing(kind, count, before + 1, before + len(pages)))
        body += pages
    sides = f"duplex-{printing.flip}" if printing.duplex else printing.layout
    job = PrintJob(
        title, printing.paper_name, sides, contents, zoom, printing.reach.height, rule_back
    )
    opening = first_sheet(canvas, game, job), how_to_play(canvas, game)
    return [*(centred(face, printing.page, zoom) for face in opening), *body]


def _parts(
    cards: Sequence[Card], printing: Printing, lying: Size | None = None
) -> Iterator[tuple[str, int, list[Face]]]:
    for kind, grouped in groupby(cards, lambda card: card.kind):
        of_kind = list(grouped)
        suited = printing if of_kind[0].front.bleed else _for_strips(printing)
        runs = (list(run) for _, run in groupby(of_kind, lambda card: card.front.size))
        pages = [page for run in runs for page in impose(run, suited, lying)]
        yield kind, len({card.id for card in of_kind}), pages


def _for_strips(printing: Printing) -> Printing:
    """Holders and pawns have no bleed and need no gap, and are folded after cutting, not before."""
    return replace(printing, bleed=0, gap=0, layout="duplex" if printing.duplex else "fronts")


def _fits(piece: Size, printing: Printing) -> bool:
    return all(side <= room for side, room in zip(sorted(piece), printing.reach, strict=True))
