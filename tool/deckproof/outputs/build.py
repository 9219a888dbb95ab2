"""Makes the files of a build in memory, so that they can be written all together or not at all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from deckproof.cards.canvas import Card
from deckproof.cards.layout import design_for
from deckproof.cards.style import DEFAULT_STYLE
from deckproof.cards.templates.blanks import printed_title
from deckproof.graphics import pdf
from deckproof.graphics.drawing import Face
from deckproof.kinds import GAME_KINDS, Kind
from deckproof.outputs.build_options import BuildOptions
from deckproof.outputs.deck_json import deck_bytes, deck_document, reader_bytes
from deckproof.outputs.digest import Digests, digests
from deckproof.outputs.expansion import printed_cards
from deckproof.outputs.printing.booklet import booklet, by_kind
from deckproof.outputs.printing.calibration import calibration
from deckproof.outputs.printing.imposition import impose
from deckproof.parallel import in_background
from deckproof.progress import Progress
from deckproof.rules.cardset import mask
from deckproof.rules.proofs.deck_proofs import Proofs

CALIBRATION = "calibration.pdf"
GAME_PDFS = {game: f"{game}.pdf" for game in GAME_KINDS}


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


def build(
    proofs: Proofs, cards: Sequence[Card], options: BuildOptions, progress: Progress
) -> Build:
    """The cards are those that the deck prints, in the options' style. The deck has no error."""
    builder, selection = _Builder(proofs, cards, options, progress), options.selection
    games = proofs.deck.games()
    # Only a reprint needs the digests before it can start.
    looks = {} if selection.printed is None else builder.looks_beside(selection.printed)
    picked = selection.pick(proofs.deck, cards, looks)
    with in_background(lambda: (builder.deck_json(), builder.pdfs(games[1:], picked))) as the_rest:
        pdfs = builder.pdfs(games[:1], picked)
        deck_json, later_pdfs = the_rest()
    files = {"deck.json": deck_json, "deck.mjs": reader_bytes()}
    pdfs |= later_pdfs
    if options.calibration:
        pdfs |= builder.calibration()
    return Build(
        files | {name: data for name, (data, _) in pdfs.items()},
        {name: printout for name, (_, printout) in pdfs.items()},
        selection.retired(looks),
        selection.replaced(looks),
    )


class _Builder:
    """Makes each file by itself, so that several can be made at once."""

    def __init__(
        self, proofs: Proofs, cards: Sequence[Card], options: BuildOptions, progress: Progress
    ) -> None:
        self._cards, self._options, self._progress = cards, options, progress
        self._deck, self._judges = proofs.deck, proofs.judges
        self._design = design_for(proofs.deck, options.style)[0]
        self._has_extras = options.selection.has_extras(proofs.deck)

    @cached_property
    def looks(self) -> Digests:
        """deck.json depends on the content alone, so its digests are of the deck's own style."""
        if self._options.style == DEFAULT_STYLE:
            return digests(self._cards)
        return digests(printed_cards(self._deck, DEFAULT_STYLE, self._judges))

    def looks_beside(self, printed: Mapping[str, Mapping[str, str]]) -> Digests:
        """A printed rule card is still right if it merely lacks a new or edited character."""
        old_cast, old_rules = printed.get(Kind.CHARACTER, {}), printed.get(Kind.RULE, {})
        new_cast, cast = self.looks.get(Kind.CHARACTER, {}), enumerate(self._deck.characters)
        newcomers = mask(at for at, it in cast if old_cast.get(it.id) != new_cast.get(it.id))
        if not newcomers:
            return self.looks
        cards = printed_cards(self._deck, DEFAULT_STYLE, self._judges, newcomers)
        without = digests(card for card in cards if card.kind == Kind.RULE).get(Kind.RULE, {})
        kept = {name: look for name, look in without.items() if old_rules.get(name) == look}
        return self.looks | {Kind.RULE: self.looks.get(Kind.RULE, {}) | kept}

    def deck_json(self) -> bytes:
        return deck_bytes(deck_document(self._deck, self._judges, self.looks))

    def pdfs(self, games: Sequence[str], picked: Sequence[Card]) -> _Pdfs:
        made = {}
        for game in games:
            cards = [card for card in picked if card.kind in GAME_KINDS[game]]
            if pages := self._pages(game, cards):
                title = f"{self._design.phrases.say(game)} · {self._deck.settings.title}"
                counts = Counter(card.kind for card in cards)
                printout = Printout(len(pages), counts, self._has_extras)
                made[GAME_PDFS[game]] = self._drawn(GAME_PDFS[game], title, pages), printout
        return made

    def calibration(self) -> _Pdfs:
        pages = calibration(self._design, self._options.printing)
        data = self._drawn(CALIBRATION, "Calibration", pages)
        return {CALIBRATION: (data, Printout(len(pages), {}))}

    def _pages(self, game: str, cards: Sequence[Card]) -> Sequence[Face]:
        printing, selection = self._options.printing, self._options.selection
        if self._has_extras:
            back = next((card.back for card in self._cards if card.kind == Kind.RULE), None)
            return booklet(game, cards, printing, self._design, printed_title(self._deck), back)
        return list(impose(cards, printing)) if selection.is_reprint else by_kind(cards, printing)

    def _drawn(self, name: str, title: str, pages: Sequence[Face]) -> bytes:
        printing = self._options.printing
        return pdf.render(
            self._progress(pages, f"Drawing {name}"),
            title=title,
            language=self._deck.settings.language,
            duplex=printing.flip if printing.duplex else None,
        )
