"""The front of a rule card: its level, its sentence, what may start, and a pictured example."""

from functools import lru_cache
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Drawn, Source
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.motifs.grounds import patterned
from deckproof.cards.palette import GOLD, INK, WHITE, deep, mix
from deckproof.cards.rules.example import Step
from deckproof.cards.rules.example_rows import draw_example
from deckproof.cards.rules.starters import Advice
from deckproof.content.model import LEVELS, Level
from deckproof.graphics.drawing import Path, Stroke
from deckproof.graphics.geometry import Box, circle, rect
from deckproof.graphics.text import TextStyle


class RuleCard(NamedTuple):
    text: str
    level: Level | None
    start: tuple[Advice, ...] = ()
    example: tuple[Step, ...] = ()
    read: frozenset[str] = frozenset()


@lru_cache(maxsize=CACHED_CARDS)
def rule_front(kit: Kit, rule: RuleCard) -> Drawn:
    canvas, unit = Canvas(kit), kit.unit
    canvas.add(patterned(kit, kit.palette.rules, 4))
    canvas.panel(kit.safe)
    header, body = cut_top(kit.safe, max(19 * unit, 11))
    _draw_header(canvas, rule.level, header)
    words, example = _divide(canvas, rule, body.inset(4.5 * unit, 4 * unit))
    start, sentence = _divide_words(canvas, rule, words)
    canvas.write(rule.text, sentence, _sentence_style(kit), Source("card", "text"))
    if rule.start:
        _draw_start(canvas, rule.start, start)
    if example:
        draw_example(canvas, rule.example, rule.read, example)
    return canvas.finish()


def _sentence_style(kit: Kit) -> TextStyle:
    return TextStyle(kit.type_size(15), bold=True, colour=INK, leading=1.14)


def _divide(canvas: Canvas, rule: RuleCard, body: Box) -> tuple[Box, Box | None]:
    """Room for the words and for the example, which gives way to a long sentence."""
    kit = canvas.kit
    if not rule.example:
        return body, None
    for share, smallest in ((0.7, 12.5), (0.65, 10.5), (0.58, 9), (0.5, 7), (0.3, 6)):
        if kit.wide:
            words, example = kit.cut_start(body, body.width * (1.1 - share), 6 * kit.unit)
        else:
            example, words = cut_bottom(
                body, min(body.height * share, body.width * 1.1), 3 * kit.unit
            )
        sentence = _divide_words(canvas, rule, words)[1]
        fitted = canvas.measure(rule.text, sentence, _sentence_style(kit))
        if not fitted.overflows and fitted.size >= kit.type_size(smallest):
            return words, example
    return body, None


def _divide_words(canvas: Canvas, rule: RuleCard, words: Box) -> tuple[Box, Box]:
    """Room for what may start, and for the sentence."""
    unit = canvas.kit.unit
    start, sentence = cut_bottom(words, _start_height(canvas, rule, words), 3 * unit)
    return start, sentence.inset(3 * unit, 1.5 * unit)


def _draw_header(canvas: Canvas, level: Level | None, box: Box) -> None:
    kit, unit = canvas.kit, canvas.kit.unit
    dark = deep(kit.palette.rules)
    canvas.header(kit.safe, box.height, mix(dark, INK, 0.45))
    colour = kit.on_dark
    inside, size = box.inset(7 * unit, 0.5), kit.type_size(8.5)
    title, rest = kit.cut_start(inside, inside.width * (0.48 if level else 1))
    canvas.say(
        "rule", title, TextStyle(size, colour=colour, align=kit.start if level else "centre")
    )
    if level:
        name, pips = kit.cut_start(rest, rest.width - 27 * unit, 3 * unit)
        canvas.say(level, name, TextStyle(size, bold=True, colour=colour, align=kit.end))
        gold = dark if kit.low_ink else GOLD
        for place, pip in enumerate(kit.columns(pips, len(LEVELS), 0)):
            fill = gold if place <= LEVELS.index(level) else None
            canvas.add(Path(circle(*pip.centre, 2.7 * unit), fill, Stroke(gold, 0.8 * unit)))


def _start_style(kit: Kit) -> TextStyle:
    return TextStyle(kit.type_size(7.5), colour=INK, leading=1.1)


def _start_height(canvas: Canvas, rule: RuleCard, words: Box) -> float:
    if not rule.start:
        return 0
    style = _start_style(canvas.kit)
    room = Box(0, 0, words.width - 8 * canvas.kit.unit, style.size * 3.4)
    fits = (canvas.measure(advice.text, room, style) for advice in rule.start)
    height = next((fitted.bounds.height for fitted in fits if not fitted.overflows), room.height)
    return height + 5 * canvas.kit.unit


def _draw_start(canvas: Canvas, ways: tuple[Advice, ...], box: Box) -> None:
    kit = canvas.kit
    fill, stroke = (None, Stroke(GOLD, 0.8)) if kit.low_ink else (mix(GOLD, WHITE, 0.5), None)
    canvas.add(Path(rect(box, 5 * kit.unit), fill, stroke))
    inside, style = box.inset(4 * kit.unit, 1), _start_style(kit)
    if not any(canvas.offer(advice.text, inside, style) for advice in ways):
        canvas.write(ways[-1].text, inside, style, Source("phrase", ways[-1].phrase))
