"""`deckproof export`: files for a print shop or a virtual table."""

from pathlib import Path

import click

from deckproof.cli.common import (
    confined,
    content_argument,
    progress,
    reviewed,
    size_option,
    strict_option,
)
from deckproof.failure import Failure
from deckproof.outputs.exports import EXPORTS, export

_TARGETS = "\b\nTargets:\n" + "\n".join(f"  {name:14}{what}" for name, what in EXPORTS.items())


@click.command("export", epilog=_TARGETS)
@click.argument("target", metavar="TARGET", type=click.Choice(list(EXPORTS)))
@content_argument
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Where to write.  [default: build/TARGET]",
)
@size_option
@click.option("--url", metavar="URL", help="For tts: where you will upload the sheets.")
@strict_option
def command(
    target: str, content: Path, output: Path | None, size: str | None, url: str | None, strict: bool
) -> None:
    """Check the content, then write files for a print shop or a virtual table.

    \b
    Example:
      deckproof export mpc
      deckproof export tts -o table --url https://example.com/my-deck/
    """
    from deckproof.cards.sizes import parse_size
    from deckproof.cards.style import Style
    from deckproof.outputs.exports.job import Job
    from deckproof.outputs.exports.writing import write_export
    from deckproof.wording import count, listed

    folder = confined(output or Path("build", target), "output")
    address = _address(target, url, folder)
    style = Style(None if size is None else parse_size(size))
    review = reviewed(content, style=style, strict=strict)
    files = export(target, Job(review.deck, review.cards, address, progress))
    for inner in {(folder / name).parent for name in files}:
        confined(inner, "output")
    removed = write_export(target, files, folder)
    click.echo(
        f"Wrote {count(len(review.cards), 'card')} as {count(len(files), 'file')} in {folder}"
    )
    if removed:
        click.echo(f"removed what the deck no longer has: {listed(removed, most=3)}")


def _address(target: str, url: str | None, folder: Path) -> str:
    if url is None:
        return f"file:///{folder.absolute().as_posix().strip('/')}/"
    if target != "tts":
        raise Failure("`--url` is for `export tts`", "leave it out")
    if not url.startswith(("https://", "http://", "file://")):
        raise Failure("`--url` needs a whole address", "start it with `https://`")
    return url.removesuffix("/") + "/"
