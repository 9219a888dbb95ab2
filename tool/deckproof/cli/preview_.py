"""`deckproof preview`: the deck in a browser, redrawn on save."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from deckproof.cli.common import content_argument, deck_files
from deckproof.failure import Failure

_USUAL_PORT = 8372


@click.command("preview")
@content_argument
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"0 is any free port.  [default: {_USUAL_PORT}, or a free one if that is busy]",
)
@click.option(
    "--open/--no-open",
    "opens",
    default=None,
    help="Whether to open a browser.  [default: only from a terminal]",
)
def command(content: Path, port: int | None, opens: bool | None) -> None:
    """Show the cards, findings, charts and a rule bench in a browser, redrawn on save.

    Only this computer can reach the page. Ctrl-C stops it.

    \b
    Example:
      deckproof preview
      deckproof preview my-deck.yaml --port 9000 --no-open
    """
    from threading import Thread

    from deckproof.studio.live import redraws
    from deckproof.studio.revisions import Revisions
    from deckproof.studio.server import Server
    from deckproof.terminal import harmless

    revisions = Revisions()
    try:
        server = Server(_USUAL_PORT if port is None else port, revisions)
    except Failure:
        if port is not None:
            raise
        server = Server(0, revisions)
    with server, suppress(KeyboardInterrupt):
        snapshots = redraws(deck_files(content).content, revisions)
        summary = next(snapshots).summary
        with server.serving():
            click.echo(server.url)
            click.echo(f"{summary}; watching {harmless(str(content))} until Ctrl-C", err=True)
            if _is_at_a_desktop() if opens is None else opens:
                Thread(target=click.launch, args=[server.url], daemon=True).start()
            for snapshot in snapshots:
                click.echo(harmless(snapshot.summary), err=True)


def _is_at_a_desktop() -> bool:
    """With no screen, a browser would take over the terminal."""
    has_display = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return sys.stdout.isatty() and (has_display or sys.platform in ("darwin", "win32"))
