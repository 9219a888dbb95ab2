"""Text as predicates compare it: letter by printed letter, without case or accents."""

import unicodedata

from deckproof.content.model import Character, TraitValue
from deckproof.engine.logic import FoldedCard
from deckproof.engine.values import text_of

_JOINER = "\u200d"


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return text_of([_folded_letter(letter) for letter in _letters(text)])


def folded_card(character: Character) -> FoldedCard:
    """A character as the logic tree reads it."""
    traits = {trait: _folded_value(value) for trait, value in character.traits.items()}
    return {"name": folded(character.name), **traits}


def _folded_value(value: TraitValue) -> TraitValue:
    if isinstance(value, tuple):
        return tuple(map(folded, value))
    return folded(value) if isinstance(value, str) else value


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for point in unicodedata.normalize("NFC", text):
        if letters and (_attaches(point) or letters[-1].endswith(_JOINER)):
            letters[-1] += point
        else:
            letters.append(point)
    return letters


def _attaches(point: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= point <= "\U0001f3ff"
    return unicodedata.category(point)[0] == "M" or point in "\u200c\u200d" or is_skin_tone


def _folded_letter(letter: str) -> str:
    points = unicodedata.normalize("NFD", letter.casefold())
    # In other scripts a mark makes another letter, as in Cyrillic й or Japanese が.
    if unicodedata.name(points[0], "").startswith(("LATIN", "GREEK")):
        bare = unicodedata.normalize("NFD", letter)[0].casefold()
        return "".join(point for point in bare if unicodedata.category(point)[0] != "M")
    return unicodedata.normalize("NFC", points)
