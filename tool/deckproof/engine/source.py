"""From a file's bytes to parsed JSON, within bounds of time and memory."""

import json
from os import PathLike
from pathlib import Path

from deckproof.engine.errors import DeckError

MOST_BYTES = 32 * 1024 * 1024
MOST_PARTS = 1_500_000
"""Lists, objects and texts: each takes some twenty times its least size once parsed."""


def parse_file(path: str | PathLike[str]) -> object:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise DeckError(f"cannot be read: {getattr(error, 'strerror', error)}") from error
    if len(data) > MOST_BYTES:
        raise DeckError(f"the deck is over {MOST_BYTES // 1024**2} MiB")
    if data.count(b"[") + data.count(b"{") + data.count(b'"') // 2 > MOST_PARTS:
        raise DeckError(f"the deck holds over {MOST_PARTS:,} lists, objects and texts")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DeckError(f"not JSON at {where}: {error.msg.lower()}") from None
    except UnicodeDecodeError as error:
        raise DeckError(f"not UTF-8 text at byte {error.start}") from None
    except RecursionError:
        raise DeckError("the deck is nested too deeply") from None
    except ValueError:
        raise DeckError("the deck holds a number with too many digits") from None
