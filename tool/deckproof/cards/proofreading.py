"""Turns the faults in the cards' texts into findings, each once and where the text was typed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckproof.cards.canvas import Fault, fit_text
from deckproof.content.model import Deck, Entry
from deckproof.findings import Finding, Place
from deckproof.graphics.text import LEGIBLE, Fonts, TextStyle

_ENDLESS = 1e9
_TRAITS_HINT = "shorten the labels, mark a trait `hidden`, or choose a larger `card_size`"


def fault_findings(deck: Deck, entry: Entry | None, faults: Iterable[Fault]) -> Iterator[Finding]:
    settings, look = deck.settings, deck.settings.look
    for (owner, key), fitted in faults:
        if owner == "card" and entry:
            yield from fitted.findings(entry, key)
        elif fitted.missing:
            continue  # `missing_glyphs` reports a text that many cards share.
        elif owner == "title":
            yield from fitted.findings(settings, "title")
        elif owner == "phrase":
            # A built-in phrase can only be let down by the card's size or by a font.
            cause = look.phrases.get(key) or look.card_size
            yield from fitted.findings_at(cause.place if cause else settings.place("fonts"))
        else:
            trait = next(trait for trait in deck.traits if trait.id == key)
            yield from (replace(each, hint=_TRAITS_HINT) for each in fitted.findings(trait, ""))


def missing_glyphs(deck: Deck, fonts: Fonts) -> Iterator[Finding]:
    for text, place in _shared_texts(deck):
        for bold in (False, True):
            fitted = fit_text(fonts, text, _ENDLESS, _ENDLESS, TextStyle(LEGIBLE, bold=bold))
            if fitted.missing:
                yield from fitted.findings_at(place)


def _shared_texts(deck: Deck) -> Iterator[tuple[str, Place]]:
    yield deck.settings.title, deck.settings.place("title")
    yield from ((phrase.text, phrase.place) for phrase in deck.settings.look.phrases.values())
    for trait in deck.traits:
        if trait.hidden or not deck.characters:
            continue
        yield trait.label, trait.place("label")
        labels = {value: art.label for value, art in trait.art.items() if art.label}
        yield from ((label.text, label.place) for label in labels.values())
        for index, value in enumerate(trait.values):
            if value not in labels:
                yield value, trait.place(f"values.{index}")


def once_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    first: dict[tuple[str, Place], Finding] = {}
    for finding in findings:
        first.setdefault((finding.code, finding.place), finding)
    return tuple(first.values())
