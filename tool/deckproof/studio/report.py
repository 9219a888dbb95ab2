"""The cards, findings and charts as one HTML file that needs no other."""

from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup

from deckproof.pipeline import Review
from deckproof.studio.macros import (
    SHARED_SCRIPTS,
    SHARED_STYLES,
    encoded,
    macros,
    static_text,
    typeface_css,
)
from deckproof.studio.page import page_of
from deckproof.studio.painter import Painter
from deckproof.studio.snapshot import Snapshot


def report(review: Review) -> bytes:
    page = page_of(
        Snapshot(review, review), Painter(review.deck.settings.language), has_bench=False
    )
    style = "".join([*map(static_text, SHARED_STYLES), typeface_css(), page.css])
    scripts = [static_text(name) for name in SHARED_SCRIPTS]
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; "
        f"script-src {' '.join(map(_digest, scripts))}; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )
    head = macros("page").report_head(policy, Markup(style), map(Markup, scripts))
    return encoded(page.html(head))


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
