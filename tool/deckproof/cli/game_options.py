"""What `play` and `playtest` share: the deck, the table and the variants."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from deckproof.cli.common import Command, confined, content_option, edition_choice, reviewed
from deckproof.failure import Failure
from deckproof.wording import did_you_mean, quoted

if TYPE_CHECKING:
    from deckproof.engine import Deck


BUILT_DECK = Path("build/deck.json")

_OPTIONS = (
    click.argument("game", type=click.Choice(["i-know-you-dont", "to-me"], case_sensitive=False)),
    content_option,
    click.option(
        "--deck",
        "deck_file",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="A built deck.json, instead of the content.",
    ),
    click.option("--players", type=int, help="Seats, the Rule Keeper's included.  [default: 4]"),
    click.option("--holders", type=int, help="To Me!: how many card holders, up to 6."),
    click.option("--pawns", type=int, help="To Me!: how many Guess pawns."),
    click.option("--wild-clues", is_flag=True, help="To Me!: deal the Wild Clue cards too."),
    click.option("--proper-nouns", is_flag=True, help="To Me!: allow proper nouns as clues."),
    click.option("--last-answers", is_flag=True, help="To Me!: a last answer when pawns run out."),
)


def table_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def refuse_options(game: str, options: dict[str, Any]) -> None:
    """Refuse any of the other game's options that was given."""
    for name, value in options.items():
        if value is not None and value is not False and value != ():
            raise click.UsageError(f"--{name.replace('_', '-')} is not an option of {game}")


def require_rules(deck: "Deck", rules: Iterable[str]) -> None:
    for rule in rules:
        if rule not in deck.rules:
            raise Failure(f"the deck has no rule {quoted(rule)}", did_you_mean(rule, deck.rules))


@contextmanager
def opened(content: Path, deck_file: Path | None) -> Iterator["Deck"]:
    """The deck to play with. Whatever the engine refuses inside becomes a message."""
    from deckproof.engine import CannotStart, DeckError, load_deck

    source = click.get_current_context().get_parameter_source("content")
    if source is not ParameterSource.DEFAULT and deck_file:
        raise click.UsageError("give --content or --deck, not both")
    if deck_file and any(edition_choice()):
        raise click.UsageError("a built deck has one edition, so give --content instead of --deck")
    is_default = source is ParameterSource.DEFAULT and not any(edition_choice())
    if is_default and not content.exists() and BUILT_DECK.exists():
        deck_file = deck_file or confined(BUILT_DECK, "deck_file")
    try:
        yield load_deck(deck_file or _document(content))
    except DeckError as error:
        hint = "--deck takes a deck.json that `deckproof build` wrote, and --content takes YAML"
        raise Failure(str(error), hint) from error
    except CannotStart as error:
        raise Failure(
            str(error), "change an option such as `--players`, or add to the deck"
        ) from error


def _document(content: Path) -> dict[str, Any]:
    from deckproof.outputs.deck_json import deck_document

    review = reviewed(content, brief=True)
    return deck_document(review.deck, review.judges)
