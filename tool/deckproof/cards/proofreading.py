"""Turns the faults in the cards' texts into findings, each once and where the text was typed."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckproof.cards.canvas import Fault, fit_text
from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding, Place
from deckproof.graphics.text import LEGIBLE, Fitted, Fonts, TextStyle
from deckproof.wording import listed, quoted

_ENDLESS = 1e9
_TRAITS_HINT = "shorten the labels, mark a trait `hidden`, or choose a larger `card_size`"


def fault_findings(deck: Deck, entry: Entry | None, faults: Iterable[Fault]) -> Iterator[Finding]:
    settings, look = deck.settings, deck.settings.look
    for (owner, key), fitted in faults:
        if owner == "card" and entry:
            yield from _about(entry, key, fitted)
        elif fitted.missing:
            continue  # `missing_glyphs` reports a text that many cards share.
        elif owner == "title":
            yield from _about(settings, "title", fitted)
        elif owner == "phrase":
            # A built-in phrase can only be let down by the card's size or by a font.
            cause = look.phrases.get(key) or look.card_size
            yield from text_findings(fitted, cause.place if cause else settings.place("fonts"))
        else:
            trait = next(trait for trait in deck.traits if trait.id == key)
            yield from (replace(each, hint=_TRAITS_HINT) for each in _about(trait, "", fitted))


def missing_glyphs(deck: Deck, fonts: Fonts) -> Iterator[Finding]:
    for text, place in _shared_texts(deck):
        for bold in (False, True):
            fitted = fit_text(fonts, text, _ENDLESS, _ENDLESS, TextStyle(LEGIBLE, bold=bold))
            if fitted.missing:
                yield from text_findings(fitted, place)


def _shared_texts(deck: Deck) -> Iterator[tuple[str, Place]]:
    yield deck.settings.title, deck.settings.place("title")
    yield from ((phrase.text, phrase.place) for phrase in deck.settings.look.phrases.values())
    for trait in deck.traits:
        if not trait.is_printed or not deck.characters:
            continue
        yield trait.label, trait.place("label")
        labels = {value: art.label for value, art in trait.art.items() if art.label}
        yield from ((label.text, label.place) for label in labels.values())
        for index, value in enumerate(trait.values):
            if value not in labels:
                yield value, trait.place(f"values.{index}")


def text_findings(fitted: Fitted, place: Place) -> list[Finding]:
    # Letters without a font have no true width, so an overflow would be a guess.
    if fitted.missing:
        message = f"no font has {listed(map(_named, fitted.missing), 'or')}"
        hint = "add a font that has it under `deck.fonts`, or change the text"
        return [Finding("missing-glyph", f"{message}, in {quoted(fitted.text)}", hint, place)]
    return [Finding("text-overflow", *fitted.overflow, place)] if fitted.overflow else []


def _about(entry: Entry, key: str, fitted: Fitted) -> Iterator[Finding]:
    for finding in text_findings(fitted, entry.place(key)):
        yield replace(finding, subject=entry.id or None, allowed=entry.allow)


def _named(letter: str) -> str:
    code = f"U+{ord(letter):04X}"
    return code if unicodedata.category(letter)[0] in "CZ" else f"`{letter}` ({code})"
