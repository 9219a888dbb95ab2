"""`deckproof build`: the files to print and to play from."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import click

from deckproof.cli.common import (
    built_deck,
    confined,
    content_argument,
    progress,
    reviewed,
    size_option,
    strict_option,
)
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.wording import quoted

_KINDS = (*map(str, Kind), "extras")
_MOST_OFFSET_MM = 10
_MILLIMETRES = r" *([-+]?[0-9]*\.?[0-9]+) *(?:mm)? *"


@click.command("build")
@content_argument
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    default="build",
    show_default=True,
    type=click.Path(path_type=Path),
    help="Where to write.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option(
    "--layout",
    type=click.Choice(["duplex", "fold", "fronts"]),
    default="duplex",
    show_default=True,
    help="Backs on the other side, beside the fronts to fold over, or left out.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    show_default=True,
    help="The edge on which the printer turns the paper.",
)
@size_option
@click.option("--bleed", is_flag=True, help="Paint 1/8 in past each cut.")
@click.option("--low-ink", is_flag=True, help="Leave out the coloured grounds.")
@click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--calibration", is_flag=True, help="Also write a sheet that measures that offset.")
@click.option(
    "--only", type=click.Choice(_KINDS), multiple=True, help="Print this kind. Repeatable."
)
@click.option("--card", metavar="ID", multiple=True, help="Print this card. Repeatable.")
@click.option(
    "--since",
    metavar="OLD.json",
    type=click.Path(path_type=Path),
    help="Print the cards that are new or changed since that build.",
)
@strict_option
def command(
    content: Path,
    output: Path,
    paper: str,
    layout: Literal["duplex", "fold", "fronts"],
    flip: Literal["long", "short"],
    size: str | None,
    bleed: bool,
    low_ink: bool,
    back_offset: str | None,
    calibration: bool,
    only: tuple[str, ...],
    card: tuple[str, ...],
    since: Path | None,
    strict: bool,
) -> None:
    """Check the content, then write deck.json, deck.mjs and a PDF for each game.

    deck.json always holds the whole deck, whichever cards are printed.

    \b
    Example:
      deckproof build
      deckproof build --paper letter --layout fold --low-ink
      deckproof build --since printed.json -o reprint
    """
    from deckproof.atomic_write import write_all
    from deckproof.cards.sizes import parse_size
    from deckproof.cards.style import Style
    from deckproof.graphics.drawing import BLEED
    from deckproof.graphics.geometry import MM
    from deckproof.outputs.printing.options import Printing
    from deckproof.outputs.selection import Selection

    confined(output, "output")
    if layout != "duplex" and (back_offset or calibration):
        option = "--back-offset" if back_offset else "--calibration"
        raise Failure(f"`{option}` is for two-sided printing", f"leave out `--layout {layout}`")
    style = Style(None if size is None else parse_size(size), low_ink)
    right, down = _offset(back_offset or "0,0")
    printing = Printing(paper, layout, flip, BLEED if bleed else 0, (right * MM, down * MM))
    selection = Selection(only, card, _printed(since) if since else None)
    review = reviewed(content, style=style, strict=strict)
    # Imported only now, since the review loads the cards' modules while a second core works.
    from deckproof.outputs.build import BuildOptions, build
    from deckproof.outputs.summary import summary

    options = BuildOptions(style, printing, selection, calibration)
    built = build(review.proofs, review.cards, options, progress)
    write_all(output, built.files)
    click.echo("\n".join(summary(built, options, output)))


def _offset(text: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_MILLIMETRES},{_MILLIMETRES}", text)
    if not match or any(abs(float(number)) > _MOST_OFFSET_MM for number in match.groups()):
        raise Failure(
            f"{quoted(text)} is not a back offset",
            f"give millimetres right and down, each at most {_MOST_OFFSET_MM}, such as `1,-0.5`",
        )
    return float(match[1]), float(match[2])


def _printed(path: Path) -> Mapping[str, Mapping[str, str]]:
    hint = "give `--since` the deck.json that `build` wrote with the cards you printed"
    old = built_deck(path, hint)
    if not old.faces and (old.characters or old.rules or old.words):
        raise Failure(f"{path} does not record how its cards looked", hint)
    return old.faces
