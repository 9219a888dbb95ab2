"""Turns the faults in the cards' texts into findings, each once and where the text was typed."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from deckproof.cards.canvas import Fault, fit_text
from deckproof.cards.templates.template import Laid
from deckproof.content.model import Deck, Entry, Trait
from deckproof.content.templates import node_at
from deckproof.findings import Finding, Place
from deckproof.graphics.text import LEGIBLE, Fitted, Fonts, TextStyle
from deckproof.wording import listed, quoted

_ENDLESS = 1e9
_TRAITS_HINT = "shorten the labels, mark a trait `hidden`, or choose a larger `card_size`"


def text_faults(deck: Deck, cards: Sequence[Laid]) -> Iterator[Finding]:
    """Of one kind of card. An element that overflows on every card is itself to blame."""
    found = [(card.entry, it) for card, front, back in cards for it in front.faults + back.faults]
    tally = Counter(id(it.element) for _, it in found if not it.fitted.missing)
    for entry, fault in found:
        (owner, key), fitted, element = fault
        if not (element and element.path):
            yield from fault_findings(deck, entry, [fault])
            continue
        place = node_at(deck.templates, element.source_path).place
        is_always = not fitted.missing and tally[id(element)] >= max(len(cards), 2)
        is_typed = owner in ("card", "title") or key in deck.settings.look.phrases
        if fitted.missing and owner == "trait" and key:
            trait = next(trait for trait in deck.traits if trait.id == key)
            typed = (at for text, at in _texts_of(trait) if fitted.missing[0] in text)
            findings = text_findings(fitted, next(typed, trait.place()))
        elif is_always or not is_typed:
            findings = text_findings(fitted, place)
        elif owner == "phrase":
            findings = text_findings(fitted, deck.settings.look.phrases[key].place)
        else:
            about = entry if entry and owner == "card" else deck.settings
            findings = list(_about(about, key or "title", fitted))
        for finding in findings:
            where = "" if finding.place == place else f" at {place.seen_from(finding.place)}"
            hint = f"shorten the text, or give the element{where} more room or a lower `smallest`"
            yield finding if fitted.missing else replace(finding, hint=hint)


def fault_findings(deck: Deck, entry: Entry | None, faults: Iterable[Fault]) -> Iterator[Finding]:
    settings, look = deck.settings, deck.settings.look
    for (owner, key), fitted, _ in faults:
        if owner == "card" and entry:
            yield from _about(entry, key, fitted)
        elif fitted.missing:
            continue  # `missing_glyphs` reports a text that many cards share.
        elif owner == "title":
            yield from _about(settings, "title", fitted)
        elif owner in ("phrase", "template"):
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
        if trait.is_printed and deck.characters:
            yield from _texts_of(trait)


def _texts_of(trait: Trait) -> Iterator[tuple[str, Place]]:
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
