"""A real `deckproof build` process, with something going wrong round it."""

import os
import signal
import subprocess
import sys

import pytest

from support import SMALL_DECK, run, write_deck

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

NEW_DECK = SMALL_DECK.replace("Dragon", "Żółw").replace("Cyrus", "Κύρος")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def home(tmp_path):
    """A deck that has been built, and edited since."""
    home = tmp_path / "jeux d'été 猫"
    assert run("build", write_deck(home, SMALL_DECK), "-o", home / "build").exit_code == 0
    write_deck(home, NEW_DECK)
    return home


def start(home, *options, before="", env=None, stdout=subprocess.PIPE):
    source = f"import os, signal, sys\nfrom deckproof.cli.main import run\n{before}\nrun()"
    command = [sys.executable, "-c", source, "build", *map(str, options)]
    environment = os.environ | (env or {})
    return subprocess.Popen(
        command, cwd=home, env=environment, stdout=stdout, stderr=subprocess.PIPE
    )


def finish(process):
    output, errors = (
        text.decode("ascii", "replace") if text else "" for text in process.communicate()
    )
    assert "Traceback" not in errors
    assert "Exception ignored" not in errors
    return process.returncode, output + errors


def on_third(function, action):
    """Source that does something in place of the third call of a function."""
    return (
        f"import {function.rpartition('.')[0]}\nreal, calls = {function}, []\n"
        "def watched(*args, **options):\n"
        "    calls.append(1)\n"
        f"    if len(calls) == 3: {action}\n"
        "    return real(*args, **options)\n"
        f"{function} = watched"
    )


@pytest.mark.parametrize(
    ("before", "status", "message"),
    [
        (on_third("zlib.compressobj", "os.kill(os.getpid(), signal.SIGINT)"), 130, "interrupted"),
        (on_third("os.fsync", "os.kill(os.getpid(), signal.SIGINT)"), 130, "interrupted"),
        (on_third("os.fsync", "os.kill(os.getpid(), signal.SIGTERM)"), 130, "interrupted"),
        (on_third("os.fsync", "raise OSError(28, 'No space')"), 2, "the disk is full"),
        (on_third("os.fsync", "raise OSError(30, 'Read-only')"), 2, "the disk is read-only"),
        (
            on_third("os.replace", "raise PermissionError(13, 'Denied')"),
            2,
            "open in another program",
        ),
        (
            "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (30000, 30000))",
            2,
            "so large",
        ),
    ],
    ids=[
        "ctrl-c-drawing",
        "ctrl-c-writing",
        "terminated",
        "full",
        "read-only",
        "held-open",
        "size-limit",
    ],
)
def test_a_fault_is_named_and_the_last_build_stays(home, before, status, message):
    old = contents(home / "build")
    code, said = finish(start(home, before=before))
    assert code == status
    assert message in said
    assert "Wrote" not in said
    assert contents(home / "build") == old
    assert sorted(path.name for path in (home / "build").iterdir()) == sorted(old)


def test_a_killed_build_leaves_the_last_one_and_the_next_tidies_up(home):
    old = contents(home / "build")
    killed = start(home, before=on_third("os.fsync", "os.kill(os.getpid(), signal.SIGKILL)"))
    assert finish(killed)[0] == -signal.SIGKILL
    assert contents(home / "build") == old
    assert finish(start(home))[0] == 0
    assert sorted(path.name for path in (home / "build").iterdir()) == sorted(old)
    assert contents(home / "build") != old


def test_two_builds_at_once_leave_the_whole_of_one(home):
    alone = []
    for paper in ("a4", "letter"):
        run("build", home / "content", "-o", home / paper, "--paper", paper)
        alone.append(contents(home / paper))
    racing = [start(home, "--paper", paper) for paper in ("a4", "letter")]
    assert [finish(each)[0] for each in racing] == [0, 0]
    assert contents(home / "build") in alone


def test_a_closed_pipe_is_named_and_leaves_one_whole_build(home):
    old = contents(home / "build")
    run("build", home / "content", "-o", home / "new")
    reader, writer = os.pipe()
    os.close(reader)
    code, said = finish(start(home, stdout=writer))
    os.close(writer)
    assert code == 2
    assert "the output was closed" in said
    assert contents(home / "build") in (old, contents(home / "new"))


def test_a_build_needs_no_standard_output(home):
    old = contents(home / "build")
    command = ["sh", "-c", '"$0" -m deckproof build >&-', sys.executable]
    assert finish(subprocess.Popen(command, cwd=home, stderr=subprocess.PIPE))[0] == 0
    assert contents(home / "build") != old


@pytest.mark.parametrize(
    "env",
    [
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONHASHSEED": "1"},
        {"PYTHONIOENCODING": "cp1252", "PYTHONHASHSEED": "2", "TZ": "Asia/Tokyo"},
    ],
    ids=["ascii", "cp1252"],
)
def test_any_locale_folder_and_hash_seed_give_the_same_bytes(home, tmp_path, env):
    run("build", write_deck(tmp_path, NEW_DECK), "-o", tmp_path / "plain")
    output = home / "sortie é 猫"
    code, said = finish(start(home, home / "content", "-o", output, env=env))
    assert code == 0
    assert "to-me.pdf" in said
    assert contents(output) == contents(tmp_path / "plain")
