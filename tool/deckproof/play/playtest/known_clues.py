"""All that a computer player of To Me! knows of words: the deck's listed clues."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckproof.engine import Deck, ToMeGame
from deckproof.engine.chance import shuffled
from deckproof.engine.text import loose
from deckproof.failure import Failure
from deckproof.wording import count
from deckproof.words.referee import Referee
from deckproof.words.rulings import Ruling


class TooFewClues(Failure):
    """Too few words list a fair clue for computer players to fill the holders."""


class KnownClues:
    def __init__(self, deck: Deck, variants: Mapping[str, Any]) -> None:
        self._deck, self._variants = deck, variants
        proper_nouns = variants.get("proper_nouns", False)
        self._referee = Referee(language=deck.language, proper_nouns=proper_nouns)
        self._entries = {entry.word: entry for entry in deck.words.values()}
        self._allowed: dict[tuple[str, str | None, str | None], bool] = {}
        self._suited: dict[str, list[str]] = {}
        fair = {word: self.fair_clues(word) for word in self._entries}
        self.words = [word for word, clues in fair.items() if clues]
        """Those with a fair clue, in the deck's order."""
        self.left_out = [word for word, clues in fair.items() if not clues]
        for word, clues in fair.items():
            for clue in dict.fromkeys(map(loose, clues)):
                self._suited.setdefault(clue, []).append(word)

    def suited_by(self, clue: str) -> Sequence[str]:
        return self._suited.get(loose(clue), ())

    def fair_clues(self, word: str, table: Sequence[str] = ()) -> list[str]:
        """The listed clues that the referee does not forbid, beside the words on `table`."""
        refused_by_the_engine = {"", loose(word), *map(loose, table)}
        return [
            clue
            for clue in self._entries[word].clues
            if loose(clue) not in refused_by_the_engine
            and self._allows(clue, word, None)
            and all(self._allows(clue, None, other) for other in table if other != word)
        ]

    def judge(self, clue: str, word: str | None, table: Sequence[str]) -> Ruling:
        target = None if word is None else self._entries[word]
        return self._referee.judge(clue, target, table=[other for other in table if other != word])

    def new_game(self, players: int, seed: int) -> ToMeGame:
        """A game with only those words for which a computer player has a clue."""
        holders = len(self._deck.new_game("to-me", players, seed, **self._variants).holders)
        if len(self.words) < holders:
            raise TooFewClues(
                f"computer players need {count(holders, 'word')} with `clues` listed, "
                f"and the deck has {len(self.words)}",
                "give words their clues, as in `- {word: Dragon, clues: [reptile, fire, wings]}`",
            )
        ids = [self._entries[word].id for word in shuffled(self.words, seed, "words")[:holders]]
        return self._deck.new_game("to-me", players, seed, words=ids, **self._variants)

    def _allows(self, clue: str, word: str | None, beside: str | None) -> bool:
        key = (clue, word, beside)
        if key not in self._allowed:
            table = [] if beside is None else [beside]
            self._allowed[key] = self.judge(clue, word, table).verdict != "forbidden"
        return self._allowed[key]
