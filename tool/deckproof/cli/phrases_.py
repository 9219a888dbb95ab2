"""`deckproof phrases`: the fixed phrases, as content to translate or reword."""

import sys
from pathlib import Path

import click

from deckproof.cli.common import content_option, deck_files, edition_choice
from deckproof.wording import count


@click.command("phrases")
@content_option
@click.option("--all", "everything", is_flag=True, help="Include those that are translated.")
def command(content: Path, everything: bool) -> None:
    """Print the fixed phrases that remain to be translated, as YAML to fill in.

    Each stands empty, under its English. Save the result as a new file in the content folder.

    \b
    Example:
      deckproof phrases --language pl > content/phrases-pl.yaml
    """
    import json

    from deckproof.cards.phrases import AREAS, all_phrases, untranslated
    from deckproof.content.load import load

    deck = load(deck_files(content), edition_choice()).value.deck
    language, english = deck.settings.language, all_phrases()
    lacking = english if everything else untranslated(deck, AREAS)
    known = all_phrases(language)
    lines = []
    for key in lacking:
        own = deck.settings.look.phrases.get(key)
        text = own.text if own else known.get(key, "")
        entry = f"'{key}': {{'{language}': {json.dumps(text, ensure_ascii=False)}}}"
        comments = (f"# {line}" for line in english[key].splitlines())
        lines += [f"    {line}\n" for line in (*comments, entry)]
    if lines:
        head = "# Keep each {blank}. Type \\n between lines; the first of several is a heading.\n"
        document = f"{head}deck:\n  phrases:\n{''.join(lines)}"
        # A file must be UTF-8 whatever the console's encoding is.
        click.echo(document if sys.stdout.isatty() else document.encode(), nl=False)
    if not everything:
        click.echo(f"{count(len(lacking), 'phrase')} to translate into {language}", err=True)
