"""`deckproof build`: the files to print and to play from."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckproof.cli.common import (
    built_deck,
    confined,
    content_argument,
    progress,
    reviewed,
    reviewed_editions,
    size_option,
    strict_option,
)
from deckproof.failure import Failure
from deckproof.kinds import Kind

if TYPE_CHECKING:
    from deckproof.pipeline import Review

_KINDS = (*map(str, Kind), "extras")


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
    metavar="PAPER",
    default="a4",
    show_default=True,
    help="a3, a4, a5, letter, legal, tabloid, or such as 320x450mm.",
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
@click.option("--gap", metavar="MM", help="Leave this space between the cards.  [default: 0]")
@click.option(
    "--margin", metavar="MM", help="Keep this far from the paper's edge.  [default: 6.35]"
)
@click.option("--cut-lines", is_flag=True, help="Draw each cut right across the fronts.")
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
@click.option("--all-editions", is_flag=True, help="Build each edition, in DIR/NAME.")
@strict_option
def command(
    content: Path, output: Path, since: Path | None, all_editions: bool, strict: bool, **given: Any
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
    from deckproof.outputs.build_options import build_options

    confined(output, "output")
    if all_editions and (since or given["card"]):
        option = "--since" if since else "--card"
        raise Failure(f"`{option}` reprints cards of one edition", "name it with `--edition`")
    options = build_options(printed=_printed(since) if since else None, **given)
    files: dict[str, bytes] = {}
    lines: list[str] = []

    def make(review: "Review", edition: str = "") -> None:
        # Imported only now, so that the second core starts early.
        from deckproof.outputs.build import build
        from deckproof.outputs.summary import summary

        if not review.fails(strict):
            folder = confined(output / edition, "output")
            built = build(review.proofs, review.printed, options, progress)
            files.update({str(Path(edition, name)): data for name, data in built.files.items()})
            lines.extend(summary(built, options, folder))

    if all_editions:
        for edition, review in reviewed_editions(content, options.style, strict).items():
            make(review, edition)
    else:
        reviewed(content, style=options.style, strict=strict, meanwhile=make)
    write_all(output, files)
    click.echo("\n".join(lines))


def _printed(path: Path) -> Mapping[str, Mapping[str, str]]:
    hint = "give `--since` the deck.json that `build` wrote with the cards you printed"
    old = built_deck(path, hint)
    if not old.faces and (old.characters or old.rules or old.words):
        raise Failure(f"{path} does not record how its cards looked", hint)
    return old.faces
