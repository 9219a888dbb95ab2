"""Opens every picture that the content names, within one budget for the whole deck."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from deckproof import limits
from deckproof.content.look import Asset
from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding
from deckproof.graphics.pictures import Picture, PictureError, read_picture, work_ahead
from deckproof.sources.files import FileError, Files
from deckproof.wording import quoted


class Pictures:
    """A faulty picture is reported where it is first named, and its cards go without it."""

    def __init__(self, files: Files, named: Iterable[tuple[Entry, Asset]]) -> None:
        self.findings: list[Finding] = []
        self._pictures: dict[Asset | None, Picture] = {}
        self._bytes = self._work = 0
        owners: dict[Asset, Entry] = {}
        for entry, asset in named:
            owners.setdefault(asset, entry)
        # Headers come first, so that a deck of too many pixels is refused before any is decoded.
        weighed: dict[Asset, bytes] = {}
        for asset, entry in owners.items():
            with self._reporting(entry, asset):
                data = files.read(asset.path, limits.PICTURE_BYTES)
                self._bytes += len(data)
                self._work += work_ahead(data)
                weighed[asset] = data
            if self._is_spent(entry, asset):
                return
        for asset, data in weighed.items():
            with self._reporting(owners[asset], asset):
                self._pictures[asset] = picture = files.decoded(data, read_picture)
                self._work += picture.work
            if self._is_spent(owners[asset], asset):
                return

    def __getitem__(self, asset: Asset | None) -> Picture | None:
        return self._pictures.get(asset)

    @contextmanager
    def _reporting(self, entry: Entry, asset: Asset) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self._report(entry, asset, error.message, error.hint)
        except PictureError as error:
            self._work += error.work
            where = f"line {error.line} of " if error.line else ""
            self._report(entry, asset, f"{where}{quoted(asset.path)} {error.message}", error.hint)

    def _is_spent(self, entry: Entry, asset: Asset) -> bool:
        if self._bytes > limits.DECK_PICTURE_BYTES:
            limit = f"{limits.DECK_PICTURE_BYTES // limits.MIB:,} MiB"
        elif self._work > limits.DECK_PICTURE_WORK:
            limit = f"{limits.DECK_PICTURE_WORK:,} pixels"
        else:
            return False
        message = f"with {quoted(asset.path)}, the deck's pictures pass the limit of {limit} in all"
        hint = "scale them down: 1,500 pixels are enough for the long side of a card"
        self._report(entry, asset, message, hint)
        return True

    def _report(self, entry: Entry, asset: Asset, message: str, hint: str) -> None:
        self.findings.append(Finding("bad-picture", message, hint, asset.place, subject=entry.id))


def named_pictures(deck: Deck) -> Iterator[tuple[Entry, Asset]]:
    for trait in deck.traits:
        for art in trait.art.values():
            yield from ((trait, asset) for asset in (art.layer, art.icon) if asset)
    yield from ((character, character.art) for character in deck.characters if character.art)
