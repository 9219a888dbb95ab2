"""`deckproof init`: a deck to start from."""

import os
from pathlib import Path

import click

from deckproof.failure import Failure
from deckproof.wording import quoted


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--small", is_flag=True, help="Write a few commented cards to learn from instead.")
@click.option("--sheet", is_flag=True, help="Write those few cards as a workbook, to edit there.")
def command(folder: Path, small: bool, sheet: bool) -> None:
    """Write a copy of the starter deck to DIR/content, ready to edit.

    DIR/schemas gets the schemas that give a YAML editor completion and validation.
    No file is overwritten.

    \b
    Example:
      deckproof init mine
      deckproof init --small lesson
      deckproof init --sheet party
    """
    import shlex

    from deckproof import resources
    from deckproof.atomic_write import write_all

    content = folder / "content"
    if content.is_file() or _files(content):
        message = f"{quoted(content, 200)} is already in use, so nothing was written"
        raise Failure(message, "give the name of a new folder")
    if sheet:
        from deckproof.content.sheet_start import workbook_deck

        deck, noun = workbook_deck(), "a deck whose cards are in cards.xlsx"
    elif small:
        deck, noun = _copy(resources.SMALL_DECK), "the small deck"
    else:
        deck, noun = _copy(resources.STARTER_DECK), "the starter deck"
        # With a French edition declared, a newcomer's first card would be `untranslated`.
        deck.pop("editions.yaml", None)
    copies = {f"content/{name}": data for name, data in deck.items()}
    copies |= {f"schemas/{name}": data for name, data in _copy(resources.SCHEMAS).items()}
    write_all(folder, {name: data for name, data in copies.items() if _is_new(folder / name, data)})
    click.echo(f"Wrote {noun} to {content}. To print it:")
    if folder != Path():
        click.echo(f"  cd {shlex.quote(str(folder))}")
    click.echo("  deckproof build")


def _copy(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in _files(folder)}


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("[!.]*") if not path.is_dir())


def _is_new(path: Path, data: bytes) -> bool:
    """False for a file that is there already, such as the schema of an earlier deck."""
    if not os.path.lexists(path):
        return True
    if path.is_file() and path.read_bytes() == data:
        return False
    message = f"{quoted(path, 200)} is in the way, so nothing was written"
    raise Failure(message, "move it, or give the name of a new folder")
