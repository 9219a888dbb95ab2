"""Reads the content again on every save, and publishes the page."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from deckproof.content.editions import WHOLE_DECK, Choice
from deckproof.failure import Failure
from deckproof.pipeline import Review, review
from deckproof.sources.files import Files
from deckproof.studio.page import page_of
from deckproof.studio.painter import Painter
from deckproof.studio.revisions import Revisions
from deckproof.studio.snapshot import Snapshot

_POLL_SECONDS = 0.04
_SETTLE_SECONDS = 0.015
_IDLE_FACTOR = 10
"""A huge folder is looked at less often, so that watching it takes a tenth of the time at most."""


class Live:
    def __init__(self, content: Path, choice: Choice = WHOLE_DECK) -> None:
        self.content = content
        self.choice = choice
        """Every tab shows the same one. Changing it redraws the page."""
        self.revisions = Revisions()
        self.saved_draft: Review | None = None
        """The review of what the studio has just saved, whose proofs need not be made again."""

    def redraws(self) -> Iterator[Snapshot]:
        """Each snapshot once it is published: the first at once, and then one for each save."""
        choice = self.choice
        first = review(files := Files(self.content), choice=choice)
        snapshot, painter = Snapshot(first, first), Painter(first.deck.settings.language)
        while True:
            if not painter.suits(snapshot.shown):
                painter = Painter(snapshot.shown.deck.settings.language)
            self.revisions.publish(page_of(snapshot, painter, has_bench=True), snapshot)
            yield snapshot
            self._wait_for_change(files, choice)
            files, choice = Files(self.content), self.choice
            earlier, self.saved_draft = self.saved_draft or snapshot.shown, None
            try:
                snapshot = snapshot.followed_by(review(files, earlier=earlier, choice=choice))
            except Failure as failure:
                snapshot = replace(snapshot, failure=failure, edited=())
                # The edition may be what has gone.
                self.choice = choice._replace(edition=None)
            except OSError as error:
                cause = Failure(f"cannot read `{error.filename}`: {error.strerror}", "save again")
                snapshot = replace(snapshot, failure=cause, edited=())

    def _wait_for_change(self, files: Files, choice: Choice) -> None:
        """Until a file has changed and then stays as it is, since a save takes several steps."""
        last = files.stamps
        while choice == self.choice:
            started, now = time.monotonic(), files.stamps_now()
            if now == last != files.stamps:
                return
            idle = max(_POLL_SECONDS, _IDLE_FACTOR * (time.monotonic() - started))
            time.sleep(idle if now == files.stamps else _SETTLE_SECONDS)
            last = now
