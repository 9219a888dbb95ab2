"""`deckproof studio`: make a deck in a browser."""

from contextlib import suppress
from pathlib import Path

import click

from deckproof.cli.common import confined, content_argument, deck_files, edition_choice
from deckproof.cli.preview_ import open_option, port_option, serve, server_on


@click.command("studio")
@content_argument
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    default="build",
    show_default=True,
    type=click.Path(path_type=Path),
    help="Where to write PDFs and exports.",
)
@port_option
@open_option
def command(content: Path, output: Path, port: int | None, opens: bool | None) -> None:
    """Make and print a deck in a browser: the preview, with editing.

    With no content there yet, it offers to start a deck. Only this computer can reach the page,
    and only by the address that is printed. Ctrl-C stops it.

    \b
    Example:
      deckproof studio
      deckproof studio my-deck --port 9000 --no-open
    """
    from deckproof.studio.editing.routes import redraws_once_started, studio_routes
    from deckproof.studio.editing.starting import has_deck
    from deckproof.studio.live import Live

    live = Live(deck_files(content).content, edition_choice())
    routes = studio_routes(live, confined(output, "output"))
    with server_on(port, routes, writes=True) as server, suppress(KeyboardInterrupt):
        snapshots = redraws_once_started(live)
        if has_deck(content):
            serve(server, opens, f"{next(snapshots).summary}; editing {content}", snapshots)
        else:
            serve(server, opens, f"there is no deck in {content} yet; waiting", snapshots)
