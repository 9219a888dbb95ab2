"""Checks that each predicate says something, and says what its author meant."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.pointing import pointing_at, predicate_finding
from deckproof.checks.registry import check
from deckproof.checks.telling import after, hedged, name
from deckproof.content.model import Example, Rule
from deckproof.findings import Finding
from deckproof.rules.cardset import Line
from deckproof.wording import quoted

_IDLE_CAUSES = {
    "and": "it never refuses a card that the rest accepts",
    "or": "it never accepts a card that the rest refuses",
    "branch": "the other branch alone gives the same verdicts",
    "filter": "the verdicts are the same without this `if`",
}


@check("bad-predicate", "error")
def bad_predicate(case: Case) -> Iterator[Finding]:
    """A predicate cannot be read, mixes kinds of value, or names something that the deck lacks.

    A predicate is one true-or-false test. It may hold:

    - `card`, `prev`, `first`, `line` and `position`, and a card's traits and `name`
    - `and`, `or`, `not`, and `a if test else b`
    - `==`, `!=`, `<`, `<=`, `>`, `>=`, `in` and `not in`
    - whole numbers with `+`, `-`, `*`, `//`, `%`, `abs`, `min` and `max`
    - text in straight quotes, lists in `[]`, indexes, slices and `len`
    - `all`, `any`, `sum`, `min`, `max` and `last` over `x for c in line if test`
    - `order(card.animal)`, a choice's place among its values

    A divisor that can be 0 with this deck is refused too. Where the meaning is plain, the hint
    gives the corrected predicate.
    """
    for rule in case.deck.rules:
        if fault := case.rulebook.faults.get(rule.id):
            yield predicate_finding(rule, fault, case.content.sources)


@check("hidden-trait", "error")
def hidden_trait(case: Case) -> Iterator[Finding]:
    """A rule reads a trait that the cards do not show.

    Players could never work the rule out, and the Rule Keeper could not apply it. Take
    `hidden: true` off the trait, or write the rule with traits that show.
    """
    hidden = {trait.id for trait in case.deck.traits if trait.hidden}
    for rule in case.deck.rules if hidden else ():
        tree = case.rulebook.trees.get(rule.id)
        reads = [part for part in tree.walk() if part.op == "field"] if tree else []
        for trait, part in {part.value: part for part in reversed(reads)}.items():
            if trait in hidden:
                message = f"the rule reads `{trait}`, which players cannot see"
                hint = f"take `hidden: true` off `{trait}`, or use a trait that shows"
                finding = rule.finding("hidden-trait", "predicate", message, hint)
                yield pointing_at(finding, part.span, rule, case.content.sources)


@check("example-fails", "error")
def example_fails(case: Case) -> Iterator[Finding]:
    """A predicate contradicts one of its rule's examples, or refuses the example's own line.

    Either the predicate does not say what the text says, or the example is wrong.
    `deckproof try RULE CARD…` shows the values behind each verdict.
    """
    places = {card.id: place for place, card in enumerate(case.deck.characters)}
    for rule in case.deck.rules:
        for number, example in enumerate(rule.examples if rule.id in case.judges else ()):
            if places.keys() >= {*example.line, *example.accepts, *example.rejects}:
                yield from _contradictions(case, rule, f"examples.{number}", example, places)


def _contradictions(
    case: Case, rule: Rule, key: str, example: Example, places: dict[str, int]
) -> Iterator[Finding]:
    judge = case.judges[rule.id]

    def finding(part: str, line: Line, card: int, fault: str) -> Finding:
        message = f"{after(judge, line)}, {fault.format(name(judge, card))}"
        if card in line:
            hint = "each card exists once, so name another"
            return rule.finding("example-fails", f"{key}.{part}", message, hint)
        witness = case.witness(line, card)
        hint = f"`deckproof try {' '.join([rule.id, *witness.line, str(witness.card)])}` shows why"
        return rule.finding("example-fails", f"{key}.{part}", message, hint, witness)

    line: Line = ()
    for number, card in enumerate(map(places.__getitem__, example.line)):
        if card in line:
            yield finding(f"line.{number}", line, card, "the example lays {} a second time")
            return
        if not judge.accepts(line, card):
            fault = "the predicate refuses {}, so the example's line cannot be laid"
            yield finding(f"line.{number}", line, card, fault)
            return
        line = (*line, card)
    fitting = judge.fitting(line)
    for part, cards, fault in (
        ("accepts", example.accepts, "the example accepts {}, but the predicate refuses it"),
        ("rejects", example.rejects, "the example rejects {}, but the predicate accepts it"),
    ):
        for number, card in enumerate(map(places.__getitem__, cards)):
            if bool(fitting >> card & 1) != (part == "accepts"):
                yield finding(f"{part}.{number}", line, card, fault)


@check("idle-clause", "warning")
def idle_clause(case: Case) -> Iterator[Finding]:
    """A part of a predicate changes no verdict.

    The part is one side of an `and` or an `or`, a branch of an `if … else`, or a generator's
    `if`. Often it is a slip, such as `or` for `and`, and the rule plays differently from its
    text. A special case for the starter is idle too, since a test of a missing card accepts.
    Correct the part, or remove it.
    """
    for rule, study in case.started_rules():
        for clause, is_proved in study.idle.found if study.refusal.witness else ():
            part = quoted(rule.predicate[slice(*clause.span)])
            message = f"{part} changes no verdict: {_IDLE_CAUSES[clause.role]}"
            hint = "correct it if the rule's text needs it, or else remove it"
            finding = hedged(rule.finding("idle-clause", "predicate", message, hint), is_proved)
            yield pointing_at(finding, clause.span, rule, case.content.sources)
