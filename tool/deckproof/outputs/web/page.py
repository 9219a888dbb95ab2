"""Puts a deck, its cards and the script that plays them into one HTML file."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from deckproof.cards.canvas import Card
from deckproof.cards.design import Design
from deckproof.cards.layout import Layout, design_for
from deckproof.cards.palette import deep
from deckproof.cards.phrases import built_in, untranslated
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.cards.templates.blanks import printed_title
from deckproof.content.model import Deck
from deckproof.engine.javascript import joined
from deckproof.failure import Failure
from deckproof.graphics.svg import SvgPainter
from deckproof.kinds import Kind
from deckproof.outputs.deck_json import deck_document
from deckproof.outputs.web.forbidden_clues import forbidden_clues
from deckproof.rules.judge import Judge
from deckproof.wording import did_you_mean, quoted

_STATIC = Path(__file__).with_name("static")
_STYLES = ("base", "table", "dialogs", "menus", "i_know", "aid", "to_me")
# Players type names and clues, so the fonts hold more than the deck's own letters.
_LATIN = "".join(map(chr, range(0x20, 0x180)))


def play_page(
    deck: Deck, judges: Mapping[str, Judge], style: Style = DEFAULT_STYLE, rule: str | None = None
) -> bytes:
    """With the id of a `rule`, the page opens on a game that has it for the secret."""
    ids = [each.id for each in deck.rules]
    if rule is not None and rule not in ids:
        raise Failure(f"the deck has no rule {quoted(rule)}", did_you_mean(rule, ids))
    language, design = deck.settings.language, design_for(deck, style)[0]
    painter, cards = SvgPainter(language), screen_cards(deck, judges, style)
    keys = [*built_in("cards"), *built_in("web")]
    phrases = {key: design.phrases.text(key) for key in keys}
    if design.right_to_left:
        # An English phrase that stands in must keep its own direction.
        for key, text in untranslated(deck, ["web"]).items():
            phrases[key] = "\n".join(f"\u2066{line}\u2069" for line in text.splitlines())
    data = {
        "deck": deck_document(deck, judges),
        "title": printed_title(deck),
        "printedTraits": [trait.id for trait in deck.traits if trait.is_printed],
        "phrases": phrases,
        "faces": _faces(cards, painter),
        "forbidden": forbidden_clues(deck.words, language),
        "openOn": rule,
    }
    script = joined(_STATIC / "main.mjs")
    css = [
        _variables(design),
        _font_faces(design, json.dumps([data["deck"], phrases], ensure_ascii=False)),
        painter.css(),
        *((_STATIC / f"{name}.css").read_text("utf-8") for name in _STYLES),
    ]
    page = Template((_STATIC / "index.html").read_text("utf-8")).substitute(
        language=escape(language),
        direction="rtl" if design.right_to_left else "ltr",
        title=escape(deck.settings.title),
        needs_script=escape(phrases["web-needs-script"]),
        css="\n".join(css),
        parts="".join(painter.parts()),
        data=_in_script(data),
        script=script,
        script_digest=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def screen_cards(deck: Deck, judges: Mapping[str, Judge], style: Style) -> Sequence[Card]:
    """Every card that is played. No holder hides half of a screen's card, so each has one word."""
    look = replace(deck.settings.look, words_per_card=1)
    single = replace(deck, settings=replace(deck.settings, look=look))
    return Layout(single, style).cards(judges).value


def _faces(cards: Sequence[Card], painter: SvgPainter) -> dict[str, Any]:
    """The fronts are pairs, since an id may mean something as the key of a JavaScript object."""
    faces: dict[str, Any] = {kind: {"fronts": [], "back": None} for kind in Kind}
    for card in cards:
        of_kind = faces[card.kind]
        of_kind["fronts"].append((card.id, painter.face(card.front)))
        if card.back and not of_kind["back"]:
            of_kind["back"] = painter.face(card.back)
    return faces


def _variables(design: Design) -> str:
    palette, size = design.palette, design.size
    return (
        f":root{{--ratio:{size.width / size.height:.4f};--characters:{deep(palette.characters)};"
        f"--rules:{deep(palette.rules)};--clues:{deep(palette.clues)}}}"
    )


def _font_faces(design: Design, texts: str) -> str:
    rules = []
    for weight in (400, 700):
        first = next(font for font in design.fonts.in_order(weight == 700) if not font.has_colour)
        file = b64encode(first.with_letters(_LATIN + texts)).decode()
        source = f"url(data:font/ttf;base64,{file})"
        rules.append(f"@font-face{{font-family:Deck;font-weight:{weight};src:{source}}}")
    return "".join(rules)


def _in_script(data: object) -> str:
    """Only `</` and `<!` can end a script element or change how it is read."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")
