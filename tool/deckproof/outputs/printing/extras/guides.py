"""Each game's how-to-play page and reference card."""

from collections.abc import Callable
from dataclasses import dataclass

from deckproof.cards.canvas import Canvas, Card, Wording
from deckproof.cards.palette import WHITE, Palette
from deckproof.cards.sizes import POKER
from deckproof.engine.games import I_KNOW_SETUP, I_KNOW_YOU_DONT, TO_ME, TO_ME_SETUP
from deckproof.graphics.drawing import BLEED, Colour, Face, Group, Path
from deckproof.graphics.geometry import MM, Box, Size, rect, rotate, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.guide_pictures import (
    PICTURE_HEIGHT,
    Emblems,
    clue_picture,
    line_picture,
    pawn_pair,
    shape_cards,
)
from deckproof.outputs.printing.extras.page import (
    PAGE,
    banner,
    columns,
    lettering,
    sections,
    toned,
    tray,
)

_BLANKS = {"hand": I_KNOW_SETUP.hand_size, "clues": TO_ME_SETUP.clue_cards_per_holder}


@dataclass(frozen=True)
class Guide:
    """The names of a game's phrases, less their `prefix`."""

    prefix: str
    players: tuple[int, int]
    colour: Callable[[Palette], Colour]
    emblems: Callable[[Canvas], Emblems]
    illustration: Callable[[Canvas], Group]
    columns: tuple[str, str]
    card_sides: dict[str, str]
    """By the phrase that heads each side."""

    def say(self, canvas: Canvas, names: str) -> list[Wording]:
        return [canvas.phrase(f"{self.prefix}-{name}", **_BLANKS) for name in names.split()]


GUIDES = {
    I_KNOW_YOU_DONT: Guide(
        "i-know",
        (I_KNOW_SETUP.min_players, I_KNOW_SETUP.max_players),
        lambda palette: palette.rules,
        shape_cards,
        line_picture,
        ("aim set-up turn one run", "trade guess rule-card snags"),
        {
            "card-turn": "card-one card-run card-trade card-end",
            "card-keeper": "card-secret card-deal card-judge card-final",
        },
    ),
    TO_ME: Guide(
        "to-me",
        (TO_ME_SETUP.min_players, TO_ME_SETUP.max_players),
        lambda palette: palette.clues,
        pawn_pair,
        clue_picture,
        ("set-up turn clue guess", "fair end easier harder"),
        {
            "card-turn": "card-clue card-guess card-end",
            "card-fair": "card-meaning card-never card-quiet",
        },
    ),
}


def masthead(canvas: Canvas, game: str, above: Wording, below: Wording) -> Group:
    guide, box = GUIDES[game], Box(0, 0, PAGE.width, 36 * MM)
    colour = guide.colour(canvas.design.palette)
    bright, accent = lettering(canvas, colour)
    lines = (
        (above, 3.5, 6, TextStyle(11, bold=True, colour=accent)),
        (canvas.phrase(game), 9.5, 16, TextStyle(36, bold=True, colour=bright)),
        (below, 25, 9, TextStyle(11, colour=bright)),
    )
    headings = canvas.in_font("heading")
    texts = (
        (headings if style.bold else canvas).text(
            phrase, Box(28 * MM, top * MM, box.width - 56 * MM, height * MM), style
        )
        for phrase, top, height, style in lines
    )
    x, y = box.centre
    emblems = (
        Group(emblem, translate(x + side * 76 * MM, y) @ rotate(side * 10))
        for emblem, side in zip(guide.emblems(canvas), (-1, 1), strict=True)
    )
    return Group((banner(canvas, box, colour, 4 * MM), *emblems, *texts))


def how_to_play(canvas: Canvas, game: str) -> Face:
    guide = GUIDES[game]
    colour, (fewest, most) = guide.colour(canvas.design.palette), guide.players
    players = canvas.phrase(f"{guide.prefix}-players", fewest=fewest, most=most)
    illustration = Box(0, 41 * MM, PAGE.width, PICTURE_HEIGHT)
    boxes = columns(canvas, illustration.bottom + 6 * MM, PAGE.height)
    flows = [
        (guide.say(canvas, names), box) for names, box in zip(guide.columns, boxes, strict=True)
    ]
    items = (
        masthead(canvas, game, players, *guide.say(canvas, "pitch")),
        tray(canvas, illustration, colour),
        Group((guide.illustration(canvas),), translate(0, illustration.y)),
        sections(canvas, flows, 12, colour),
    )
    return Face(PAGE, toned(canvas, items), bleed=0)


def references(canvas: Canvas, game: str, size: Size = POKER) -> list[Card]:
    """One for each player. They need not match the deck, since they are read and not dealt."""
    guide = GUIDES[game]
    front, back = (
        _reference_side(canvas, game, canvas.phrase(heading), guide.say(canvas, names), size)
        for heading, names in guide.card_sides.items()
    )
    seats = range(1, guide.players[1] + 1)
    return [Card("references", f"reference-{seat}", front, back) for seat in seats]


def _reference_side(
    canvas: Canvas, game: str, heading: Wording, parts: list[Wording], size: Size
) -> Face:
    design, headings = canvas.design, canvas.in_font("heading")
    colour = GUIDES[game].colour(design.palette)
    bright, accent = lettering(canvas, colour)
    paper = WHITE if design.plain else design.paper
    panel = Box(9, 50, size.width - 18, size.height - 59)
    above, below = Box(14, 11, size.width - 28, 12), Box(14, 23, size.width - 28, 23)
    items = (
        banner(canvas, size.box.inset(7 if design.plain else -BLEED - 1), colour, 8 * design.plain),
        Path(rect(panel, 7), paper),
        headings.text(canvas.phrase(game), above, TextStyle(8.5, bold=True, colour=accent)),
        headings.text(heading, below, TextStyle(18, bold=True, colour=bright)),
        sections(canvas, [(parts, panel.inset(8, 7))], 10, colour, paper),
    )
    return Face(size, items)
