"""Every card as a tile: its face, and a caption that the search reads."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from deckproof.cards.canvas import Card
from deckproof.cards.design import CACHED_CARDS
from deckproof.content.model import Character, Entry, Rule, Trait, Word
from deckproof.findings import Finding
from deckproof.kinds import Kind
from deckproof.pipeline import Review
from deckproof.studio.macros import macros
from deckproof.studio.painter import Painter
from deckproof.studio.search import Searched, searched

KINDS = {kind: kind.title() if kind.main_key else f"{kind.noun.title()} cards" for kind in Kind}
"""Each kind's heading."""


class Caption(NamedTuple):
    name: str
    detail: str = ""
    more: str = ""
    """Shown only when the card is enlarged."""
    searched: Searched = Searched()
    entries: tuple[str, ...] = ()
    """Their ids. A word card may carry two."""


def tiles(review: Review, kind: Kind, painter: Painter, has_bench: bool) -> list[str]:
    """A heading, the fronts, and then each back that differs."""
    cards = [card for card in review.cards if card.kind == kind]
    if not cards:
        return []
    entries = {entry.id: entry for entry in review.deck.entries(kind)}
    backs = list(dict.fromkeys(painter.face(card.back) for card in cards if card.back))
    traits = {trait.id: trait for trait in review.deck.traits}
    pieces = [macros("cards").heading(KINDS[kind], len(cards))]
    for card, severity in zip(cards, _severities(cards, entries, review.findings), strict=True):
        own = [entries[name] for name in card.entries]
        caption = _caption(own, card, traits)
        back = backs.index(painter.face(card.back)) if card.back else None
        is_rule = has_bench and kind == Kind.RULE
        pieces.append(_tile(painter.face(card.front), card.id, caption, back, severity, is_rule))
    return pieces + [macros("cards").back(face, KINDS[kind]) for face in backs]


def is_about(finding: Finding, entry: Entry) -> bool:
    """A rule and a word may share an id, so the place must agree too."""
    places = entry.places.values() if finding.subject == entry.id else ()
    at = finding.place
    return any(at.file == own.file and own.line <= at.line <= own.end_line for own in places)


def trait_summary(character: Character) -> str:
    words = []
    for trait, value in character.traits.items():
        if isinstance(value, bool):
            words += [trait] if value else []
        elif isinstance(value, int):
            words.append(f"{trait}\N{NO-BREAK SPACE}{value}")
        else:
            words += [value] if isinstance(value, str) else value
    return " · ".join(words)


@lru_cache(maxsize=4 * CACHED_CARDS)
def _tile(
    face: Markup, card: str, caption: Caption, back: int | None, severity: str, is_rule: bool
) -> str:
    return str(macros("cards").tile(face, card, caption, back, severity, is_rule))


def _severities(
    cards: Sequence[Card], entries: dict[str, Entry], findings: Sequence[Finding]
) -> Iterator[str]:
    worst: dict[str, str] = {}
    for finding in findings:
        entry = entries.get(finding.subject or "")
        if entry and is_about(finding, entry) and worst.get(entry.id) != "error":
            worst[entry.id] = finding.severity
    for card in cards:
        found = {worst.get(name) for name in card.entries}
        yield next((severity for severity in ("error", "warning") if severity in found), "")


def _caption(entries: Sequence[Entry], card: Card, traits: Mapping[str, Trait]) -> Caption:
    match entries:
        case [Character() as entry]:
            caption = Caption(entry.name, more=trait_summary(entry))
        case [Rule() as rule]:
            level = f" ({rule.level})" if rule.level else ""
            caption = Caption(rule.id, rule.predicate, rule.text + level)
        case [Word(), *_]:
            words = [word for word in entries if isinstance(word, Word)]
            clues = " · ".join(clue for word in words for clue in word.clues)
            caption = Caption(" / ".join(word.word for word in words), clues)
        case _:
            return Caption(card.id)
    found = Searched(*map("".join, zip(*(searched(it, traits) for it in entries), strict=True)))
    return caption._replace(searched=found, entries=tuple(entry.id for entry in entries))
