"""Helpers that every area's tests share."""

import json
import os
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from deckproof.cli.main import main

ROOT = Path(__file__).resolve().parents[2]

# The same examples on every run. FUZZ_EXAMPLES asks for a longer search.
fuzzing = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150")),
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

CAST = """\
traits:
  animal: {type: choice, values: [cat, fox, owl]}
  stars: {type: number, min: 1, max: 6}
  glasses: {type: flag}
  carries: {type: set, values: [book, kite]}
characters:
  - {name: Ada, animal: cat, stars: 3, glasses: true, carries: [book]}
  - {name: Bo, animal: fox, stars: 4, glasses: false, carries: []}
  - {id: cy, name: Cyrus, animal: owl, stars: 1, glasses: false, carries: [book, kite]}
"""

SMALL_DECK = f"""\
deck: {{format: 1, title: Small deck, language: en}}
{CAST}\
rules:
  - id: glasses-on-and-off
    text: Glasses and no glasses take turns.
    predicate: card.glasses != prev.glasses
    level: basic
    examples:
      - {{line: [ada], accepts: [bo, cy]}}
      - {{line: [ada, bo], rejects: [cy]}}
    allow: [dead-end]
words:
  - Dragon
  - {{word: Sewer, clues: [drain, tunnel, rat], family: [sewage], translations: {{fr: égout}}}}
"""


def write_deck(tmp_path, text, name="deck.yaml"):
    """Write one file of content, and return the content folder."""
    folder = tmp_path / "content"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
    return folder


def run(*args, input=None):
    """Run the command in this process. An exception that would be a traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)


def check(content, *options):
    """What `check --format json` prints."""
    return json.loads(run("check", content, "--format", "json", *options).stdout)


def require(found, what):
    """Skip a test that needs something absent. CI installs everything, so there it fails."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def files_in(folder):
    """The bytes of every file, by its path inside the folder."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def slots(data):
    """Each list or dict inside `data`, with each of its keys, for a fuzzer to damage."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], list | dict):
            yield from slots(data[key])
