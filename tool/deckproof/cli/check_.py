"""`deckproof check`: every finding, and nothing written."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckproof.cli.common import (
    content_argument,
    deck_files,
    edition_choice,
    format_option,
    strict_option,
)
from deckproof.terminal import harmless
from deckproof.wording import count, listed

if TYPE_CHECKING:
    from deckproof.pipeline import Review

_MOST_NAMED = 30


@click.command("check")
@content_argument
@strict_option
@format_option("json", "github", "sarif")
def command(content: Path, strict: bool, format_name: str) -> None:
    """Check that every rule can be played and every card can be printed.

    CONTENT is a folder, one YAML file or a spreadsheet, and defaults to `content`. Every edition
    is checked, unless you name an edition or a language.

    \b
    Example:
      deckproof check
      deckproof check my-deck.yaml --strict --format github
    """
    from deckproof.findings.formats import render
    from deckproof.findings.formats.report import tally
    from deckproof.findings.merging import merged
    from deckproof.pipeline import review, review_editions

    files, choice = deck_files(content), edition_choice()
    reviews: Mapping[str | None, Review]
    reviews = {None: review(files, choice=choice)} if any(choice) else review_editions(files)
    first, findings = reviews[None], merged({name: it.findings for name, it in reviews.items()})
    if format_name == "text" and (lines := list(_coverage(reviews))):
        click.echo("\n".join(map(harmless, lines)) + "\n" * bool(findings))
    if output := render(format_name, findings, first.sources, first.figures):
        click.echo(output)
    if format_name == "github":
        click.echo("\n".join(map(harmless, [*_coverage(reviews), tally(findings)])), err=True)
    if any(each.fails(strict) for each in reviews.values()):
        sys.exit(1)


def _coverage(reviews: Mapping[str | None, "Review"]) -> Iterator[str]:
    """What was proved, so that a rule that was not can never pass for one that was."""
    from deckproof.content.languages import nearest

    for name, review in reviews.items():
        if not (rules := len(review.deck.rules)):
            continue
        figures = review.figures
        sampled = [rule for rule in figures if figures[rule]["method"] != "proved"]
        unread = [rule for rule in figures if figures[rule].get("text") == "unread"]
        start = f"Edition {name}: proved" if name else "Proved"
        yield f"{start} {len(figures) - len(sampled)} of {count(rules, 'rule')}."
        if sampled:
            yield f"  Only sampled: {listed(sampled, most=_MOST_NAMED)}."
        if unread and not nearest("en", [review.deck.settings.language]):
            yield "  The sentences are unread, since deckproof reads only English."
        elif unread:
            yield f"  Sentence unread, so compare it yourself: {listed(unread, most=_MOST_NAMED)}."
