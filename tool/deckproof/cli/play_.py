"""`deckproof play`: either game at the terminal."""

from pathlib import Path
from typing import Any

import click

from deckproof.cli.game_options import opened, refuse_options, require_rules, table_options


@click.command("play", short_help="Play either game at the terminal.")
@table_options
@click.option(
    "--people",
    type=click.IntRange(0, 6),
    default=1,
    show_default=True,
    help="People at the keyboard. Computer players take the other seats.",
)
@click.option("--rule", metavar="ID", help="I Know…You Don't: the secret rule.")
@click.option(
    "--level",
    type=click.Choice(["basic", "medium", "hard"], case_sensitive=False),
    help="I Know…You Don't: the level of the secret rule.",
)
@click.option("--seed", type=int, help="Deal the same game again.  [default: at random]")
def command(
    game: str,
    content: Path,
    deck_file: Path | None,
    players: int | None,
    people: int,
    rule: str | None,
    level: str | None,
    seed: int | None,
    **variants: Any,
) -> None:
    """Play either game at the terminal, with computer players in the empty seats.

    \b
    Example:
      deckproof play i-know-you-dont --level basic
      deckproof play to-me --people 2 --wild-clues
    """
    from random import randrange

    from deckproof.play.console import Stopped
    from deckproof.play.i_know import IKnowSession
    from deckproof.play.to_me import ToMeSession

    secret = {"rule": rule, "level": level}
    refuse_options(game, secret if game == "to-me" else variants)
    needed = people if game == "to-me" else people + 1
    players = max(4, needed) if players is None else players
    if players < needed:
        raise click.UsageError(f"--people {people} needs --players {needed} or more in {game}")
    seed = randrange(100_000) if seed is None else seed
    with opened(content, deck_file) as deck:
        require_rules(deck, [rule] if rule else [])
        table = (
            ToMeSession(deck, players, people, seed, variants)
            if game == "to-me"
            else IKnowSession(deck, players, people, seed, secret)
        )
        click.echo(f"Seed {seed}. Type `help` for the moves, or `quit`.")
        try:
            table.play()
        except Stopped:
            click.echo(f"Game stopped. --seed {seed} deals it again.")
