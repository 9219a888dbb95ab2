"""Atomic writes: every file is staged whole, then all are renamed into place, or none is."""

import errno
import os
import re
import shutil
import signal
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from deckproof.failure import Failure

STAGING = ".deckproof-staging"
LOCK_WAIT_SECONDS = 10.0

_STAGED_NAME = re.compile(r"\d+\.(new|old)")
_NO_SPACE = ("the disk is full", "free some space, or write somewhere else")
_IN_USE = ("it is open in another program, or protected", "close it there, then try again")
_NOT_A_FOLDER = ("part of that path is a file, not a folder", "write somewhere else")
_NOT_ALLOWED = ("permission was denied", "check the folder's permissions, or write somewhere else")
_CAUSES = {
    errno.ENOSPC: _NO_SPACE,
    errno.EDQUOT: _NO_SPACE,
    errno.EFBIG: ("the disk takes no file so large", "write somewhere else"),
    errno.EROFS: ("the disk is read-only", "write somewhere else"),
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
}
# Once staging has shown the folder to be writable, a refusal is about the file itself.
_REPLACING_CAUSES = _CAUSES | dict.fromkeys((errno.EACCES, errno.EPERM, errno.EBUSY), _IN_USE)


@dataclass(frozen=True)
class _Swap:
    target: Path
    new: Path
    old: Path


def write_file(path: Path, data: bytes) -> None:
    """Replace one file. The user named it, so a symbolic link is followed."""
    with _explained(path):
        _require_plain_file(path)
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
    write_all(target.parent, {target.name: data})


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace the named files together, and touch nothing else in the folder."""
    staging = folder / STAGING
    swaps = [
        _Swap(_inside(folder, name), staging / f"{index}.new", staging / f"{index}.old")
        for index, name in enumerate(files)
    ]
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder), _emptied(staging):
            for swap, data in zip(swaps, files.values(), strict=True):
                with _explained(swap.target):
                    _stage(swap, data)
            with _signals_deferred():
                _replace_together(swaps)


def _inside(folder: Path, name: str) -> Path:
    relative = Path(name)
    if relative.anchor or ".." in relative.parts:
        raise Failure(f"cannot write {name}: it lies outside {folder}")
    return folder / relative


def _require_plain_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        found = "a folder" if path.is_dir() else "a device or a pipe"
        raise Failure(f"cannot write {path}: it is {found}", "move it, or write somewhere else")


@contextmanager
def _explained(path: Path, causes: Mapping[int, tuple[str, str]] = _CAUSES) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        unusual = ((error.strerror or str(error)).lower(), "")
        cause, hint = causes.get(error.errno or 0, unusual)
        raise Failure(f"cannot write {path}: {cause}; no file was changed", hint) from error


def _stage(swap: _Swap, data: bytes) -> None:
    _require_plain_file(swap.target)
    with swap.new.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # Some disks admit only now that they are full.
    if swap.target.exists():
        with suppress(OSError):  # A memory stick has no permissions to keep.
            shutil.copymode(swap.target, swap.new)


def _replace_together(swaps: Sequence[_Swap]) -> None:
    try:
        for swap in swaps:
            with _explained(swap.target, _REPLACING_CAUSES):
                swap.target.parent.mkdir(parents=True, exist_ok=True)
                _keep_old(swap)
        for swap in swaps:
            with _explained(swap.target, _REPLACING_CAUSES):
                swap.new.replace(swap.target)
    except BaseException:
        _roll_back([swap for swap in swaps if not swap.new.exists()])
        raise


def _keep_old(swap: _Swap) -> None:
    """A second name, and not a move, so that the target is there at every instant."""
    if os.path.lexists(swap.target):
        try:
            os.link(swap.target, swap.old, follow_symlinks=False)
        except (OSError, NotImplementedError):
            shutil.copy2(swap.target, swap.old, follow_symlinks=False)


def _roll_back(swaps: Sequence[_Swap]) -> None:
    stuck = []
    for swap in swaps:
        try:
            if os.path.lexists(swap.old):
                swap.old.replace(swap.target)
            else:
                swap.target.unlink()
        except OSError:
            stuck.append(str(swap.target))
    if stuck:
        raise Failure(
            f"only some files were replaced, and these could not be put back: {', '.join(stuck)}",
            "every file is whole; close any program that uses them, then try again",
        )


@contextmanager
def _emptied(staging: Path) -> Iterator[None]:
    """Entered under the lock, so whatever is staged already was left by a killed run."""
    if staging.is_symlink() or staging.is_file():
        raise Failure(f"cannot write to {staging.parent}: {staging} is in the way", "remove it")
    _clear(staging)
    try:
        staging.mkdir(exist_ok=True)
        yield
    finally:
        _clear(staging)


def _clear(staging: Path) -> None:
    with suppress(OSError):
        for path in list(staging.iterdir()):
            if _STAGED_NAME.fullmatch(path.name):
                path.unlink()
        staging.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while (handle := _try_lock(folder)) is None:
        if time.monotonic() > deadline:
            raise Failure(
                f"another deckproof is writing to {folder}; no file was changed",
                "let it finish, then try again",
            )
        time.sleep(0.05)
    try:
        yield
    finally:
        os.close(handle)


def _try_lock(folder: Path) -> int | None:
    """A lock that the system drops with the process, and that leaves no file behind."""
    if sys.platform == "win32":
        try:
            return os.open(folder / ".deckproof-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(handle)
        return None
    except OSError:
        pass  # Some network disks have no locks, and that is no reason to refuse them.
    return handle


@contextmanager
def _signals_deferred() -> Iterator[None]:
    with ExitStack() as stack:
        if sys.platform != "win32":
            stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
            before = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield
