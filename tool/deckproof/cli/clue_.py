"""`deckproof clue`: referees clues for a word."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckproof import limits
from deckproof.cli.common import deck_files, edition_choice, edition_option, format_option
from deckproof.failure import Failure

if TYPE_CHECKING:
    from deckproof.words.rulings import Ruling, WordCard

_COLOURS = {"allowed": "green", "doubtful": "yellow", "forbidden": "red"}


@click.command("clue")
@click.argument("word")
@click.argument("clues", metavar="CLUE...", nargs=-1, required=True)
@click.option(
    "--table",
    metavar="WORDS",
    multiple=True,
    help="The words on the other holders, with commas between them. May be repeated.",
)
@click.option("--proper-nouns", is_flag=True, help="Play the variant that allows proper nouns.")
@click.option("--language", metavar="TAG", help="Such as fr.  [default: the deck's, or en]")
@edition_option
@click.option(
    "--content",
    type=click.Path(exists=True, path_type=Path),
    help="A deck that lists the word's family and translations.  [default: content, if it has "
    "the word]",
)
@format_option("json")
def command(
    word: str,
    clues: tuple[str, ...],
    table: tuple[str, ...],
    proper_nouns: bool,
    language: str | None,
    content: Path | None,
    format_name: str,
) -> None:
    """Say whether clues for a To Me! word are allowed, doubtful or forbidden.

    \b
    Example:
      deckproof clue Sewer drain sewage KFC --table Dragon,Cheese
    """
    import json

    from deckproof.words.referee import Referee

    if not word.strip():
        raise Failure("the word is blank", "give the word first, as in `deckproof clue Sewer rat`")
    if max(map(len, (word, *clues, *table))) > limits.TEXT_LENGTH:
        message = f"a word or a clue passes the limit of {limits.TEXT_LENGTH:,} letters"
        raise Failure(message, "give each clue as an argument of its own")
    card, deck_language = _find_card(word, content, language)
    referee = Referee(language or deck_language, proper_nouns)
    others = [other.strip() for words in table for other in words.split(",") if other.strip()]
    rulings = referee.judge_all(clues, card, others)
    if format_name == "json":
        click.echo(json.dumps([ruling.as_json() for ruling in rulings], indent=2))
    else:
        for ruling in rulings:
            _show(ruling)


def _find_card(word: str, content: Path | None, language: str | None) -> tuple["WordCard", str]:
    """The deck's entry for the word, and its language; without one, the bare word and English."""
    from deckproof.engine.text import meant
    from deckproof.words.rulings import Target

    path = content or Path("content")
    if not path.exists():
        return Target(word), "en"

    from deckproof.content.load import load

    try:
        loaded, findings = load(deck_files(path), edition_choice()._replace(language=language))
    except Failure:
        if content or edition_choice().edition:
            raise
        return Target(word), "en"
    if any(finding.severity == "error" for finding in findings):
        click.echo(f"note: {path} has errors, which `deckproof check` lists", err=True)
    words = loaded.deck.words
    if cards := meant(word, words, lambda card: card.word) or meant(
        word, words, lambda card: card.id
    ):
        return cards[0], loaded.deck.settings.language
    return Target(
        word
    ), loaded.deck.settings.language if content or edition_choice().edition else "en"


def _show(ruling: "Ruling") -> None:
    from deckproof.terminal import harmless

    verdict = click.style(f"{ruling.verdict:<9}", fg=_COLOURS[ruling.verdict], bold=True)
    click.echo(f"{verdict}  {harmless(ruling.clue)}")
    for reason in ruling.reasons:
        click.echo(f"{'':<11}{reason.code}: {harmless(reason.sentence)}")
