"""The colour and pattern that run off a card's edges."""

from functools import lru_cache

from deckproof.cards.drawing import Colour, Group, Path, Shared, Stroke
from deckproof.cards.geometry import Box, rect
from deckproof.cards.kit import Kit
from deckproof.cards.palette import INK, WHITE, luminance, mix
from deckproof.cards.patterns import PATTERNS, maze


@lru_cache(maxsize=256)
def patterned(kit: Kit, colour: Colour, pattern: int) -> Shared:
    """In low ink only a thin frame is left of it."""
    if kit.low_ink:
        frame = rect(kit.safe.inset(-3), 11 * kit.unit)
        return Shared((Path(frame, stroke=Stroke(colour, 2)),))
    shade = mix(colour, WHITE, 0.6 if luminance(colour) > 0.5 else 0.24)
    motif = PATTERNS[pattern % len(PATTERNS)](kit.bleed, shade)
    return Shared((Path(rect(kit.bleed), colour), motif))


@lru_cache(maxsize=32)
def masking(box: Box, colour: Colour) -> Shared:
    """Dark and busy in any style, so that print on the other side cannot be read through it."""
    strokes = (
        maze(box, mix(colour, INK, 0.35), step=17, width=5.5, seed=1),
        maze(box, mix(colour, WHITE, 0.12), step=10, width=1.7, seed=2),
    )
    return Shared((Path(rect(box), mix(colour, INK, 0.82)), Group(strokes, clip=rect(box))))
