"""Finds text that a cut, a holder, a later element or its own ground makes hard to read."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from deckproof.cards.canvas import Drawn
from deckproof.cards.design import CACHED_CARDS, Design
from deckproof.cards.design_checks.layers import (
    Layer,
    flat_colour,
    is_cut_off,
    layers,
    overlap,
    pixels,
)
from deckproof.cards.palette import READABLE, WHITE, contrast
from deckproof.cards.sizes import SAFE_MARGIN
from deckproof.cards.templates.blanks import Subject
from deckproof.cards.templates.elements import Element
from deckproof.content.model import Deck
from deckproof.content.templates import node_at
from deckproof.findings import Finding
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Text
from deckproof.graphics.geometry import MM, Size
from deckproof.wording import quoted

_SLACK = 0.1 * MM
_MOST_COVERED = 0.05
"""Of a line's area."""
_MOST_FAINT = 0.25
_OPAQUE = 128


class _Fault(NamedTuple):
    code: str
    element: Element
    message: str
    hint: str
    cover: Element | None = None


def legibility_findings(
    deck: Deck, design: Design, faces: Sequence[tuple[Subject, Drawn]]
) -> Iterator[Finding]:
    """Each element is reported once, with the first card that shows its fault."""
    for card, drawn in faces:
        for code, element, message, hint, cover in _faults(drawn, design):
            if card.entry and code in card.entry.allow:
                continue
            place = node_at(deck.templates, element.path or ("colours",)).place
            if cover:
                message += f" at {node_at(deck.templates, cover.path).place.seen_from(place)}"
            if element.path or code == "low-contrast":
                subject = card.entry.id if card.entry else None
                yield Finding(code, message, hint, place, subject=subject)


@lru_cache(maxsize=4 * CACHED_CARDS)
def _faults(drawn: Drawn, design: Design) -> tuple[_Fault, ...]:
    stack, size = layers(drawn), drawn.face.size
    overflowing = {id(fault.element) for fault in drawn.faults}
    faults = []
    for place, layer in enumerate(stack):
        if isinstance(layer.item, Text) and id(layer.owner.element) not in overflowing:
            near = [(at, it) for at, it in enumerate(stack) if overlap(it.box, layer.box)]
            below = [it for at, it in near if at < place and not isinstance(it.item, Text)]
            above = [it for at, it in near if at > place and it.owner is not layer.owner]
            faults += [_unsafe(layer, size, design) or _covered(layer, above, size)]
            faults += [_faint(layer, below, size)]
    return tuple(filter(None, faults))


def _named(text: Layer) -> str:
    return quoted(cast(Text, text.item).text, 30)


def _unsafe(text: Layer, size: Size, design: Design) -> _Fault | None:
    box, safe, element = text.box, size.box.inset(SAFE_MARGIN), text.owner.element
    beyond = {
        "left": safe.x - box.x,
        "top": safe.y - box.y,
        "right": box.right - safe.right,
        "bottom": box.bottom - safe.bottom,
    }
    side = max(beyond, key=beyond.__getitem__)
    if beyond[side] > _SLACK:
        message = (
            f"{_named(text)} lies {beyond[side] / MM:.1f} mm outside the safe zone, at the {side}"
        )
        hint = f"keep text {SAFE_MARGIN / MM:.1f} mm inside the trim, where a cut cannot reach it"
        if size != design.size:
            hint = f"each of two words has a trim {size.height / MM:.1f} mm high; {hint}"
        return _Fault("unsafe-text", element, message, hint)
    is_word = any(piece.origin and piece.text == "word" for piece in element.pieces)
    if is_word and box.bottom > design.size.height - design.hidden_by_holder + _SLACK:
        message = f"{_named(text)} lies where the holder covers the card"
        hint = f"keep it {design.hidden_by_holder / MM:.0f} mm up, as `box: above-holder` does"
        return _Fault("unsafe-text", element, message, hint)
    if is_cut_off(text):
        message = f"{_named(text)} is cut off by the `clip` around it"
        return _Fault("unsafe-text", element, message, "move the text, or take the `clip` away")
    return None


def _covered(text: Layer, above: Sequence[Layer], size: Size) -> _Fault | None:
    area = text.box.width * text.box.height
    for layer in above:
        share = overlap(layer.box, text.box) / area
        if share > _MOST_COVERED and not (
            isinstance(layer.item, Text) or flat_colour(layer, text.box)
        ):
            alphas = pixels([layer], text.box, size, None).getchannel("A").histogram()
            share = sum(alphas[_OPAQUE:]) / sum(alphas)
        # The same words a little to one side are a shadow, and two lines may share their leading.
        elif isinstance(layer.item, Text):
            share = 0 if layer.item.text == cast(Text, text.item).text else share / 3
        if share > _MOST_COVERED:
            message = f"{_named(text)} lies under the {layer.owner.kind}"
            hint = "move one of them, or put the text after the other in the list"
            return _Fault("unsafe-text", text.owner.element, message, hint, layer.owner.element)
    return None


def _faint(text: Layer, below: Sequence[Layer], size: Size) -> _Fault | None:
    ground, colour = WHITE, cast(Text, text.item).colour
    for place in reversed(range(len(below))):
        if flat := flat_colour(below[place], text.box):
            ground, below = flat, below[place + 1 :]
            break
    grounds: list[tuple[int, Colour]] = [(1, ground)]
    if below:
        image = pixels(below, text.box, size, ground).convert("RGB").quantize(16).convert("RGB")
        counted = cast(list[tuple[int, tuple[int, ...]]], image.getcolors())
        grounds = [(count, "#" + bytes(channels).hex()) for count, channels in counted]
    opacity = math.prod(frame.opacity for frame in text.frames)
    ratios = [(count, it, contrast(mix(it, colour, opacity), it)) for count, it in grounds]
    faint = [each for each in ratios if each[2] < READABLE]
    if sum(count for count, *_ in faint) <= _MOST_FAINT * sum(count for count, _ in grounds):
        return None
    _, behind, ratio = max(faint)
    message = (
        f"{_named(text)} is {colour} on {behind}, a contrast of {math.floor(ratio * 10) / 10} to 1"
        f" where {READABLE:g} is needed"
    )
    hint = "darken or lighten one of the two, or give the text a `fill` to stand on"
    return _Fault("low-contrast", text.owner.element, message, hint)
