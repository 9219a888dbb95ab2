"""The page that the preview and the report share, as regions that can be redrawn in pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from deckproof.studio.bench import bench_regions
from deckproof.studio.charts import charts
from deckproof.studio.macros import macros
from deckproof.studio.notes import notes
from deckproof.studio.painter import Painter
from deckproof.studio.snapshot import Snapshot
from deckproof.studio.tiles import KINDS, tiles


@dataclass(frozen=True)
class Page:
    title: str
    language: str
    regions: Mapping[str, Sequence[str]]
    """The children of each element that has a `data-region`. Each piece is one element."""
    css: str
    """What the faces need, their fonts above all."""

    def html(self, head: Markup, bench: Markup | None = None, is_studio: bool = False) -> str:
        return str(macros("page").page(self, head, bench, is_studio, KINDS))

    def region(self, name: str) -> Markup:
        return Markup("".join(self.regions[name]))


def page_of(snapshot: Snapshot, painter: Painter, has_bench: bool) -> Page:
    shown = snapshot.shown
    title = shown.deck.settings.title
    regions: dict[str, Sequence[str]] = {
        "title": [macros("page").title(title, len(shown.cards), shown.proofs.content.choice)],
        "status": [macros("findings").status(snapshot)],
        "notice": [macros("findings").notice(snapshot)],
        "findings-heading": [macros("findings").heading(snapshot)],
        "findings": list(notes(snapshot, painter, has_bench)),
        **{kind: tiles(shown, kind, painter, has_bench) for kind in KINDS},
        **charts(shown, has_bench),
    }
    if has_bench:
        regions |= bench_regions(shown, painter)
        regions["choice"] = [macros("page").choice(shown.proofs.content)]
    return Page(
        title, shown.deck.settings.language, {"parts": painter.parts(), **regions}, painter.css()
    )
