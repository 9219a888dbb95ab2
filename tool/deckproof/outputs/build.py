"""Makes the files of a build in memory, so that they can be written all together or not at all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from deckproof.cards.layout import PartLayout, kit_for, lay_out, printed_title
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.checks.review import Review
from deckproof.graphics import pdf
from deckproof.graphics.drawing import Card, Face
from deckproof.outputs.deck_json import deck_bytes, deck_document, reader_bytes
from deckproof.outputs.digest import Digests, digests
from deckproof.outputs.printing.booklet import booklet, by_kind
from deckproof.outputs.printing.calibration import calibration
from deckproof.outputs.printing.extras.box import CARD_KINDS, games_of
from deckproof.outputs.printing.imposition import impose
from deckproof.outputs.printing.options import Printing
from deckproof.outputs.selection import Selection
from deckproof.parallel import meanwhile
from deckproof.progress import Progress
from deckproof.rules.cardset import mask

CALIBRATION = "calibration.pdf"
GAME_PDFS = {game: f"{game}.pdf" for game in CARD_KINDS}


@dataclass(frozen=True)
class Order:
    style: Style
    printing: Printing
    selection: Selection
    calibration: bool


@dataclass(frozen=True)
class Printout:
    """What one PDF holds."""

    pages: int
    cards: Mapping[str, int]
    has_extras: bool = False


@dataclass(frozen=True)
class Build:
    files: Mapping[str, bytes]
    printouts: Mapping[str, Printout]
    retired: Sequence[str]
    """Cards that an earlier build printed, and that the deck no longer has."""
    replaced: Sequence[str]


_Pdfs = dict[str, tuple[bytes, Printout]]


def build(review: Review, order: Order, progress: Progress) -> Build:
    """`review` was made in the order's style, and found no error."""
    press, selection = _Press(review, order, progress), order.selection
    games = games_of(review.deck)
    # Only a reprint needs the digests before it can start.
    looks = {} if selection.printed is None else press.looks_beside(selection.printed)
    picked = selection.pick(review.deck, review.cards, looks)
    with meanwhile(lambda: (press.deck_json(), press.pdfs(games[1:], picked))) as the_rest:
        pdfs = press.pdfs(games[:1], picked)
        deck_json, later_pdfs = the_rest()
    files = {"deck.json": deck_json, "deck.mjs": reader_bytes()}
    pdfs |= later_pdfs
    if order.calibration:
        pdfs |= press.calibration()
    return Build(
        files | {name: data for name, (data, _) in pdfs.items()},
        {name: printout for name, (_, printout) in pdfs.items()},
        selection.retired(looks),
        selection.replaced(looks),
    )


class _Press:
    """Makes each file by itself, so that several can be made at once."""

    def __init__(self, review: Review, order: Order, progress: Progress) -> None:
        self._review, self._order, self._progress = review, order, progress
        self._deck = review.deck
        self._kit = kit_for(review.deck, order.style)[0]

    @cached_property
    def looks(self) -> Digests:
        """deck.json depends on the content alone, so its digests are of the deck's own style."""
        if self._order.style == DEFAULT_STYLE:
            return digests(self._review.cards)
        return digests(lay_out(self._deck, self._review.judges).cards)

    def looks_beside(self, printed: Mapping[str, Mapping[str, str]]) -> Digests:
        """A printed rule card is still right if it merely lacks a new or edited character."""
        old_cast, old_rules = printed.get("characters", {}), printed.get("rules", {})
        cast = enumerate(self.looks.get("characters", {}).items())
        newcomers = mask(place for place, (name, look) in cast if old_cast.get(name) != look)
        if not newcomers:
            return self.looks
        layout = PartLayout(self._deck, DEFAULT_STYLE).completed(self._review.judges, newcomers)
        without = digests(card for card in layout.cards if card.kind == "rules").get("rules", {})
        kept = {name: look for name, look in without.items() if old_rules.get(name) == look}
        return self.looks | {"rules": self.looks.get("rules", {}) | kept}

    def deck_json(self) -> bytes:
        return deck_bytes(deck_document(self._deck, self._review.judges, self.looks))

    def pdfs(self, games: Sequence[str], picked: Sequence[Card]) -> _Pdfs:
        made = {}
        for game in games:
            cards = [card for card in picked if card.kind in CARD_KINDS[game]]
            if pages := self._pages(game, cards):
                title = f"{self._kit.phrases.say(game)} · {self._deck.settings.title}"
                counts = Counter(card.kind for card in cards)
                printout = Printout(len(pages), counts, self._order.selection.has_extras)
                made[GAME_PDFS[game]] = self._drawn(GAME_PDFS[game], title, pages), printout
        return made

    def calibration(self) -> _Pdfs:
        pages = calibration(self._kit, self._order.printing)
        data = self._drawn(CALIBRATION, "Calibration", pages)
        return {CALIBRATION: (data, Printout(len(pages), {}))}

    def _pages(self, game: str, cards: Sequence[Card]) -> Sequence[Face]:
        printing, selection = self._order.printing, self._order.selection
        if selection.has_extras:
            return booklet(game, cards, printing, self._kit, printed_title(self._deck))
        return list(impose(cards, printing)) if selection.is_reprint else by_kind(cards, printing)

    def _drawn(self, name: str, title: str, pages: Sequence[Face]) -> bytes:
        printing = self._order.printing
        return pdf.render(
            self._progress(pages, f"Drawing {name}"),
            title=title,
            language=self._deck.settings.language,
            duplex=printing.flip if printing.duplex else None,
        )
