"""What to build, from plain values as a command line or a form gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, get_args

from deckproof.cards.sizes import parse_size
from deckproof.cards.style import Style
from deckproof.failure import Failure
from deckproof.graphics.drawing import BLEED
from deckproof.graphics.geometry import Point
from deckproof.outputs.printing.options import (
    MARGIN,
    Flip,
    Layout,
    Printing,
    millimetres,
    parse_paper,
)
from deckproof.outputs.selection import ONLY, Selection
from deckproof.wording import listed, quoted

T = TypeVar("T", bound=str)

_MOST_OFFSET_MM = 10
_MOST_GAP_MM = 50
_MOST_MARGIN_MM = 100


@dataclass(frozen=True)
class BuildOptions:
    style: Style
    printing: Printing
    selection: Selection
    calibration: bool


def build_options(
    *,
    paper: str = "a4",
    layout: str = "duplex",
    flip: str = "long",
    size: str | None = None,
    bleed: bool = False,
    low_ink: bool = False,
    gap: str | float | None = None,
    margin: str | float | None = None,
    cut_lines: bool = False,
    back_offset: str | None = None,
    calibration: bool = False,
    only: Sequence[str] = (),
    card: Sequence[str] = (),
    printed: Mapping[str, Mapping[str, str]] | None = None,
) -> BuildOptions:
    """Each value is the option of that name. Raises `Failure` for one that is wrong."""
    parse_paper(paper)
    printing = Printing(
        paper,
        one_of(layout, get_args(Layout), "--layout"),
        one_of(flip, get_args(Flip), "--flip"),
        BLEED if bleed else 0,
        _offset(back_offset or "0,0"),
        0 if gap is None else millimetres(gap, "--gap", 0, _MOST_GAP_MM),
        parse_margin(margin),
        cut_lines,
    )
    if not printing.duplex and (back_offset or calibration):
        option = "--back-offset" if back_offset else "--calibration"
        raise Failure(f"`{option}` is for two-sided printing", f"leave out `--layout {layout}`")
    selection = Selection(parse_only(only), tuple(card), printed)
    style = Style(None if size is None else parse_size(size), low_ink)
    return BuildOptions(style, printing, selection, calibration)


def parse_margin(typed: str | float | None) -> float:
    return MARGIN if typed is None else millimetres(typed, "--margin", 0, _MOST_MARGIN_MM)


def parse_only(kinds: Sequence[str]) -> tuple[str, ...]:
    return tuple(one_of(kind, ONLY, "--only") for kind in kinds)


def one_of(typed: str, choices: Sequence[T], option: str) -> T:
    for choice in choices:
        if choice == typed:
            return choice
    hint = f"use {listed(map(quoted, choices), 'or')}"
    raise Failure(f"`{option}` cannot be {quoted(typed)}", hint)


def _offset(text: str) -> Point:
    try:
        right, down = (
            millimetres(part, "--back-offset", -_MOST_OFFSET_MM, _MOST_OFFSET_MM)
            for part in text.split(",")
        )
    except (Failure, ValueError):
        raise Failure(
            f"{quoted(text)} is not a back offset",
            f"give millimetres right and down, each at most {_MOST_OFFSET_MM}, such as `1,-0.5`",
        ) from None
    return right, down
