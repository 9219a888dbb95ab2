"""The wording that the findings about rules share."""

from dataclasses import replace

from deckproof.findings import Finding
from deckproof.rules.cardset import Line, members
from deckproof.rules.judge import Judge
from deckproof.wording import listed, quoted


def hedged(finding: Finding, is_proved: bool, *judges: Judge) -> Finding:
    """What is only sampled says so, and is no error. `judges` are those that an error rests on."""
    if is_proved:
        is_extended = any(judge.table and judge.table.is_extended for judge in judges)
        return replace(finding, severity="warning") if is_extended else finding
    return replace(finding, message=f"{finding.message} (sampled, not proved)", severity="warning")


def name(judge: Judge, card: int) -> str:
    return quoted(judge.cast.characters[card].name)


def names(judge: Judge, cards: int) -> str:
    return listed((name(judge, card) for card in members(cards)), most=5)


def after(judge: Judge, line: Line) -> str:
    if not line:
        return "on the empty line"
    return f"after {', '.join(name(judge, card) for card in line)}"
