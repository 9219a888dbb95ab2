"""Checks that each predicate says something, and says what its author meant."""

from collections.abc import Iterator

from deckproof.checks import check
from deckproof.checks.messages import after, hedged, name
from deckproof.content.model import Example, Rule
from deckproof.findings import Finding
from deckproof.rules.cardset import Line
from deckproof.rules.laying import lay
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import listed, quoted

_IDLE_CAUSES = {
    "and": "it never refuses a card that the rest accepts",
    "or": "it never accepts a card that the rest refuses",
    "branch": "the other branch alone gives the same verdicts",
    "filter": "the verdicts are the same without this `if`",
}


@check
def hidden_trait(proofs: Proofs) -> Iterator[Finding]:
    hidden = {trait.id for trait in proofs.deck.traits if trait.hidden}
    for rule in proofs.deck.rules if hidden else ():
        tree = proofs.compiled.trees.get(rule.id)
        reads = [part for part in tree.walk() if part.op == "field"] if tree else []
        for trait, part in {part.value: part for part in reversed(reads)}.items():
            if trait in hidden:
                message = f"the rule reads `{trait}`, which players cannot see"
                causes = sorted(proofs.cast.stated([trait]) & hidden) or [trait]
                if causes != [trait]:
                    message += f", since it comes from {listed(map(quoted, causes))}"
                hint = f"take `hidden: true` off `{causes[0]}`, or use a trait that shows"
                yield rule.finding("hidden-trait", "predicate", message, hint, span=part.span)


@check
def example_fails(proofs: Proofs) -> Iterator[Finding]:
    places = {card.id: place for place, card in enumerate(proofs.deck.characters)}
    for rule in proofs.deck.rules:
        examples = {f"examples.{number}": one for number, one in enumerate(rule.examples)}
        examples |= {"pictured": Example(line=rule.pictured)} if rule.pictured else {}
        for key, example in examples.items() if rule.id in proofs.judges else ():
            if places.keys() >= {*example.line, *example.accepts, *example.rejects}:
                yield from _contradictions(proofs, rule, key, example, places)


def _contradictions(
    proofs: Proofs, rule: Rule, key: str, example: Example, places: dict[str, int]
) -> Iterator[Finding]:
    judge = proofs.judges[rule.id]

    def finding(part: str, line: Line, card: int, fault: str) -> Finding:
        message = f"{after(judge, line)}, {fault.format(name(judge, card))}"
        if card in line:
            hint = "each card exists once, so name another"
            return rule.finding("example-fails", f"{key}.{part}", message, hint)
        witness = proofs.witness(line, card)
        hint = f"`deckproof try {' '.join([rule.id, *witness.line, str(witness.card)])}` shows why"
        return rule.finding("example-fails", f"{key}.{part}", message, hint, witness)

    turns, line = lay(judge, map(places.__getitem__, example.line))
    for number, turn in enumerate(turns):
        if not turn.fits:
            part, what = (
                (f"{number}", "pictured") if key == "pictured" else (f"line.{number}", "example's")
            )
            fault = f"the predicate refuses {{}}, so the {what} line cannot be laid"
            if turn.is_repeat:
                fault = f"the {what} line lays {{}} a second time"
            yield finding(part, turn.line, turn.card, fault)
            return
    for part, cards, fault in (
        ("accepts", example.accepts, "the example accepts {}, but the predicate refuses it"),
        ("rejects", example.rejects, "the example rejects {}, but the predicate accepts it"),
    ):
        for number, card in enumerate(map(places.__getitem__, cards)):
            if judge.accepts(line, card) != (part == "accepts"):
                yield finding(f"{part}.{number}", line, card, fault)


@check
def idle_clause(proofs: Proofs) -> Iterator[Finding]:
    for rule, study in proofs.started_rules():
        for clause, is_proved in study.idle.found if study.refusal.witness else ():
            part = quoted(rule.predicate[slice(*clause.span)])
            message = f"{part} changes no verdict: {_IDLE_CAUSES[clause.role]}"
            hint = "correct it if the rule's text needs it, or else remove it"
            finding = rule.finding("idle-clause", "predicate", message, hint, span=clause.span)
            yield hedged(finding, is_proved)
