"""Draws the one card that a draft shows, at once, however large the deck is."""

from contextlib import suppress
from dataclasses import replace

from deckproof.cards.canvas import Card
from deckproof.cards.layout import lay_out_card
from deckproof.content.editions import Choice
from deckproof.content.load import load
from deckproof.content.model import Deck, Entry, Rule
from deckproof.graphics.svg import SvgPainter
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.pipeline import Review
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge
from deckproof.sources.files import Files
from deckproof.sources.yaml_edit_tree import Data
from deckproof.sources.yaml_edit_values import inline
from deckproof.studio.bench import judged
from deckproof.studio.editing.changes import apply
from deckproof.studio.editing.documents import MAPPINGS, WHOLES, Documents, Stored
from deckproof.studio.editing.drafts import Draft
from deckproof.studio.guides import guides
from deckproof.studio.live import Live

_FIRST_CLUE = "clue-1-1"


def draft_card(
    live: Live, draft: Draft, kind: Kind, sample: str, language: str
) -> dict[str, object]:
    """A draft that is no card is shown on the card of that `kind` whose id is `sample`."""
    shown, documents = live.revisions.newest.snapshot.shown, Documents(live.content)
    (applied,) = apply(documents, [draft])
    holder = Kind.WORD if kind is Kind.CLUE else kind
    entry: Stored | None = applied.entry
    if draft.section != holder:
        entry = documents.find(holder, sample) or next(iter(documents.entries(holder)), None)
    chosen = shown.deck.settings.language if any(live.choice) else None
    small = _deck_of_one(live, documents, entry, language or chosen)
    own = small.entries(holder)
    name = documents.id_of(holder, 0, entry.value) if entry else sample
    card = next((it for it in own if it.id == name), None if entry else next(iter(own), None))
    if card is None and draft.section != holder and _has_same_traits(small, shown.deck):
        card = next(iter(shown.deck.entries(holder)), None)
    if card is None:
        return {}
    deck = _among_the_others(small, shown.deck, holder, card, draft.id or card.id)
    name = _FIRST_CLUE if kind is Kind.CLUE else card.id
    drawn = lay_out_card(deck, kind, name, _judge(deck, card, shown))
    return _painted(drawn, deck.settings.language) if drawn else {}


def _deck_of_one(
    live: Live, documents: Documents, entry: Stored | None, language: str | None
) -> Deck:
    """The real loader reads it, from a file that has every section but the other cards."""
    data: dict[str, Data] = {name: documents.entries(name)[0].value for name in WHOLES}
    data |= {name: {it.id: it.value for it in documents.entries(name)} for name in MAPPINGS}
    data |= {"editions": {}, "sheets": [it.value for it in documents.entries("sheets")]}
    if entry:
        data[entry.section] = [entry.value]
    first, *others = documents.paths() or [live.content]
    text = inline({section: part for section, part in data.items() if part})
    unsaved = {first: text.encode(), **dict.fromkeys(others, b"")}
    return load(Files(live.content, unsaved), Choice(None, language)).value.deck


def _among_the_others(small: Deck, whole: Deck, kind: Kind, card: Entry, old_id: str) -> Deck:
    """A card's look may depend on the rest, as its number does."""
    entries = {each.value: whole.entries(each) for each in WRITTEN_KINDS}
    if not _has_same_traits(small, whole):
        entries[Kind.CHARACTER] = small.characters
    cards = list(entries[kind])
    place = next((at for at, it in enumerate(cards) if it.id in (old_id, card.id)), len(cards))
    if isinstance(card, Rule) and isinstance(old := next(iter(cards[place:]), None), Rule):
        card = replace(card, pictured=old.pictured)
    cards[place : place + 1] = [card]
    return replace(small, **entries | {kind.value: tuple(cards)})  # type: ignore[arg-type]


def _has_same_traits(one: Deck, other: Deck) -> bool:
    ours, theirs = ([(it.id, it.type, it.values) for it in deck.traits] for deck in (one, other))
    return ours == theirs


def _judge(deck: Deck, entry: Entry, shown: Review) -> Judge | None:
    """A rule card pictures its example only while the characters are those that were proved."""
    if isinstance(entry, Rule) and deck.characters == shown.deck.characters:
        with suppress(PredicateError):
            return judged(shown, entry.predicate)
    return None


def _painted(card: Card, language: str) -> dict[str, object]:
    painter = SvgPainter(language)
    faces = [painter.face(face) for face in (card.front, card.back) if face]
    return {
        "faces": faces,
        "parts": "".join(painter.parts()),
        "css": painter.css(),
        "guides": guides(card),
    }
