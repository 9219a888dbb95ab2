"""Each finding as a note beside the cards: its source line, its hint and its witness."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding
from deckproof.findings.formats.excerpt import excerpt
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.studio.macros import bench_link, macros
from deckproof.studio.painter import Painter
from deckproof.studio.snapshot import Snapshot
from deckproof.studio.tiles import is_about


class Subject(NamedTuple):
    section: str
    id: str
    name: str


def notes(snapshot: Snapshot, painter: Painter, has_bench: bool) -> Iterator[str]:
    """Errors come first. Files are named from the content folder, wherever that is."""
    if snapshot.failure:
        yield macros("findings").failure(snapshot.failure)
        return
    latest, shown = snapshot.latest, snapshot.shown
    lines = {file: source.split("\n") for file, source in latest.sources.items()}
    fronts = {card.id: card.front for card in shown.cards if card.kind == Kind.CHARACTER}
    subject_of = subjects(latest.deck)
    for finding in sorted(latest.findings, key=lambda finding: finding.severity != "error"):
        subject = subject_of(finding)
        is_triable = has_bench and fronts and subject.section == Kind.RULE
        yield macros("findings").note(
            finding,
            subject=subject,
            message=without_folder(finding.message, latest.deck),
            file=finding.place.file.removeprefix(_folder(latest.deck)),
            excerpt=excerpt(finding, lines.get(finding.place.file, [])),
            faces=[painter.face(fronts[card], True) for card in plays(finding) if card in fronts],
            link=bench_link(subject.id, None, plays(finding)) if is_triable else None,
            is_served=has_bench,
        )


def subjects(deck: Deck) -> Callable[[Finding], Subject]:
    """Tells which entry a finding is about. One that did not load has only its id."""
    by_id: dict[str | None, list[tuple[Subject, Entry]]] = {}
    names = deck.printed_names()
    for kind in WRITTEN_KINDS:
        for entry in deck.entries(kind):
            name = f"{kind.noun.title()}: {names[kind, entry.id]}"
            by_id.setdefault(entry.id, []).append((Subject(kind, entry.id, name), entry))
    for trait in deck.traits:
        subject = Subject("traits", trait.id, f"Trait: {trait.id}")
        by_id.setdefault(trait.id, []).append((subject, trait))

    def subject_of(finding: Finding) -> Subject:
        known = (it for it, entry in by_id.get(finding.subject, ()) if is_about(finding, entry))
        return next(known, Subject("", finding.subject or "", finding.subject or ""))

    return subject_of


def without_folder(message: str, deck: Deck) -> str:
    return message.replace(f" of {_folder(deck)}", " of ")


def plays(finding: Finding) -> list[str]:
    witness = finding.witness
    return [*witness.line, *filter(None, [witness.card])] if witness else []


def _folder(deck: Deck) -> str:
    return (deck.files.folder / "_").as_posix().removesuffix("_")
