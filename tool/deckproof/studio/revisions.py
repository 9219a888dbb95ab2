"""The pages drawn lately, and what a browser that has one of them needs for the newest."""

import secrets
import threading
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from deckproof.failure import Failure
from deckproof.studio.page import Page
from deckproof.studio.snapshot import Snapshot

_KEPT = 4


class Revision(NamedTuple):
    id: str
    """Random, so that a page left open by an earlier run is never taken for up to date."""
    page: Page
    snapshot: Snapshot


class Revisions:
    def __init__(self) -> None:
        self._recent: deque[Revision] = deque(maxlen=_KEPT)
        self._published = threading.Condition()

    def has_any(self, timeout: float = 0) -> bool:
        with self._published:
            return self._published.wait_for(lambda: bool(self._recent), timeout)

    @property
    def newest(self) -> Revision:
        if not self._recent:
            raise Failure("there is no deck yet", "reload the page, and start one")
        return self._recent[-1]

    def publish(self, page: Page, snapshot: Snapshot) -> None:
        with self._published:
            self._recent.append(Revision(secrets.token_hex(8), page, snapshot))
            self._published.notify_all()

    def changes(self, after: str, timeout: float) -> dict[str, object]:
        """Waits for a revision other than `after`, and gives the regions that differ.

        Each is a list of its pieces: markup, or the place of a piece that the region has already.
        """
        with self._published:
            self._published.wait_for(lambda: self.newest.id != after, timeout)
            newest = self.newest
            old = next((each.page for each in self._recent if each.id == after), None)
        page = newest.page
        return {
            "revision": newest.id,
            "title": page.title,
            "edited": newest.snapshot.edited if old else (),
            "css": None if old and old.css == page.css else page.css,
            "regions": {
                name: _patch(old.regions[name] if old else (), pieces)
                for name, pieces in page.regions.items()
                if not old or old.regions[name] != pieces
            },
        }


def _patch(old: Sequence[str], new: Sequence[str]) -> list[int | str]:
    places = {piece: place for place, piece in enumerate(old)}
    return [places.pop(piece, piece) for piece in new]
