"""Times the studio from an edit in a form to its redrawn card."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

Ask = Callable[..., Any]

_EDITS = 3
_CHECK_LEAD_SECONDS = 0.05
_TYPED_KEYS = {"words": "word", "characters": "name", "rules": "text"}


def edit_seconds(content: Path) -> float:
    """The median for words, characters or rules, whichever is slowest. Nothing is saved."""
    with _studio(content) as ask:
        sections = ask("deck")["sections"]
        return max(
            median(_edits(ask, kind, sections[kind][len(sections[kind]) // 2]))
            for kind in _TYPED_KEYS
        )


def _edits(ask: Ask, kind: str, entry: Any) -> Iterator[float]:
    """The worst moment to type is when the page has just asked for the last edit's findings."""
    draft = {"key": kind, "stamp": "", "section": kind, "id": entry["id"], "base": entry["value"]}
    draft["value"] = entry["value"]
    shown = ask("card", {"draft": draft, "kind": kind})["faces"]
    with ThreadPoolExecutor() as beside:
        for number in range(_EDITS):
            checked = beside.submit(ask, "check", {"drafts": [dict(draft)]})
            time.sleep(_CHECK_LEAD_SECONDS)
            draft["value"] = _edited(kind, entry["value"], number)
            start = time.perf_counter()
            faces = ask("card", {"draft": draft, "kind": kind})["faces"]
            yield time.perf_counter() - start
            assert faces != shown, "the card was not redrawn"
            shown = faces
            ((_, draft["stamp"]),) = ask("drafts", {"drafts": [draft]})
            checked.result()
    ask("drafts", {"drop": [draft]})


def _edited(kind: str, value: Any, number: int) -> Any:
    """One more letter, and for a rule also a predicate that has never been compiled."""
    key, letter = _TYPED_KEYS[kind], "abcdefghij"[number]
    text = value[key]
    if isinstance(text, dict):
        changes: Any = {key: {language: each + letter for language, each in text.items()}}
    else:
        changes = {key: text + letter}
    if kind == "rules":
        changes["predicate"] = f"({value['predicate']}) and card.name[0] != '{letter}'"
    return value | changes


@contextmanager
def _studio(content: Path) -> Iterator[Ask]:
    command = [
        sys.executable,
        "-m",
        "deckproof",
        "studio",
        str(content),
        "--port",
        "0",
        "--no-open",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        url, opener = server.stdout.readline().decode().strip(), build_opener(ProxyHandler({}))

        def ask(name: str, data: object = None) -> Any:
            body = None if data is None else json.dumps(data).encode()
            request = Request(url + name, body, {"Content-Type": "application/json"})
            with opener.open(request) as response:
                return json.load(response)

        try:
            yield ask
        finally:
            server.terminate()
