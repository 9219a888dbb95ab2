"""`deckproof suggest`: new rules for a deck, as YAML."""

import sys
from pathlib import Path

import click

from deckproof import limits
from deckproof.cli.common import content_option, progress, proofs_of
from deckproof.rules.suggest.kinds import KINDS
from deckproof.wording import count


@click.command("suggest")
@content_option
@click.option(
    "--count",
    "wanted",
    type=click.IntRange(1, limits.RULES),
    default=5,
    show_default=True,
    help="How many rules.",
)
@click.option("--level", type=click.Choice(["basic", "medium", "hard"]), help="Only this level.")
@click.option(
    "--kind", type=click.Choice(KINDS), metavar="KIND", help=f"Only one of: {', '.join(KINDS)}."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed, other rules.")
def command(content: Path, wanted: int, level: str | None, kind: str | None, seed: int) -> None:
    """Print new rules that pass every check and differ from the deck's own.

    The result is YAML, ready to be saved as a new file in the content folder.

    \b
    Example:
      deckproof suggest --count 10 --level hard --seed 2 > content/more-rules.yaml
    """
    from deckproof.pipeline import is_sound
    from deckproof.rules.suggest.search import entry_of, suggestions
    from deckproof.sources.yaml_writer import tidy_yaml

    proofs = proofs_of(content)
    search = suggestions(proofs, seed, level, kind, is_sound)
    found = [one for _, one in zip(progress(range(wanted), "Searching"), search, strict=False)]
    likely_file = proofs.deck.files.folder / "more-rules.yaml"
    document = tidy_yaml({"rules": [entry_of(one) for one in found]}, likely_file)
    # A file must be UTF-8 whatever the console's encoding is.
    click.echo(document if sys.stdout.isatty() else document.encode(), nl=False)
    if len(found) < wanted:
        click.echo(_shortfall(len(found), wanted, level, kind), err=True)


def _shortfall(found: int, wanted: int, level: str | None, kind: str | None) -> str:
    filters = [option for option, value in (("`--level`", level), ("`--kind`", kind)) if value]
    hint = f"leave out {' or '.join(filters)}" if filters else "add traits or characters"
    return (
        f"found {found} of {count(wanted, 'rule')}: every other idea fails a check, "
        f"or cannot be told from another rule\n  hint: {hint}"
    )
