"""`deckproof export`: files for a print shop or a virtual table."""

from pathlib import Path
from typing import Any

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
from deckproof.kinds import Kind
from deckproof.outputs.exports import EXPORTS

_PROFILE_BYTES = 50 << 20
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
@click.option(
    "--only",
    type=click.Choice([*map(str, Kind), "extras"]),
    multiple=True,
    help="Export this kind; the extras are the reference cards. Repeatable.",
)
@click.option("--references", is_flag=True, help="Add each game's reference cards.")
@click.option("--url", metavar="URL", help="For tts: where you will upload the sheets.")
@click.option(
    "--profile",
    metavar="FILE.icc",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For pdf-x: the colour profile of the shop's press.",
)
@click.option(
    "--ink-limit", metavar="PERCENT", type=int, help="For pdf-x: the most ink.  [default: 240]"
)
@click.option("--paper", metavar="PAPER", help="For box: as for build.  [default: a4]")
@click.option("--margin", metavar="MM", help="For box: as for build.  [default: 6.35]")
@click.option("--thickness", metavar="MM", help="For box: of one card.  [default: 0.3]")
@click.option("--sleeved", is_flag=True, help="For box: leave room for sleeves.")
@click.option("--low-ink", is_flag=True, help="For box: leave out the coloured grounds.")
@strict_option
def command(
    target: str,
    content: Path,
    output: Path | None,
    profile: Path | None,
    strict: bool,
    **given: Any,
) -> None:
    """Check the content, then write files for a print shop, a virtual table or a box.

    \b
    Example:
      deckproof export mpc --only characters
      deckproof export tts -o table --url https://example.com/my-deck/
    """
    from deckproof.outputs.exports.options import export_options
    from deckproof.outputs.exports.writing import write_export

    folder = confined(output or Path("build", target), "output")
    options = export_options(target, profile=_profile(profile) if profile else None, **given)
    review = reviewed(content, style=options.style, strict=strict)
    lines = write_export(
        review.proofs,
        review.printed,
        options,
        folder,
        progress,
        lambda path: confined(path, "output"),
    )
    click.echo("\n".join(lines))


def _profile(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > _PROFILE_BYTES:
        raise Failure(f"{path} is not a colour profile", "give the shop's .icc file")
    return path.read_bytes()
