"""The backs of character, rule and Word cards. Each kind has one, whatever is on the front."""

import math
from functools import lru_cache

from deckproof.cards.canvas import Canvas, Drawn, Origin, Wording, outline
from deckproof.cards.design import Design, cut_bottom, cut_top, square_in
from deckproof.cards.motifs.bubble import draw_bubble
from deckproof.cards.motifs.patterns import masking, maze, patterned, rays
from deckproof.cards.palette import CREAM, GOLD, INK, WHITE, deep
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Group, Path, Stroke
from deckproof.graphics.geometry import Box, circle, polygon, rect, star
from deckproof.graphics.pictures import Picture
from deckproof.graphics.text import TextStyle

Icons = tuple[tuple[Picture, Colour], ...]

_RING = 12
_WORD_BACK = "#3f6fd1"


@lru_cache(maxsize=8)
def character_back(design: Design, title: str, icons: Icons) -> Drawn:
    canvas, colour = Canvas(design), deep(design.palette.characters)
    if not design.low_ink:
        shine = Group((rays(design.bleed, mix(colour, WHITE, 0.08)),), clip=rect(design.bleed))
        canvas.add(Path(rect(design.bleed), colour), shine)
    emblem = _draw_frame(canvas, colour, "i-know-you-dont", title)
    (x, y), radius = emblem.centre, emblem.width / 2
    for place in range(_RING):
        angle = 2 * math.pi * place / _RING
        at = x + 0.8 * radius * math.sin(angle), y - 0.8 * radius * math.cos(angle)
        if len(icons) < 3:
            canvas.add(Path(star(*at, radius * (0.08 if place % 2 else 0.13)), GOLD))
        else:
            icon, tint = icons[place % len(icons)]
            canvas.add(Path(circle(*at, radius * 0.19), CREAM, outline(design, 0.8)))
            canvas.add(icon.placed(Box.around(*at, radius * 0.3, radius * 0.3), tint))
    _draw_medal(canvas, square_in(emblem, 0.54))
    style = TextStyle(radius * 0.95, bold=True, colour=INK, leading=0.8)
    canvas.offer("?", square_in(emblem, 0.44), style)
    return canvas.finish()


@lru_cache(maxsize=8)
def rule_back(design: Design, title: str) -> Drawn:
    canvas, colour = Canvas(design), deep(design.palette.rules)
    if not design.low_ink:
        winding = Group(
            (maze(design.bleed, mix(colour, WHITE, 0.13), 12, 2.6),), clip=rect(design.bleed)
        )
        canvas.add(Path(rect(design.bleed), colour), winding)
    emblem = _draw_frame(canvas, colour, "rule", title)
    (x, y), radius = emblem.centre, emblem.width / 2
    burst = star(x, y, radius * 0.9, points=20, waist=0.86)
    canvas.add(Path(burst, design.paper, outline(design)))
    _draw_medal(canvas, square_in(emblem, 0.66))
    slot = [(-0.08, -0.05), (0.08, -0.05), (0.18, 0.38), (-0.18, 0.38)]
    canvas.add(Path(polygon((x + dx * radius, y + dy * radius) for dx, dy in slot), INK))
    canvas.add(Path(circle(x, y - 0.17 * radius, 0.21 * radius), INK))
    return canvas.finish()


def _draw_medal(canvas: Canvas, box: Box) -> None:
    design, radius = canvas.design, box.width / 2
    canvas.add(
        Path(circle(*box.centre, radius), WHITE if design.low_ink else GOLD, outline(design))
    )
    canvas.add(Path(circle(*box.centre, radius * 0.88), stroke=Stroke(mix(GOLD, INK, 0.2), 0.7)))


def _draw_frame(canvas: Canvas, colour: Colour, heading: str, title: str) -> Box:
    """The border and the lettering. Returns the square that is left for an emblem."""
    design, unit = canvas.design, canvas.design.unit
    if design.low_ink:
        canvas.add(patterned(design, colour, 0))
    else:
        canvas.frame()
    inside = design.safe.inset(7 * unit)
    if design.wide:
        emblem, words = design.cut_start(inside, inside.width * 0.55, 5 * unit)
        top, bottom = cut_top(words, words.height * 0.6)
    else:
        strip = max((inside.height - inside.width) / 2, inside.height * 0.17)
        top, rest = cut_top(inside, strip)
        bottom, emblem = cut_bottom(rest, strip)
    bright, warm = (colour, colour) if design.low_ink else (WHITE, GOLD)
    canvas.write(
        canvas.phrase(heading),
        top,
        TextStyle(design.type_size(17), bold=True, colour=bright, leading=1.05),
    )
    style = TextStyle(design.type_size(12), bold=True, colour=warm, leading=1.05)
    canvas.write(Wording(title, Origin("title")), bottom, style)
    return square_in(emblem)


@lru_cache(maxsize=8)
def word_back(design: Design) -> Drawn:
    """Its owner stares at it all game, so it is dark from edge to edge even in low ink."""
    canvas, unit = Canvas(design), design.unit
    canvas.add(masking(design.bleed, _WORD_BACK))
    canvas.frame()
    height = min(70 * unit, design.safe.height * 0.6)
    bubble = Box.around(*design.safe.centre, min(120 * unit, design.safe.width), height)
    draw_bubble(canvas, bubble, INK, GOLD)
    aside, name = cut_bottom(bubble.inset(7 * unit, 6 * unit), height * 0.28)
    canvas.write(
        canvas.phrase("to-me"),
        name,
        TextStyle(design.type_size(30), bold=True, colour=GOLD, leading=1),
    )
    canvas.write(
        canvas.phrase("not-to-me"), aside, TextStyle(design.type_size(11), colour=WHITE, leading=1)
    )
    return canvas.finish()
