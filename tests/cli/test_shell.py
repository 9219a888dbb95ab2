"""What every command owes a shell."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from deckproof.cli.main import COMMANDS, main
from support import require, run, write_deck


def test_the_version_is_the_distribution_s():
    assert run("--version").stdout == f"deckproof, version {version('deckproof')}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_uses_real_options(name):
    text = run(name, "--help").stdout
    examples = re.findall(rf"^ +deckproof {name}\b(.*)", text.partition("Example")[2], re.MULTILINE)
    params = main.get_command(None, name).params
    known = {flag for param in params for flag in param.opts + param.secondary_opts}
    assert examples
    for example in examples:
        assert {word for word in shlex.split(example) if word.startswith("-")} <= known


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "deckproof", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(name in done.stdout for name in COMMANDS)
    assert not re.findall(r"\| +(yaml|jsonschema|reportlab|PIL|lxml)$", done.stderr, re.MULTILINE)


@pytest.mark.parametrize(("value", "coloured"), [(None, True), ("", True), ("1", False)])
def test_no_color_turns_a_terminal_s_colour_off(tmp_path, value, coloured):
    arguments = ["check", str(write_deck(tmp_path, "wrods: [a]"))]
    primary, terminal = require(hasattr(os, "openpty"), "a pseudo-terminal") and os.openpty()
    environment = {name: text for name, text in os.environ.items() if name != "NO_COLOR"}
    environment |= {} if value is None else {"NO_COLOR": value}
    subprocess.run(
        [sys.executable, "-m", "deckproof", *arguments], stdout=terminal, env=environment
    )
    shown = os.read(primary, 4096)
    os.close(primary)
    os.close(terminal)
    assert b"bad-field" in shown
    assert (b"\x1b[" in shown) == coloured


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("deckproof ch", "check"),
        ("deckproof import w", "words"),
        ("deckproof check --str", "--strict"),
    ],
)
def test_bash_completes(typed, offered):
    bash = require(shutil.which("bash"), "bash")
    script = f"""
        PATH={shlex.quote(sysconfig.get_path("scripts"))}:$PATH
        eval "$(_DECKPROOF_COMPLETE=bash_source deckproof)"
        COMP_WORDS=({typed}) COMP_CWORD={typed.count(" ")}
        _deckproof_completion deckproof
        echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.check_output([bash, "-c", script], text=True).split() == [offered]


@pytest.mark.parametrize(("shell", "said"), [("zsh", "#compdef deckproof"), ("fish", "complete ")])
def test_other_shells_get_a_completion_script(shell, said):
    environment = {"_DECKPROOF_COMPLETE": f"{shell}_source"}
    assert said in CliRunner().invoke(main, prog_name="deckproof", env=environment).stdout
