"""`deckproof template`: the built-in cards, as content to edit."""

from pathlib import Path

import click

from deckproof.cli.common import content_option, deck_files, edition_choice
from deckproof.kinds import FACES
from deckproof.resources import THEME_NAMES


@click.command("template")
@click.argument("faces", metavar="[FACE]...", nargs=-1, type=click.Choice(list(FACES)))
@click.option("--theme", type=click.Choice(THEME_NAMES), help="By default, the deck's own.")
@content_option
def command(faces: tuple[str, ...], theme: str | None, content: Path) -> None:
    """Print the built-in card templates, to save in the content folder and edit.

    A FACE is character, rule, word or clue, each also with -back. With none, all are printed.

    \b
    Example:
      deckproof template > content/design.yaml
      deckproof template character-back --theme portrait
    """
    from deckproof.cards.themes import theme_name, theme_text
    from deckproof.content.load import load

    if not theme and (content.is_file() or any(content.rglob("*.y*ml"))):
        theme = theme_name(load(deck_files(content), edition_choice()).value.deck)
    click.echo(theme_text(theme or THEME_NAMES[0], faces), nl=False)
