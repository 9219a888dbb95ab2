"""The `deckproof` command: finds a subcommand, and turns every failure into a message."""

import gc
import importlib
import io
import os
import signal
import sys
from contextlib import suppress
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

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except Failure as failure:
            _fail(failure.message, failure.hint)
        except KeyboardInterrupt:
            _fail("interrupted", "no file was left half-written", status=130)
        except BrokenPipeError:
            _discard_output()
            _fail("the output was closed before everything was written")
        except OSError as error:
            cause = error.strerror or str(error)
            if error.filename is None:
                _discard_output()
            _fail(f"{error.filename}: {cause}" if error.filename else cause)
        return result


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


def _fail(message: str, hint: str = "", status: int = 2) -> NoReturn:
    with suppress(OSError):
        click.echo(f"error: {message}" + (f"\n  hint: {hint}" if hint else ""), err=True)
    sys.exit(status)


def _discard_output() -> None:
    """Python flushes once more as it exits, which would fail again and say so."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run() -> None:
    # Drawings are many small objects, and searching them for cycles is a quarter of a build.
    gc.set_threshold(1_000_000)
    if sys.stdout is None:  # The shell closed it.
        sys.stdout = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A polite kill then tidies up and says so, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    main(prog_name="deckproof")
