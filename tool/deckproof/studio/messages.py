"""What the server and the routes pass between them."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from deckproof.failure import Failure
from deckproof.studio.macros import encoded

_DEEPEST = 24


class Request(NamedTuple):
    query: Mapping[str, list[str]]
    body: bytes = b""

    def get(self, name: str) -> str:
        return self.query.get(name, [""])[0]

    def json(self) -> dict[str, Any]:
        try:
            data = json.loads(self.body, parse_constant=str)
            json.dumps(data, ensure_ascii=False).encode()  # Half a letter could not be saved.
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict) or _depth(data) > _DEEPEST:
            raise wrong_request()
        return data


class Answer(NamedTuple):
    media_type: str
    body: bytes
    headers: Mapping[str, str] = {}


Routes = Mapping[tuple[str, str], Callable[[Request], Answer]]
"""By method and name. A route may raise `Failure`, which the page shows."""


def text_answer(media_type: str, text: str) -> Answer:
    return Answer(f"{media_type}; charset=utf-8", encoded(text))


def json_answer(data: object) -> Answer:
    return text_answer("application/json", json.dumps(data))


def wrong_request() -> Failure:
    return Failure("the page sent something that cannot be read", "reload the page")


def part(data: Any, key: str, kind: type, default: Any = None) -> Any:
    """One value of a request's JSON. With no default, it must be there."""
    value = data.get(key) if isinstance(data, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise wrong_request()
    return value


def texts(data: Any, key: str) -> list[str]:
    items: list[str] = part(data, key, list, [])
    if not all(isinstance(item, str) for item in items):
        raise wrong_request()
    return items


def _depth(data: object) -> int:
    depth, level = 0, [data]
    while level := [each for each in level if isinstance(each, dict | list)]:
        level = [it for each in level for it in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return depth
