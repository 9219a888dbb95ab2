"""A computer player of I Know…You Don't, who has read every rule card and sees only its view."""

from collections.abc import Iterable, Mapping
from typing import Any

from deckproof.engine import Move, View
from deckproof.engine.parts import Rule, State

States = dict[Rule, State]


class Suspects:
    """The rules that agree with all that the table has seen, each with its state on the line."""

    def __init__(self, rules: Iterable[Rule], starter: str) -> None:
        self.states = _after({rule: rule.start for rule in rules}, [starter])
        self.events_seen = 0

    def catch_up(self, view: View) -> None:
        for event in view["history"][self.events_seen :]:
            self.note(event)

    def note(self, event: Mapping[str, Any]) -> None:
        self.events_seen += 1
        cards = event["cards"]
        if event["laid"]:
            self.states = _after(self.states, event["laid"])
        elif event["action"] == "play":
            accepting = _after(self.states, cards)
            self.states = {r: state for r, state in self.states.items() if r not in accepting}
        elif event["action"] == "trade_in":
            self.states = _refusing_all(self.states, cards)

    @property
    def ids(self) -> list[str]:
        return [rule.id for rule in self.states]


class RulePlayer:
    """Makes the move that sheds the most cards on average, over the rules still in doubt."""

    def __init__(self, rules: Iterable[Rule], view: View) -> None:
        self._suspects = Suspects(rules, view["line"][0])

    def move(self, view: View) -> Move:
        self._suspects.catch_up(view)
        if view["phase"] == "guess":
            suspects = self._suspects.ids
            untried = [rule for rule in view["choices"] if rule not in view["tried"]]
            return {"guess": max(untried, key=suspects.__contains__)}
        states, hand = self._suspects.states, list(view["hand"])
        best: Move = {"trade_in": True}
        most_shed = len(_refusing_all(states, hand))
        run: list[str] = []
        while hand and states:
            outcomes = {card: _after(states, [card]) for card in hand}
            card, states = max(outcomes.items(), key=lambda outcome: len(outcome[1]))
            hand.remove(card)
            run.append(card)
            if len(run) * len(states) > most_shed:
                best, most_shed = {"play": list(run)}, len(run) * len(states)
        return best


def _after(states: States, cards: list[str]) -> States:
    return {
        rule: following
        for rule, state in states.items()
        if (following := rule.after_all(state, cards)) is not None
    }


def _refusing_all(states: States, cards: list[str]) -> States:
    return {rule: state for rule, state in states.items() if not rule.fitting(state, cards)}
