"""What several commands share: options, ways to open a deck, and progress."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.wording import count, quoted

if TYPE_CHECKING:
    from deckproof.cards.style import Style
    from deckproof.content.editions import Choice
    from deckproof.engine import Deck
    from deckproof.pipeline import Review
    from deckproof.rules.proofs.deck_proofs import Proofs
    from deckproof.sources.files import Files

T = TypeVar("T")
Command = TypeVar("Command", bound=Callable[..., Any])

_content_argument = click.argument("content", default="content", type=click.Path(path_type=Path))
_content_option = click.option(
    "--content",
    default="content",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The deck's folder, or its one YAML file or spreadsheet.",
)
size_option = click.option(
    "--size", metavar="SIZE", help="poker, bridge, mini, tarot, or such as 63x88mm."
)
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")


def _remember(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value and option.name == "language":
        if not re.fullmatch("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", value):
            raise click.BadParameter("give a tag such as fr or pt-BR")
        value = value.replace("_", "-")
    context.meta[f"deckproof.{option.name}"] = value


edition_option, language_option = (
    click.option(name, metavar=metavar, help=about, expose_value=False, callback=_remember)
    for name, metavar, about in (
        ("--edition", "NAME", "One of the deck's `editions`."),
        ("--language", "TAG", "Take the texts in this language, such as fr."),
    )
)


def content_argument(command: Command) -> Command:
    return _content_argument(edition_option(language_option(command)))


def content_option(command: Command) -> Command:
    return _content_option(edition_option(language_option(command)))


def edition_choice() -> Choice:
    """What `--edition` and `--language` ask for."""
    from deckproof.content.editions import Choice

    given = click.get_current_context().meta
    return Choice(given.get("deckproof.edition"), given.get("deckproof.language"))


def format_option(*beside_text: str) -> Callable[[Command], Command]:
    choices = click.Choice(["text", *beside_text])
    return click.option("--format", "format_name", type=choices, default="text", show_default=True)


def confined(path: Path, parameter: str) -> Path:
    """A path that the user did not type must stay in the working folder.

    A stranger's checkout may hold a link under a default's name.
    """
    is_typed = (
        click.get_current_context().get_parameter_source(parameter) is ParameterSource.COMMANDLINE
    )
    real, home = Path(os.path.realpath(path)), Path(os.path.realpath(Path()))
    if is_typed or (real.is_relative_to(home) and not real.is_relative_to(home / ".git")):
        return path
    raise Failure(
        f"{quoted(path, 200)} is a link that leads outside the working folder",
        "remove the link, or type the path on the command line if you mean to follow it",
    )


def deck_files(content: Path) -> Files:
    """The files that the command's `content` names."""
    from deckproof.sources.files import Files

    return Files(confined(content, "content"))


def reviewed(
    content: Path,
    style: Style | None = None,
    strict: bool = False,
    brief: bool = False,
    meanwhile: Callable[[Review], object] | None = None,
) -> Review:
    """Content that passes every check. Findings are printed, and errors end the command.

    With `brief`, content that passes has its warnings only counted, on standard error.
    """
    from deckproof.cards.style import DEFAULT_STYLE
    from deckproof.pipeline import review

    result = review(deck_files(content), style or DEFAULT_STYLE, None, edition_choice(), meanwhile)
    if result.findings and brief and not result.fails(strict):
        warnings = count(len(result.findings), "warning")
        click.echo(f"The content has {warnings}: see `deckproof check`.", err=True)
    elif result.findings:
        from deckproof.findings.formats import render

        click.echo(render("text", result.findings, result.sources))
    if result.fails(strict):
        sys.exit(1)
    return result


def reviewed_editions(content: Path, style: Style, strict: bool) -> dict[str, Review]:
    """Every edition, as `reviewed` gives one."""
    from deckproof.findings.formats import render
    from deckproof.findings.merging import merged
    from deckproof.pipeline import review_editions

    if edition_choice().edition:
        raise click.UsageError("give --edition or --all-editions, not both")
    reviews = review_editions(deck_files(content), style, edition_choice().language)
    editions = {name: review for name, review in reviews.items() if name}
    if not editions and not reviews[None].fails():
        raise Failure(f"{content} has no `editions`", "leave out `--all-editions`")
    # A fault may have kept an edition from loading, and the whole deck then shows it.
    judged = [*editions.values()] or [reviews[None]]
    if findings := merged({it.proofs.content.choice.edition: it.findings for it in judged}):
        click.echo(render("text", findings, reviews[None].sources))
    if any(review.fails(strict) for review in judged):
        sys.exit(1)
    return editions


def proofs_of(content: Path, needs_rules: bool = True) -> Proofs:
    """For a command about rules, which needs the content read but not flawless."""
    from deckproof.findings.formats import render
    from deckproof.pipeline import load_content
    from deckproof.rules.compiled_rules import CompiledRules
    from deckproof.rules.proofs.deck_proofs import Proofs

    loaded, findings = load_content(deck_files(content), edition_choice())
    needed = {"traits", Kind.CHARACTER} | ({Kind.RULE} if needs_rules else set())
    if loaded.losses.kinds & needed:
        click.echo(render("text", findings, loaded.sources))
        sys.exit(1)
    if not loaded.deck.characters:
        raise Failure(f"{content} has no characters", "rules need `traits` and `characters`")
    return Proofs(CompiledRules(loaded))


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
