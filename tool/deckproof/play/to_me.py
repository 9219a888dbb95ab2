"""To Me! at the terminal, with the referee ruling on each person's clue."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from deckproof.engine import Deck, ToMeGame, View
from deckproof.engine.text import meant
from deckproof.play.console import Console, Retry
from deckproof.play.playtest.known_clues import KnownClues, TooFewClues
from deckproof.play.playtest.word_player import WordPlayer, card_for, readable_words, visible_words
from deckproof.wording import count, listed

INSTRUCTIONS = """\
  3 scales    give the clue "scales" for the word on holder 3
  3           the same, and first see the clues that computer players know
  guess WORD  take a Guess pawn and name your own word
  pawn 3      make the player with holder 3 guess"""


class ToMeSession:
    def __init__(
        self, deck: Deck, players: int, people: int, seed: int, variants: Mapping[str, Any]
    ) -> None:
        self._known_clues = known_clues = KnownClues(deck, variants)
        self._game = deck.new_game("to-me", players, seed, **variants)
        self._notes: list[str] = []
        seats = people
        if people < players:
            try:
                self._game = known_clues.new_game(players, seed)
            except TooFewClues as lack:
                if not people:
                    raise
                seats = players
                self._notes = [
                    f"You play every seat, since {lack.message}.",
                    f"To seat them, {lack.hint}.",
                ]
        if seats < players and (left_out := known_clues.left_out):
            self._notes = [f"Not dealt, since no fair clue is listed: {listed(left_out)}."]
        self._console = Console(range(seats), 0, INSTRUCTIONS, shared=people > 1)
        self._computer = WordPlayer(known_clues, seed)

    def play(self) -> None:
        console = self._console
        for note in self._notes:
            console.say(note, "yellow")
        console.say("Everyone sees your word but you. Which of the clues are meant for you?")
        while (seat := self._game.turn) is not None:
            view = self._game.view(seat)
            if seat in console.people:
                with console.turn_of(seat):
                    self._show(view)
                    self._game = self._ask(view)
            else:
                self._game = self._game.apply(self._computer.move(view))
            for event in self._game.view(seat)["history"][len(view["history"]) :]:
                self._announce(event)
        self._reveal()

    def _show(self, view: View) -> None:
        console = self._console
        holders = zip(view["owners"], view["words"], view["solved"], strict=True)
        rows = [
            (str(number), console.name(owner), word or "? (yours)", "solved" * solved)
            for number, (owner, word, solved) in enumerate(holders, 1)
        ]
        console.list("Holders", rows)
        if clues := self._clues(view):
            console.list("Clues on the table", clues)
        cards = [
            f"{card} (wild)" if card in view["wild"] and card != "wild" else str(card)
            for card in view["hand"]
        ]
        console.say(f"Your Clue cards: {', '.join(cards) or 'none'}")
        console.say(f"Guess pawns: {view['pawns']}")

    def _clues(self, view: View) -> list[tuple[str, str]]:
        given: dict[int, list[str]] = {}
        for event in view["history"]:
            if event["action"] == "clue":
                card = "" if event["card"] is None else f" (card {event['card']})"
                given.setdefault(event["seat"], []).append(event["clue"] + card)
        return [(self._console.name(seat), ", ".join(given[seat])) for seat in sorted(given)]

    def _ask(self, view: View) -> ToMeGame:
        name = self._console.name(view["seat"])
        if view["phase"] != "play":
            lead = "a last answer" if view["phase"] == "last_answers" else "you guess"
            return self._console.ask(f"{name}, {lead}! Your word", self._guesser(self._game))
        clue = "`HOLDER CLUE`, " if view["hand"] else ""
        return self._console.ask(
            f"{name}, {clue}`guess`, `pawn HOLDER` or `help`",
            lambda text: self._read_turn(text, view),
        )

    def _read_turn(self, text: str, view: View) -> ToMeGame:
        verb, _, rest = re.sub(r"^(clue|c) ", "", text, flags=re.IGNORECASE).partition(" ")
        if verb.lower() in ("g", "guess") or text.lower() in ("p", "pawn", "p me", "pawn me"):
            if None not in view["words"]:
                raise Retry("you have no word left to guess")
            guess = self._guesser(self._game.apply({"pawn": view["seat"]}))
            named = rest and verb.lower() in ("g", "guess")
            return guess(rest) if named else self._console.ask("Your word", guess)
        if verb.lower() in ("p", "pawn"):
            return self._game.apply({"pawn": view["owners"][_holder(rest, view) - 1]})
        return self._give_clue(_holder(verb, view), rest, view)

    def _guesser(self, game: ToMeGame) -> Callable[[str], ToMeGame]:
        # One who is made to guess may well type the command as on any other turn.
        return lambda text: game.apply({"guess": re.sub(r"(?i)^guess ", "", text)})

    def _give_clue(self, holder: int, clue: str, view: View) -> ToMeGame:
        console, table = self._console, readable_words(view)
        if (word := view["words"][holder - 1]) is None:
            raise Retry(f"holder {holder} is your own: give a clue for a word that you can see")
        card = card_for(holder, view)
        if card is None:
            raise Retry(f"you hold no Clue card for holder {holder}, and no Wild one")
        words = list(table.values())
        to_computer = holder in table and view["owners"][holder - 1] not in console.people
        known = listed(self._known_clues.fair_clues(word, words), most=20)
        if not clue:
            if to_computer:
                console.say(f"  for {word}, computer players know {known}")
            clue = console.ask(f"Your clue for {word}", str)
        ruling = self._known_clues.judge(clue, word, words)
        doubts = [reason.sentence for reason in ruling.reasons]
        if ruling.verdict == "forbidden":
            raise Retry(f"forbidden: {'; '.join(doubts)}")
        if to_computer and word not in self._known_clues.suited_by(clue):
            doubts.append(f"for {word}, computer players know only {known}")
        game = self._game.apply({"clue": clue, "card": card})
        for doubt in doubts:
            console.say(f"  {doubt}", "yellow")
        if doubts and not console.confirm("Give it anyway?"):
            raise Retry("not given")
        return game

    def _announce(self, event: View) -> None:
        console = self._console
        name = console.name(event["seat"])
        if event["action"] == "clue":
            console.announce(f"{name} gives a clue: {event['clue']}")
        elif event["action"] == "pawn" and event["to"] == event["seat"]:
            console.announce(f"{name} takes a Guess pawn.")
        elif event["action"] == "pawn":
            console.announce(f"{name} hands a Guess pawn to {console.name(event['to'])}.")
        elif event["solved"]:
            news = f"right, holder {event['solved']} is solved"
            console.announce(f"{name} guesses {event['guess']}: {news}.", "green")
        else:
            left = count(self._game.pawns, "pawn")
            console.announce(f"{name} guesses {event['guess']}: wrong, {left} left.", "red")

    def _reveal(self) -> None:
        console, view = self._console, self._game.view(0)
        console.say()
        rows = [
            (str(number), console.name(holder.seat), holder.word, "solved" * holder.solved)
            for number, holder in enumerate(self._game.holders, 1)
        ]
        console.list("Holders", rows)
        if clues := self._clues(view):
            console.list("Clues", clues)
        unused = count(view["result"]["unused_clues"], "Clue card")
        won = f"You all win, with {unused} unused."
        console.say(won if view["result"]["won"] else "No pawn is left: you all lose.", bold=True)


def _holder(typed: str, view: View) -> int:
    """A holder, by its number or by the word on it."""
    numbers = {word: n for n, word in visible_words(view).items()}
    numbers |= {str(number): number for number in range(1, len(view["words"]) + 1)}
    if not (found := meant(typed.strip("#:,."), numbers)):
        raise Retry(f"name a holder from 1 to {len(view['words'])}, or type `help`")
    return numbers[found[0]]
