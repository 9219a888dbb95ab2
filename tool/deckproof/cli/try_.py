"""`deckproof try`: lay cards under a rule, and see why each fits or not."""

from pathlib import Path

import click

from deckproof.cli.common import content_option, proofs_of


@click.command("try")
@click.argument("rule")
@click.argument("cards", metavar="CARD...", nargs=-1, required=True)
@content_option
def command(rule: str, cards: tuple[str, ...], content: Path) -> None:
    """Lay cards in order under a rule, and see why each fits or not.

    RULE is a rule's id, or a predicate in quotes. A CARD is a character's id or name. As at the
    table, a card that does not fit stays out of the line.

    \b
    Example:
      deckproof try rainbow ted greta max kiwi
      deckproof try "card.stars > prev.stars" kiwi ted zara
    """
    from deckproof.cli.naming import cards_named, looks_like_id, rule_named, typed_judge
    from deckproof.rules.english.describe import describe
    from deckproof.rules.english.reasons import reasons_for
    from deckproof.rules.laying import lay
    from deckproof.terminal import harmless

    proofs = proofs_of(content, needs_rules=looks_like_id(rule))
    named = rule_named(rule, proofs)
    judge = proofs.judges[named.id] if named else typed_judge(rule, proofs)
    places = cards_named(cards, proofs)
    names = [harmless(card.name) for card in proofs.cast.characters]
    if named:
        click.echo(harmless(f"{named.id}: {named.text}") + "\n")
    else:
        click.echo(harmless(describe(judge.tree.expr, proofs.cast)) + "\n")
    turns, line = lay(judge, places)
    for turn in turns:
        name = names[turn.card]
        if turn.is_repeat:
            click.secho(f"{name} is in the line already, and no card is laid twice", fg="red")
            continue
        verdict = f"{name} {'fits' if turn.fits else 'does not fit'}"
        click.secho(verdict, fg="green" if turn.fits else "red", bold=True)
        for reason in reasons_for(judge, turn.line, turn.card):
            click.echo(harmless(f"    {reason}"))
    click.echo(f"\nline: {', '.join(names[card] for card in line) or 'empty'}")
