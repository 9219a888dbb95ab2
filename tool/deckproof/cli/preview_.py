"""`deckproof preview`: the deck in a browser, redrawn on save."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckproof.cli.common import content_argument, deck_files, edition_choice
from deckproof.failure import Failure

if TYPE_CHECKING:
    from deckproof.studio.messages import Routes
    from deckproof.studio.server import Server
    from deckproof.studio.snapshot import Snapshot

_USUAL_PORT = 8372

port_option = click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"0 is any free port.  [default: {_USUAL_PORT}, or a free one if that is busy]",
)
open_option = click.option(
    "--open/--no-open",
    "opens",
    default=None,
    help="Whether to open a browser.  [default: only from a terminal]",
)


@click.command("preview")
@content_argument
@port_option
@open_option
def command(content: Path, port: int | None, opens: bool | None) -> None:
    """Show the cards, findings, charts and a rule bench in a browser, redrawn on save.

    It changes no file, and only this computer can reach the page. Ctrl-C stops it.

    \b
    Example:
      deckproof preview
      deckproof preview my-deck.yaml --port 9000 --no-open
    """
    from deckproof.graphics.pictures.cache import CACHE
    from deckproof.studio.live import Live
    from deckproof.studio.routes import preview_routes

    CACHE.writable = False
    live = Live(deck_files(content).content, edition_choice())
    with server_on(port, preview_routes(live)) as server, suppress(KeyboardInterrupt):
        snapshots = live.redraws()
        summary = next(snapshots).summary
        serve(server, opens, f"{summary}; watching {content}", snapshots)


def server_on(port: int | None, routes: "Routes", writes: bool = False) -> "Server":
    from deckproof.studio.server import Server

    try:
        return Server(_USUAL_PORT if port is None else port, routes, writes)
    except Failure:
        if port is not None:
            raise
        return Server(0, routes, writes)


def serve(server: "Server", opens: bool | None, doing: str, saves: Iterator["Snapshot"]) -> None:
    """Prints the address, and then a line for each save."""
    from threading import Thread

    from deckproof.terminal import harmless

    with server.serving():
        click.echo(server.url)
        click.echo(f"{harmless(doing)} until Ctrl-C", err=True)
        if _is_at_a_desktop() if opens is None else opens:
            Thread(target=click.launch, args=[server.url], daemon=True).start()
        for snapshot in saves:
            click.echo(harmless(snapshot.summary), err=True)


def _is_at_a_desktop() -> bool:
    """With no screen, a browser would take over the terminal."""
    has_display = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return sys.stdout.isatty() and (has_display or sys.platform in ("darwin", "win32"))
