"""The front of a rule card: its level, its sentence, what may start, and a pictured example."""

from functools import lru_cache
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Drawn, Origin, Wording
from deckproof.cards.design import CACHED_CARDS, Design, cut_bottom, cut_top
from deckproof.cards.motifs.patterns import patterned
from deckproof.cards.palette import GOLD, INK, WHITE, deep
from deckproof.cards.rules.example import Step
from deckproof.cards.rules.example_rows import draw_example
from deckproof.cards.rules.starters import Advice
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Path, Stroke
from deckproof.graphics.geometry import Box, circle, rect
from deckproof.graphics.text import TextStyle
from deckproof.kinds import LEVELS, Level


class RuleCard(NamedTuple):
    text: str
    level: Level | None
    start: tuple[Advice, ...] = ()
    example: tuple[Step, ...] = ()
    read: frozenset[str] = frozenset()


@lru_cache(maxsize=CACHED_CARDS)
def rule_front(design: Design, rule: RuleCard) -> Drawn:
    canvas, unit = Canvas(design), design.unit
    canvas.add(patterned(design, design.palette.rules, 4))
    canvas.panel(design.safe)
    header, body = cut_top(design.safe, max(19 * unit, 11))
    _draw_header(canvas, rule.level, header)
    words, example = _divide(canvas, rule, body.inset(4.5 * unit, 4 * unit))
    start, sentence = _divide_words(canvas, rule, words)
    canvas.write(Wording(rule.text, Origin("card", "text")), sentence, _sentence_style(design))
    if rule.start:
        _draw_start(canvas, rule.start, start)
    if example:
        draw_example(canvas, rule.example, rule.read, example)
    return canvas.finish()


def _sentence_style(design: Design) -> TextStyle:
    return TextStyle(design.type_size(15), bold=True, colour=INK, leading=1.14)


def _divide(canvas: Canvas, rule: RuleCard, body: Box) -> tuple[Box, Box | None]:
    """Room for the words and for the example, which gives way to a long sentence."""
    design = canvas.design
    if not rule.example:
        return body, None
    for share, smallest in ((0.7, 12.5), (0.65, 10.5), (0.58, 9), (0.5, 7), (0.3, 6)):
        if design.wide:
            words, example = design.cut_start(body, body.width * (1.1 - share), 6 * design.unit)
        else:
            example, words = cut_bottom(
                body, min(body.height * share, body.width * 1.1), 3 * design.unit
            )
        sentence = _divide_words(canvas, rule, words)[1]
        fitted = canvas.measure(rule.text, sentence, _sentence_style(design))
        if not fitted.overflows and fitted.size >= design.type_size(smallest):
            return words, example
    return body, None


def _divide_words(canvas: Canvas, rule: RuleCard, words: Box) -> tuple[Box, Box]:
    """Room for what may start, and for the sentence."""
    unit = canvas.design.unit
    start, sentence = cut_bottom(words, _start_height(canvas, rule, words), 3 * unit)
    return start, sentence.inset(3 * unit, 1.5 * unit)


def _draw_header(canvas: Canvas, level: Level | None, box: Box) -> None:
    design, unit = canvas.design, canvas.design.unit
    dark = deep(design.palette.rules)
    canvas.header(design.safe, box.height, mix(dark, INK, 0.45))
    colour = design.on_dark
    inside, size = box.inset(7 * unit, 0.5), design.type_size(8.5)
    title, rest = design.cut_start(inside, inside.width * (0.48 if level else 1))
    canvas.write(
        canvas.phrase("rule"),
        title,
        TextStyle(size, colour=colour, align=design.start if level else "centre"),
    )
    if level:
        name, pips = design.cut_start(rest, rest.width - 27 * unit, 3 * unit)
        canvas.write(
            canvas.phrase(level), name, TextStyle(size, bold=True, colour=colour, align=design.end)
        )
        gold = dark if design.low_ink else GOLD
        for place, pip in enumerate(design.columns(pips, len(LEVELS), 0)):
            fill = gold if place <= LEVELS.index(level) else None
            canvas.add(Path(circle(*pip.centre, 2.7 * unit), fill, Stroke(gold, 0.8 * unit)))


def _start_style(design: Design) -> TextStyle:
    return TextStyle(design.type_size(7.5), colour=INK, leading=1.1)


def _start_height(canvas: Canvas, rule: RuleCard, words: Box) -> float:
    if not rule.start:
        return 0
    style = _start_style(canvas.design)
    room = Box(0, 0, words.width - 8 * canvas.design.unit, style.size * 3.4)
    fits = (canvas.measure(advice.text, room, style) for advice in rule.start)
    height = next((fitted.bounds.height for fitted in fits if not fitted.overflows), room.height)
    return height + 5 * canvas.design.unit


def _draw_start(canvas: Canvas, ways: tuple[Advice, ...], box: Box) -> None:
    design = canvas.design
    fill, stroke = (None, Stroke(GOLD, 0.8)) if design.low_ink else (mix(GOLD, WHITE, 0.5), None)
    canvas.add(Path(rect(box, 5 * design.unit), fill, stroke))
    inside, style = box.inset(4 * design.unit, 1), _start_style(design)
    if not any(canvas.offer(advice.text, inside, style) for advice in ways):
        canvas.write(Wording(ways[-1].text, Origin("phrase", ways[-1].phrase)), inside, style)
