"""The page's own HTML, styles and scripts. Every value is escaped, unless it is `Markup`."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from deckproof import __version__
from deckproof.graphics.text.font import built_in
from deckproof.wording import count, percent


def bench_link(rule: str = "", predicate: str | None = None, cards: Iterable[str] = ()) -> str:
    """The bench keeps all its state in the address, so that a plain link can set it up."""
    typed = [] if predicate is None else [("predicate", predicate)]
    query = [("rule", rule), *typed, *(("card", card) for card in cards)]
    return f"#bench?{urlencode(query, errors='replace')}"


def _prose(message: str) -> Markup:
    """A message, with what it has in backticks set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code><bdi>\1</bdi></code>", str(escape(message))))


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "html"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters |= {"prose": _prose, "percent": percent, "counted": count}
_ENVIRONMENT.globals |= {"bench_link": bench_link, "version": __version__}


def macros(template: str) -> Any:
    """Each macro of the template, as a function that returns `Markup`."""
    return _ENVIRONMENT.get_template(f"{template}.html").module


def encoded(text: str) -> bytes:
    """A file's name may hold bytes that are no letters."""
    return text.encode(errors="backslashreplace")


STATIC = Path(__file__).parent / "static"
SHARED_STYLES = ("base.css", "page.css", "cards.css", "findings.css", "charts.css")
SHARED_SCRIPTS = ("views.js", "search.js", "cards.js", "grids.js")
_LETTERS = [*map(chr, range(0x20, 0x180)), *"–—‘’“”…→↔"]


def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@cache
def typeface_css() -> str:
    return "".join(
        f"@font-face{{font-family:Deckproof;font-weight:{weight};src:url(data:font/ttf;base64,"
        f"{b64encode(built_in(is_bold).with_letters(_LETTERS)).decode()})}}"
        for weight, is_bold in ((400, False), (700, True))
    )
