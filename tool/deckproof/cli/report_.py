"""`deckproof report`: the cards, findings and charts as one HTML file."""

import sys
from pathlib import Path

import click

from deckproof.cli.common import (
    confined,
    content_argument,
    deck_files,
    edition_choice,
    strict_option,
)
from deckproof.failure import Failure


@click.command("report")
@content_argument
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default="build/report.html",
    show_default=True,
    type=click.Path(path_type=Path),
    help="Where to write.",
)
@strict_option
def command(content: Path, output: Path, strict: bool) -> None:
    """Write the cards, findings and charts as one HTML file, to send or to keep.

    The file is written even if the content has errors; the exit status is then 1.

    \b
    Example:
      deckproof report
      deckproof report my-deck.yaml -o for-review.html
    """
    from deckproof.atomic_write import write_file
    from deckproof.findings.formats import render
    from deckproof.pipeline import review
    from deckproof.progress import stage
    from deckproof.studio.report import report

    confined(output, "output")
    result = review(deck_files(content), choice=edition_choice())
    own = result.deck.files.stamps
    if output.exists() and any(path.exists() and path.samefile(output) for path in own):
        raise Failure(f"{output} is part of the deck", "give the report a name such as `deck.html`")
    with stage("Drawing the report"):
        write_file(output, report(result))
    click.echo(render("text", result.findings, result.sources))
    click.echo(f"Wrote {output}")
    if result.fails(strict):
        sys.exit(1)
