"""The built-in parts that a template can place: what each reads, needs and draws."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from deckproof.cards.canvas import Canvas, Origin, Wording
from deckproof.cards.characters.appearance import Appearance, ShownTrait
from deckproof.cards.characters.corner_marks import draw_marks, marks_length
from deckproof.cards.characters.labels import draw_labels, labels_height
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.rules.example_rows import draw_example
from deckproof.cards.rules.starters import Advice
from deckproof.cards.templates.elements import DOWN, Element
from deckproof.graphics.drawing import Colour, Path, Stroke
from deckproof.graphics.geometry import Box, circle
from deckproof.graphics.text import TextStyle
from deckproof.kinds import LEVELS, Kind


class Request(NamedTuple):
    """All that a part is drawn from."""

    canvas: Canvas
    element: Element
    values: Mapping[str, Any]
    style: TextStyle
    tint: Colour | None
    """Where the element chooses one."""
    box: Box
    """Inside the padding."""
    outer: Box


class Part(NamedTuple):
    kind: Kind
    reads: tuple[str, ...]
    """It is left out of a card that has nothing for the first."""
    draw: Callable[[Request], None]
    measure: Callable[[Request, int], float] | None = None


def chosen_marks(element: Element, appearance: Appearance) -> tuple[ShownTrait, ...]:
    if not element.only:
        return appearance.marks
    return tuple(mark for name in element.only for mark in appearance.marks if mark.trait == name)


def _marks(part: Request) -> tuple[ShownTrait, ...]:
    return chosen_marks(part.element, part.values["@appearance"])


def draw_portrait(part: Request) -> None:
    appearance: Appearance = part.values["@appearance"]
    if part.tint:
        appearance = appearance._replace(tint=part.tint)
    design, element = part.canvas.design, part.element
    has_ground = element.layout != "figure"
    part.canvas.add(portrait(design, appearance, part.outer, part.box, element.fit, has_ground))


def _draw_marks(part: Request) -> None:
    tint = part.tint or part.values["@appearance"].tint
    draw_marks(part.canvas, _marks(part), tint, part.box, part.style.colour)


def _measure_marks(part: Request, axis: int) -> float:
    return marks_length(_marks(part), part.box, axis == DOWN)


def _draw_traits(part: Request) -> None:
    draw_labels(part.canvas, _marks(part), part.box, part.style, part.element.layout)


def _measure_traits(part: Request, axis: int) -> float:
    if axis != DOWN:
        return part.box.width
    return labels_height(part.canvas, _marks(part), part.box, part.style, part.element.layout)


def _draw_level(part: Request) -> None:
    """Its name, and then a pip for each step up."""
    canvas, style, level = part.canvas, part.style, part.values["level.value"]
    design, step = canvas.design, min(0.94 * style.size, part.box.height)
    name, pips = design.cut_start(part.box, part.box.width - 3.4 * step, 0.4 * step)
    canvas.write(canvas.phrase(level), name, style._replace(align=design.end))
    colour = part.tint or style.colour
    for place, pip in enumerate(design.columns(pips, len(LEVELS), 0)):
        fill = colour if place <= LEVELS.index(level) else None
        canvas.add(Path(circle(*pip.centre, 0.34 * step), fill, Stroke(colour, step / 10)))


def _advice(part: Request) -> Advice:
    """The best way to say it that fits, or else the shortest."""
    ways: tuple[Advice, ...] = part.values["@starters"]
    fitted = ((advice, part.canvas.measure(advice.text, part.box, part.style)) for advice in ways)
    return next((advice for advice, it in fitted if not (it.overflows or it.missing)), ways[-1])


def _draw_starters(part: Request) -> None:
    advice = _advice(part)
    part.canvas.write(Wording(advice.text, Origin("phrase", advice.phrase)), part.box, part.style)


def _measure_starters(part: Request, axis: int) -> float:
    return part.canvas.wanted(_advice(part).text, part.box, part.style)[axis]


def _draw_example(part: Request) -> None:
    draw_example(part.canvas, part.values["@example"], part.box, part.style.colour)


PARTS = {
    "portrait": Part(Kind.CHARACTER, ("@appearance",), draw_portrait),
    "marks": Part(Kind.CHARACTER, ("@marks", "@appearance"), _draw_marks, _measure_marks),
    "traits": Part(Kind.CHARACTER, ("@marks", "@appearance"), _draw_traits, _measure_traits),
    "level": Part(Kind.RULE, ("level.value",), _draw_level),
    "starters": Part(Kind.RULE, ("@starters",), _draw_starters, _measure_starters),
    "example": Part(Kind.RULE, ("@example",), _draw_example),
}
