"""Opens every picture that the content names, within one budget for the whole deck."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.canvas import Card
from deckproof.content.look import Asset
from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding
from deckproof.graphics.geometry import INCH
from deckproof.graphics.pictures import Picture, PictureError, read_picture
from deckproof.graphics.pictures.raster import Pixels, Raster, Source
from deckproof.graphics.resolution import PRINT_DPI, Resolutions
from deckproof.graphics.text import Fonts
from deckproof.graphics.threads import in_threads
from deckproof.sources.files import FileError, Files
from deckproof.wording import quoted

LOWEST_DPI = 150


class _Naming(NamedTuple):
    entry: Entry
    asset: Asset

    def finding(self, code: str, message: str, hint: str) -> Finding:
        entry, place = self.entry, self.asset.place
        return Finding(code, message, hint, place, subject=entry.id or None, allowed=entry.allow)

    def fault(self, error: PictureError) -> Finding:
        where = f"line {error.line} of " if error.line else ""
        message = f"{where}{quoted(self.asset.path)} {error.message}"
        return self.finding("bad-picture", message, error.hint)

    def over_budget(self, limit: str) -> Finding:
        message = f"with {quoted(self.asset.path)}, the deck's pictures pass the limit of {limit}"
        hint = "scale photos down to 1,500 pixels, and export SVGs that use filters as PNGs"
        return self.finding("bad-picture", f"{message} in all", hint)


class Pictures:
    """A faulty picture is reported where it is first named, and its cards go without it."""

    def __init__(
        self, files: Files, named: Iterable[tuple[Entry, Asset]], fonts: Fonts | None = None
    ) -> None:
        """`fonts` are the deck's, for live text in an SVG."""
        self.findings: list[Finding] = []
        self._pictures: dict[Asset | None, Picture] = {}
        self._namings: dict[Asset, list[_Naming]] = {}
        self._uses: dict[Source, list[_Naming]] = {}
        self._work = 0
        for entry, asset in named:
            self._namings.setdefault(asset, []).append(_Naming(entry, asset))
        # Headers come first, so that a deck of too many pixels is refused before any is decoded.
        opened = self._opened(files, fonts)
        slow = [asset for asset, picture in opened.items() if picture.rasters]
        self._pictures |= {asset: each for asset, each in opened.items() if not each.rasters}
        outcomes = in_threads(_verified, (opened[asset] for asset in slow)) if slow else iter(())
        for asset, outcome in zip(slow, outcomes, strict=True):
            if isinstance(outcome, PictureError):
                self.findings.append(self._namings[asset][0].fault(outcome))
            else:
                self._pictures[asset] = opened[asset]
                for raster in opened[asset].rasters:
                    self._uses.setdefault(raster.source, []).extend(self._namings[asset])
            if self._is_spent(asset, outcome):
                break

    def __getitem__(self, asset: Asset | None) -> Picture | None:
        return self._pictures.get(asset)

    def findings_on(self, cards: Sequence[Card]) -> list[Finding]:
        """What shows only on the finished faces, where each picture has its size and its tint."""
        if not self._uses:
            return []
        resolutions = Resolutions()
        coarsest: dict[Asset, tuple[float, _Naming]] = {}
        for card in cards:
            for face in filter(None, (card.front, card.back)):
                for raster, size in resolutions.note(face.items).items():
                    if namings := self._uses.get(raster.source):
                        own = (each for each in namings if each.entry.id == card.id)
                        naming, dot = next(own, namings[0]), size * raster.coarseness
                        if dot > coarsest.get(naming.asset, (0,))[0]:
                            coarsest[naming.asset] = dot, naming
        blurred = (_low_resolution(naming, INCH / dot) for dot, naming in coarsest.values())
        return [*filter(None, blurred), *self._undrawable(resolutions.pixels())]

    def _opened(self, files: Files, fonts: Fonts | None) -> dict[Asset, Picture]:
        opened, length = {}, 0
        for asset, (naming, *_) in self._namings.items():
            read, work = partial(files.read, asset.path, limits.PICTURE_BYTES), 0
            try:
                length += len(data := read())
                opened[asset] = read_picture(data, fonts, read)
                work = opened[asset].work
            except FileError as error:
                self.findings.append(naming.finding("bad-picture", error.message, error.hint))
            except PictureError as error:
                self.findings.append(naming.fault(error))
                work = error.work
            if length > limits.DECK_PICTURE_BYTES:
                limit = f"{limits.DECK_PICTURE_BYTES // limits.MIB:,} MiB"
                self.findings.append(naming.over_budget(limit))
                return {}
            if self._is_spent(asset, work):
                return {}
        return opened

    def _is_spent(self, asset: Asset, cost: int | PictureError) -> bool:
        self._work += cost if isinstance(cost, int) else cost.work
        if self._work > limits.DECK_PICTURE_WORK:
            self.findings.append(self._namings[asset][0].over_budget(_WORK_LIMIT))
        return self._work > limits.DECK_PICTURE_WORK

    def _undrawable(self, sizes: dict[Raster, Pixels]) -> Iterator[Finding]:
        """An SVG that goes as pixels is drawn anew for each tint, and for a card that is large."""
        shown = [(raster, size) for raster, size in sizes.items() if raster.source in self._uses]
        work = self._work
        for (raster, _), outcome in zip(shown, in_threads(_redrawn, shown), strict=True):
            naming = self._uses[raster.source][0]
            if isinstance(outcome, PictureError):
                yield naming.fault(outcome)
            work += outcome if isinstance(outcome, int) else outcome.work
            if work > limits.DECK_PICTURE_WORK >= self._work:
                yield naming.over_budget(_WORK_LIMIT)
            if work > limits.DECK_PICTURE_WORK:
                return


_WORK_LIMIT = f"{limits.DECK_PICTURE_WORK:,} pixels"


def _verified(picture: Picture) -> int | PictureError:
    try:
        return sum(raster.source.verify(None, None) for raster in picture.rasters)
    except PictureError as error:
        return error


def _redrawn(shown: tuple[Raster, Pixels]) -> int | PictureError:
    raster, size = shown
    try:
        return raster.source.verify(size, raster.tint)
    except PictureError as error:
        return error


def _low_resolution(naming: _Naming, dpi: float) -> Finding | None:
    if round(dpi) >= LOWEST_DPI:
        return None
    return naming.finding(
        "low-resolution",
        f"{quoted(naming.asset.path)} prints at {round(dpi)} dpi, and will look blurred"
        f" below {LOWEST_DPI}",
        f"for a sharp {PRINT_DPI} dpi, use a picture with {PRINT_DPI / dpi:.1f} times as many"
        " pixels each way",
    )


def named_pictures(deck: Deck) -> Iterator[tuple[Entry, Asset]]:
    for trait in deck.traits:
        for art in trait.art.values():
            yield from ((trait, asset) for asset in (art.layer, art.icon) if asset)
    yield from ((character, character.art) for character in deck.characters if character.art)
