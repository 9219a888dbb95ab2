"""The word "one", which is a number, or stands for "card", or else may be taken either way."""

from deckproof.rules.english.reading.nouns import BEFORE_A_CARD
from deckproof.rules.english.reading.vocabulary import Lexeme, Vocabulary

_ENDS = {"", ".", ",", ";", "!", "too", "either", "as"}
_BEFORE_PRONOUN = BEFORE_A_CARD | {"a", "an", "the", "this", "that", "new", "any", "no", "other"}
_BEFORE_PRONOUN |= {"second", "third", "fourth", "fifth"}
_BEFORE_AMOUNT = {"exactly", "least", "most", "than", "within", "plus"}
_AFTER_NUMBER = {"of", "more", "less", "fewer", "letter", "thing", "step", "higher", "lower"}
_BEFORE_OBJECT = {
    "have",
    "has",
    "need",
    "needs",
    "wear",
    "carry",
    "play",
    "pick",
    "choose",
    "lay",
    "put",
}
_AFTER_PRONOUN = {"with", "without", "that", "whose", "which", "who", "from", "before", "wearing"}
_ADJECTIVES = {"VALUE", "FLAG", "MORE", "LESS", "odd", "even", "more", "less", "different"}


def counts(words: list[str], place: int, vocabulary: Vocabulary) -> bool:
    """Whether the "one" before this place is a number, as in "no one-eyed monsters"."""
    found = vocabulary.match(words, place, True)[1] if words[place:] else []
    is_plural = bool(found) and words[place].endswith("s")
    return not is_plural and any(it.symbol == "NUMBER" for it in found)


def meaning_of_one(words: list[str], place: int, last: list[Lexeme], vocabulary: Vocabulary) -> str:
    """As a key of words.txt. `last` is the token right before it, if there is one."""
    before, after = ["", *words][place], [*words, ""][place + 1]
    if before in _BEFORE_OBJECT | {"follow"} and after.endswith(("ed", "ing")):
        return "~noun N=1?"
    if before in _BEFORE_AMOUNT or after in _AFTER_NUMBER or counts(words, place + 1, vocabulary):
        return "N=1"
    if before in _BEFORE_PRONOUN or (
        after in _AFTER_PRONOUN and before not in ("by", "only", "just")
    ):
        return "~noun"
    if after in _ENDS and words[place - 2 : place - 1] in (["a"], ["an"]):
        return "~noun"
    may_be_card = (
        after in _AFTER_PRONOUN
        or before.endswith("ed")
        or (before in _BEFORE_OBJECT and (after in _ENDS or after.endswith("er")))
        or (before in _BEFORE_OBJECT | {"by", "with"} and after in ("on", "in"))
        or any(it.symbol in _ADJECTIVES for it in last)
    )
    return "~noun N=1?" if may_be_card and before not in ("up", "down") else "N=1"
