"""Each character's appearance, from its traits, so that no picture can disagree with a rule."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deckproof.cards.characters.tints import choose_tinting
from deckproof.cards.design import Design
from deckproof.cards.motifs.shapes import SHAPES, shape_named
from deckproof.cards.palette import UNTINTED
from deckproof.cards.pictures import Pictures
from deckproof.content.look import ValueArt
from deckproof.content.model import Character, Deck, Trait, TraitType, TraitValue, parts_of
from deckproof.graphics.drawing import Colour
from deckproof.graphics.pictures import Picture
from deckproof.graphics.text import printed_letters


class CornerMark(NamedTuple):
    """A corner mark: an icon, a shape or a few letters. A blank one only keeps a place."""

    icon: Picture | None = None
    shape: str | None = None
    letters: str = ""
    number: int | None = None
    tinted: bool = False


class ShownTrait(NamedTuple):
    """One trait's value."""

    trait: str
    type: TraitType
    heading: str
    value: str
    """As it reads beside its heading: `3`, `yes`."""
    phrase: str
    """As it reads alone: `stars 3`, `glasses`."""
    signs: tuple[CornerMark, ...]
    held: bool
    """False for a flag that is off, or an empty set."""
    has_art: bool


class Appearance(NamedTuple):
    name: str
    tint: Colour
    pattern: int
    marks: tuple[ShownTrait, ...]
    backdrops: tuple[Picture, ...]
    layers: tuple[Picture, ...]
    own_picture: Picture | None
    crest: Picture | None
    """The icon that goes with the tint, for those who cannot tell it by eye."""
    emblem: CornerMark
    """Stands in for the portrait where there is no art."""

    @property
    def pictured(self) -> bool:
        return bool(self.own_picture or self.layers or self.backdrops)


_NO_ART = ValueArt()
# Labels that `no` cannot stand before: `no hat`, but `can fly: no`.
_QUESTION = re.compile(r"(?i)(can|is|has|wears|likes) .*|.*\?")


class Appearances:
    def __init__(self, deck: Deck, design: Design, pictures: Pictures) -> None:
        self.traits = [trait for trait in deck.traits if trait.is_printed]
        self._design, self._pictures = design, pictures
        values = {trait.id: _values(trait, deck.characters) for trait in self.traits}
        self._tinting = choose_tinting(self.traits, values, deck.settings.language)
        self.tint_trait = self._tinting.trait if self._tinting else None
        self._shape_trait, self._shapes = _choose_shapes(self.traits, self.tint_trait)
        flags = _abbreviated([trait.label for trait in self.traits if trait.type == "flag"])
        self._letters = {
            trait.id: _abbreviated([trait.label_of(v) or v for v in trait.values]) or flags
            for trait in deck.traits
        }
        self._marks: dict[tuple[str, TraitValue], ShownTrait] = {}
        self.by_character = [self._appearance(character) for character in deck.characters]

    @cached_property
    def icons(self) -> tuple[tuple[Picture, str], ...]:
        """The richest trait's icons, each in one of the deck's tints."""
        by_trait = (
            [*dict.fromkeys(filter(None, (self._pictures[art.icon] for art in trait.art.values())))]
            for trait in self.traits
        )
        tints = list(self._tinting.colours.values()) if self._tinting else [UNTINTED]
        richest = max(by_trait, key=len, default=[])
        return tuple((icon, tints[i % len(tints)]) for i, icon in enumerate(richest))

    def mark(self, trait: Trait, value: TraitValue) -> ShownTrait:
        if (trait.id, value) not in self._marks:
            self._marks[trait.id, value] = ShownTrait(
                trait.id,
                trait.type,
                trait.label,
                *self._wording(trait, value),
                signs=tuple(self._sign(trait, part) for part in parts_of(value)),
                held=value != () and (value is not False or value in trait.art),
                has_art=any(art.layer or art.icon for art in trait.art.values()),
            )
        return self._marks[trait.id, value]

    def icon(self, trait: Trait, value: TraitValue) -> tuple[CornerMark, Colour]:
        """One value by itself, as in a line of text. It has a colour only if it sets the card's."""
        sign = self._sign(trait, value)
        colours = self._tinting.colours if self._tinting and trait is self.tint_trait else {}
        return sign, colours.get(value, UNTINTED)

    def _wording(self, trait: Trait, value: TraitValue) -> tuple[str, str]:
        """The value beside its trait's label, and alone."""
        phrases, own = self._design.phrases, trait.label_of(value)
        if own:
            return own, own
        if isinstance(value, bool) and _QUESTION.fullmatch(trait.label):
            answer = phrases.say("yes" if value else "no")
            return answer, phrases.say("answer", trait=trait.label.rstrip("? "), answer=answer)
        if value is True:
            return phrases.say("yes"), trait.label
        if value is False:
            return phrases.say("no"), phrases.say("without", trait=trait.label)
        if value == ():
            none = phrases.say("none")
            return none, phrases.say("answer", trait=trait.label, answer=none)
        if isinstance(value, int):
            return str(value), phrases.say("trait-is", trait=trait.label, values=value)
        text = phrases.listed([trait.label_of(part) or str(part) for part in parts_of(value)])
        return text, text

    def _sign(self, trait: Trait, value: TraitValue) -> CornerMark:
        icon = self._pictures[trait.art.get(value, _NO_ART).icon]
        if trait.type == "number":
            return CornerMark(icon, number=int(str(value)))
        if icon or value is False:
            return CornerMark(icon)
        label = trait.label if value is True else trait.label_of(value) or str(value)
        shape = self._shapes.get(value) if trait is self._shape_trait else None
        if shape and shape == shape_named(str(value)):
            return CornerMark(shape=shape, tinted=True)
        tinted = bool(shape) or trait is self.tint_trait
        shape = shape or ("square" if value is True else "circle")
        return CornerMark(
            shape=shape, letters=self._letters[trait.id].get(label, _start(label, 1)), tinted=tinted
        )

    def _appearance(self, character: Character) -> Appearance:
        shown = [(t, character.traits[t.id]) for t in self.traits if t.id in character.traits]
        arts = [trait.art.get(part, _NO_ART) for trait, value in shown for part in parts_of(value)]
        arts.sort(key=lambda art: art.order)
        marks = tuple(self.mark(trait, value) for trait, value in shown)
        return Appearance(
            character.name,
            *self._tint(character),
            marks,
            backdrops=self._layers(art for art in arts if art.order < 0),
            layers=self._layers(art for art in arts if art.order >= 0),
            own_picture=self._pictures[character.art],
            crest=next((self._pictures[art.icon] for art in arts if art.tint), None),
            emblem=self._emblem(character, marks),
        )

    def _layers(self, arts: Iterable[ValueArt]) -> tuple[Picture, ...]:
        return tuple(filter(None, (self._pictures[art.layer] for art in arts)))

    def _tint(self, character: Character) -> tuple[str, int]:
        """The colour, and the number of the pattern that goes with it."""
        if self._tinting:
            trait, colours = self._tinting
            for part in parts_of(character.traits.get(trait.id, ())):
                if part in colours:
                    return colours[part], list(colours).index(part)
            return UNTINTED, len(colours)
        value = character.traits.get(self._shape_trait.id) if self._shape_trait else None
        return self._design.palette.characters, list(self._shapes).index(value) if value else 0

    def _emblem(self, character: Character, marks: Sequence[ShownTrait]) -> CornerMark:
        signs = [sign for mark in marks for sign in mark.signs]
        if icon := next((sign.icon for sign in signs if sign.icon and sign.number is None), None):
            return CornerMark(icon)
        value = character.traits.get(self._shape_trait.id, "") if self._shape_trait else ""
        emblem = CornerMark(shape=self._shapes.get(value, "circle"), tinted=True)
        number = next((sign.number for sign in signs if sign.number is not None), None)
        if number is None:
            return emblem._replace(letters=_start(character.name, 1))
        return emblem._replace(letters=str(number))


def _values(trait: Trait, characters: Sequence[Character]) -> Sequence[TraitValue]:
    held = {each.traits[trait.id] for each in characters if trait.id in each.traits}
    return trait.values or sorted(held)


def _choose_shapes(
    traits: Sequence[Trait], tinted: Trait | None
) -> tuple[Trait | None, dict[TraitValue, str]]:
    """Values that name shapes get them. Otherwise a choice that has no colour gets spare ones."""
    choices = [trait for trait in traits if trait.type == "choice"]
    for trait in choices:
        if all(map(shape_named, trait.values)):
            return trait, {value: shape_named(value) or "" for value in trait.values}
    for trait in sorted(choices, key=lambda trait: trait is tinted):
        if not any(map(shape_named, trait.values)):
            spare = list(SHAPES)
            return trait, {value: spare[i % len(spare)] for i, value in enumerate(trait.values)}
    return None, {}


def _start(text: str, length: int) -> str:
    start = "".join(printed_letters(text)[:length])
    return start[:1].upper() + start[1:].rstrip()


def _abbreviated(labels: Sequence[str]) -> dict[str, str]:
    """Each label's shortest start that no other has, up to three letters."""
    taken = {length: Counter(_start(label, length) for label in labels) for length in (1, 2)}
    return {
        label: _start(label, next((n for n in taken if taken[n][_start(label, n)] == 1), 3))
        for label in labels
    }
