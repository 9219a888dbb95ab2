"""`deckproof playtest`: many games between computer players."""

from pathlib import Path
from typing import Any

import click

from deckproof.cli.common import format_option, progress
from deckproof.cli.game_options import opened, refuse_options, require_rules, table_options


@click.command("playtest", short_help="Let computer players try the deck.")
@table_options
@click.option(
    "--rule",
    "rules",
    metavar="ID",
    multiple=True,
    help="I Know…You Don't: test only this rule. May be repeated.",
)
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    help="How many games.  [default: 100 of each rule, or 1000 of To Me!]",
)
@click.option("--seed", type=int, default=1, show_default=True, help="Decides every deal.")
@format_option("json")
def command(
    game: str,
    content: Path,
    deck_file: Path | None,
    players: int | None,
    rules: tuple[str, ...],
    games: int | None,
    seed: int,
    format_name: str,
    **variants: Any,
) -> None:
    """Play many seeded games between computer players, and report on the rules or the words.

    \b
    Example:
      deckproof playtest i-know-you-dont
      deckproof playtest to-me --deck build/deck.json --games 200 --format json
    """
    from deckproof.play.playtest import report
    from deckproof.play.playtest.rule_trials import try_rules
    from deckproof.play.playtest.trial import Trial
    from deckproof.play.playtest.word_trials import try_words

    refuse_options(game, {"rule": rules} if game == "to-me" else variants)
    games = games or (1000 if game == "to-me" else 100)
    trial = Trial(game, 4 if players is None else players, games, seed)
    with opened(content, deck_file) as deck:
        require_rules(deck, rules)
        results = (
            try_words(deck, trial, variants, progress)
            if game == "to-me"
            else try_rules(deck, trial, rules, progress)
        )
    shown = report.as_json if format_name == "json" else report.as_text
    click.echo(shown(trial, results))
