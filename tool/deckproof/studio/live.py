"""Reads the content again on every save, and publishes the page."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from deckproof.failure import Failure
from deckproof.pipeline import review
from deckproof.sources.files import Files
from deckproof.studio.page import page_of
from deckproof.studio.painter import Painter
from deckproof.studio.revisions import Revisions
from deckproof.studio.snapshot import Snapshot

_POLL_SECONDS = 0.04
_SETTLE_SECONDS = 0.015
_IDLE_FACTOR = 10
"""A huge folder is looked at less often, so that watching it takes a tenth of the time at most."""


def redraws(content: Path, revisions: Revisions) -> Iterator[Snapshot]:
    """Each snapshot once it is published: the first at once, and then one for each save."""
    first = review(files := Files(content))
    snapshot, painter = Snapshot(first, first), Painter(first.deck.settings.language)
    while True:
        if not painter.suits(snapshot.shown):
            painter = Painter(snapshot.shown.deck.settings.language)
        revisions.publish(page_of(snapshot, painter, has_bench=True), snapshot.shown)
        yield snapshot
        _wait_for_save(files)
        try:
            snapshot = snapshot.followed_by(review(files := Files(content), earlier=snapshot.shown))
        except Failure as failure:
            snapshot = replace(snapshot, failure=failure)
        except OSError as error:
            cause = Failure(f"cannot read `{error.filename}`: {error.strerror}", "save again")
            snapshot = replace(snapshot, failure=cause)


def _wait_for_save(files: Files) -> None:
    """Until something has changed and then stays as it is, since a save takes several steps."""
    last = files.stamps
    while True:
        started, now = time.monotonic(), files.stamps_now()
        if now == last != files.stamps:
            return
        idle = max(_POLL_SECONDS, _IDLE_FACTOR * (time.monotonic() - started))
        time.sleep(idle if now == files.stamps else _SETTLE_SECONDS)
        last = now
