"""Gives markup its meaning on a card: which value an icon stands for, and how it is drawn."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from deckproof.content.model import Deck, Trait, TraitValue
from deckproof.content.trait_types import TRAIT_TYPES, BadValue
from deckproof.engine.text import caseless
from deckproof.failure import HintedError
from deckproof.findings import Finding, Place
from deckproof.graphics.drawing import Drawing
from deckproof.graphics.text.rich import AnyText, Icon, RichText, Styled
from deckproof.graphics.text.setting import outlined
from deckproof.markup import Fault, has_marks, parse
from deckproof.sources.node import Node
from deckproof.wording import closest, listed, quoted

Role = Literal["literal", "marked", "plain"]
"""A template's own text, a blank that takes markup, or a blank that does not."""

_BLANK = "\ufffc"


class Markup:
    """`draw_icon` draws a value's icon in `ICON_BOX`."""

    def __init__(self, deck: Deck, draw_icon: Callable[[Trait, TraitValue], Drawing]) -> None:
        self._traits, self._is_on = deck.traits, deck.settings.look.markup
        self._draw_icon = draw_icon
        self._icons: dict[str, Icon | None] = {}

    def styled(self, text: str) -> AnyText:
        return _simplest(self._parts(text)) if self._is_on and has_marks(text) else text

    def joined(self, pieces: Iterable[tuple[str, Role]]) -> AnyText:
        """A blank takes the style of the text round it, and its own stars pair only inside it."""
        pieces = list(pieces)
        if not self._is_on or not any(has_marks(text) for text, _ in pieces):
            return "".join([text for text, _ in pieces])
        blanks = (piece for piece in pieces if piece[1] != "literal")
        frame = (text.replace(_BLANK, "") if role == "literal" else _BLANK for text, role in pieces)
        parts = []
        for outer in self._parts("".join(frame)):
            for index, between in enumerate(outer.text.split(_BLANK)):
                if index:
                    text, role = next(blanks)
                    parts += [
                        part._replace(
                            bold=part.bold or outer.bold, italic=part.italic != outer.italic
                        )
                        for part in (self._parts(text) if role == "marked" else [Styled(text)])
                    ]
                parts.append(outer._replace(text=between))
        return _simplest(tuple(part for part in parts if part.text))

    def faults(self, text: str) -> list[Fault]:
        return _faults(text, self._traits) if self._is_on else []

    def _parts(self, text: str) -> RichText:
        return tuple(
            Styled(part.text, part.bold, part.italic, self._icon(part.icon) if part.icon else None)
            for part in parse(text).parts
        )

    def _icon(self, name: str) -> Icon | None:
        if name not in self._icons:
            try:
                self._icons[name] = Icon(outlined(self._draw_icon(*icon_value(name, self._traits))))
            except HintedError:
                self._icons[name] = None
        return self._icons[name]


def _simplest(parts: RichText) -> AnyText:
    if any(part.bold or part.italic or part.icon for part in parts):
        return parts
    return "".join([part.text for part in parts])


def icon_value(name: str, traits: tuple[Trait, ...]) -> tuple[Trait, TraitValue]:
    """What `hat`, `colour:red` or, where only one trait has that value, `red` stands for."""
    typed, colon, value = (half.strip() for half in name.partition(":"))
    trait = next((each for each in traits if caseless(each.id) == caseless(typed)), None)
    if trait and (value or trait.type == "flag"):
        return trait, _value(trait, value or "yes")
    owners = [] if colon else [each for each in traits if caseless(typed) in each.spellings]
    if len(owners) == 1:
        return owners[0], owners[0].spellings[caseless(typed)]
    if owners:
        choices = listed((f"`{{{owner.id}:{typed}}}`" for owner in owners), "or")
        raise HintedError(f"more than one trait has the value {quoted(typed)}", f"write {choices}")
    if trait:
        hint = f"write it as `{{{trait.id}:{next(iter(trait.values), trait.minimum or 1)}}}`"
        raise HintedError(f"the icon of {quoted(trait.id)} needs a value", hint)
    known = [each.id for each in traits]
    known += [] if colon else [value for each in traits for value in each.values]
    guess = f"did you mean {quoted(match)}? For" if (match := closest(typed, known)) else "for"
    hint = f"{guess} a brace, write `\\{{` or `\\}}`"
    raise HintedError(f"there is no trait or value {quoted(typed)} to show as an icon", hint)


def _value(trait: Trait, typed: str) -> TraitValue:
    try:
        return TRAIT_TYPES[trait.declared_type].art_key(trait, Node(typed, Place("")))
    except BadValue as bad:
        raise HintedError(bad.findings[0].message, bad.findings[0].hint) from None


def _faults(text: str, traits: tuple[Trait, ...]) -> list[Fault]:
    parts, faults = parse(text)
    unknown = []
    for part in (part for part in parts if part.icon):
        try:
            icon_value(part.icon, traits)
        except HintedError as error:
            end = part.start + len(part.icon) + 2
            unknown.append(Fault(part.start, end, error.message, error.hint))
    return sorted([*faults, *unknown])


def markup_findings(deck: Deck) -> Iterator[Finding]:
    """The first fault in each text of the cards, since one star out of place upsets the rest."""
    if not deck.settings.look.markup:
        return
    for entry in (deck.settings, *deck.characters, *deck.rules, *deck.words):
        for key, text in entry.marked.items():
            for start, end, message, hint in _faults(text, deck.traits)[:1]:
                where = key if key in entry.places else ""
                yield entry.finding("bad-field", where, message, hint, span=(start, end))
