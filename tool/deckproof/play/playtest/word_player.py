"""A computer player of To Me!, who knows the listed clues and sees only its view."""

from dataclasses import dataclass
from math import fsum
from typing import TypeVar

from deckproof.engine import Move, View
from deckproof.engine.chance import shuffled
from deckproof.engine.text import loose
from deckproof.play.playtest.known_clues import KnownClues

T = TypeVar("T")

# How sure of its word a player must be to risk a pawn on it.
WITH_A_SPARE_PAWN = 0.5
WITH_THE_LAST_PAWN = 0.9
# How much likelier a clue makes a word that it suits.
MEANT_FOR_ME = 100
ALSO_SUITS_ANOTHER = 2


@dataclass(frozen=True)
class Hunch:
    word: str
    chance: float


class WordPlayer:
    def __init__(self, known_clues: KnownClues, seed: int) -> None:
        self._known_clues = known_clues
        self._seed = seed

    def move(self, view: View) -> Move:
        hunch = self._hunch(view)
        if view["phase"] != "play":
            return {"guess": hunch.word}
        needed = WITH_A_SPARE_PAWN if view["pawns"] > 1 else WITH_THE_LAST_PAWN
        if None in view["words"] and hunch.chance >= needed:
            return {"pawn": view["seat"]}
        return self._clue(view) or {"pawn": self._best_informed(view)}

    def _hunch(self, view: View) -> Hunch:
        """The likeliest word for one's own holder."""
        seen = list(visible_words(view).values())
        tried = {loose(e["guess"]) for e in _events(view, "guess") if e["seat"] == view["seat"]}
        weights = {
            word: 1
            for word in self._known_clues.words
            if word not in seen and not (tried and loose(word) in tried)
        }
        mine = []
        for clue in _clues_heard(view, view["seat"]):
            suited = self._known_clues.suited_by(clue)
            explained = any(word in suited for word in seen)
            if not explained:
                mine.append(suited)
            for word in weights.keys() & suited:
                weights[word] *= ALSO_SUITS_ANOTHER if explained else MEANT_FOR_ME
        if not weights:
            return Hunch(self._known_clues.words[0], 0)
        most = max(weights.values())
        best = self._any_of([word for word in weights if weights[word] == most], view)[0]
        if most == 1:
            return Hunch(best, 0)
        # With two holders, a word that other clues point to is the second word and no rival.
        evidence = [suited for suited in mine if best in suited]
        rivals = [word for word in weights if all(word in suited for suited in evidence)]
        return Hunch(best, most / fsum(weights[word] for word in rivals))

    def _clue(self, view: View) -> Move | None:
        """A clue not yet given, for the word that has had the fewest."""
        table = readable_words(view)
        # With only one's own words left, a clue for a solved word buys the others a turn.
        others_can_help = sum(view["hand_sizes"]) > len(view["hand"])
        wanted = table or (visible_words(view) if others_can_help else {})
        given = {loose(event["clue"]) for event in _events(view, "clue")}
        options = [
            (self._clues_for(word, view, holder), clue, card)
            for holder, word in wanted.items()
            if (card := card_for(holder, view)) is not None
            for clue in self._known_clues.fair_clues(word, list(table.values()))
            if loose(clue) not in given
        ]
        if not options:
            return None
        _, clue, card = min(self._any_of(options, view), key=lambda option: option[0])
        return {"clue": clue, "card": card}

    def _best_informed(self, view: View) -> int:
        """Whom to hand the pawn when there is no clue to give."""
        counts = {
            holder: self._clues_for(word, view, holder)
            for holder, word in readable_words(view).items()
        }
        if not counts or (None in view["words"] and not any(counts.values())):
            return int(view["seat"])
        return int(view["owners"][max(counts, key=counts.__getitem__) - 1])

    def _clues_for(self, word: str, view: View, holder: int) -> int:
        heard = _clues_heard(view, view["owners"][holder - 1])
        return sum(word in self._known_clues.suited_by(clue) for clue in heard)

    def _any_of(self, options: list[T], view: View) -> tuple[T, ...]:
        return shuffled(options, self._seed, f"player/{len(view['history'])}")


def visible_words(view: View) -> dict[int, str]:
    """By holder: every word but one's own unsolved ones."""
    return {holder: word for holder, word in enumerate(view["words"], 1) if word is not None}


def readable_words(view: View) -> dict[int, str]:
    """By holder: the other players' unsolved words."""
    return {n: word for n, word in visible_words(view).items() if not view["solved"][n - 1]}


def card_for(holder: int, view: View) -> int | str | None:
    """The card to spend on a clue for another's holder: its own number before a Wild one."""
    return holder if holder in view["hand"] else next(iter(view["wild"]), None)


def _events(view: View, action: str) -> list[View]:
    return [event for event in view["history"] if event["action"] == action]


def _clues_heard(view: View, seat: int) -> list[str]:
    """The clues that could be meant for `seat`."""
    clues = (loose(event["clue"]) for event in _events(view, "clue") if event["seat"] != seat)
    return list(dict.fromkeys(clues))
