"""`deckproof diff`: what changed between two built decks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckproof.failure import Failure

if TYPE_CHECKING:
    from deckproof.authoring.comparing import Change, Meaning

_VERDICTS = {
    "same": "the same: no verdict changes",
    "stricter": "stricter: it only refuses more",
    "looser": "looser: it only accepts more",
    "different": "different: it refuses some plays that fitted, and accepts some that did not",
}


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=click.Path(path_type=Path))
@click.argument("new", metavar="NEW.json", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
)
def command(old: Path, new: Path, format_name: str) -> None:
    """List the cards added, removed and changed between two builds.

    An edited rule is called the same, stricter, looser or different, with a play that shows it.

    \b
    Example:
      deckproof diff printed/deck.json build/deck.json
    """
    import json
    from dataclasses import asdict

    from deckproof.authoring.comparing import changes
    from deckproof.engine import DeckError, load_deck
    from deckproof.outputs.formats.terminal import harmless

    try:
        found = list(changes(load_deck(old), load_deck(new)))
    except DeckError as error:
        raise Failure(str(error), "give two deck.json files that `build` wrote") from None
    if format_name == "json":
        click.echo(json.dumps({"changes": list(map(asdict, found))}, indent=2))
        return
    for change in found:
        click.echo("\n".join(map(harmless, _lines(change))))
    actions = [change.action for change in found]
    tally = (f"{actions.count(action)} {action}" for action in dict.fromkeys(sorted(actions)))
    click.echo(", ".join(tally) or "no changes")


def _lines(change: Change) -> Iterator[str]:
    yield f"{change.action} {change.kind.removesuffix('s')} {change.id}".rstrip()
    for field, (before, after) in change.fields.items():
        yield f"  {field}: {_shown(before)} -> {_shown(after)}"
    if change.meaning:
        yield from _meaning(change.meaning)
    if change.looks_different and not change.fields:
        yield "  only the printed card has changed"


def _meaning(meaning: Meaning) -> Iterator[str]:
    yield f"  {_VERDICTS[meaning.verdict]} ({'proved' if meaning.is_proved else 'sampled'})"
    for flip in meaning.witnesses:
        when = f"after {', '.join(flip.line)}" if flip.line else "as the starter"
        yield f"    {when}, {flip.card} {'now fits' if flip.fits_now else 'no longer fits'}"


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key}: {_shown(item)}' for key, item in value.items())}}}"
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return " ".join(value.split()) if isinstance(value, str) else str(value).lower()
