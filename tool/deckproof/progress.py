"""How long work tells a command how far it has got."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar

T = TypeVar("T")

_QUIET_SECONDS = 1.8
_REPEAT_SECONDS = 4

_stages: list[str] = []


class Progress(Protocol):
    """Gives the items back one by one, and may show how many have been taken."""

    def __call__(self, items: Iterable[T], label: str, /) -> Iterable[T]: ...


@contextmanager
def stage(label: str) -> Iterator[None]:
    """Names work that has no items to count. A `Ticker` shows the name if the work is slow."""
    _stages.append(label)
    try:
        yield
    finally:
        _stages.remove(label)


class Ticker:
    """Says on standard error which stage a slow command is in, and nothing for a quick one."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._said = ("", 0.0)

    def line(self, seconds: float) -> str:
        label = "".join(_stages[-1:])
        is_news = label != self._said[0] or seconds >= self._said[1] + _REPEAT_SECONDS
        if not (label and is_news and seconds >= _QUIET_SECONDS):
            return ""
        self._said = label, seconds
        return f"{label}... {seconds:.0f} s\n"

    @contextmanager
    def running(self) -> Iterator[None]:
        """By a signal where there is one, since a thread would keep work off the second core."""
        if sys.platform == "win32":
            threading.Thread(target=self._tick_for_ever, daemon=True).start()
            yield
            return
        signal.signal(signal.SIGALRM, self._tick)
        signal.siginterrupt(signal.SIGALRM, False)
        signal.setitimer(signal.ITIMER_REAL, _QUIET_SECONDS, 0.5)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _tick_for_ever(self) -> None:
        while True:
            time.sleep(0.5)
            self._tick()

    def _tick(self, *_: object) -> None:
        # Not through `sys.stderr`, which the signal may have interrupted.
        if line := self.line(time.monotonic() - self._started):
            with suppress(OSError):
                os.write(2, line.encode())
