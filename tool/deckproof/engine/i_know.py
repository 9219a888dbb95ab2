"""I Know…You Don't. Seat 0 is the Rule Keeper, whom the engine plays."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, permutations
from typing import Any, Literal, Self

from deckproof.engine.calls import Move, View, keys_of, require_between, require_seat
from deckproof.engine.chance import shuffled
from deckproof.engine.errors import CannotStart, IllegalMove, shown
from deckproof.engine.games import I_KNOW_YOU_DONT
from deckproof.engine.parts import Box, Rule, State

KEEPER = 0
Cards = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Event:
    """What the whole table saw of one move."""

    seat: int
    action: Literal["play", "trade_in", "guess"]
    right: bool
    cards: Cards = ()
    laid: Cards = ()

    def as_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "action": self.action,
            "right": self.right,
            "cards": list(self.cards),
            "laid": list(self.laid),
        }


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class IKnowGame:
    """The fields hold every secret, so show a player only `view(seat)`."""

    box: Box = field(compare=False)
    seed: int
    secret: str
    state: State
    line: Cards
    hands: tuple[Cards, ...]
    pile: Cards
    discards: Cards = ()
    seat: int = 1
    history: tuple[Event, ...] = ()
    choices: tuple[str, ...] = ()
    picks: tuple[tuple[int, str], ...] = ()
    winner: int | None = None

    @property
    def rule(self) -> Rule:
        return self.box.rules[self.secret]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def turn(self) -> int | None:
        return self.seat if self.winner is None else None

    @property
    def result(self) -> dict[str, int] | None:
        return None if self.winner is None else {"winner": self.winner}

    @property
    def phase(self) -> Literal["play", "guess", "over"]:
        if self.winner is not None:
            return "over"
        return "guess" if self.choices else "play"

    def view(self, seat: int) -> View:
        require_seat(seat, self.players)
        view: View = {
            "game": I_KNOW_YOU_DONT,
            "seat": seat,
            "turn": self.turn,
            "phase": self.phase,
            "result": self.result,
            "hand": list(self.hands[seat]),
            "hand_sizes": [len(hand) for hand in self.hands],
            "line": list(self.line),
            "pile_size": len(self.pile),
            "discards_size": len(self.discards),
            "history": [event.as_json() for event in self.history],
            "tried": self._tried(seat),
        }
        if self.choices and seat == self.turn:
            view["choices"] = list(self.choices)
        if seat in (KEEPER, self.winner):
            view["rule"] = self.secret
        return view

    def legal_moves(self) -> Iterator[Move]:
        """Every move, shortest first. A hand of seven has 13,699 orders, so they come lazily."""
        if self.phase == "guess":
            tried = self._tried(self.seat)
            yield from ({"guess": rule} for rule in self.choices if rule not in tried)
        elif self.phase == "play":
            yield {"trade_in": True}
            hand = self.hands[self.seat]
            for length in range(1, len(hand) + 1):
                yield from ({"play": list(cards)} for cards in permutations(hand, length))

    def apply(self, move: Move) -> Self:
        keys = keys_of(move)
        if self.phase == "over":
            raise IllegalMove("the game is over")
        if self.phase == "guess":
            if keys != {"guess"}:
                raise IllegalMove('the final guess has begun, so the move is {"guess": rule id}')
            return self._guess(move["guess"])
        if keys == {"play"}:
            return self._play(move["play"])
        if keys == {"trade_in"} and move["trade_in"] is True:
            return self._trade_in()
        raise IllegalMove(
            'until a hand is empty, a move is {"play": [id, ...]} or {"trade_in": true}'
        )

    def _tried(self, seat: int) -> list[str]:
        return [rule for picker, rule in self.picks if picker == seat]

    def _next_seat(self) -> int:
        return self.seat % (self.players - 1) + 1

    def _play(self, cards: object) -> Self:
        hand = self.hands[self.seat]
        if not isinstance(cards, list | tuple) or not cards:
            raise IllegalMove("`play` takes a list of one card or more")
        for place, card in enumerate(cards):
            if not isinstance(card, str) or card not in hand:
                raise IllegalMove(f"{shown(card)} is not in your hand")
            if card in cards[:place]:
                raise IllegalMove(f"{shown(card)} can be played only once")
        played = tuple(cards)
        if self.rule.after_all(self.state, played) is None:
            return self._end_turn(Event(self.seat, "play", False, played), hand)
        kept = tuple(card for card in hand if card not in played)
        return self._end_turn(Event(self.seat, "play", True, played, played), kept)

    def _trade_in(self) -> Self:
        hand = self.hands[self.seat]
        fitting = self.rule.fitting(self.state, hand)
        if not fitting:
            game, drawn = replace(self, discards=self.discards + hand)._draw(len(hand) - 1)
            return game._end_turn(Event(self.seat, "trade_in", True, hand), drawn)
        laid = shuffled(fitting, self.seed, f"keeper/{len(self.history)}")[:1]
        game, drawn = self._draw(1)
        kept = tuple(card for card in hand if card not in laid)
        return game._end_turn(Event(self.seat, "trade_in", False, hand, laid), kept + drawn)

    def _draw(self, number: int) -> tuple[Self, Cards]:
        pile, discards = self.pile, self.discards
        if len(pile) < number:
            pile += shuffled(discards, self.seed, f"refill/{len(self.history)}")
            discards = ()
        return replace(self, pile=pile[number:], discards=discards), pile[:number]

    def _end_turn(self, event: Event, hand: Cards) -> Self:
        state = self.rule.after_all(self.state, event.laid)
        assert state is not None
        return replace(
            self,
            state=state,
            line=self.line + event.laid,
            hands=(*self.hands[: self.seat], hand, *self.hands[self.seat + 1 :]),
            history=(*self.history, event),
            seat=self._next_seat() if hand else self.seat,
            choices=() if hand else self._final_choices(),
        )

    def _final_choices(self) -> tuple[str, ...]:
        others = [rule for rule in self.box.rules if rule != self.secret]
        decoys = shuffled(others, self.seed, "decoys")[: self.box.i_know.final_choices - 1]
        # Sorted first, or a player who learns the seed could tell where the secret went.
        return shuffled(sorted((self.secret, *decoys)), self.seed, "choices")

    def _guess(self, rule: object) -> Self:
        if not isinstance(rule, str) or rule not in self.choices:
            raise IllegalMove(f"{shown(rule)} is not among the rule cards that you hold")
        if rule in self._tried(self.seat):
            raise IllegalMove(f"you have already picked {shown(rule)}")
        right = rule == self.secret
        return replace(
            self,
            history=(*self.history, Event(self.seat, "guess", right)),
            picks=(*self.picks, (self.seat, rule)),
            seat=self.seat if right else self._next_seat(),
            winner=self.seat if right else None,
        )


def new_i_know(
    box: Box, players: int, seed: int, *, rule: str | None = None, level: str | None = None
) -> IKnowGame:
    setup = box.i_know
    require_between("players", players, setup.min_players, setup.max_players)
    if len(box.rules) < setup.final_choices:
        raise CannotStart(
            f"the final guess needs {setup.final_choices} rules, and the deck has {len(box.rules)}"
        )
    dealt = setup.dealt(players)
    if len(box.characters) <= dealt:
        raise CannotStart(
            f"{players} players need {dealt + 1} characters, and the deck has {len(box.characters)}"
        )
    secret, starters = _pick_rule(box, seed, rule, level)
    deals = (shuffled(box.characters, seed, f"deal/{attempt}") for attempt in count())
    cards = next(cards for cards in deals if not starters.isdisjoint(cards[dealt:]))
    # Taking the first starter from the top would tell players that the cards above it are none.
    starter = next(card for card in shuffled(cards[dealt:], seed, "starter") if card in starters)
    state = secret.after(secret.start, starter)
    assert state is not None
    return IKnowGame(
        box=box,
        seed=seed,
        secret=secret.id,
        state=state,
        line=(starter,),
        hands=((), *(cards[seat : dealt : players - 1] for seat in range(players - 1))),
        pile=tuple(card for card in cards[dealt:] if card != starter),
    )


def _pick_rule(box: Box, seed: int, rule: object, level: object) -> tuple[Rule, set[str]]:
    """The secret rule, and the cards that can start its line."""
    if rule is not None and (not isinstance(rule, str) or rule not in box.rules):
        raise CannotStart(f"the deck has no rule {shown(rule)}")
    wanted = shuffled(box.rules.values(), seed, "rule") if rule is None else [box.rules[rule]]
    wanted = [secret for secret in wanted if level in (None, secret.level)]
    subject = "no rule" if rule is None else f"no rule {shown(rule)}"
    if not wanted:
        raise CannotStart(f"the deck has {subject} of level {shown(level)}")
    for secret in wanted:
        if secret.starters:
            return secret, set(secret.starters)
    raise CannotStart(f"the rule {shown(wanted[0].id)} has no starter: no card fits an empty line")
