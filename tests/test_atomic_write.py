import errno
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from deckproof import atomic_write
from deckproof.failure import Failure
from support import files_in

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and permissions")

OLD = {"a.pdf": b"old a", "b.pdf": b"old b", "notes.txt": b"the user's own"}
NEW = {"a.pdf": b"new a", "fresh.json": b"new", "b.pdf": b"new b"}
WRITE_NEW = f"atomic_write.write_all(Path('.'), {NEW!r})"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "sortie d'été"
    atomic_write.write_all(folder, OLD)
    return folder


def start(folder, *lines):
    head = "import os, signal, sys; from pathlib import Path; from deckproof import atomic_write"
    return subprocess.Popen(
        [sys.executable, "-c", "\n".join([head, *lines])],
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def after_second(call, action):
    """Source that makes a process do something just after its second `os.CALL`."""
    return (
        f"real, calls = os.{call}, []\n"
        "def watched(*args):\n"
        "    real(*args); calls.append(1)\n"
        f"    if len(calls) == 2: {action}\n"
        f"os.{call} = watched"
    )


def refuse_to_replace(monkeypatch, name):
    real = os.replace

    def replace(source, target):
        if Path(target).name == name:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)


def test_replaces_the_named_files_and_leaves_no_litter(folder):
    atomic_write.write_all(folder, NEW | {"deep/er/c.png": b"c"})
    assert files_in(folder) == OLD | NEW | {"deep/er/c.png": b"c"}
    assert not (folder / atomic_write.STAGING).exists()


@posix
def test_new_files_follow_the_umask_and_old_ones_keep_their_mode(folder):
    (folder / "a.pdf").chmod(0o600)
    start(folder, "os.umask(0o027)", WRITE_NEW).communicate()
    assert stat.S_IMODE((folder / "fresh.json").stat().st_mode) == 0o640
    assert stat.S_IMODE((folder / "a.pdf").stat().st_mode) == 0o600


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_held_by_a_viewer_rolls_the_others_back(folder, monkeypatch, hard_links):
    def no_link(*args, **options):
        raise OSError(errno.EPERM, "Operation not permitted")

    if not hard_links:
        monkeypatch.setattr(os, "link", no_link)
    refuse_to_replace(monkeypatch, "b.pdf")
    with pytest.raises(Failure, match=r"b\.pdf: it is open in another program"):
        atomic_write.write_all(folder, NEW)
    assert files_in(folder) == OLD


@posix
def test_a_viewer_goes_on_reading_the_whole_old_file(folder):
    with (folder / "a.pdf").open("rb") as viewer:
        atomic_write.write_all(folder, NEW)
        assert viewer.read() == b"old a"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, "the disk is full"),
        (errno.EROFS, "the disk is read-only"),
        (errno.EACCES, "permission was denied"),
        (errno.EIO, "input/output error"),
    ],
)
def test_a_failing_disk_is_named_and_changes_nothing(folder, monkeypatch, code, cause):
    def fail(handle):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Failure, match=rf"a\.pdf: {cause}; no file was changed"):
        atomic_write.write_all(folder, NEW)
    assert files_in(folder) == OLD


@posix
def test_a_write_that_the_system_cuts_short_changes_nothing(folder):
    _, errors = start(
        folder,
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))",
        "atomic_write.write_all(Path('.'), {'a.pdf': b'new', 'b.pdf': bytes(5000)})",
    ).communicate()
    assert "cannot write b.pdf: the disk takes no file so large" in errors
    assert files_in(folder) == OLD


@posix
def test_a_read_only_folder_is_refused(folder):
    folder.chmod(0o555)
    as_a_user = "if os.getuid() == 0: import fcntl; os.setuid(65534)"
    _, errors = start(folder, as_a_user, WRITE_NEW).communicate()
    folder.chmod(0o755)
    assert "permission was denied; no file was changed" in errors
    assert files_in(folder) == OLD


@posix
def test_a_killed_run_leaves_the_old_files_and_the_next_run_clears_its_litter(folder):
    killed = start(folder, after_second("fsync", "os.kill(os.getpid(), signal.SIGKILL)"), WRITE_NEW)
    killed.communicate()
    assert killed.returncode == -signal.SIGKILL
    assert {name: (folder / name).read_bytes() for name in OLD} == OLD
    assert (folder / atomic_write.STAGING).exists()
    atomic_write.write_file(folder / "other.txt", b"other")
    assert files_in(folder) == OLD | {"other.txt": b"other"}


@posix
def test_a_kill_between_two_renames_leaves_every_file_whole(folder):
    kill = after_second("replace", "os.kill(os.getpid(), signal.SIGKILL)")
    start(folder, kill, WRITE_NEW).communicate()
    assert (folder / "a.pdf").read_bytes() == NEW["a.pdf"]
    assert (folder / "b.pdf").read_bytes() == OLD["b.pdf"]


@posix
def test_ctrl_c_while_staging_changes_nothing(folder):
    interrupt = after_second("fsync", "os.kill(os.getpid(), signal.SIGINT)")
    _, errors = start(folder, interrupt, WRITE_NEW).communicate()
    assert "KeyboardInterrupt" in errors
    assert files_in(folder) == OLD


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_between_two_renames_waits_for_the_whole_set(folder, name):
    stop = after_second("replace", f"os.kill(os.getpid(), signal.{name})")
    start(folder, stop, WRITE_NEW).communicate()
    assert {name: (folder / name).read_bytes() for name in NEW} == NEW


def test_an_interrupt_that_cannot_be_deferred_is_rolled_back(folder):
    start(folder, after_second("replace", "raise KeyboardInterrupt"), WRITE_NEW).communicate()
    assert files_in(folder) == OLD


def test_a_second_writer_is_told_of_the_first_and_spoils_nothing(folder, monkeypatch):
    pause = after_second("fsync", "print('staging', flush=True); sys.stdin.read()")
    first = start(folder, pause, WRITE_NEW)
    assert first.stdout.readline() == "staging\n"
    monkeypatch.setattr(atomic_write, "LOCK_WAIT_SECONDS", 0.1)
    with pytest.raises(Failure, match="another deckproof is writing"):
        atomic_write.write_all(folder, {"a.pdf": b"second"})
    first.communicate()
    assert files_in(folder) == OLD | NEW


def test_racing_writers_take_turns(folder):
    write = (
        "for _ in range(10): atomic_write.write_all(Path('.'), dict.fromkeys('xyz', b'%d' * 9999))"
    )
    writers = [start(folder, write % number) for number in range(3)]
    assert [writer.communicate()[1] for writer in writers] == ["", "", ""]
    assert len({(folder / name).read_bytes() for name in "xyz"}) == 1


def test_a_strangers_file_in_the_staging_folder_is_kept(folder):
    (folder / atomic_write.STAGING).mkdir()
    (folder / atomic_write.STAGING / "mine.txt").write_bytes(b"mine")
    atomic_write.write_all(folder, NEW)
    assert files_in(folder) == OLD | NEW | {f"{atomic_write.STAGING}/mine.txt": b"mine"}


def test_a_folder_in_a_files_place_changes_nothing(folder):
    (folder / "fresh.json").mkdir()
    with pytest.raises(Failure, match=r"fresh\.json: it is a folder"):
        atomic_write.write_all(folder, NEW)
    assert files_in(folder) == OLD


def test_a_file_in_the_folders_place_is_refused(folder):
    with pytest.raises(Failure, match="is a file, not a folder"):
        atomic_write.write_all(folder / "notes.txt", NEW)
    assert files_in(folder) == OLD


def test_no_name_leaves_the_folder(folder):
    with pytest.raises(Failure, match="outside"):
        atomic_write.write_all(folder, {"../escaped": b""})
    assert not (folder.parent / "escaped").exists()


@posix
def test_a_link_is_followed_only_when_the_user_named_it(folder):
    link = folder / "link"
    link.symlink_to("notes.txt")
    atomic_write.write_file(link, b"through")
    assert link.is_symlink()
    atomic_write.write_all(folder, {"link": b"instead"})
    assert (folder / "notes.txt").read_bytes() == b"through"
    assert link.read_bytes() == b"instead"


@posix
def test_a_pipe_is_never_replaced(folder):
    os.mkfifo(folder / "pipe")
    with pytest.raises(Failure, match="a device or a pipe"):
        atomic_write.write_file(folder / "pipe", b"")
    assert (folder / "pipe").is_fifo()
