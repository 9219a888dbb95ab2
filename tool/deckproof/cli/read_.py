"""`deckproof read`: the predicates that a sentence may mean."""

import json
from pathlib import Path

import click

from deckproof.cli.common import content_option, proofs_of


@click.command("read")
@click.argument("sentence")
@content_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="How to print the readings.",
)
def command(sentence: str, content: Path, format_name: str) -> None:
    """Give the predicates that an English sentence may mean, the likeliest first.

    The sentence may use the deck's labels and values. If it holds a word that deckproof cannot
    account for, it has no readings.

    \b
    Example:
      deckproof read "After a hat, play a red card or one with glasses."
    """
    from deckproof.markup import plain
    from deckproof.rules.english.read import is_english, read, why_unread
    from deckproof.rules.english.reading.reader import Reader
    from deckproof.terminal import harmless

    proofs = proofs_of(content, needs_rules=False)
    settings = proofs.deck.settings
    sentence = plain(sentence) if settings.look.markup else sentence
    reader = Reader(proofs.cast, [rule.text for rule in proofs.deck.rules])
    readings = (
        read(sentence, proofs.cast, reader, doubtful=True) if is_english(settings.language) else []
    )
    if format_name == "json":
        click.echo(json.dumps([reading._asdict() for reading in readings], indent=2))
    elif readings:
        blocks = (f"{harmless(it.predicate)}\n  {harmless(it.reading)}" for it in readings)
        click.echo("\n\n".join(blocks))
    elif is_english(settings.language):
        click.echo(harmless(f"unread: {why_unread(sentence, reader)}"))
    else:
        click.echo(
            harmless(f"unread: only English is read, and this deck is in `{settings.language}`")
        )
