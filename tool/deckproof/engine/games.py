"""The rulebooks' components and set-up, which deck.json carries under `games`."""

from dataclasses import asdict, dataclass
from typing import Any

I_KNOW_YOU_DONT = "i-know-you-dont"
TO_ME = "to-me"
GAMES = (I_KNOW_YOU_DONT, TO_ME)


@dataclass(frozen=True, kw_only=True)
class IKnowSetup:
    """The counts of players include the Rule Keeper."""

    min_players: int
    max_players: int
    character_cards: int
    rule_cards: int
    hand_size: int
    final_choices: int

    def dealt(self, players: int) -> int:
        """How many character cards the deal puts in hands."""
        return self.hand_size * (players - 1)


@dataclass(frozen=True, kw_only=True)
class ToMeSetup:
    min_players: int
    max_players: int
    word_cards: int
    holders: int
    clue_cards_per_holder: int
    wild_clue_cards: int
    pawns: int
    markers: int
    holders_by_players: dict[str, int]
    pawns_by_holders: dict[str, int]
    """Both charts are keyed by a number's digits, as JSON has it."""


I_KNOW_SETUP = IKnowSetup(
    min_players=3, max_players=7, character_cards=72, rule_cards=60, hand_size=7, final_choices=3
)

TO_ME_SETUP = ToMeSetup(
    min_players=3,
    max_players=6,
    word_cards=100,
    holders=6,
    clue_cards_per_holder=3,
    wild_clue_cards=2,
    pawns=3,
    markers=6,
    holders_by_players={"3": 6, "4": 4, "5": 5, "6": 6},
    pawns_by_holders={"3": 2, "4": 2, "5": 3, "6": 3},
)


def games_document() -> dict[str, Any]:
    return {I_KNOW_YOU_DONT: asdict(I_KNOW_SETUP), TO_ME: asdict(TO_ME_SETUP)}
