"""Spreads work on pixels over the cores. Pillow, zlib and other processes run outside the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Each holds a decoded picture, so more would cost more memory than they save time.
_THREADS = min(os.cpu_count() or 1, 3)


def in_threads(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """The results in order. Only a few items are taken ahead of the one being waited for."""
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(_THREADS) as threads:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(threads.submit(work, item))
            if len(pending) > _THREADS:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
