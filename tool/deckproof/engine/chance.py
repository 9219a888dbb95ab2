"""Seeded chance that a frozen game can carry."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int, purpose: str) -> tuple[T, ...]:
    """Each purpose has its own stream, so that one secret never shifts the draw of another."""
    # Python promises a stable sequence for `random()` alone, and none for `shuffle`.
    draw = Random(f"{seed:x}/{purpose}").random
    return tuple(sorted(items, key=lambda _: draw()))
