"""The backs of character, rule and Word cards. Each kind has one, whatever is on the front."""

import math
from functools import lru_cache

from deckproof.cards.canvas import Canvas, Drawn, Source, outline
from deckproof.cards.kit import Kit, cut_bottom, cut_top, square_in
from deckproof.cards.motifs.bubble import draw_bubble
from deckproof.cards.motifs.grounds import masking, patterned
from deckproof.cards.motifs.patterns import maze, rays
from deckproof.cards.palette import CREAM, GOLD, INK, WHITE, deep, mix
from deckproof.graphics.drawing import Colour, Group, Path, Stroke
from deckproof.graphics.geometry import Box, circle, polygon, rect, star
from deckproof.graphics.pictures import Picture
from deckproof.graphics.text import TextStyle

Icons = tuple[tuple[Picture, Colour], ...]

_RING = 12
_WORD_BACK = "#3f6fd1"


@lru_cache(maxsize=8)
def character_back(kit: Kit, title: str, icons: Icons) -> Drawn:
    canvas, colour = Canvas(kit), deep(kit.palette.characters)
    if not kit.low_ink:
        shine = Group((rays(kit.bleed, mix(colour, WHITE, 0.08)),), clip=rect(kit.bleed))
        canvas.add(Path(rect(kit.bleed), colour), shine)
    emblem = _draw_frame(canvas, colour, "i-know-you-dont", title)
    (x, y), radius = emblem.centre, emblem.width / 2
    for place in range(_RING):
        angle = 2 * math.pi * place / _RING
        at = x + 0.8 * radius * math.sin(angle), y - 0.8 * radius * math.cos(angle)
        if len(icons) < 3:
            canvas.add(Path(star(*at, radius * (0.08 if place % 2 else 0.13)), GOLD))
        else:
            icon, tint = icons[place % len(icons)]
            canvas.add(Path(circle(*at, radius * 0.19), CREAM, outline(kit, 0.8)))
            canvas.add(icon.placed(Box.around(*at, radius * 0.3, radius * 0.3), tint))
    _draw_medal(canvas, square_in(emblem, 0.54))
    style = TextStyle(radius * 0.95, bold=True, colour=INK, leading=0.8)
    canvas.offer("?", square_in(emblem, 0.44), style)
    return canvas.finish()


@lru_cache(maxsize=8)
def rule_back(kit: Kit, title: str) -> Drawn:
    canvas, colour = Canvas(kit), deep(kit.palette.rules)
    if not kit.low_ink:
        winding = Group((maze(kit.bleed, mix(colour, WHITE, 0.13), 12, 2.6),), clip=rect(kit.bleed))
        canvas.add(Path(rect(kit.bleed), colour), winding)
    emblem = _draw_frame(canvas, colour, "rule", title)
    (x, y), radius = emblem.centre, emblem.width / 2
    burst = star(x, y, radius * 0.9, points=20, waist=0.86)
    canvas.add(Path(burst, kit.paper, outline(kit)))
    _draw_medal(canvas, square_in(emblem, 0.66))
    slot = [(-0.08, -0.05), (0.08, -0.05), (0.18, 0.38), (-0.18, 0.38)]
    canvas.add(Path(polygon((x + dx * radius, y + dy * radius) for dx, dy in slot), INK))
    canvas.add(Path(circle(x, y - 0.17 * radius, 0.21 * radius), INK))
    return canvas.finish()


def _draw_medal(canvas: Canvas, box: Box) -> None:
    kit, radius = canvas.kit, box.width / 2
    canvas.add(Path(circle(*box.centre, radius), WHITE if kit.low_ink else GOLD, outline(kit)))
    canvas.add(Path(circle(*box.centre, radius * 0.88), stroke=Stroke(mix(GOLD, INK, 0.2), 0.7)))


def _draw_frame(canvas: Canvas, colour: Colour, heading: str, title: str) -> Box:
    """The border and the lettering. Returns the square that is left for an emblem."""
    kit, unit = canvas.kit, canvas.kit.unit
    if kit.low_ink:
        canvas.add(patterned(kit, colour, 0))
    else:
        canvas.frame()
    inside = kit.safe.inset(7 * unit)
    if kit.wide:
        emblem, words = kit.cut_start(inside, inside.width * 0.55, 5 * unit)
        top, bottom = cut_top(words, words.height * 0.6)
    else:
        strip = max((inside.height - inside.width) / 2, inside.height * 0.17)
        top, rest = cut_top(inside, strip)
        bottom, emblem = cut_bottom(rest, strip)
    bright, warm = (colour, colour) if kit.low_ink else (WHITE, GOLD)
    canvas.say(heading, top, TextStyle(kit.type_size(17), bold=True, colour=bright, leading=1.05))
    style = TextStyle(kit.type_size(12), bold=True, colour=warm, leading=1.05)
    canvas.write(title, bottom, style, Source("title"))
    return square_in(emblem)


@lru_cache(maxsize=8)
def word_back(kit: Kit) -> Drawn:
    """Its owner stares at it all game, so it is dark from edge to edge even in low ink."""
    canvas, unit = Canvas(kit), kit.unit
    canvas.add(masking(kit.bleed, _WORD_BACK))
    canvas.frame()
    height = min(70 * unit, kit.safe.height * 0.6)
    bubble = Box.around(*kit.safe.centre, min(120 * unit, kit.safe.width), height)
    draw_bubble(canvas, bubble, INK, GOLD)
    aside, name = cut_bottom(bubble.inset(7 * unit, 6 * unit), height * 0.28)
    canvas.say("to-me", name, TextStyle(kit.type_size(30), bold=True, colour=GOLD, leading=1))
    canvas.say("not-to-me", aside, TextStyle(kit.type_size(11), colour=WHITE, leading=1))
    return canvas.finish()
