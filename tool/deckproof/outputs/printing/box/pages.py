"""The boxes' pages: how to make them, and then each piece in the deck's design."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckproof.cards.canvas import Canvas, Origin, Wording
from deckproof.cards.motifs.patterns import stripes
from deckproof.cards.palette import INK, WHITE
from deckproof.graphics.drawing import Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, Size, fit_into, rect, rotate, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.box.net import Flap, Piece
from deckproof.outputs.printing.extras.first_sheet import scale_check
from deckproof.outputs.printing.extras.guides import GUIDES
from deckproof.outputs.printing.extras.page import PAGE, columns, ground, lettering, sections, toned
from deckproof.outputs.printing.options import Printing

_CUT = Stroke("#000000", 0.6, join="round")
_HATCHING = "#e5e5e5"
_FOLD = Stroke("#000000", 0.5, dash=(3, 3))


@dataclass(frozen=True)
class Label:
    """What one box shows."""

    game: str
    title: str
    cover: Face | None
    """The back of the game's cards."""
    contents: Sequence[str]


def instructions(canvas: Canvas, paper: str, zoom: float, in_halves: bool) -> Face:
    colour = canvas.design.palette.characters
    settings = [canvas.phrase("print-paper", paper=paper), canvas.phrase("print-scale")]
    steps = ["box-cut", "box-fold", *["box-join"] * in_halves, "box-glue"]
    heading = TextStyle(30, bold=True, colour=INK, align=canvas.design.start)
    flows = [
        *zip(([each] for each in settings), columns(canvas, 28 * MM, 60 * MM), strict=True),
        ([canvas.phrase(key) for key in steps], Box(0, 115 * MM, PAGE.width, 135 * MM)),
    ]
    top = Box(0, 0, PAGE.width, 20 * MM)
    items = (
        canvas.in_font("heading").text(canvas.phrase("box-heading"), top, heading),
        *scale_check(canvas, 64 * MM, colour, zoom),
        sections(canvas, flows, 12, colour),
    )
    return Face(PAGE, toned(canvas, items), bleed=0)


def piece_page(canvas: Canvas, piece: Piece, label: Label, printing: Printing) -> Face:
    page, reach = printing.page, printing.reach
    if piece.size.width > reach.width or piece.size.height > reach.height:
        page = Size(page.height, page.width)
    painter = _Painter(canvas, label)
    items: list[Drawing] = []
    for flap in piece.flaps:
        items.append(Group(tuple(painter.flap(flap)), clip=flap.outline))
    # Every edge is drawn as a cut, and the hinges are then painted over.
    edges = (Path(flap.outline, stroke=_CUT) for flap in piece.flaps)
    folds = sum((flap.fold for flap in piece.flaps), ())
    creases = Path(folds, stroke=Stroke(painter.fill, 1.6)), Path(folds, stroke=painter.crease)
    corner = Box.around(*page.box.centre, *piece.size)
    return Face(page, (Group((*items, *edges, *creases), translate(corner.x, corner.y)),), bleed=0)


class _Painter:
    def __init__(self, canvas: Canvas, label: Label) -> None:
        self._canvas, self._label = canvas, label
        self._guide = GUIDES[label.game]
        self._colour = self._guide.colour(canvas.design.palette)
        self._bright, self._accent = lettering(canvas, self._colour)
        self.fill = WHITE if canvas.design.plain else self._colour
        self.crease = _FOLD._replace(colour=canvas.design.palette.on(self.fill, _FOLD.colour))

    def flap(self, flap: Flap) -> Iterator[Drawing]:
        box = flap.box
        if flap.name in ("tab", "under"):
            yield Path(rect(box), WHITE)
            yield stripes(box, _HATCHING)
            word = self._canvas.phrase("box-flap")
            yield _along(box, self._text(word, _lying(box), TextStyle(9, bold=True, colour="#555")))
            return
        yield Path(rect(box), self.fill)
        if flap.name in ("dust", "tongue"):
            return
        yield ground(self._canvas, box, self._colour)
        if flap.name == "front" and (cover := self._label.cover):
            # Its bleed fills the little by which the box is larger.
            whole = cover.size.box.inset(-cover.bleed)
            fits = whole.width >= box.width and whole.height >= box.height
            place = Box.around(*box.centre, whole.width, whole.height) if fits else box
            yield Group((cover.drawing,), fit_into(whole, place, cover=True))
        elif flap.name in ("front", "back"):
            yield from self._back(box)
        elif flap.name == "side":
            yield _along(box, self._names(_lying(box)))
        elif flap.name == "lid":
            yield Group((self._names(box),), rotate(180, *box.centre))

    def _back(self, box: Box) -> Iterator[Drawing]:
        canvas, palette, inside = self._canvas, self._canvas.design.palette, box.inset(4 * MM)
        yield self._names(inside._replace(height=inside.height * 0.3))
        plate = inside._replace(y=inside.y + inside.height * 0.32, height=inside.height * 0.68)
        paper = WHITE if canvas.design.plain else palette.paper
        yield Path(rect(plate, 7), paper, Stroke(self._colour, 1))
        ink, words = palette.on(paper, palette.ink), plate.inset(3 * MM, 2 * MM)
        (pitch,), (fewest, most) = self._guide.say(canvas, "pitch"), self._guide.players
        players = canvas.phrase(f"{self._guide.prefix}-players", fewest=fewest, most=most)
        contents = Wording("\n".join(self._label.contents), Origin("phrase", "part-words"))
        for wording, top, share, style in (
            (pitch, 0, 0.4, TextStyle(12, bold=True, colour=palette.on(paper, self._colour))),
            (players, 0.4, 0.18, TextStyle(9, colour=ink)),
            (contents, 0.58, 0.42, TextStyle(9, colour=ink)),
        ):
            place = words._replace(y=words.y + top * words.height, height=share * words.height)
            yield self._text(wording, place, style)

    def _names(self, box: Box) -> Group:
        """The game's, and under it the deck's where there is room."""
        room, title = box.inset(3 * MM, 1 * MM), Wording(self._label.title, Origin("title"))
        game = self._canvas.phrase(self._label.game)
        style = TextStyle(20, bold=True, colour=self._bright, leading=1.05)
        if not title.text or room.height < 11 * MM:
            return self._text(game, room, style, "heading")
        room = Box.around(*room.centre, room.width, min(room.height, 24 * MM))
        upper = room._replace(height=room.height * 0.62)
        lower = room._replace(y=upper.bottom, height=room.height - upper.height)
        small = style._replace(size=12, colour=self._accent)
        return Group((self._text(game, upper, style, "heading"), self._text(title, lower, small)))

    def _text(self, wording: Wording, box: Box, style: TextStyle, font: str = "") -> Group:
        """A small box does without what does not fit on it."""
        fitted = self._canvas.design.with_font(font).fonts.fit(wording.text, box, style)
        return Group(()) if fitted.overflows or fitted.missing else fitted.drawing


def _lying(box: Box) -> Box:
    return Box.around(*box.centre, max(box[2:]), min(box[2:]))


def _along(box: Box, drawing: Group) -> Group:
    """Turns what was drawn in the box as it lies to run along the box as it is."""
    return Group((drawing,), rotate(90, *box.centre)) if box.height > box.width else drawing
