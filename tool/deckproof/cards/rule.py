"""The front of a rule card: its level, its sentence, what may start, and a pictured example."""

from dataclasses import dataclass
from functools import lru_cache

from deckproof.cards.canvas import Canvas, Drawn, Source
from deckproof.cards.drawing import Group, Path, Stroke
from deckproof.cards.example import Step
from deckproof.cards.figure import Figure
from deckproof.cards.geometry import Box, circle, rect, translate
from deckproof.cards.grounds import patterned
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.miniature import draw_notes, miniature, note_height, verdict
from deckproof.cards.palette import CROSS, GOLD, INK, TICK, WHITE, deep, mix
from deckproof.cards.starters import Advice
from deckproof.cards.text import TextStyle
from deckproof.content.model import LEVELS, Level

_SMALLEST_MINIATURE = 22.0
_MOST_NOTES = 2


@dataclass(frozen=True, slots=True)
class RuleCard:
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
    words, example = _divide(canvas, rule, body.inset(6 * unit, 4 * unit))
    start, sentence = cut_bottom(words, _start_height(canvas, rule, words), 3 * unit)
    canvas.write(rule.text, sentence, _sentence_style(kit), Source("card", "text"))
    if rule.start:
        _draw_start(canvas, rule.start, start)
    if example:
        _draw_example(canvas, rule, example)
    return canvas.finish()


def _sentence_style(kit: Kit) -> TextStyle:
    return TextStyle(kit.type_size(15), bold=True, colour=INK, leading=1.14)


def _divide(canvas: Canvas, rule: RuleCard, body: Box) -> tuple[Box, Box | None]:
    """Room for the words and for the example, which gives way to a long sentence."""
    kit = canvas.kit
    if not rule.example:
        return body, None
    for share, smallest in ((0.62, 10.5), (0.56, 9), (0.5, 7), (0.3, 6)):
        if kit.wide:
            words, example = kit.cut_start(body, body.width * (1 - share), 6 * kit.unit)
        else:
            example, words = cut_bottom(body, min(body.height * share, body.width), 3 * kit.unit)
        sentence = cut_bottom(words, _start_height(canvas, rule, words), 3 * kit.unit)[1]
        fitted = canvas.measure(rule.text, sentence, _sentence_style(kit))
        if not fitted.overflows and fitted.size >= kit.type_size(smallest):
            return words, example
    return body, None


def _draw_header(canvas: Canvas, level: Level | None, box: Box) -> None:
    kit, unit = canvas.kit, canvas.kit.unit
    dark = deep(kit.palette.rules)
    colour = canvas.header(kit.safe, box.height, mix(dark, INK, 0.45))
    start, end = ("right", "left") if kit.right_to_left else ("left", "right")
    inside, size = box.inset(7 * unit, 0.5), kit.type_size(8.5)
    title, rest = kit.cut_start(inside, inside.width * (0.48 if level else 1))
    canvas.say("rule", title, TextStyle(size, colour=colour, align=start if level else "centre"))
    if level:
        name, pips = kit.cut_start(rest, rest.width - 27 * unit, 3 * unit)
        canvas.say(level, name, TextStyle(size, bold=True, colour=colour, align=end))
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
    canvas.add(Path(rect(box, 6 * kit.unit), fill, stroke))
    inside, style = box.inset(4 * kit.unit, 1), _start_style(kit)
    if not any(canvas.offer(advice.text, inside, style) for advice in ways):
        canvas.write(ways[-1].text, inside, style, Source("phrase", ways[-1].phrase))


def _draw_example(canvas: Canvas, rule: RuleCard, box: Box) -> None:
    kit = canvas.kit
    caption = kit.type_size(6.5) * 1.55
    steps = rule.example[: max(int(box.width / (_SMALLEST_MINIATURE + 6)), 2)]
    if not any(step.refused for step in steps):
        steps = rule.example
    laid, refused = zip(*steps, strict=True)
    if box.height / 2 - caption < _SMALLEST_MINIATURE or not (any(refused) and any(laid)):
        row = Box.around(*box.centre, box.width, min(box.height, 66 * kit.unit))
        _draw_row(canvas, _in_one_row(laid, refused), rule.read, row)
        return
    halves = cut_top(box, box.height / 2)
    for fits, figures, half in zip((True, False), (laid, refused), halves, strict=True):
        heading, row = cut_top(half, caption)
        style = TextStyle(kit.type_size(6.5), bold=True, colour=TICK if fits else CROSS, leading=1)
        canvas.say("example-fits" if fits else "example-refused", heading, style)
        _draw_row(canvas, [(figure, fits) for figure in figures], rule.read, row)


def _in_one_row(
    laid: tuple[Figure | None, ...], refused: tuple[Figure | None, ...]
) -> list[tuple[Figure | None, bool]]:
    """The line up to its last refusal, which ends the row."""
    last = max((place for place, figure in enumerate(refused) if figure), default=None)
    row: list[tuple[Figure | None, bool]] = [(figure, True) for figure in laid[:last]]
    return row if last is None else [*row, (refused[last], False)]


def _draw_row(
    canvas: Canvas, cards: list[tuple[Figure | None, bool]], read: frozenset[str], box: Box
) -> None:
    kit, gap = canvas.kit, 5 * canvas.kit.unit
    spare_lines = int((box.height - _SMALLEST_MINIATURE - 6) / note_height(kit))
    lines = len(read) if len(read) <= min(_MOST_NOTES, spare_lines) else 0
    height = box.height - lines * note_height(kit) - 1
    columns = kit.columns(box, len(cards), gap)
    width = min(columns[0].width, max(height * 0.85, 31 * kit.unit))
    height = min(height, width * 1.4)
    for (figure, fits), column in zip(cards, columns, strict=True):
        if figure:
            card = Box(column.centre[0] - width / 2, column.y, width, height)
            drawing = miniature(kit, figure, round(width, 1), round(height, 1))
            canvas.add(Group((drawing,), translate(card.x, card.y)))
            corner = card.x + 2 if kit.right_to_left else card.right - 2
            canvas.add(verdict(fits, corner, card.y + 3, max(5 * kit.unit, 3.6)))
            notes = tuple(mark.phrase for mark in figure.marks if mark.trait in read)
            draw_notes(canvas, notes[:lines], cut_top(column.inset(-gap / 2, 0), height + 1)[1])
