"""A computer player of I Know…You Don't, who has read every rule card and sees only its view."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deckproof.engine import Move, View
from deckproof.engine.parts import Rule, State


class Suspect(dict[str, "Suspect | None"]):
    """A rule at one state of the line. By card: what it becomes, or None if it refuses the card.

    Each answer is kept, so that later games find it with one look-up.
    """

    def __init__(self, rule: Rule, state: State, kin: dict[State, "Suspect"]) -> None:
        self.rule, self.state, self._kin = rule, state, kin

    def __missing__(self, card: str) -> "Suspect | None":
        state = self.rule.after(self.state, card)
        if isinstance(state, tuple):
            # With no table, the states are lines, which are too many to keep.
            return Suspect(self.rule, state, self._kin)
        if state is not None and state not in self._kin:
            self._kin[state] = Suspect(self.rule, state, self._kin)
        following = self[card] = None if state is None else self._kin[state]
        return following


def every_suspect(rules: Iterable[Rule]) -> list[Suspect]:
    """The rules on the empty line."""
    return [Suspect(rule, rule.start, {}) for rule in rules]


class Evidence:
    """The rules that agree with all that the table has seen. It is the same for every seat."""

    def __init__(self, suspects: Sequence[Suspect], starter: str) -> None:
        self.suspects = _after(suspects, [starter])
        self.counts = [len(self.suspects)]
        """How many were left at the start, and after each move."""

    def catch_up(self, view: View) -> None:
        for event in view["history"][len(self.counts) - 1 :]:
            self.note(event)

    def note(self, event: Mapping[str, Any]) -> None:
        cards = event["cards"]
        if event["laid"]:
            self.suspects = _after(self.suspects, event["laid"])
        elif event["action"] == "play":
            self.suspects = [one for one in self.suspects if not _after([one], cards)]
        elif event["action"] == "trade_in":
            self.suspects = _refusing_all(self.suspects, cards)
        self.counts.append(len(self.suspects))

    @property
    def ids(self) -> list[str]:
        return [suspect.rule.id for suspect in self.suspects]


def best_move(evidence: Evidence, view: View) -> Move:
    """The move that sheds the most cards on average, over the rules still in doubt."""
    evidence.catch_up(view)
    if view["phase"] == "guess":
        untried = [rule for rule in view["choices"] if rule not in view["tried"]]
        return {"guess": max(untried, key=evidence.ids.__contains__)}
    suspects, hand = evidence.suspects, list(view["hand"])
    best: Move = {"trade_in": True}
    most_shed = len(_refusing_all(suspects, hand))
    run: list[str] = []
    # The run goes on only while the rest of the hand could still make it the best.
    while hand and len(view["hand"]) * len(suspects) > most_shed:
        likeliest: list[Suspect] = []
        choice = hand[0]
        for card in hand:
            outcome = [then for one in suspects if (then := one[card]) is not None]
            if len(outcome) > len(likeliest):
                likeliest, choice = outcome, card
                if len(outcome) == len(suspects):
                    break
        suspects = likeliest
        hand.remove(choice)
        run.append(choice)
        if len(run) * len(suspects) > most_shed:
            best, most_shed = {"play": list(run)}, len(run) * len(suspects)
    return best


def _after(suspects: Sequence[Suspect], cards: list[str]) -> Sequence[Suspect]:
    for card in cards:
        suspects = [then for one in suspects if (then := one[card]) is not None]
    return suspects


def _refusing_all(suspects: Sequence[Suspect], cards: list[str]) -> Sequence[Suspect]:
    for card in cards:
        suspects = [one for one in suspects if one[card] is None]
    return suspects
