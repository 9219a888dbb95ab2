"""What several commands share: the content's option, its findings, and progress."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from deckproof.cards.style import Style
    from deckproof.checks.review import Review
    from deckproof.findings import Finding
    from deckproof.proofs.rulebook import Rulebook

T = TypeVar("T")

content_argument = click.argument("content", default="content", type=click.Path(path_type=Path))
content_option = click.option(
    "--content",
    default="content",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The deck's folder, or its one YAML file.",
)


def reviewed(
    content: Path, style: Style | None = None, strict: bool = False, err: bool = False
) -> Review:
    """Content that passes every check. Findings are printed, and errors end the command.

    With `err`, warnings keep out of a result that a program may read.
    """
    from deckproof.cards.style import DEFAULT_STYLE
    from deckproof.checks.review import review

    result = review(content, style or DEFAULT_STYLE)
    if result.findings:
        _print(result.findings, result.sources, err and not result.fails(strict))
    if result.fails(strict):
        sys.exit(1)
    return result


def rulebook_of(content: Path, needs_rules: bool = True) -> Rulebook:
    """For a command about rules, which needs the content read but not flawless."""
    from deckproof.content.load import load
    from deckproof.failure import Failure
    from deckproof.proofs.rulebook import Rulebook

    loaded = load(content)
    needed = {"traits", "characters"} | ({"rules"} if needs_rules else set())
    if loaded.losses.kinds & needed:
        _print(loaded.findings, loaded.sources, err=False)
        sys.exit(1)
    if not loaded.deck.characters:
        raise Failure(f"{content} has no characters", "rules need `traits` and `characters`")
    return Rulebook(loaded)


def progress(items: Iterable[T], label: str) -> Iterator[T]:
    """A bar on a terminal, and one line anywhere else."""
    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar


def _print(findings: Sequence[Finding], sources: Mapping[str, str], err: bool) -> None:
    from deckproof.outputs.formats import render

    click.echo(render("text", findings, sources, {}, {}), err=err)
