"""Rewrites the table from the files of Debian's `wordnet-base` and `scowl`."""

import gc
from pathlib import Path

import click

from compile_lexicon.entries import compile_entries
from compile_lexicon.scowl import read_scowl
from compile_lexicon.wordnet import read_wordnet
from deckproof.words.table import DATA, write_table

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--wordnet", type=_FOLDER, default="/usr/share/wordnet", help="WordNet 3.0's files.")
@click.option("--scowl", type=_FOLDER, default="/usr/share/dict/scowl", help="SCOWL's lists.")
@click.option("-o", "--output", type=_FOLDER, default=DATA, help="Where the table goes.")
def main(wordnet: Path, scowl: Path, output: Path) -> None:
    """Compile the clue referee's table of English words."""
    # Millions of objects live to the end, so collecting only costs time.
    gc.disable()
    entries = compile_entries(read_wordnet(wordnet), read_scowl(scowl))
    write_table(entries, output)
    click.echo(f"wrote {len(entries):,} entries to {output}")


if __name__ == "__main__":
    main()
