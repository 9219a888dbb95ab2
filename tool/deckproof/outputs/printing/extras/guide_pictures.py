"""The picture on each how-to-play page. It shows no real card, so it suits any deck."""

from deckproof.cards.canvas import Canvas
from deckproof.cards.motifs.patterns import masking
from deckproof.cards.motifs.shapes import CROSS_BADGE, TICK_BADGE
from deckproof.cards.palette import INK, WHITE, deep
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, circle, line, rect, rotate, scale, star, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.page import medal
from deckproof.outputs.printing.extras.pawns import pawn

Emblems = tuple[tuple[Drawing, ...], tuple[Drawing, ...]]
"""Two small pictures, each drawn around the origin."""

PICTURE_HEIGHT = 46 * MM
_CARD = Box.around(0, 0, 16 * MM, 22 * MM)
_OUTLINE = Stroke(INK, 1, join="round")
_CAPTION = TextStyle(9.5, bold=True, colour=INK, valign="top")


def shape_cards(canvas: Canvas) -> Emblems:
    card, palette = Path(rect(_CARD, 4), canvas.design.paper, _OUTLINE), canvas.design.palette
    return (
        (card, Path(star(0, 0, 6 * MM), palette.accent, _OUTLINE)),
        (card, Path(circle(0, 0, 5 * MM), palette.characters, _OUTLINE)),
    )


def pawn_pair(canvas: Canvas) -> Emblems:
    design = canvas.design
    return (pawn(canvas, _CARD, design.palette.accent),), (pawn(canvas, _CARD, design.paper),)


def line_picture(canvas: Canvas) -> Group:
    """Stars and circles by turns, a card that fits them, and one that does not."""
    colour, y = canvas.design.palette.characters, 23 * MM
    starred, circled = shape_cards(canvas)
    laid = (
        Group(card, translate((18 + 18 * place) * MM, y))
        for place, card in enumerate([starred, circled] * 2)
    )
    heading = Box(6 * MM, 3 * MM, 172 * MM, 6 * MM)
    items: tuple[Drawing, ...] = (
        canvas.text(canvas.phrase("i-know-figure"), heading, TextStyle(10.5, colour=INK)),
        *laid,
        _arrow(86 * MM, y, colour),
        Group(starred, translate(114 * MM, y) @ rotate(-8)),
        Group((TICK_BADGE,), translate(123 * MM, y - 8 * MM) @ scale(11)),
        Group(circled, translate(157 * MM, y) @ rotate(8)),
        Group((CROSS_BADGE,), translate(167 * MM, y - 8 * MM) @ scale(11)),
        _caption(canvas, "i-know-figure-line", 45 * MM),
        _caption(canvas, "i-know-figure-fits", 114 * MM),
        _caption(canvas, "i-know-figure-refused", 157 * MM),
    )
    return Group(items)


def clue_picture(canvas: Canvas) -> Group:
    """A neighbour's word, the two sides of a clue for it, and one's own holder."""
    colour, y = deep(canvas.design.palette.clues), 20 * MM
    wall = Box.around(0, 0, 24 * MM, 30 * MM)
    word = wall.inset(1 * MM)
    lip = Box(wall.x, wall.bottom - 6 * MM, wall.width, 6 * MM)
    clue = Box.around(0, 0, 19 * MM, 26 * MM)
    lettering = TextStyle(14, bold=True, colour=INK)
    theirs = (
        Path(rect(wall, 1), mix(colour, WHITE, 0.7), _OUTLINE),
        Path(
            rect(word, 4),
            WHITE,
            Stroke(canvas.design.palette.words[2 % len(canvas.design.palette.words)], 2.5),
        ),
        canvas.text(canvas.phrase("to-me-figure-word"), word.inset(1.5 * MM, 7 * MM), lettering),
        Path(rect(lip, 1), colour, _OUTLINE),
        medal(canvas, 2, lip.centre, 2.4 * MM),
    )
    written = (
        Path(rect(clue, 4), WHITE, _OUTLINE),
        canvas.text(canvas.phrase("to-me-figure-clue"), clue.inset(1.5 * MM), lettering),
    )
    steps: dict[str, tuple[Drawing, ...]] = {
        "theirs": theirs,
        "number": (_masked(clue, 4, colour), medal(canvas, 2, (0, 0), 3.4 * MM, dark=True)),
        "write": (Group(written, rotate(6)),),
        "yours": (_masked(wall, 1, colour), medal(canvas, 1, (0, 0), 6 * MM, dark=True)),
    }
    items: list[Drawing] = [_arrow(x * MM, y, colour) for x in (43, 86)]
    items.append(Path(line((137 * MM, 7 * MM), (137 * MM, 39 * MM)), stroke=Stroke(colour, 0.5)))
    for (name, picture), x in zip(steps.items(), (25, 69, 112, 160), strict=True):
        items += [
            Group(picture, translate(x * MM, y)),
            _caption(canvas, f"to-me-figure-{name}", x * MM),
        ]
    return Group(tuple(items))


def _masked(box: Box, radius: float, colour: Colour) -> Group:
    outline = rect(box, radius)
    small = Group((masking(Box.around(0, 0, 2 * box.width, 2 * box.height), colour),), scale(0.5))
    return Group((Group((small,), clip=outline), Path(outline, stroke=_OUTLINE)))


def _caption(canvas: Canvas, key: str, x: float) -> Group:
    return canvas.text(canvas.phrase(key), Box(x - 21 * MM, 36.5 * MM, 42 * MM, 8.5 * MM), _CAPTION)


def _arrow(x: float, y: float, colour: Colour) -> Path:
    tip = (x + 9 * MM, y)
    outline = line((x, y), tip) + line((x + 6 * MM, y - 3 * MM), tip, (x + 6 * MM, y + 3 * MM))
    return Path(outline, stroke=Stroke(colour, 2.5, cap="round", join="round"))
