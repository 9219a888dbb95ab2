"""One PDF, with a fold-up box for each game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from deckproof.cards.canvas import Canvas, Card
from deckproof.cards.layout import design_for
from deckproof.cards.phrases import untranslated
from deckproof.cards.templates.blanks import printed_title
from deckproof.failure import Failure
from deckproof.graphics import pdf
from deckproof.graphics.geometry import MM, Size
from deckproof.outputs.exports.job import Files, Job, reference_kind
from deckproof.outputs.printing.box.net import Net, Piece, shared_out
from deckproof.outputs.printing.box.pages import Label, instructions, piece_page
from deckproof.outputs.printing.extras.page import centred, page_zoom
from deckproof.wording import count

_SLEEVE = Size(3 * MM, 4 * MM)
"""What a sleeve adds to a card's width and height."""
_SLEEVE_THICKNESS = 0.2 * MM


def export(job: Job) -> Files:
    printing, settings = job.options.printing, job.deck.settings
    canvas = Canvas(design_for(job.deck, job.options.style)[0])
    boxes = [
        box for game, cards in job.by_game().items() for box in _boxes(job, canvas, game, cards)
    ]
    zoom, in_halves = page_zoom(printing.reach), any(len(pieces) > 1 for pieces, _ in boxes)
    if not zoom:
        raise _too_small(job)
    pages = [
        centred(instructions(canvas, printing.paper_name, zoom, in_halves), printing.page, zoom),
        *(
            piece_page(canvas, piece, label, printing)
            for pieces, label in boxes
            for piece in pieces
        ),
    ]
    for fault in canvas.faults:
        if fault.fitted.overflow:
            raise Failure(*fault.fitted.overflow)
    if lacking := untranslated(job.deck, ["printing"]):
        job.notes.append(f"The boxes' phrases are in English, such as `{min(lacking)}`.")
    job.notes.append(f"Print on {printing.paper_name} at 100%, one-sided.")
    title = f"{canvas.design.phrases.say('box-heading')} · {settings.title}"
    return {"box.pdf": pdf.render(pages, title=title, language=settings.language)}


def _boxes(
    job: Job, canvas: Canvas, game: str, cards: Sequence[Card]
) -> Iterator[tuple[list[Piece], Label]]:
    options, say = job.options, canvas.design.phrases.say
    size = Size(*map(max, zip(*(card.front.size for card in cards), strict=True)))
    thickness, reach = options.thickness, options.printing.reach
    if options.sleeved:
        size = Size(size.width + _SLEEVE.width, size.height + _SLEEVE.height)
        thickness += _SLEEVE_THICKNESS
    if not (counts := shared_out(len(cards), size, thickness, reach)):
        raise _too_small(job)
    net = Net.around(size, counts[0] * thickness)
    pieces = net.pieces(reach) or []
    sides = " × ".join(f"{side / MM:.0f}" for side in (net.width, net.height, net.depth))
    boxes = "1 box" if len(counts) == 1 else f"{len(counts)} boxes"
    job.notes.append(f"{game}: {boxes} of {sides} mm, in {count(len(pieces), 'piece')}")
    for number, (start, end) in enumerate(pairwise([0, *accumulate(counts)]), start=1):
        kinds = Counter(card.kind for card in cards[start:end])
        contents = [
            say(f"part-{'references' if kind == reference_kind(game) else kind}", count=held)
            for kind, held in kinds.items()
        ]
        if len(counts) > 1:
            contents.append(say("box-number", number=number, count=len(counts)))
        yield pieces, Label(game, printed_title(job.deck), cards[0].back, contents)


def _too_small(job: Job) -> Failure:
    return Failure(
        f"a box for these cards does not fit on {job.options.printing.paper_name} paper",
        "choose a larger `--paper`, or a smaller `--margin`",
    )
