"""Checks of what a caller passes, which both games share."""

from collections.abc import Mapping
from typing import Any, TypeGuard

from deckproof.engine.errors import CannotStart, IllegalMove, UnknownId, shown

Move = Mapping[str, Any]
View = dict[str, Any]


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def require_between(name: str, value: object, least: int, most: int) -> None:
    if not is_whole(value) or not least <= value <= most:
        raise CannotStart(f"`{name}` must be from {least} to {most}, not {shown(value)}")


def require_seat(seat: object, players: int) -> None:
    if not is_whole(seat) or not 0 <= seat < players:
        raise UnknownId(f"the seats are 0 to {players - 1}, not {shown(seat)}")


def keys_of(move: object) -> set[object]:
    if not isinstance(move, Mapping):
        raise IllegalMove(f"a move is an object, not {shown(move)}")
    return set(move)
