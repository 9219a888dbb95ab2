"""Reads the content again on every save, and publishes the page."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from deckproof.checks.review import Review, review_content
from deckproof.content.load import load
from deckproof.failure import Failure
from deckproof.studio.editions import Editions
from deckproof.studio.page import page_of
from deckproof.studio.painter import Painter
from deckproof.studio.reading import Reading
from deckproof.studio.watching import Watch


def redraws(content: Path, editions: Editions) -> Iterator[Reading]:
    """Each reading once it is published: the first at once, and then one for each save."""
    watch = Watch(content)
    first = _review(content, watch, None)
    reading, painter = Reading(first, first), Painter(first.deck.settings.language)
    while True:
        if not painter.suits(reading.shown):
            painter = Painter(reading.shown.deck.settings.language)
        editions.publish(page_of(reading, painter, has_bench=True), reading.shown)
        yield reading
        watch.wait()
        watch = Watch(content)
        try:
            reading = reading.followed_by(_review(content, watch, reading.shown))
        except Failure as failure:
            reading = replace(reading, failure=failure)
        except OSError as error:
            cause = Failure(f"cannot read `{error.filename}`: {error.strerror}", "save again")
            reading = replace(reading, failure=cause)


def _review(content: Path, watch: Watch, earlier: Review | None) -> Review:
    loaded = load(content)
    watch.add_assets(loaded.deck)
    return review_content(loaded, earlier=earlier)
