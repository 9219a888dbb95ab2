"""What the preview answers. None of it writes a file."""

from collections.abc import Callable, Sequence

from deckproof.content.editions import Choice
from deckproof.failure import Failure
from deckproof.studio.bench import bench_answer
from deckproof.studio.guides import guides
from deckproof.studio.live import Live
from deckproof.studio.macros import SHARED_SCRIPTS, SHARED_STYLES, macros, static_text, typeface_css
from deckproof.studio.messages import (
    Answer,
    Request,
    Routes,
    json_answer,
    part,
    text_answer,
    wrong_request,
)

STYLES = (*SHARED_STYLES, "bench.css", "table.css", "guides.css")
SCRIPTS = (*SHARED_SCRIPTS, "bench.js", "live.js", "guides.js")
_WAIT_SECONDS = 25


def preview_routes(live: Live) -> Routes:
    revisions = live.revisions

    def changes(request: Request) -> Answer:
        return json_answer(revisions.changes(request.get("after"), _WAIT_SECONDS))

    def bench(request: Request) -> Answer:
        return json_answer(bench_answer(revisions.newest.snapshot, request.query))

    def card_guides(request: Request) -> Answer:
        wanted = request.get("kind"), request.get("card")
        for card in revisions.newest.snapshot.shown.cards:
            if (card.kind, card.id) == wanted:
                return json_answer(guides(card))
        raise Failure("that card is no longer in the deck", "reload the page")

    def choose(request: Request) -> Answer:
        data, content = request.json(), revisions.newest.snapshot.shown.proofs.content
        edition, language = (part(data, key, str, "") or None for key in Choice._fields)
        if edition not in (None, *content.editions) or language not in (None, *content.languages):
            raise wrong_request()
        live.choice = Choice(edition, language)
        return json_answer({})

    return {
        ("GET", ""): lambda _: page_answer(live, STYLES, SCRIPTS, is_studio=False),
        ("GET", "changes"): changes,
        ("GET", "bench"): bench,
        ("GET", "guides"): card_guides,
        ("POST", "choice"): choose,
        ("GET", "fonts.css"): lambda _: text_answer("text/css", typeface_css()),
        ("GET", "faces.css"): lambda _: text_answer("text/css", revisions.newest.page.css),
        **static_routes([*STYLES, *SCRIPTS]),
    }


def page_answer(
    live: Live, styles: Sequence[str], scripts: Sequence[str], is_studio: bool
) -> Answer:
    revision = live.revisions.newest
    head = macros("page").served_head(revision.id, [*styles, "fonts.css", "faces.css"], scripts)
    bench = macros("bench").bench(revision.page)
    return text_answer("text/html", revision.page.html(head, bench, is_studio))


def static_routes(names: Sequence[str]) -> Routes:
    """Only the page's own files are read from the disk, and only by these names."""

    def route(name: str) -> Callable[[Request], Answer]:
        media_type = "text/css" if name.endswith(".css") else "text/javascript"
        return lambda _: text_answer(media_type, static_text(name))

    return {("GET", name): route(name) for name in names}
