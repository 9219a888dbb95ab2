"""The colour and pattern that run off a card's edges."""

from functools import lru_cache

from deckproof.cards.kit import Kit
from deckproof.cards.motifs.patterns import PATTERNS, maze
from deckproof.cards.palette import INK, WHITE, luminance, mix
from deckproof.graphics.drawing import Colour, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, rect


@lru_cache(maxsize=256)
def patterned(kit: Kit, colour: Colour, pattern: int, bold: bool = False) -> Shared:
    """A `bold` pattern means something. In low ink only a thin frame is left."""
    if kit.low_ink:
        frame = rect(kit.safe.inset(-3), 11 * kit.unit)
        return Shared((Path(frame, stroke=Stroke(colour, 2)),))
    shade = mix(colour, WHITE, (0.75 if luminance(colour) > 0.6 else 0.42) * (1 if bold else 0.45))
    motif = PATTERNS[pattern % len(PATTERNS)](kit.bleed, shade)
    return Shared((Path(rect(kit.bleed), colour), motif))


@lru_cache(maxsize=32)
def masking(box: Box, colour: Colour) -> Shared:
    """Dark and busy in any style, so that print on the other side cannot be read through it."""
    dark = mix(colour, INK, 0.8)
    winding = maze(box, mix(colour, INK, 0.2), step=11, width=5)
    groove = winding._replace(stroke=Stroke(dark, 1.3, cap="round"))
    return Shared((Path(rect(box), dark), Group((winding, groove), clip=rect(box))))
