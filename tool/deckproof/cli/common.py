"""What several commands share: options, ways to open a deck, and progress."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from deckproof.failure import Failure
from deckproof.wording import count

if TYPE_CHECKING:
    from deckproof.cards.style import Style
    from deckproof.checks.review import Review
    from deckproof.engine import Deck
    from deckproof.rules.proofs.rulebook import Rulebook

T = TypeVar("T")
Command = TypeVar("Command", bound=Callable[..., Any])

content_argument = click.argument("content", default="content", type=click.Path(path_type=Path))
content_option = click.option(
    "--content",
    default="content",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The deck's folder, or its one YAML file.",
)
size_option = click.option(
    "--size", metavar="SIZE", help="poker, bridge, mini, tarot, or such as 63x88mm."
)
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")


def format_option(*beside_text: str) -> Callable[[Command], Command]:
    choices = click.Choice(["text", *beside_text])
    return click.option("--format", "format_name", type=choices, default="text", show_default=True)


def reviewed(
    content: Path, style: Style | None = None, strict: bool = False, brief: bool = False
) -> Review:
    """Content that passes every check. Findings are printed, and errors end the command.

    With `brief`, content that passes has its warnings only counted, on standard error.
    """
    from deckproof.cards.style import DEFAULT_STYLE
    from deckproof.checks.review import review_on_two_cores

    result = review_on_two_cores(content, style or DEFAULT_STYLE)
    if result.findings and brief and not result.fails(strict):
        warnings = count(len(result.findings), "warning")
        click.echo(f"The content has {warnings}: see `deckproof check`.", err=True)
    elif result.findings:
        from deckproof.findings.formats import render

        click.echo(render("text", result.findings, result.sources))
    if result.fails(strict):
        sys.exit(1)
    return result


def rulebook_of(content: Path, needs_rules: bool = True) -> Rulebook:
    """For a command about rules, which needs the content read but not flawless."""
    from deckproof.content.load import load
    from deckproof.findings.formats import render
    from deckproof.rules.proofs.rulebook import Rulebook

    loaded = load(content)
    needed = {"traits", "characters"} | ({"rules"} if needs_rules else set())
    if loaded.losses.kinds & needed:
        click.echo(render("text", loaded.findings, loaded.sources))
        sys.exit(1)
    if not loaded.deck.characters:
        raise Failure(f"{content} has no characters", "rules need `traits` and `characters`")
    return Rulebook(loaded)


def built_deck(path: Path, hint: str) -> Deck:
    from deckproof.engine import DeckError, load_deck

    try:
        return load_deck(path)
    except DeckError as error:
        raise Failure(str(error), hint) from None


def progress(items: Iterable[T], label: str) -> Iterator[T]:
    """A bar on a terminal, and one line anywhere else."""
    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar
