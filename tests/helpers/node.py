"""Runs JavaScript in Node, beside the deck.mjs that a build would write."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from deckproof.engine.javascript import engine_bytes
from support import ROOT, require

PRELUDE = """
import { readFileSync } from "node:fs";
const given = JSON.parse(readFileSync(0, "utf8"));
const answer = (value) => console.log(JSON.stringify(value));
"""
SOURCES = {"ENGINE": "tool/deckproof/engine", "PAGE": "tool/deckproof/outputs/web/static"}


def run_node(script, given):
    """The script reads `given` and calls `answer`. It may import from `ENGINE/` and `PAGE/`."""
    node = require(shutil.which("node"), "Node")
    for name, folder in SOURCES.items():
        script = script.replace(f'"{name}/', f'"{(ROOT / folder).as_uri()}/')
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.mjs").write_bytes(engine_bytes())
        Path(folder, "run.mjs").write_text(PRELUDE + script, "utf-8")
        done = subprocess.run(
            [node, "run.mjs"], cwd=folder, input=json.dumps(given).encode(), capture_output=True
        )
    assert done.stderr.decode() == ""
    return json.loads(done.stdout)
