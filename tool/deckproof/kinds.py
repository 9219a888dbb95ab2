"""The one table of the kinds of card, and the fixed words that they take."""

from enum import StrEnum
from typing import Literal, Self

from deckproof.engine.games import I_KNOW_SETUP, I_KNOW_YOU_DONT, TO_ME, TO_ME_SETUP


class Kind(StrEnum):
    """In the order of printing. A value is the kind's key in content, deck.json and `--only`."""

    noun: str
    game: str
    main_key: str
    """The key of the text that a card is known by. Clue cards have no entries, and so none."""
    usual_count: int
    """How many the game's box holds, of a kind that designers write."""

    CHARACTER = "characters", "character", I_KNOW_YOU_DONT, "name", I_KNOW_SETUP.character_cards
    RULE = "rules", "rule", I_KNOW_YOU_DONT, "text", I_KNOW_SETUP.rule_cards
    WORD = "words", "word", TO_ME, "word", TO_ME_SETUP.word_cards
    CLUE = "clues", "clue", TO_ME, "", 0

    def __new__(cls, value: str, noun: str, game: str, main_key: str, usual_count: int) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.noun, kind.game = value, noun, game
        kind.main_key, kind.usual_count = main_key, usual_count
        return kind


WRITTEN_KINDS = tuple(kind for kind in Kind if kind.main_key)
"""Those that content holds."""
GAME_KINDS = {
    game: tuple(kind for kind in Kind if kind.game == game) for game in (I_KNOW_YOU_DONT, TO_ME)
}


Level = Literal["basic", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("basic", "medium", "hard")
"""Of rules."""
RESERVED_KEYS = ("id", "name", "art", "allow", "meta")
"""All that a character will ever hold beside its traits."""
CARD_KEYS = (
    *RESERVED_KEYS,
    *("text", "predicate", "level", "examples", "pictured"),
    *("word", "clues", "family", "translations"),
)
"""What a card of some kind may hold, and so no field may be called."""

FACES = {name: kind for kind in Kind for name in (kind.noun, f"{kind.noun}-back")}
"""Each face's kind of card, by its key under `templates`."""
