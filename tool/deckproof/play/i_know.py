"""I Know…You Don't at the terminal. The engine is the Rule Keeper."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from deckproof.engine import Deck, IKnowGame, Move, View
from deckproof.engine.text import caseless, loose, meant
from deckproof.play.console import Console, Retry
from deckproof.play.playtest.rule_player import Evidence, best_move, every_suspect
from deckproof.wording import closest, count, listed, quoted

INSTRUCTIONS = """\
  3           play card 3 of your hand; its name does as well
  3 1 5       play several in that order: all must fit, or all come back
  trade       show your hand, if you think that none of it fits"""
TRADE_IN = ("t", "trade", "trade in", "trade-in", "trade_in")
LINE_SHOWN = 12
REFUSALS_SHOWN = 7


class IKnowSession:
    def __init__(
        self, deck: Deck, players: int, people: int, seed: int, secret: Mapping[str, Any]
    ) -> None:
        self._deck = deck
        self._game = game = deck.new_game("i-know-you-dont", players, seed, **secret)
        self._console = Console(range(1, people + 1), 1, INSTRUCTIONS, shared=people > 1)
        self._computers = range(people + 1, game.players)
        self._evidence = Evidence(every_suspect(deck.rules.values()), game.line[0])

    def play(self) -> None:
        console = self._console
        console.say("Find the secret rule, empty your hand, and pick the rule out of three.")
        console.announce(f"The Rule Keeper starts the line with {self._names(self._game.line)}.")
        while (seat := self._game.turn) is not None:
            view = self._game.view(seat)
            if seat in self._computers:
                self._game = self._game.apply(best_move(self._evidence, view))
            else:
                with console.turn_of(seat):
                    self._game = self._ask(view)
            self._announce(self._game.view(seat))
        console.say()
        console.list("The line", self._rows(self._game.line))
        console.say(f"The rule ({self._game.rule.id}): {self._game.rule.text}", bold=True)

    def _ask(self, view: View) -> IKnowGame:
        console, game = self._console, self._game
        line = self._rows(view["line"])
        cut = f" (the last {LINE_SHOWN} of {len(line)})" if len(line) > LINE_SHOWN else ""
        console.list(f"The line{cut}", line[-LINE_SHOWN:])
        if refusals := self._refusals(view):
            console.list("Refused lately", refusals[-REFUSALS_SHOWN:])
        name = console.name(view["seat"])
        if view["phase"] == "guess":
            choices = view["choices"]
            rows = [
                (str(number), self._deck.rules[rule].text, "(tried)" * (rule in view["tried"]))
                for number, rule in enumerate(choices, 1)
            ]
            console.list("Which is the secret rule?", rows)
            return console.ask(
                f"{name}, its number", lambda text: game.apply(self._read_guess(text, view))
            )
        console.list("Your hand", self._rows(view["hand"]))
        return console.ask(
            f"{name}, cards to play, `trade` or `help`",
            lambda text: game.apply(self._read_turn(text, view["hand"])),
        )

    def _read_guess(self, text: str, view: View) -> Move:
        choices = view["choices"]
        rule = {str(n): rule for n, rule in enumerate(choices, 1)}.get(text.strip("."), text)
        if rule not in choices:
            raise Retry(f"type a number from 1 to {len(choices)}")
        if rule in view["tried"]:
            raise Retry("you have tried that one already")
        return {"guess": rule}

    def _read_turn(self, text: str, hand: Sequence[str]) -> Move:
        if text.lower() in TRADE_IN:
            return {"trade_in": True}
        names = {card: self._deck.characters[card].name for card in hand}
        cards = []
        for part in re.sub(r"^(play|p) ", "", caseless(text)).split(","):
            for typed in [part] if _card_called(part.strip(), names) else part.split():
                if (card := _card_called(typed.strip(), names)) is None:
                    near = None if typed.isdigit() else closest(typed, names.values())
                    numbers = f"type a number from 1 to {len(hand)}"
                    hint = f"did you mean {quoted(near)}?" if near else numbers
                    raise Retry(f"{quoted(typed)} is not one card of your hand: {hint}")
                cards.append(card)
        if not cards:
            raise Retry("name a card of your hand, by number or by name")
        return {"play": cards}

    def _announce(self, view: View) -> None:
        event = view["history"][-1]
        name, right = self._console.name(event["seat"]), event["right"]
        left = view["hand_sizes"][event["seat"]]
        if event["action"] == "guess":
            news = f"picks a rule card: {'right, and wins!' if right else 'wrong.'}"
        else:
            news = f"{self._news(event)} {count(left, 'card')} left."
        self._console.announce(f"{name} {news}", "green" if right else "red")

    def _news(self, event: Mapping[str, Any]) -> str:
        cards = self._names(event["cards"])
        if event["action"] == "play":
            return f"plays {cards}: {'accepted' if event['right'] else 'refused'}."
        if event["right"]:
            return f"trades in {cards}: right, none fits."
        return f"trades in {cards}: wrong, {self._names(event['laid'])} fits and joins the line."

    def _refusals(self, view: View) -> list[list[str]]:
        """Each card that is known not to have fitted, and how long the line was then."""
        rows, place = [], 1
        for event in view["history"]:
            cards = event["cards"]
            if cards and not event["laid"] and (len(cards) == 1 or event["action"] == "trade_in"):
                rows += [[*self._describe(card), f"after card {place}"] for card in cards]
            place += len(event["laid"])
        return rows

    def _names(self, cards: Sequence[str]) -> str:
        return listed((self._deck.characters[card].name for card in cards), most=len(cards))

    def _rows(self, cards: Sequence[str]) -> list[list[str]]:
        return [[str(number), *self._describe(card)] for number, card in enumerate(cards, 1)]

    def _describe(self, card: str) -> list[str]:
        """The name, and each trait that the printed card shows."""
        character = self._deck.characters[card]
        cells = [character.name]
        for trait in self._deck.traits.values():
            if trait.hidden:
                continue
            value = character.traits[trait.id]
            if isinstance(value, bool):
                cells.append(trait.label if value else "-")
            elif isinstance(value, tuple):
                cells.append(" + ".join(value) or "-")
            else:
                cells.append(f"{trait.label} {value}" if isinstance(value, int) else value)
        return cells


def _card_called(typed: str, names: Mapping[str, str]) -> str | None:
    """A card of the hand, by its number, its name, its id, or a start that only its name has."""
    numbered = [card for number, card in enumerate(names, 1) if str(number) == typed]
    begun = [card for card, name in names.items() if typed and loose(name).startswith(loose(typed))]
    found = numbered or meant(typed, names, names.__getitem__) or meant(typed, names) or begun
    return found[0] if len(found) == 1 else None
