"""What a deck's cards are made with. Equal designs make equal cards, so it keys the caches."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from deckproof.cards.palette import WHITE, Palette
from deckproof.cards.phrases import Phrases
from deckproof.cards.sizes import HIDDEN_BY_HOLDER, POKER, is_wide, safe_box, scale_between
from deckproof.graphics.drawing import BLEED, Colour
from deckproof.graphics.geometry import Box, Size
from deckproof.graphics.text import LEGIBLE, Fonts
from deckproof.sources.languages import main_language

CACHED_CARDS = 4096
"""How many faces of a kind are kept for the preview's next redraw."""

_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"}


@dataclass(frozen=True)
class Design:
    size: Size
    low_ink: bool
    fonts: Fonts
    palette: Palette
    phrases: Phrases
    named_fonts: tuple[tuple[str, Fonts], ...] = ()
    words_per_card: int = 1
    ornament: str = "rays"
    """The pattern on the extras' banners. With `none` they have no coloured ground."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.size, self.low_ink, self.fonts, self.palette, self.phrases))

    def with_font(self, name: str) -> "Design":
        """The same design in a named font, or in the body font if there is none of that name."""
        fonts = dict(self.named_fonts).get(name, self.fonts)
        return self if fonts == self.fonts else replace(self, fonts=fonts)

    @property
    def plain(self) -> bool:
        """Whether large coloured grounds are left out."""
        return self.low_ink or self.ornament == "none"

    @property
    def hidden_by_holder(self) -> float:
        """How much of a Word card's foot a holder covers."""
        return self.size.height / 2 if self.words_per_card == 2 else HIDDEN_BY_HOLDER

    @cached_property
    def unit(self) -> float:
        """Cards are designed in points at poker size, and this scales them to the size in use."""
        return scale_between(POKER, self.size)

    @cached_property
    def right_to_left(self) -> bool:
        return main_language(self.fonts.language) in _RIGHT_TO_LEFT

    @property
    def start(self) -> Literal["left", "right"]:
        """The side where the deck's language starts a line, whatever script a text is in."""
        return "right" if self.right_to_left else "left"

    @property
    def end(self) -> Literal["left", "right"]:
        return "left" if self.right_to_left else "right"

    @property
    def wide(self) -> bool:
        return is_wide(self.size)

    @cached_property
    def safe(self) -> Box:
        return safe_box(self.size)

    @cached_property
    def bleed(self) -> Box:
        """A little past the bleed, so that no renderer leaves a pale hairline at its edge."""
        return self.size.box.inset(-BLEED - 1)

    @property
    def paper(self) -> Colour:
        return WHITE if self.low_ink else self.palette.paper

    @property
    def on_dark(self) -> Colour:
        """For text on a dark band, which low ink leaves out."""
        return self.palette.ink if self.plain else self.palette.on(self.palette.ink)

    def type_size(self, at_poker: float) -> float:
        return max(at_poker * self.unit, LEGIBLE)

    def cut_start(self, box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip from the side where reading starts, and the rest of the box."""
        rest = box.width - width - gap
        strip_x, rest_x = box.x, box.right - rest
        if self.right_to_left:
            strip_x, rest_x = box.right - width, box.x
        return box._replace(x=strip_x, width=width), box._replace(x=rest_x, width=rest)

    def columns(self, box: Box, count: int, gap: float) -> list[Box]:
        """Equal parts of the box, in reading order."""
        width = (box.width - gap * (count - 1)) / count
        parts = [box._replace(x=box.x + i * (width + gap), width=width) for i in range(count)]
        return parts[::-1] if self.right_to_left else parts


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """A strip from the top of the box, and what is left below it."""
    rest = Box(box.x, box.y + height + gap, box.width, box.height - height - gap)
    return box._replace(height=height), rest


def cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """A strip from the bottom of the box, and what is left above it."""
    rest, strip = cut_top(box, box.height - height - gap, gap)
    return strip, rest


def square_in(box: Box, share: float = 1) -> Box:
    side = min(box.width, box.height) * share
    return Box.around(*box.centre, side, side)
