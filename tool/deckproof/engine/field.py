"""A value of deck.json with its path, so that a refusal can say where the damage is."""

from dataclasses import dataclass
from itertools import chain
from typing import Any, NoReturn

from deckproof.engine.calls import is_whole
from deckproof.engine.errors import DeckError, shown


@dataclass(frozen=True, slots=True)
class Field:
    value: Any
    path: str = ""

    def refuse(self, fault: str) -> NoReturn:
        path = self.path if len(self.path) <= 120 else f"{self.path[:60]}…{self.path[-40:]}"
        where = f"`{path}`" if path else "the top level"
        raise DeckError(f"the deck is damaged: {where} {fault}")

    def expected(self, kind: str) -> NoReturn:
        found = "null or missing" if self.value is None else shown(self.value)
        self.refuse(f"should be {kind}, but is {found}")

    def get(self, key: str, default: object = None) -> "Field":
        step = key if key.isprintable() and len(key) <= 60 else shown(key).strip("`")
        return Field(self.object().get(key, default), f"{self.path}.{step}".lstrip("."))

    def object(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            self.expected("an object")
        return self.value

    def fields(self, most: int) -> dict[str, "Field"]:
        if len(self.object()) > most or not all(isinstance(key, str) for key in self.value):
            self.refuse(f"should have at most {most:,} keys, all of them texts")
        return {key: self.get(key) for key in self.value}

    def items(self, most: int) -> list["Field"]:
        if not isinstance(self.value, list):
            self.expected("a list")
        if len(self.value) > most:
            self.refuse(f"has over {most:,} items")
        return [Field(item, f"{self.path}[{place}]") for place, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.expected("a text")
        return self.value

    def texts(self) -> tuple[str, ...]:
        if not isinstance(self.value, list) or not set(map(type, self.value)) <= {str}:
            self.expected("a list of texts")
        return tuple(self.value)

    def letters(self) -> str | tuple[str, ...]:
        """A folded text: a string of one code point a letter, or a list of letters."""
        return self.texts() if isinstance(self.value, list) else self.text()

    def one_of(self, *choices: str) -> str:
        if self.text() not in choices:
            self.expected(f"one of {', '.join(choices)}")
        return self.text()

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected("true or false")
        return self.value

    def whole(self, least: int, most: int) -> int:
        if not is_whole(self.value) or not least <= self.value <= most:
            self.expected(f"a whole number from {least} to {most}")
        return self.value

    def wholes(self, length: int, least: int, most: int) -> tuple[int, ...]:
        row = self.value
        sound = isinstance(row, list) and len(row) == length and set(map(type, row)) <= {int}
        if not sound or (row and not least <= min(row) <= max(row) <= most):
            self.refuse(f"should be a list of {length} whole numbers from {least} to {most}")
        return tuple(row)

    def grid(self) -> tuple[tuple[int, ...], ...]:
        rows = self.value
        if not (
            isinstance(rows, list)
            and set(map(type, rows)) == {list}
            and len(set(map(len, rows))) == 1
            and set(map(type, chain.from_iterable(rows))) <= {int}
        ):
            self.refuse("should be one or more equally long lists of whole numbers")
        return tuple(map(tuple, rows))
