"""`deckproof check`: every finding, and nothing written."""

import sys
from pathlib import Path

import click

from deckproof.cli.common import content_argument, deck_files, format_option, strict_option


@click.command("check")
@content_argument
@strict_option
@format_option("json", "github", "sarif")
def command(content: Path, strict: bool, format_name: str) -> None:
    """Check that every rule can be played and every card can be printed.

    CONTENT is a folder or one YAML file, and defaults to `content`.

    \b
    Example:
      deckproof check
      deckproof check my-deck.yaml --strict --format github
    """
    from deckproof.findings.formats import render
    from deckproof.findings.formats.report import tally
    from deckproof.pipeline import review

    result = review(deck_files(content))
    if output := render(format_name, result.findings, result.sources, result.figures):
        click.echo(output)
    if format_name == "github":
        click.echo(tally(result.findings), err=True)
    if result.fails(strict):
        sys.exit(1)
