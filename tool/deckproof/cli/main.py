"""The `deckproof` command: finds a subcommand, and turns every failure into a message."""

import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NoReturn

import click

from deckproof import __version__
from deckproof.failure import Failure
from deckproof.progress import Ticker

# Each is the `command` of the module `NAME_`, since `try` and `import` are keywords.
COMMANDS = (
    "init",
    "import",
    "check",
    "studio",
    "preview",
    "read",
    "template",
    "try",
    "explain",
    "suggest",
    "clue",
    "phrases",
    "play",
    "playtest",
    "build",
    "export",
    "report",
    "diff",
)


_SERVERS = frozenset({"preview", "studio"})
"""They run until they are stopped, and show progress on their page."""


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"deckproof.cli.{cmd_name}_").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--help` and `--version` print from here."""
        with _failures_as_messages():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _failures_as_messages():
            return super().invoke(ctx)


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


@contextmanager
def _failures_as_messages() -> Iterator[None]:
    try:
        yield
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


def _fail(message: str, hint: str = "", status: int = 2) -> NoReturn:
    with suppress(OSError):
        click.echo(f"error: {message}" + (f"\n  hint: {hint}" if hint else ""), err=True)
    sys.exit(status)


def _discard_output() -> None:
    """Python flushes once more as it exits, which would fail again and say so."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Python would garble accented arguments and paths, and only a new start changes that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Drawings are many small objects, and searching them for cycles is a quarter of a build.
    gc.set_threshold(1_000_000)
    if sys.stdout is None:  # The shell closed it.
        sys.stdout = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A polite kill then tidies up and says so, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with Ticker().running() if not _SERVERS.intersection(sys.argv[1:2]) else nullcontext():
            main(prog_name="deckproof")
    finally:
        gc.freeze()  # Or Python searches every drawing for cycles as it exits.
