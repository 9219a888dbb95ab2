"""Each finding as a note beside the cards: its source line, its hint and its witness."""

from collections.abc import Iterator

from deckproof.content.model import Rule
from deckproof.findings import Finding
from deckproof.findings.formats.text import excerpt
from deckproof.kinds import Kind
from deckproof.pipeline import Review
from deckproof.studio.macros import bench_link, macros
from deckproof.studio.painter import Painter
from deckproof.studio.snapshot import Snapshot
from deckproof.studio.tiles import is_about


def notes(snapshot: Snapshot, painter: Painter, has_bench: bool) -> Iterator[str]:
    """Errors come first. Files are named from the content folder, wherever that is."""
    if snapshot.failure:
        yield macros("findings").failure(snapshot.failure)
        return
    latest, shown = snapshot.latest, snapshot.shown
    lines = {file: source.split("\n") for file, source in latest.sources.items()}
    rules = {rule.id: rule for rule in latest.deck.rules}
    fronts = {card.id: card.front for card in shown.cards if card.kind == Kind.CHARACTER}
    folder = (latest.deck.files.folder / "_").as_posix().removesuffix("_")
    for finding in sorted(latest.findings, key=lambda finding: finding.severity != "error"):
        place, rule = finding.place, rules.get(finding.subject or "")
        source = lines.get(place.file, [])[place.line - 1 : place.line]
        is_triable = has_bench and fronts and rule and is_about(finding, rule)
        yield macros("findings").note(
            finding,
            message=finding.message.replace(f" of {folder}", " of "),
            file=place.file.removeprefix(folder),
            excerpt=excerpt(source[0].removesuffix("\r"), place) if source else None,
            faces=[painter.face(fronts[card], True) for card in _plays(finding) if card in fronts],
            link=_link(finding, rule, shown) if rule and is_triable else None,
        )


def _plays(finding: Finding) -> list[str]:
    witness = finding.witness
    return [*witness.line, *filter(None, [witness.card])] if witness else []


def _link(finding: Finding, rule: Rule, shown: Review) -> str:
    """The bench knows the last good deck, so a predicate that is newer travels in the link."""
    known = any(old.id == rule.id and old.predicate == rule.predicate for old in shown.deck.rules)
    return bench_link(rule.id, None if known else rule.predicate, _plays(finding))
