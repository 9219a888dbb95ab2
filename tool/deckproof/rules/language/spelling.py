"""Tells a slip of the fingers from a different word, so that a hint does not change the rule."""

from collections.abc import Iterable

from deckproof.engine.text import loose


def misspelling_of(typed: str, known: Iterable[str]) -> str | None:
    """The known word that is one slip away, if only one is."""
    wanted, spellings = loose(typed), {name: loose(name) for name in known}
    near = [name for name, spelling in spellings.items() if spelling == wanted]
    if not near and len(wanted) > 2 and not any(map(str.isdigit, wanted)):
        near = [name for name, spelling in spellings.items() if _is_one_slip(wanted, spelling)]
    return near[0] if len(near) == 1 else None


def _is_one_slip(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    pairs = enumerate(zip(one, other, strict=False))
    same = next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]
