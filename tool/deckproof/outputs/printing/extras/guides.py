"""Each game's how-to-play page and reference card."""

from collections.abc import Callable
from dataclasses import dataclass

from deckproof.cards.palette import CREAM, WHITE, Palette
from deckproof.cards.sizes import BLEED, POKER
from deckproof.engine.games import I_KNOW_FIGURES, I_KNOW_YOU_DONT, TO_ME, TO_ME_FIGURES
from deckproof.graphics.drawing import Card, Colour, Face, Group, Path
from deckproof.graphics.geometry import MM, Box, rect, rotate, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.guide_pictures import (
    FIGURE_HEIGHT,
    Emblems,
    clue_figure,
    line_figure,
    pawn_pair,
    shape_cards,
)
from deckproof.outputs.printing.extras.page import PAGE, banner, columns, tray
from deckproof.outputs.printing.extras.pen import Pen, Said

_BLANKS = {"hand": I_KNOW_FIGURES.hand_size, "clues": TO_ME_FIGURES.clue_cards_per_holder}


@dataclass(frozen=True)
class Guide:
    """The names of a game's phrases, less their `prefix`."""

    prefix: str
    players: tuple[int, int]
    colour: Callable[[Palette], Colour]
    emblems: Callable[[Pen], Emblems]
    figure: Callable[[Pen], Group]
    columns: tuple[str, str]
    card_sides: dict[str, str]
    """By the phrase that heads each side."""

    def say(self, pen: Pen, names: str) -> list[Said]:
        return [pen.say(f"{self.prefix}-{name}", **_BLANKS) for name in names.split()]


GUIDES = {
    I_KNOW_YOU_DONT: Guide(
        "i-know",
        (I_KNOW_FIGURES.min_players, I_KNOW_FIGURES.max_players),
        lambda palette: palette.rules,
        shape_cards,
        line_figure,
        ("aim set-up turn one run", "trade guess rule-card snags"),
        {
            "card-turn": "card-one card-run card-trade card-end",
            "card-keeper": "card-secret card-deal card-judge card-final",
        },
    ),
    TO_ME: Guide(
        "to-me",
        (TO_ME_FIGURES.min_players, TO_ME_FIGURES.max_players),
        lambda palette: palette.clues,
        pawn_pair,
        clue_figure,
        ("set-up turn clue guess", "fair end easier harder"),
        {
            "card-turn": "card-clue card-guess card-end",
            "card-fair": "card-meaning card-never card-quiet",
        },
    ),
}


def masthead(pen: Pen, game: str, above: Said, below: Said) -> Group:
    guide, box = GUIDES[game], Box(0, 0, PAGE.width, 36 * MM)
    ground, bright, accent = banner(pen, box, guide.colour(pen.kit.palette), 4 * MM)
    lines = (
        (above, 3.5, 6, TextStyle(11, bold=True, colour=accent)),
        (pen.say(game), 9.5, 16, TextStyle(36, bold=True, colour=bright)),
        (below, 25, 9, TextStyle(11, colour=bright)),
    )
    texts = (
        pen.write(phrase, Box(28 * MM, top * MM, box.width - 56 * MM, height * MM), style)
        for phrase, top, height, style in lines
    )
    x, y = box.centre
    emblems = (
        Group(emblem, translate(x + side * 76 * MM, y) @ rotate(side * 10))
        for emblem, side in zip(guide.emblems(pen), (-1, 1), strict=True)
    )
    return Group((ground, *emblems, *texts))


def how_to_play(pen: Pen, game: str) -> Face:
    guide = GUIDES[game]
    colour, (fewest, most) = guide.colour(pen.kit.palette), guide.players
    players = pen.say(f"{guide.prefix}-players", fewest=fewest, most=most)
    figure = Box(0, 41 * MM, PAGE.width, FIGURE_HEIGHT)
    boxes = columns(pen, figure.bottom + 6 * MM, PAGE.height)
    flows = [(guide.say(pen, names), box) for names, box in zip(guide.columns, boxes, strict=True)]
    items = (
        masthead(pen, game, players, *guide.say(pen, "pitch")),
        tray(pen, figure, colour),
        Group((guide.figure(pen),), translate(0, figure.y)),
        pen.sections(flows, 12, colour),
    )
    return Face(PAGE, items, bleed=0)


def references(pen: Pen, game: str) -> list[Card]:
    """One for each player. They are poker size in any deck, since they are read and not dealt."""
    guide = GUIDES[game]
    front, back = (
        _reference_side(pen, game, pen.say(heading), guide.say(pen, names))
        for heading, names in guide.card_sides.items()
    )
    return [Card("references", str(seat), front, back) for seat in range(guide.players[1])]


def _reference_side(pen: Pen, game: str, heading: Said, sections: list[Said]) -> Face:
    colour = GUIDES[game].colour(pen.kit.palette)
    ground, bright, accent = banner(
        pen, POKER.box.inset(7 if pen.kit.low_ink else -BLEED), colour, 8 * pen.kit.low_ink
    )
    panel = Box(9, 50, POKER.width - 18, POKER.height - 59)
    items = (
        ground,
        Path(rect(panel, 7), WHITE if pen.kit.low_ink else CREAM),
        pen.write(pen.say(game), Box(14, 11, 152, 12), TextStyle(8.5, bold=True, colour=accent)),
        pen.write(heading, Box(14, 23, 152, 23), TextStyle(18, bold=True, colour=bright)),
        pen.sections([(sections, panel.inset(8, 7))], 10, colour),
    )
    return Face(POKER, items)
