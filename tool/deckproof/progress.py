"""How long work tells a command how far it has got."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    """Gives the items back one by one, and may show how many have been taken."""

    def __call__(self, items: Iterable[T], label: str, /) -> Iterable[T]: ...
