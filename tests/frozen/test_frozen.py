"""Files from a released format load, whole, and are judged as they were."""

import json
import shutil
import subprocess
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from deckproof.engine import load_deck, reading
from support import ROOT, require, run

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
EDITIONS = sorted(Path(__file__).parent.glob("format-*/editions/*.json"))
NODE_SCRIPT = """
import { readFileSync } from "node:fs";
const [reader, deck] = process.argv.slice(1);
const loaded = (await import(reader)).loadDeck(JSON.parse(readFileSync(deck, "utf8")));
const plays = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(plays.map((play) => loaded.fits(...play))));
"""


def read(path):
    return json.loads(path.read_text("utf-8"))


def plays_and_verdicts(folder):
    """verdicts.json has a digit for each order of one to four cards, whose last is the play."""
    cards = [card["id"] for card in read(folder / "deck.json")["characters"]]
    orders = [order for length in range(1, 5) for order in permutations(cards, length)]
    for rule, digits in read(folder / "verdicts.json").items():
        for (*line, card), digit in zip(orders, digits, strict=True):
            yield (rule, line, card), digit == "1"


def holds(new, old):
    """Whether `new` has all that `old` has. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def lasting_part(deck):
    """A later version may draw cards, shape trees and find tables in better ways."""
    del deck["digest"], deck["faces"]
    for rule in deck["rules"]:
        del rule["logic"], rule["table"]
    return deck


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def test_the_old_deck_is_judged_alike(folder):
    deck = load_deck(folder / "deck.json")
    assert [play for play, fits in plays_and_verdicts(folder) if deck.fits(*play) != fits] == []


def test_the_old_deck_is_judged_alike_in_javascript(folder):
    node, reader = (
        require(shutil.which("node"), "Node"),
        Path(reading.__file__).with_name("deck.mjs"),
    )
    plays, verdicts = zip(*plays_and_verdicts(folder), strict=True)
    command = [
        node,
        "--input-type=module",
        "-e",
        NODE_SCRIPT,
        reader.as_uri(),
        folder / "deck.json",
    ]
    printed = subprocess.check_output(command, input=json.dumps(plays), text=True)
    assert tuple(json.loads(printed)) == verdicts


def test_the_old_content_builds_the_same_deck(folder, tmp_path):
    assert run("build", folder / "content", "-o", tmp_path).exit_code == 0
    deck, old = load_deck(tmp_path / "deck.json"), read(folder / "deck.json")
    assert [play for play, fits in plays_and_verdicts(folder) if deck.fits(*play) != fits] == []
    assert holds(read(tmp_path / "deck.json"), lasting_part(old))


@pytest.mark.parametrize("old", EDITIONS, ids=lambda path: path.stem)
def test_an_old_edition_builds_the_same_deck(old, tmp_path):
    content = old.parents[1] / "content"
    assert run("build", content, "--edition", old.stem, "-o", tmp_path).exit_code == 0
    assert list(load_deck(old).rules) == list(load_deck(tmp_path / "deck.json").rules)
    assert holds(read(tmp_path / "deck.json"), lasting_part(read(old)))


def test_every_key_of_the_schemas_is_in_some_frozen_content():
    def keys(value, under=None):
        if isinstance(value, dict):
            yield from value if under is None else value.get(under, ())
        parts = value.values() if isinstance(value, dict) else value
        for part in parts if isinstance(value, dict | list) else ():
            yield from keys(part, under)

    files = [path for folder in FORMATS for path in folder.glob("content/*.y*ml")]
    used = {key for path in files for key in keys(yaml.safe_load(path.read_text("utf-8")))}
    schemas = [
        read(path) for path in ROOT.glob("schemas/*.json") if path.name != "deck.schema.json"
    ]
    assert set(keys(schemas, "properties")) - used == set()
