"""`deckproof diff`: what changed between two built decks."""

from pathlib import Path

import click

from deckproof.cli.common import built_deck, format_option
from deckproof.progress import stage


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=click.Path(path_type=Path))
@click.argument("new", metavar="NEW.json", type=click.Path(path_type=Path))
@format_option("json")
def command(old: Path, new: Path, format_name: str) -> None:
    """List the cards added, removed and changed between two builds.

    An edited rule is called the same, stricter, looser or different, with a play that shows it.

    \b
    Example:
      deckproof diff printed/deck.json build/deck.json
    """
    import json
    from dataclasses import asdict

    from deckproof.outputs.diff.changes import changes
    from deckproof.outputs.diff.text import told
    from deckproof.terminal import harmless

    hint = "give two deck.json files that `build` wrote"
    with stage("Comparing the decks"):
        found = list(changes(built_deck(old, hint), built_deck(new, hint)))
    if format_name == "json":
        click.echo(json.dumps({"changes": list(map(asdict, found))}, indent=2))
    else:
        click.echo("\n".join(map(harmless, told(found))))
