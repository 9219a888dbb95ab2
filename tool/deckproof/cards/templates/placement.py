"""Reads the keys that say where an element stands, and the plate behind it."""

from collections.abc import Callable, Mapping

from deckproof.cards.design import Design
from deckproof.cards.templates.elements import Extent, Length, Placement, Plate
from deckproof.cards.templates.keys import Keys
from deckproof.cards.templates.values import NO_COLOUR
from deckproof.graphics.geometry import Box
from deckproof.sources.node import Node
from deckproof.wording import closest, quoted

_HAIRLINE_MM = 0.35


def named_boxes(design: Design, is_word_front: bool) -> dict[str, Box]:
    """Each of two words has half of the card as its trim."""
    trim = design.size.box
    if is_word_front and design.words_per_card == 2:
        trim = trim._replace(height=trim.height / 2)
    safe = trim.inset(design.safe.x)
    seen = min(safe.bottom, design.size.height - design.hidden_by_holder) - safe.y
    boxes = {"bleed": trim.inset(design.bleed.x), "trim": trim, "safe": safe}
    return boxes | {"above-holder": safe._replace(height=seen)}


def share_before(word: str, right_to_left: bool) -> float:
    """Of the spare room, for something that keeps to this side."""
    if word in ("start", "end"):
        return float((word == "start") == right_to_left)
    return {"left": 0, "top": 0, "right": 1, "bottom": 1}.get(word, 0.5)


def read_placement(keys: Keys, boxes: Mapping[str, Box], right_to_left: bool) -> Placement:
    box, area = keys.node("box"), None
    if box.text and not (area := boxes.get(box.text)):
        meant = closest(box.text, boxes)
        hint = "write `[left, top, width, height]` in mm, or `bleed`, `trim` or `safe`"
        hint = f"did you mean `{meant}`?" if meant else hint
        keys.refuse(f"there is no box called {quoted(box.text)}", hint, box.place)
    sides = keys.lengths("box", 4) if isinstance(box.value, tuple) else []
    for side, node in zip(sides[2:], box.items[2:], strict=False):
        if side.points <= 0 and side.share <= 0:
            hint = "a box is left, top, width and height"
            keys.refuse("a box's width and height must be above 0", hint, node.place)
            sides = []
    shift = keys.lengths("shift", 2) if "shift" in keys else []
    words = keys.text("at").split("-")
    down = words.pop(0) if words[0] in ("top", "bottom") else ""
    return Placement(
        area,
        (sides[0], sides[1], sides[2], sides[3]) if sides else None,
        keys.sides("inset", right_to_left),
        (_extent(keys, "width"), _extent(keys, "height")),
        keys.number("aspect"),
        keys.number("tallest"),
        keys.number("grow"),
        (share_before("".join(words), right_to_left), share_before(down, right_to_left)),
        (shift[0], shift[1]) if shift else None,
        keys.number("turn") or 0,
    )


def _extent(keys: Keys, side: str) -> Extent:
    least, most = keys.length(f"min_{side}"), keys.length(f"max_{side}")
    return Extent("auto" if keys.text(side) == "auto" else keys.length(side), least, most)


def read_plate(keys: Keys, kind: str, paint: Callable[[Node], str | None]) -> Plate | None:
    if not any(key in keys for key in ("shape", "fill", "stroke", "radius")):
        return None
    shape = keys.text("shape") or "rect"
    fill = tuple(paint(node) or NO_COLOUR for node in keys.node("fill").items)
    stroke = paint(keys.node("stroke"))
    if kind == "shape" and "fill" not in keys and "stroke" not in keys:
        ink = paint(keys.node("colour")) or paint(keys.node("shape").holding("ink"))
        fill, stroke = ((), ink) if shape == "line" else ((ink or NO_COLOUR,), None)
    elif shape == "line":
        fill, stroke = (), stroke or paint(keys.node("fill").items[0]) if fill else stroke
    width = keys.length("stroke_width") or Length(_HAIRLINE_MM * keys.scale)
    return Plate(
        shape,
        fill if set(fill) != {NO_COLOUR} else (),
        stroke if width.points > 0 else None,
        width.points,
        keys.text("dash") or "solid",
        max((keys.length("radius") or Length()).points, 0),
    )
