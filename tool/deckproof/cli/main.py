"""The `deckproof` command: finds a subcommand, and turns every failure into a message."""

import importlib
import io
import os
import sys
from typing import NoReturn

import click

from deckproof import __version__
from deckproof.failure import Failure

# Each is the `command` of the module `NAME_`, since `try` and `import` are keywords.
COMMANDS = (
    "init",
    "import",
    "check",
    "preview",
    "try",
    "explain",
    "suggest",
    "clue",
    "play",
    "playtest",
    "build",
    "export",
    "report",
    "diff",
)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"deckproof.cli.{cmd_name}_").command
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="deckproof")
@click.pass_context
def main(context: click.Context) -> None:
    """Check that a card game's rules can be played, then print its cards.

    \b
    Example:
      deckproof init mine && cd mine && deckproof build
    """
    if os.environ.get("NO_COLOR"):
        context.color = False


def _fail(message: str, hint: str = "") -> NoReturn:
    click.echo(f"error: {message}" + (f"\n  hint: {hint}" if hint else ""), err=True)
    sys.exit(2)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        main(prog_name="deckproof")
    except Failure as failure:
        _fail(failure.message, failure.hint)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
