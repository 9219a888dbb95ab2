"""Notices when a file of the deck is saved, added or removed."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deckproof.cards.assets import named_pictures
from deckproof.content.assets import AssetError, asset_path
from deckproof.content.discovery import yaml_files
from deckproof.content.model import Deck
from deckproof.failure import Failure

_POLL_SECONDS = 0.04
_SETTLE_SECONDS = 0.015
_IDLE_FACTOR = 10
"""A huge folder is looked at less often, so that watching it takes a tenth of the time at most."""

_Stamps = dict[Path, tuple[int, ...]]


class Watch:
    """Each file is stamped before it is read, so a save during the reading is noticed too."""

    def __init__(self, content: Path) -> None:
        self._content = content
        self._yaml = self._yaml_stamps()
        self._assets: _Stamps = {}

    def add_assets(self, deck: Deck) -> None:
        self._assets = {path: _stamp(path) for path in asset_files(deck)}

    def wait(self) -> None:
        """Until something has changed and then stays as it is, since a save takes several steps."""
        first = last = (self._yaml, self._assets)
        while True:
            started = time.monotonic()
            now = (self._yaml_stamps(), {path: _stamp(path) for path in self._assets})
            if now == last != first:
                return
            idle = max(_POLL_SECONDS, _IDLE_FACTOR * (time.monotonic() - started))
            time.sleep(idle if now == first else _SETTLE_SECONDS)
            last = now

    def _yaml_stamps(self) -> _Stamps:
        try:
            return {path: _stamp(path) for path in yaml_files(self._content)}
        except (Failure, OSError):
            return {}


def asset_files(deck: Deck) -> Iterator[Path]:
    """The pictures and fonts that the deck names, whether or not they exist."""
    fonts = [font for family in deck.settings.look.fonts for font in (family.regular, family.bold)]
    pictures = [picture for _, picture in named_pictures(deck)]
    for asset in filter(None, dict.fromkeys([*pictures, *fonts])):
        with suppress(AssetError):
            yield asset_path(deck.folder, asset)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
