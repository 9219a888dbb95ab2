"""Does a piece of work on a second core, where that is possible, and always gets the same result.

`multiprocessing` is slow to import, and its workers print tracebacks at Ctrl-C.
"""

import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, islice
from typing import Any, BinaryIO, TypeVar

T = TypeVar("T")


@contextmanager
def in_background(
    work: Callable[[], T], shared: Sequence[object] = (), wanted: bool = True
) -> Iterator[Callable[[], T]]:
    """Starts `work` in a copy of this process. Call what this gives, once, for the result.

    If there is no copy, or it fails in any way, that call does the work itself, and so raises
    whatever the work raises. The work must therefore write no file, and its result must pickle,
    but for the `shared` objects: where it refers to one, it gets this process's own.
    """
    with steps_in_background((each() for each in [work]), shared, wanted) as results:
        yield lambda: next(results)


@contextmanager
def steps_in_background(
    steps: Iterator[T], shared: Sequence[object] = (), wanted: bool = True
) -> Iterator[Iterator[T]]:
    """As `in_background`, for work that gives several results. The copy runs on ahead."""
    if not (wanted and _can_fork()):
        yield steps
        return
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as answers:
        with os.fdopen(writing, "wb") as answer:
            child = _fork(steps, shared, answer, answers)
        try:
            yield _results(answers, steps, shared)
        finally:
            if child:
                with suppress(OSError):
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


class _Sender(pickle.Pickler):
    def __init__(self, file: BinaryIO, shared: Sequence[object]) -> None:
        super().__init__(file)
        self._numbers = {id(each): number for number, each in enumerate(shared)}

    def persistent_id(self, each: object) -> int | None:
        return self._numbers.get(id(each))


class _Receiver(pickle.Unpickler):
    def __init__(self, file: BinaryIO, shared: Sequence[object]) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_load(self, number: Any) -> object:
        return self._shared[number]


def _can_fork() -> bool:
    """A copy has no other thread, so a lock that one of them held would never open."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return hasattr(os, "fork") and threading.active_count() == 1 and cores != 1


def _fork(
    steps: Iterator[object], shared: Sequence[object], answer: BinaryIO, answers: BinaryIO
) -> int | None:
    parent = os.getpid()
    try:
        if child := os.fork():
            return child
        # Or the copy would wait for ever to answer a parent that has been killed.
        answers.close()
        _send(steps, shared, answer)
    except OSError:
        pass
    finally:
        if os.getpid() != parent:
            os._exit(0)
    return None


def _send(steps: Iterator[object], shared: Sequence[object], answer: BinaryIO) -> None:
    """A thread writes each result, since a full pipe would hold up the next step."""

    def write(data: bytes) -> None:
        answer.write(data)
        answer.flush()

    sys.stderr = said = io.StringIO()
    writer = None
    for result in steps:
        _Sender(data := io.BytesIO(), shared).dump((result, said.getvalue()))
        sys.stderr = said = io.StringIO()
        if writer:
            writer.join()
        writer = threading.Thread(target=write, args=[data.getvalue()])
        writer.start()
    if writer:
        writer.join()


def _results(answers: BinaryIO, steps: Iterator[T], shared: Sequence[object]) -> Iterator[T]:
    for taken in count():
        try:
            result, said = _Receiver(answers, shared).load()
        except (EOFError, pickle.UnpicklingError):
            yield from islice(steps, taken, None)
            return
        if said and sys.stderr:
            sys.stderr.write(said)
        yield result
