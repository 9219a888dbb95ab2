"""The front of a Word card, which is read from across the table."""

from functools import lru_cache
from zlib import crc32

from deckproof.cards.canvas import Canvas, Drawn, Origin, Wording
from deckproof.cards.design import CACHED_CARDS, Design, cut_bottom
from deckproof.cards.motifs.bubble import draw_bubble
from deckproof.cards.motifs.patterns import patterned
from deckproof.cards.palette import INK
from deckproof.graphics.geometry import MM, Box
from deckproof.graphics.text import TextStyle

HIDDEN_BY_HOLDER = 15 * MM
SMALLEST_WORD = 10.0
"""In points at poker size. The word is no use to players who must lean in to read it."""


@lru_cache(maxsize=CACHED_CARDS)
def word_front(design: Design, word: str) -> Drawn:
    canvas, unit = Canvas(design), design.unit
    # By the word and not by its place, so that a new word changes no other card.
    shade = crc32(word.encode(errors="replace")) % len(design.palette.words)
    canvas.add(patterned(design, design.palette.words[shade], shade))
    hidden = HIDDEN_BY_HOLDER - (design.size.height - design.safe.bottom)
    foot, seen = cut_bottom(design.safe, hidden)
    bubble = Box.around(*seen.centre, seen.width, min(seen.height, seen.width * 0.78))
    draw_bubble(canvas, bubble, design.paper)
    smallest = design.type_size(SMALLEST_WORD)
    style = TextStyle(design.type_size(54), smallest, bold=True, colour=INK, leading=1.05)
    canvas.write(Wording(word, Origin("card", "word")), bubble.inset(6 * unit, 8 * unit), style)
    tag = cut_bottom(foot, max(17 * unit, 10))[0]
    tag = Box.around(*tag.centre, min(64 * unit, tag.width), tag.height)
    canvas.panel(tag)
    style = TextStyle(design.type_size(9.5), bold=True, colour=INK)
    canvas.offer(design.phrases.say("to-me"), tag.inset(4 * unit, 0), style)
    return canvas.finish()
