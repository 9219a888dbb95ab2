"""Commands in an ASCII locale, with nowhere to print, and interrupted as they start."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from support import CAST, ROOT, require, write_deck

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


def shell(*args, **options):
    command = [sys.executable, "-m", "deckproof", *map(str, args)]
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", **options)


def test_accented_arguments_are_read_in_an_ascii_locale():
    done = shell("clue", "Café", "café", "--format", "json", env=os.environ | ASCII)
    [ruling] = json.loads(done.stdout)
    assert (ruling["clue"], ruling["reasons"]) == ("café", ["same-word"])


def test_accented_paths_are_read_and_shown_in_an_ascii_locale(tmp_path):
    content = write_deck(tmp_path, CAST.replace("name: Bo,", "name: Bo, art: żółw.svg,"), "é.yaml")
    (content / "żółw.svg").write_text(DOT)
    done = shell("check", "--format", "json", cwd=tmp_path, env=os.environ | ASCII)
    found = {(one["code"], one["file"]) for one in json.loads(done.stdout)["findings"]}
    assert found == {("few-cards", "content/é.yaml")}


@pytest.mark.parametrize("args", ["--help", "--version", "build --help", "explain dead-end"])
def test_a_closed_pipe_gets_a_message(args):
    reading, writing = os.pipe()
    os.close(reading)
    done = shell(*args.split(), stdout=writing)
    os.close(writing)
    assert done.returncode == 2
    assert done.stderr == "error: the output was closed before everything was written\n"


@pytest.mark.parametrize("args", ["--help", "explain dead-end"])
def test_a_full_disk_gets_a_message(args):
    require(Path("/dev/full").exists(), "/dev/full")
    with Path("/dev/full").open("w") as full:
        done = shell(*args.split(), stdout=full)
    assert (done.returncode, done.stderr) == (2, "error: No space left on device\n")


def test_ctrl_c_during_the_first_imports_gets_a_message(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    module, function = project["scripts"]["deckproof"].split(":")
    script = f"from {module} import {function}; {function}()"
    for start in (["-m", "deckproof"], ["-c", script]):
        done = subprocess.run(
            [sys.executable, *start], cwd=tmp_path, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (130, "error: interrupted\n")
