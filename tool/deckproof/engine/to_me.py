"""To Me! Holders count from 1, clockwise from seat 0."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from deckproof.engine.calls import Move, View, is_whole, keys_of, require_between, require_seat
from deckproof.engine.chance import shuffled
from deckproof.engine.errors import CannotStart, IllegalMove, shown
from deckproof.engine.games import TO_ME
from deckproof.engine.parts import Box
from deckproof.engine.text import loose, meant

ClueCard = int | Literal["wild"]
WILD: ClueCard = "wild"
MOST_PAWNS = 99


@dataclass(frozen=True, slots=True)
class Holder:
    seat: int
    word: str
    solved: bool = False


@dataclass(frozen=True, slots=True)
class Clue:
    seat: int
    text: str
    card: ClueCard

    def as_json(self, face_up: bool) -> dict[str, Any]:
        card = self.card if face_up else None
        return {"seat": self.seat, "action": "clue", "clue": self.text, "card": card}


@dataclass(frozen=True, slots=True)
class Pawn:
    seat: int
    to: int

    def as_json(self, face_up: bool) -> dict[str, Any]:
        return {"seat": self.seat, "action": "pawn", "to": self.to}


@dataclass(frozen=True, slots=True)
class Guess:
    seat: int
    text: str
    solved: int | None

    def as_json(self, face_up: bool) -> dict[str, Any]:
        return {"seat": self.seat, "action": "guess", "guess": self.text, "solved": self.solved}


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class ToMeGame:
    """The fields hold every secret, so show a player only `view(seat)`."""

    holders: tuple[Holder, ...]
    hands: tuple[tuple[ClueCard, ...], ...]
    pawns: int
    proper_nouns: bool = False
    last_answers: bool = False
    seat: int = 0
    """Whose turn it is, even while others guess."""
    guessers: tuple[int, ...] = ()
    """The seats that owe a guess, in order: a pawn's, or the last answers."""
    history: tuple[Clue | Pawn | Guess, ...] = ()
    deck_words: tuple[str, ...] = field(default=(), repr=False)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def phase(self) -> Literal["play", "guess", "last_answers", "over"]:
        if self.guessers:
            return "guess" if self.pawns else "last_answers"
        return "play" if self.pawns and self._unsolved_seats() else "over"

    @property
    def turn(self) -> int | None:
        if self.guessers:
            return self.guessers[0]
        return self.seat if self.phase == "play" else None

    @property
    def result(self) -> dict[str, Any] | None:
        if self.phase != "over":
            return None
        return {"won": not self._unsolved_seats(), "unused_clues": sum(map(len, self.hands))}

    def view(self, seat: int) -> View:
        require_seat(seat, self.players)
        over = self.phase == "over"
        return {
            "game": TO_ME,
            "seat": seat,
            "turn": self.turn,
            "phase": self.phase,
            "result": self.result,
            "hand": list(self.hands[seat]),
            "wild": [card for card in self.hands[seat] if self._is_wild(card, seat)],
            "hand_sizes": [len(hand) for hand in self.hands],
            "pawns": self.pawns,
            "words": [
                holder.word if holder.solved or holder.seat != seat else None
                for holder in self.holders
            ],
            "owners": [holder.seat for holder in self.holders],
            "solved": [holder.solved for holder in self.holders],
            "history": [event.as_json(over or event.seat == seat) for event in self.history],
            "proper_nouns": self.proper_nouns,
            "last_answers": self.last_answers,
        }

    def legal_moves(self) -> Iterator[Move]:
        """Every move, with None where the player has to supply a text."""
        if self.guessers:
            yield {"guess": None}
        elif self.phase == "play":
            for card in dict.fromkeys(self.hands[self.seat]):
                yield {"clue": None, "card": card}
            yield from ({"pawn": seat} for seat in dict.fromkeys(self._unsolved_seats()))

    def apply(self, move: Move) -> Self:
        keys = keys_of(move)
        if self.phase == "over":
            raise IllegalMove("the game is over")
        if self.guessers:
            if keys != {"guess"}:
                raise IllegalMove('a guess is due, so the move is {"guess": word}')
            return self._guess(_text("guess", move["guess"]))
        if keys == {"clue", "card"}:
            return self._clue(_text("clue", move["clue"]), move["card"])
        if keys == {"pawn"}:
            return self._pawn(move["pawn"])
        raise IllegalMove('a turn is {"clue": text, "card": number or "wild"} or {"pawn": seat}')

    def _unsolved_seats(self) -> list[int]:
        return [holder.seat for holder in self.holders if not holder.solved]

    def _is_wild(self, card: ClueCard, seat: int) -> bool:
        if not isinstance(card, int):
            return True
        holder = self.holders[card - 1]
        return holder.solved or holder.seat == seat

    def _next_seat(self) -> int:
        return (self.seat + 1) % self.players

    def _is_word(self, typed: str, word: str) -> bool:
        """`cafe` is Café, unless the deck has Cafe too."""
        if loose(typed) != loose(word):
            return False
        return word in meant(typed, (word, *self.deck_words))

    def _clue(self, text: str, card: Any) -> Self:
        hand = list(self.hands[self.seat])
        if not hand:
            raise IllegalMove("you have no Clue card left, so you must use a Guess pawn")
        if not (is_whole(card) or isinstance(card, str)) or card not in hand:
            raise IllegalMove(f"you hold no Clue card {shown(card)}")
        # One's own word is let through, since a refusal would give it away.
        readable = [h.word for h in self.holders if h.seat != self.seat and not h.solved]
        if any(self._is_word(text, word) for word in readable):
            raise IllegalMove(f"{shown(text)} can be read on another player's holder")
        used = hand.pop(hand.index(card))
        return replace(
            self,
            hands=(*self.hands[: self.seat], tuple(hand), *self.hands[self.seat + 1 :]),
            history=(*self.history, Clue(self.seat, text, used)),
            seat=self._next_seat(),
        )

    def _pawn(self, seat: object) -> Self:
        if not is_whole(seat) or not 0 <= seat < self.players:
            raise IllegalMove(f"a pawn goes to a seat, 0 to {self.players - 1}, not {shown(seat)}")
        if seat not in self._unsolved_seats():
            raise IllegalMove("that player has no word left to guess")
        return replace(self, guessers=(seat,), history=(*self.history, Pawn(self.seat, seat)))

    def _guess(self, text: str) -> Self:
        guesser, holders, solved = self.guessers[0], list(self.holders), None
        for number, holder in enumerate(holders, 1):
            if holder.seat == guesser and not holder.solved and self._is_word(text, holder.word):
                holders[number - 1], solved = replace(holder, solved=True), number
                break
        game = replace(
            self,
            holders=tuple(holders),
            guessers=self.guessers[1:],
            history=(*self.history, Guess(guesser, text, solved)),
        )
        return game._settle_pawn(lost=solved is None) if self.pawns else game

    def _settle_pawn(self, lost: bool) -> Self:
        pawns, seat = self.pawns - lost, self._next_seat()
        last = self._unsolved_seats() if self.last_answers and not pawns else []
        clockwise = sorted(last, key=lambda owner: (owner - seat) % self.players)
        return replace(self, pawns=pawns, seat=seat, guessers=tuple(clockwise))


def _text(key: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise IllegalMove(f"`{key}` takes some text, not {shown(value)}")
    return " ".join(value.split())


def new_to_me(
    box: Box,
    players: int,
    seed: int,
    *,
    holders: int | None = None,
    pawns: int | None = None,
    wild_clues: bool = False,
    proper_nouns: bool = False,
    last_answers: bool = False,
    words: Sequence[str] | None = None,
) -> ToMeGame:
    setup = box.to_me
    require_between("players", players, setup.min_players, setup.max_players)
    holders = setup.holders_by_players[str(players)] if holders is None else holders
    require_between("holders", holders, players, setup.holders)
    pawns = setup.pawns_by_holders[str(holders)] if pawns is None else pawns
    require_between("pawns", pawns, 1, MOST_PAWNS)
    if not all(isinstance(flag, bool) for flag in (wild_clues, proper_nouns, last_answers)):
        raise CannotStart("`wild_clues`, `proper_nouns` and `last_answers` are true or false")
    cards: list[ClueCard] = [*range(1, holders + 1)] * setup.clue_cards_per_holder
    cards += [WILD] * (setup.wild_clue_cards if wild_clues else 0)
    dealt = shuffled(cards, seed, "clues")
    owners = sorted(number % players for number in range(holders))
    return ToMeGame(
        holders=tuple(map(Holder, owners, _draw_words(box, seed, holders, words))),
        hands=tuple(tuple(sorted(dealt[seat::players], key=str)) for seat in range(players)),
        pawns=pawns,
        proper_nouns=proper_nouns,
        last_answers=last_answers,
        deck_words=tuple(card.word for card in box.words.values()),
    )


def _draw_words(box: Box, seed: int, holders: int, chosen: object) -> list[str]:
    if len(box.words) < holders:
        raise CannotStart(
            f"{holders} holders need {holders} words, and the deck has {len(box.words)}"
        )
    if chosen is None:
        chosen = shuffled(box.words, seed, "words")[:holders]
    if not isinstance(chosen, list | tuple) or len(chosen) != holders:
        raise CannotStart(f"`words` takes a list of {holders} ids, one for each holder")
    for place, word in enumerate(chosen):
        if not isinstance(word, str) or word not in box.words:
            raise CannotStart(f"the deck has no word {shown(word)}")
        if word in chosen[:place]:
            raise CannotStart(f"the word {shown(word)} can be on one holder only")
    return [box.words[word].word for word in chosen]
