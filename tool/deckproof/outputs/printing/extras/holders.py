"""Card holders. Each is a tent on a closed base, with a gutter in front for the Word card.

         /\\
  card  //  \\  wall       The card leans on the rest, so two walls hide it from its owner.
       // rest\\           The tongue hooks under the lip's hem, which locks the tent
  lip |_|______\\          and sets the width of the gutter.
          base

For cards of two words, a cover is glued round the foot of the rest. It lies flat on the card, so
the lower word stays hidden from any angle, as it would not behind a tall lip.
"""

from dataclasses import dataclass, replace

from deckproof.cards.canvas import Canvas, Card
from deckproof.cards.motifs.patterns import masking, stripes
from deckproof.cards.palette import GREY, INK, WHITE, deep
from deckproof.engine.games import TO_ME_SETUP
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Group, Path
from deckproof.graphics.geometry import MM, Box, Size, circle, rect, rotate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.page import lettering, medal, ornament
from deckproof.outputs.printing.extras.strip import PRINT_INSIDE, Panel, lining, strip

LIP = 12 * MM
HEM = 8 * MM
TONGUE = LIP - 1 * MM
GUTTER = 4 * MM
TAB = 12 * MM
_COVER_FLAP = 15 * MM
_COVER_SLACK = 1.5 * MM
"""For the card to slide in."""
LONGEST_STRIP = 266 * MM
"""What a printer reaches on Letter."""


@dataclass(frozen=True)
class Holder:
    card: Size
    longest: float = LONGEST_STRIP

    @property
    def width(self) -> float:
        return self.card.width + 2 * MM

    @property
    def wall(self) -> float:
        return self.card.height + 2 * MM

    @property
    def base(self) -> float:
        """No deeper than lets a tarot holder's rear half lie three to a sheet."""
        return min(max(self.card.height / 2, 32 * MM), 54 * MM)

    @property
    def in_one_piece(self) -> bool:
        return HEM + LIP + self.base + 2 * self.wall + GUTTER + TONGUE <= self.longest


def holders(canvas: Canvas, longest: float = LONGEST_STRIP) -> list[Card]:
    """Six strips, or six of each half where a whole one is longer than the paper."""
    shape = Holder(canvas.design.size, longest)
    panels = _Panels(canvas, shape)
    numbers = range(1, TO_ME_SETUP.holders + 1)
    if shape.in_one_piece:
        strips = [(number, panels.rear(number) + panels.front(number)) for number in numbers]
    else:
        tab = panels.flap("holder-tab", TAB)
        strips = [(number, panels.rear(number)) for number in numbers]
        strips += [(number, [tab, *panels.front(number)]) for number in numbers]
    faces = [(str(number), strip(canvas, parts)) for number, parts in strips]
    linings = {size: lining(canvas, size) for size in {face.size for _, face in faces}}
    return [Card("holders", name, face, linings[face.size]) for name, face in faces]


def covers(canvas: Canvas) -> list[Card]:
    """One for each holder, if a card has two words. They are dense in every style."""
    if canvas.design.words_per_card == 1:
        return []
    across, tall = Holder(canvas.design.size).width + _COVER_SLACK, canvas.design.hidden_by_holder
    # The strip runs across the holder, so each panel lies on its side.
    front, flap = Size(tall, across), Size(tall, _COVER_FLAP)
    mask = masking(front.box, deep(canvas.design.palette.clues))
    cards = []
    for number in range(1, TO_ME_SETUP.holders + 1):
        x, y = front.box.centre
        radius = min((tall - LIP) * 0.32, across * 0.2)
        badge = medal(canvas, number, (x, y - LIP / 2), radius, dark=True)
        name = canvas.phrase("cover", number=number)
        label = canvas.text(name, flap.box.inset(1.5 * MM), TextStyle(9, colour=GREY))
        end = Panel(flap, WHITE, (label,))
        face = strip(
            canvas, [end, Panel(front, INK, (mask, Group((badge,), rotate(90, x, y)))), end]
        )
        cards.append(Card("covers", str(number), face, lining(canvas, face.size)))
    return cards


class _Panels:
    def __init__(self, canvas: Canvas, shape: Holder) -> None:
        self.canvas, self.shape = canvas, shape
        self.colour = canvas.design.palette.clues
        self.wall = Size(shape.width, shape.wall)
        self.mask = masking(self.wall.box, deep(self.colour))

    def rear(self, number: int) -> list[Panel]:
        hem = self.flap("holder-hem", HEM)
        return [hem, self._lip(number), self._base(number), self._wall(number)]

    def front(self, number: int) -> list[Panel]:
        gutter = Panel(Size(self.shape.width, GUTTER), WHITE, fold=PRINT_INSIDE)
        tongue = replace(self.flap("holder-tongue", TONGUE), fold=PRINT_INSIDE)
        return [self._rest(number), gutter, tongue]

    def flap(self, key: str, height: float) -> Panel:
        size = Size(self.shape.width, height)
        label = Box.around(*size.box.centre, 12 * MM, 6 * MM)
        hatching = stripes(size.box, mix(INK, WHITE, 0.92))
        letter = self.canvas.text(
            self.canvas.phrase(key), label, TextStyle(11, bold=True, colour=GREY)
        )
        return Panel(size, WHITE, (hatching, Path(rect(label, 3 * MM), WHITE), letter))

    def _lip(self, number: int) -> Panel:
        size = Size(self.shape.width, LIP)
        x, y = size.box.centre
        ground = WHITE if self.canvas.design.plain else self.colour
        trim = self.colour if self.canvas.design.plain else lettering(self.canvas, ground)[1]
        beads = (
            Path(circle(x + side * (8 + 3.6 * step) * MM, y, (1.1 - 0.2 * step) * MM), trim)
            for side in (-1, 1)
            for step in range(3)
        )
        return Panel(size, ground, (*beads, medal(self.canvas, number, (x, y), 4.7 * MM)))

    def _base(self, number: int) -> Panel:
        size = Size(self.shape.width, self.shape.base)
        label = self.canvas.phrase("holder-base", number=number)
        text = self.canvas.text(label, size.box.inset(4 * MM), TextStyle(10, colour=GREY))
        return Panel(size, WHITE, (text,))

    def _wall(self, number: int) -> Panel:
        """What the owner sees. It is dense in every style."""
        x, y = self.wall.box.centre
        radius = min(self.wall) * 0.22
        banner = Box.around(x, y + radius + 4 * MM, min(self.wall.width - 8 * MM, 40 * MM), 8 * MM)
        style = TextStyle(12, bold=True, colour=WHITE)
        items = (
            self.mask,
            medal(self.canvas, number, (x, y - 4 * MM), radius, dark=True),
            Path(rect(banner, 4 * MM), INK),
            self.canvas.text(self.canvas.phrase("holder-wall"), banner.inset(2 * MM, 1), style),
        )
        return Panel(self.wall, self.colour, items, inverted=True)

    def _rest(self, number: int) -> Panel:
        box = self.wall.box
        badge = medal(self.canvas, number, box.centre, min(self.wall) * 0.22)
        if self.canvas.design.plain:
            return Panel(self.wall, WHITE, (badge,))
        burst = ornament(self.canvas, box, mix(self.colour, WHITE, 0.7))
        return Panel(self.wall, mix(self.colour, WHITE, 0.82), (burst, badge))
