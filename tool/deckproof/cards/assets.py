"""Opens every picture that the content names."""

from collections.abc import Iterator

from deckproof.content.assets import AssetError
from deckproof.content.look import Asset
from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding
from deckproof.graphics.pictures import Picture, load_picture


class Gallery:
    """A faulty picture is reported where it is first named, and its cards go without it."""

    def __init__(self, deck: Deck) -> None:
        self.findings: list[Finding] = []
        self._pictures: dict[Asset | None, Picture | None] = {None: None}
        for entry, asset in named_pictures(deck):
            if asset not in self._pictures:
                self._pictures[asset] = self._load(deck, entry, asset)

    def __getitem__(self, asset: Asset | None) -> Picture | None:
        return self._pictures[asset]

    def _load(self, deck: Deck, entry: Entry, asset: Asset) -> Picture | None:
        try:
            return load_picture(deck.folder, asset)
        except AssetError as error:
            self.findings.append(
                Finding("bad-picture", error.message, error.hint, asset.place, subject=entry.id)
            )
            return None


def named_pictures(deck: Deck) -> Iterator[tuple[Entry, Asset]]:
    for trait in deck.traits:
        for art in trait.art.values():
            yield from ((trait, asset) for asset in (art.layer, art.icon) if asset)
    yield from ((character, character.art) for character in deck.characters if character.art)
