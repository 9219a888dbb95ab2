"""The templates of one kind of card: read once, and then drawn for each card."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from deckproof.cards.canvas import Drawn
from deckproof.cards.characters.appearance import Appearances
from deckproof.cards.design import CACHED_CARDS, Design
from deckproof.cards.markup import Markup
from deckproof.cards.pictures import Pictures
from deckproof.cards.templates.blanks import Blanks, Subject
from deckproof.cards.templates.conditions import Conditions
from deckproof.cards.templates.elements import Element
from deckproof.cards.templates.files import PictureFiles
from deckproof.cards.templates.names import FILE, Names
from deckproof.cards.templates.painter import Painted, Painter
from deckproof.cards.templates.placement import named_boxes
from deckproof.cards.templates.reader import Reader
from deckproof.cards.themes import Theme
from deckproof.content.draft import Losses
from deckproof.content.model import Deck
from deckproof.findings import Finding, Place
from deckproof.graphics.drawing import Face, Group
from deckproof.graphics.geometry import Box, Size
from deckproof.kinds import Kind
from deckproof.sources.node import Node


@dataclass(frozen=True)
class _Plan:
    root: Element
    trim: Box
    paths: tuple[object, ...]


@dataclass(frozen=True, eq=False)
class Template:
    """Equal templates are one object, from one review to the next, and so share their drawings."""

    root: Element
    trim: Box
    drawn: dict[Hashable, Painted] = field(default_factory=dict)

    @staticmethod
    def of(root: Element, trim: Box) -> "Template":
        paths = tuple((it.path, it.source_path, it.box_path) for it in root.walk())
        return _template(_Plan(root, trim, paths))


@lru_cache(maxsize=64)
def _template(plan: _Plan) -> Template:
    return Template(plan.root, plan.trim)


@lru_cache(maxsize=4 * CACHED_CARDS)
def _drawn(template: Template, values: tuple[Hashable, ...]) -> Drawn:
    if len(template.drawn) > 4 * CACHED_CARDS:
        template.drawn.clear()
    root, trim, painter = template.root, template.trim, Painter(template.drawn)
    items, faults, placed = painter.paint(
        root, dict(zip(root.reads, values, strict=True)), trim, trim
    )
    return Drawn(Face(Size(trim.width, trim.height), items), faults, placed[1:], painter.steps)


class Side(NamedTuple):
    """A front or a back."""

    name: str
    template: Template
    is_own: bool
    is_sound: bool
    """Whether it was read without a fault, so that the checks of a design would echo none."""


class Laid(NamedTuple):
    card: Subject
    front: Drawn
    back: Drawn


class KindTemplates:
    """Call `use` once the pictures that `files` names are open, and then `draw`."""

    def __init__(
        self,
        deck: Deck,
        design: Design,
        theme: Theme,
        kind: Kind,
        cards: Sequence[Subject],
        losses: Losses,
    ) -> None:
        self.kind, self.cards, self.blanks = kind, cards, Blanks(deck, design, kind)
        self.findings: list[Finding] = []
        self._deck, self.design, self._theme = deck, design, theme
        self.conditions = Conditions(self.blanks, cards, bool(losses.kinds & {"traits", "fields"}))
        # This one only finds faults, and draws no icon.
        markup = Markup(deck, lambda trait, value: Group(())) if deck.settings.look.markup else None
        self._names = Names(self.blanks, self.conditions, markup, losses)
        self.front, self.back = (self._side(name) for name in (kind.noun, f"{kind.noun}-back"))
        self.files = PictureFiles(deck, self._names)
        for side in (self.front, self.back):
            self.files.add(side.template.root, cards)
        self.findings += self.files.findings
        self._sources: dict[str, list[Callable[[Subject], Hashable]]] = {}

    def _side(self, name: str) -> Side:
        own = self._deck.templates.get(name)
        is_own = name in self._deck.templates.fields and not own.rejected
        reader = self._reader(is_own)
        root = reader.face(name)
        self.findings += reader.findings
        trim = named_boxes(self.design, name == "word")["trim"]
        is_sound = reader.is_whole and not (
            reader.findings or (is_own and _has_fault(self._deck.templates))
        )
        return Side(name, Template.of(root, trim), is_own, is_sound)

    def has_own_front(self) -> bool:
        """Whether the deck's front is other than the theme's, which it may have only copied."""
        front = self.front
        return front.is_own and front.template.root != self._reader(False).face(front.name)

    def _reader(self, is_own: bool) -> Reader:
        built_in = self._theme.templates if self.cards else Node(None, Place(""))
        source = self._deck.templates if is_own else built_in
        return Reader(source, is_own, self.design, self._theme.colours, self._names)

    def use(self, pictures: Pictures, appearances: Appearances, markup: Markup | None) -> None:
        self.blanks.appearances = appearances

        def source(name: str) -> Callable[[Subject], Hashable]:
            if name.startswith(FILE):
                return lambda card: self.files.opened(name, card, pictures)
            return (lambda card: markup) if name == "@markup" else self._names.source(name)

        for side in (self.front, self.back):
            self._sources[side.name] = [source(name) for name in side.template.root.reads]

    def draw(self, side: Side, card: Subject) -> Drawn:
        """Raises `TooMuchWork`. A card that has not changed gets the very same object."""
        return _drawn(side.template, tuple([value(card) for value in self._sources[side.name]]))


def _has_fault(node: Node) -> bool:
    children = node.value if isinstance(node.value, tuple) else node.fields.values()
    return node.rejected or any(map(_has_fault, children))
