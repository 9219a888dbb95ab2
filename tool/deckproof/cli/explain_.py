"""`deckproof explain`: a rule's figures, or a finding's entry in the manual."""

from pathlib import Path

import click

from deckproof.cli.common import content_option, deck_files, edition_choice, proofs_of
from deckproof.failure import Failure


@click.command("explain")
@click.argument("name", metavar="RULE|CODE")
@content_option
@click.option("--seed", type=int, default=0, help="Picks the sample line.")
def command(name: str, content: Path, seed: int) -> None:
    """Show a rule's figures, a sample line and its nearest rules, or describe a finding.

    \b
    Example:
      deckproof explain rainbow
      deckproof explain dead-end
    """
    from deckproof.findings.catalogue import catalogue

    code = catalogue().get(name.lower())
    if code:
        click.echo(f"{name.lower()} ({code.severity})\n\n{code.manual}")
    if not code or _has_rule(content, name):
        _explain_rule(name, content, seed)


def _has_rule(content: Path, name: str) -> bool:
    """A rule may be named like a finding. The manual needs no content, so any failure is a no."""
    from deckproof.content.load import load

    try:
        deck = load(deck_files(content), edition_choice()).value.deck
        return any(rule.id == name for rule in deck.rules)
    except (Failure, OSError):
        return False


def _explain_rule(name: str, content: Path, seed: int) -> None:
    from deckproof.cli.naming import rule_named
    from deckproof.findings.catalogue import catalogue
    from deckproof.progress import stage
    from deckproof.rules.english.explain import figures, neighbours, sample_line
    from deckproof.terminal import columns, harmless
    from deckproof.wording import closest, did_you_mean, quoted

    if not content.exists() and closest(name, catalogue()):
        raise Failure(f"there is no finding {quoted(name)}", did_you_mean(name, catalogue()))
    proofs = proofs_of(content)
    if not (rule := rule_named(name, proofs)):
        known = [*(rule.id for rule in proofs.deck.rules), *catalogue()]
        raise Failure(f"there is no rule or finding {quoted(name)}", did_you_mean(name, known))
    with stage("Comparing the rules"):
        sections = {
            harmless(f"{rule.id}: {rule.text}"): columns(figures(rule, proofs)),
            "A sample line": columns(sample_line(proofs.judges[rule.id], seed)),
            "The nearest rules": list(map(harmless, neighbours(rule, proofs))),
        }
    blocks = (
        "\n  ".join([click.style(title, bold=True), *lines])
        for title, lines in sections.items()
        if lines
    )
    click.echo("\n\n".join(blocks))
