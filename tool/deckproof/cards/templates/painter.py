"""Draws a template's elements for one card."""

from collections.abc import Hashable, Iterator
from functools import partial
from math import fsum
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.canvas import Canvas, Fault, Origin, PlacedElement, Wording
from deckproof.cards.characters.corner_marks import placed_sign
from deckproof.cards.design import square_in
from deckproof.cards.motifs.patterns import TINT_PATTERNS
from deckproof.cards.palette import GREY, INK
from deckproof.cards.redrawing import greyed
from deckproof.cards.templates.arranging import (
    inside,
    margins,
    place,
    round_a_ring,
    share_out,
    size_of,
    sized,
    strips,
    wanted,
)
from deckproof.cards.templates.blanks import Icon
from deckproof.cards.templates.elements import ACROSS, CONTAINERS, DOWN, Element, Plate
from deckproof.cards.templates.filling import (
    Values,
    blamed,
    is_there,
    item_values,
    picture_of,
    text_of,
)
from deckproof.cards.templates.parts import PARTS, Request, draw_portrait
from deckproof.cards.templates.plates import fill_of, lighter, outline_of, pattern, stroke_of
from deckproof.cards.templates.values import TINT, colour_of
from deckproof.graphics.colours import luminance
from deckproof.graphics.drawing import Colour, Drawing, Group, Path
from deckproof.graphics.geometry import Box, rotate, scale, translate
from deckproof.graphics.pictures import Picture
from deckproof.graphics.text import TextStyle

_Turn = tuple[Element, Values]

_ONE_CARDS_OWN = frozenset({"name", "word", "text", "@appearance", "@example", "card.number"})
_NO_PLATE = Plate()
_SMALLEST_BOX = 0.01


class Painted(NamedTuple):
    items: tuple[Drawing, ...] = ()
    faults: tuple[Fault, ...] = ()
    placed: tuple[PlacedElement, ...] = ()


class TooMuchWork(Exception):
    """With the element that passed a limit, and the limit."""


class _DoesNotFit(Exception):
    """Ends the trial of one of a `first`'s choices."""


class Painter:
    """`drawn` keeps what the cards of a template have in common, from one card to the next."""

    def __init__(self, drawn: dict[Hashable, Painted]) -> None:
        self._drawn = drawn
        self._measured: dict[Hashable, tuple[Values, float, float]] = {}
        self._is_trial = False
        self.steps = 0

    def paint(
        self, element: Element, values: Values, room: Box, whole: Box, flow: int | None = None
    ) -> Painted:
        key = None
        if _ONE_CARDS_OWN.isdisjoint(element.reads):
            key = (id(element), room, whole, values.get("@item"), *map(values.get, element.reads))
            if key in self._drawn:
                self._step(element, len(self._drawn[key].placed))
                return self._drawn[key]
        self._step(element)
        box = place(element.placement, room, whole, flow, partial(self._measure, element, values))
        painted = (
            self._paint(element, values, box)
            if min(box[2:]) > _SMALLEST_BOX
            else self._squeezed(element, values, box)
        )
        if key:
            self._drawn[key] = painted
        return painted

    def _squeezed(self, element: Element, values: Values, box: Box) -> Painted:
        """With no room nothing is drawn, but a text must still say that it is lost."""
        least = Box(box.x, box.y, max(box.width, 1), max(box.height, 1))
        return Painted(faults=self._paint(element, values, least).faults)

    def _step(self, element: Element, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise TooMuchWork(element, f"{limits.TEMPLATE_STEPS:,} steps for one card")

    def _paint(self, element: Element, values: Values, box: Box) -> Painted:
        plate, inner = element.plate or _NO_PLATE, inside(box, element.padding)
        if element.kind in CONTAINERS:
            items, faults, placed = self._contents(element, values, inner)
        else:
            canvas = Canvas(element.design)
            if not self._draw(canvas, element, values, inner, box):
                return Painted()
            items, placed = canvas.items, ()
            faults = tuple([fault._replace(element=element) for fault in canvas.faults])
        if element.grey and element.kind in ("picture", "part"):
            items = tuple(map(greyed, items))
        is_picture = element.kind == "picture" or element.name == "portrait"
        if element.plate or element.clip or element.name == "portrait":
            outline = outline_of(plate.shape, box, plate.radius)
            if element.clip or is_picture:
                items = (Group(items, clip=outline),)
            if plate.fill:
                colours = [self._colour(element, values, each) for each in plate.fill]
                items = (Path(outline, fill_of(colours, box)), *items)
            if plate.stroke:
                stroke = stroke_of(plate, self._colour(element, values, plate.stroke))
                items = (*items, Path(outline, stroke=stroke))
        turn = rotate(element.placement.turn, *box.centre) if element.placement.turn else None
        if turn or element.opacity < 1:
            items = (Group(items, turn, opacity=element.opacity),)
        own = PlacedElement(element, box, items, values.get("@item", ""))
        return Painted(items, faults, (own, *placed))

    def _draw(self, canvas: Canvas, element: Element, values: Values, box: Box, outer: Box) -> bool:
        """Says whether the element is wanted after all."""
        if element.kind == "text":
            text, style = text_of(element, values), self._style(element, values)
            if element.optional:
                return canvas.offer(text, box, style)
            fitted = canvas.measure(text, box, style)
            is_sound = not (fitted.overflows or fitted.missing)
            origin = Origin("template") if is_sound else blamed(element, values, fitted.missing)
            canvas.write(Wording(text, origin), box, style)
        elif element.kind == "part":
            PARTS[element.name].draw(self._request(canvas, element, values, box, outer))
        elif element.kind == "pattern":
            canvas.add(self._pattern(element, values, outer))
        elif element.kind == "picture":
            picture, tint = picture_of(element, values), self._colour(element, values, element.tint)
            if isinstance(picture, Icon):
                chosen = picture.tint if element.tint == TINT else None
                canvas.add(
                    placed_sign(element.design, picture.sign, chosen or tint, square_in(box))
                )
            elif picture:
                canvas.add(_fitted(picture, box, tint, element.fit))
            else:
                draw_portrait(self._request(canvas, element, values, box, outer))
        return True

    def _pattern(self, element: Element, values: Values, box: Box) -> Drawing:
        plate, name = element.plate or _NO_PLATE, element.name
        if name == "auto":
            name = TINT_PATTERNS[values["@tint"][1] % len(TINT_PATTERNS)]
        colour = self._colour(element, values, element.colour or next(iter(plate.fill), None))
        if plate.fill and not element.colour and name != "masking":
            colour = lighter(colour, element.style.bold)
        ink = element.design.palette.ink
        dark = ink if luminance(ink) < luminance(GREY) else INK
        return pattern(name, box, colour, dark, outline_of(plate.shape, box, plate.radius))

    def _colour(self, element: Element, values: Values, recipe: str | None) -> Colour:
        if recipe and TINT in recipe:
            return colour_of(recipe, values["@tint"][0], element.design.palette)
        return recipe or element.design.palette.ink

    def _style(self, element: Element, values: Values) -> TextStyle:
        return element.style._replace(colour=self._colour(element, values, element.colour))

    def _request(
        self, canvas: Canvas, element: Element, values: Values, box: Box, outer: Box
    ) -> Request:
        self._step(element, limits.TEMPLATE_PART_STEPS)
        tint = None if element.tint == TINT else self._colour(element, values, element.tint)
        return Request(canvas, element, values, self._style(element, values), tint, box, outer)

    def _contents(self, element: Element, values: Values, box: Box) -> Painted:
        turns = list(self._turns(element, values))
        if element.kind == "first":
            return self._first(turns, box)[1]
        items: list[Drawing] = []
        faults: list[Fault] = []
        placed: list[PlacedElement] = []
        axis = _axis(element)
        for (child, its), room in zip(turns, self._rooms(element, turns, box), strict=True):
            painted = self.paint(child, its, room or box, box, axis if room else None)
            if self._is_trial and _overflows(painted):
                raise _DoesNotFit
            items += painted.items
            faults += painted.faults
            placed += painted.placed
        return Painted(tuple(items), tuple(faults), tuple(placed))

    def _turns(self, element: Element, values: Values) -> Iterator[_Turn]:
        """The children that this card has, each with the values that it sees."""
        scopes = [values]
        if element.repeat:
            items = values[element.repeat]
            if len(items) > limits.TEMPLATE_REPEATS:
                raise TooMuchWork(element, f"{limits.TEMPLATE_REPEATS} turns of a repeat")
            self._step(element, len(items) * len(element.children))
            scopes = [values | item_values(item) for item in items]
        for scope in scopes:
            yield from ((child, scope) for child in element.children if is_there(child, scope))

    def _rooms(self, element: Element, turns: list[_Turn], box: Box) -> list[Box | None]:
        """None for a child that has the whole box, or a `box` of its own."""
        axis = _axis(element)
        if element.kind == "group":
            return [None] * len(turns)
        flowing = [turn for turn in turns if not turn[0].placement.is_pinned]
        if axis is None:
            rooms = iter(round_a_ring(box, len(flowing)))
        else:
            gap = element.gap.of(size_of(box, axis))
            asks = [child.placement for child, _ in flowing]
            measures = [partial(self._measure, *turn) for turn in flowing]
            lengths = share_out(asks, measures, axis, box, gap)
            mirrored = axis == ACROSS and element.design.right_to_left
            rooms = iter(strips(lengths, axis, box, gap, element.justify, mirrored))
        return [None if child.placement.is_pinned else next(rooms) for child, _ in turns]

    def _first(self, turns: list[_Turn], box: Box) -> tuple[_Turn | None, Painted]:
        """The first choice in which every text fits, or else the last."""
        was_trial = self._is_trial
        for turn in turns[:-1]:
            self._is_trial = True
            try:
                painted = self.paint(*turn, box, box)
            except _DoesNotFit:
                continue
            finally:
                self._is_trial = was_trial
            if not _overflows(painted):
                return turn, painted
        return (turns[-1], self.paint(*turns[-1], box, box)) if turns else (None, Painted())

    def _measure(self, element: Element, values: Values, axis: int, room: Box) -> float:
        """The length that the element's content wants, with its padding."""
        # What a column measured to size itself is asked for again when it is drawn.
        key = (id(element), id(values), axis, size_of(room, 1 - axis))
        _, length, had = self._measured.get(key, (values, 1, 0))
        if not length <= size_of(room, axis) + _SMALLEST_BOX <= had + 2 * _SMALLEST_BOX:
            length = self._measure_afresh(element, values, axis, room)
            self._measured[key] = values, length, size_of(room, axis)
        return length

    def _measure_afresh(self, element: Element, values: Values, axis: int, room: Box) -> float:
        self._step(element)
        box, canvas = inside(room, element.padding), Canvas(element.design)
        length = 0.0
        if element.kind == "text":
            text, style = text_of(element, values), self._style(element, values)
            length = canvas.wanted(text, box, style)[axis]
        elif element.kind in CONTAINERS:
            length = self._measure_contents(element, values, axis, box)
        elif element.kind == "part" and (measure := PARTS[element.name].measure):
            length = measure(self._request(canvas, element, values, box, room), axis)
        elif element.kind == "picture":
            picture = picture_of(element, values)
            shape = picture.box.width / picture.box.height if isinstance(picture, Picture) else 1
            length = box.width / shape if axis == DOWN else box.height * shape
        elif element.kind == "part":
            length = size_of(box, axis)
        return length + margins(element.padding, axis, room)

    def _measure_contents(self, element: Element, values: Values, axis: int, box: Box) -> float:
        turns = [turn for turn in self._turns(element, values) if not turn[0].placement.is_pinned]
        if element.kind == "first" and turns[1:]:
            turns = [self._first(turns, box)[0] or turns[-1]]
        is_along = _axis(element) == axis
        is_across = _axis(element) == 1 - axis
        rooms = self._rooms(element, turns, box) if is_across else [None] * len(turns)
        lengths: list[float] = []
        gap = element.gap.of(size_of(box, axis))
        for turn, room in zip(turns, rooms, strict=True):
            taken = fsum(lengths) + gap * len(lengths) if is_along else 0
            room = room or sized(box, axis, size_of(box, axis) - taken)
            lengths.append(
                wanted(turn[0].placement, axis, room, box, partial(self._measure, *turn))
            )
        return (
            fsum(lengths) + gap * max(len(lengths) - 1, 0) if is_along else max(lengths, default=0)
        )


def _axis(element: Element) -> int | None:
    if element.kind == "split":
        return ACROSS if element.design.wide else DOWN
    return {"row": ACROSS, "column": DOWN}.get(element.kind)


def _overflows(painted: Painted) -> bool:
    return any(fault.fitted.overflows and not fault.fitted.missing for fault in painted.faults)


def _fitted(picture: Picture, box: Box, tint: Colour, fit: str) -> Drawing:
    if fit != "stretch":
        return picture.placed(box, tint, cover=fit == "cover")
    zoom = scale(box.width / picture.box.width, box.height / picture.box.height)
    return Group((picture.drawing(tint),), translate(box.x, box.y) @ zoom)
