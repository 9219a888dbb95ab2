"""Finds what a rule reads and the deck's own design does not show."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from deckproof.cards.canvas import PlacedElement
from deckproof.cards.characters.corner_marks import shown_signs
from deckproof.cards.templates.arranging import inside
from deckproof.cards.templates.blanks import ITEM, Subject
from deckproof.cards.templates.elements import CONTAINERS, Element
from deckproof.cards.templates.names import ART, FILE, WHEN
from deckproof.cards.templates.parts import chosen_marks
from deckproof.cards.templates.template import KindTemplates, Laid
from deckproof.cards.templates.values import TINT
from deckproof.content.model import Character, Deck, Rule, parts_of
from deckproof.findings import Finding
from deckproof.rules.cardset import members
from deckproof.rules.judge import Judge
from deckproof.wording import quoted

Sign = tuple[str, Hashable]
"""A trait, and something on a card that comes from it. `_WHOLE` is its value for all to see."""
_WHOLE = "whole"
_Look = dict[str, set[Hashable]]


def hidden_traits(
    deck: Deck, templates: KindTemplates, cards: Sequence[Laid], judges: Mapping[str, Judge]
) -> Iterator[Finding]:
    """A trait may show in part, as by a `when`, so long as no verdict turns on the rest."""
    looks: list[_Look] = [{} for _ in cards]
    for look, laid in zip(looks, cards, strict=True):
        for trait, sign in _signs(templates, laid):
            look.setdefault(trait, set()).add(sign)
    hidden = {trait.id for trait in deck.traits if trait.hidden}
    vouched = {name for element in templates.front.template.root.walk() for name in element.shows}
    for rule in deck.rules:
        if not (judge := judges.get(rule.id)):
            continue
        read = {part.value for part in judge.tree.expr.walk() if part.op == "field"}
        read -= {trait for trait in read if all(_WHOLE in look.get(trait, ()) for look in looks)}
        for trait in sorted(judge.cast.stated(read) - hidden):
            lacking = [
                place for place, look in enumerate(looks) if _WHOLE not in look.get(trait, ())
            ]
            if not any(trait in look for look in looks):
                yield _finding(rule, judge, trait, "the character template shows nowhere")
            elif lacking and trait in vouched and (bare := _bare(cards, looks, trait)):
                yield _finding(rule, judge, trait, f"the card of {quoted(bare)} does not show")
            elif lacking and (pair := _confused(judge, deck.characters, looks, trait)):
                yield _finding(rule, judge, trait, f"looks the same on {pair}")


def nameless_cards(
    deck: Deck, templates: KindTemplates, cards: Sequence[Laid]
) -> Iterator[Finding]:
    """A word, a sentence or a holder's number that is nowhere on its card."""
    kind = templates.kind
    key = kind.main_key or "number"
    for laid in cards:
        elements = [placed.element for placed in _in_sight(templates, laid)]
        blanks = {piece.text for it in elements for piece in it.pieces if piece.origin}
        has_picture = any(it.name.startswith(FILE) and "{" in it.name for it in elements)
        is_told = not kind.main_key and any(it.conditions for it in elements)
        if not (
            blanks & {key, f"card.{key}"}
            or has_picture
            or is_told
            or any(it.shows for it in elements)
        ):
            message = f"the card {quoted(laid.card.id)} does not show its {key}"
            hint = f'add `{{text: "{{{key}}}"}}`, or `shows: {key}` to the picture that holds it'
            node = deck.templates.get(kind.noun)
            yield Finding("hidden-trait", message, hint, node.key_place or node.place, "warning")
            return


def _finding(rule: Rule, judge: Judge, trait: str, fault: str) -> Finding:
    fields = (part for part in judge.tree.expr.walk() if part.op == "field")
    span = next((part.span for part in fields if trait in judge.cast.stated([part.value])), None)
    what = "the name" if trait == "name" else quoted(trait)
    hint = f"put `{{{trait}}}` in a text, or `shows: [{trait}]` on a picture that shows it"
    message = f"the rule reads {what}, which {fault}"
    return rule.finding("hidden-trait", "predicate", message, hint, span=span)


def _bare(cards: Sequence[Laid], looks: Sequence[_Look], trait: str) -> str | None:
    """A card that lacks the picture that was to show the trait, and has no other sign of it."""
    if any(_WHOLE not in look[trait] or look[trait] - {_WHOLE} for look in looks if trait in look):
        return None
    return next(
        (it.card.id for it, look in zip(cards, looks, strict=True) if trait not in look), None
    )


def _confused(
    judge: Judge, characters: Sequence[Character], looks: Sequence[_Look], trait: str
) -> str | None:
    """Two cards that look alike in all that the rule reads, though it tells them apart."""

    def value(place: int, name: str) -> Hashable:
        return characters[place].name if name == "name" else characters[place].traits[name]

    def seen(place: int, name: str) -> Hashable:
        signs = looks[place].get(name, set())
        return value(place, name) if _WHOLE in signs else frozenset(signs)

    alike: dict[Hashable, dict[Hashable, tuple[int, int]]] = {}
    for group, cards in enumerate(judge.machine.classes):
        for place in members(cards):
            others = alike.setdefault(tuple(seen(place, name) for name in sorted(judge.traits)), {})
            for held, (its_group, other) in others.items():
                if held != value(place, trait) and its_group != group:
                    return " and ".join(
                        quoted(characters[it].name) for it in sorted((other, place))
                    )
            others.setdefault(value(place, trait), (group, place))
    return None


def _in_sight(templates: KindTemplates, laid: Laid) -> Iterator[PlacedElement]:
    width, height = laid.front.face.size
    for placed in laid.front.placed:
        box = placed.box
        is_on = box.x < width and box.right > 0 and box.y < height and box.bottom > 0
        if is_on and placed.items and placed.element.opacity > 0:
            yield placed


def _signs(templates: KindTemplates, laid: Laid) -> Iterator[Sign]:
    card = laid.card
    for placed in _in_sight(templates, laid):
        element, where = placed.element, id(placed.element)
        yield from ((trait, _WHOLE) for trait in element.shows)
        names = [piece.text for piece in element.pieces if piece.origin]
        for name in (*names, element.name, element.repeat):
            if (blank := templates.blanks.known.get(name)) and blank.shows:
                is_icon = blank.type == "icon"
                yield blank.shows, (where, blank.value(card)) if is_icon else _WHOLE
        if placed.trait and {ITEM, f"{ITEM}.value", f"{ITEM}.icon"} & {*names, element.name}:
            yield placed.trait, _WHOLE
        # A text that says something else is no sign of the condition that it is printed under.
        if element.kind != "text" or not names:
            for name, _ in element.conditions:
                when = templates.conditions.known.get(name.removeprefix(WHEN))
                yield from ((trait, where) for trait in (when.reads if when else ()))
        yield from _part_signs(templates, placed, card)


def _part_signs(templates: KindTemplates, placed: PlacedElement, card: Subject) -> Iterator[Sign]:
    element, appearances = placed.element, templates.blanks.appearances
    appearance, tinted = appearances.by_character[card.place], appearances.tint_trait
    part = element.name if element.kind == "part" else ""
    is_portrait = (part == "portrait" or element.name == ART) and not appearance.own_picture
    if tinted and _is_tinted(element, is_portrait):
        yield tinted.id, appearance.tint
    if tinted and element.name == "card.crest":
        yield tinted.id, appearance.crest
    if element.repeat == "card.pips":
        yield from ((item.trait, _WHOLE) for item in templates.blanks.pips(card))
    if part == "traits":
        yield from ((mark.trait, _WHOLE) for mark in chosen_marks(element, appearance))
    elif part == "marks":
        box = inside(placed.box, element.padding)
        for name, sign in shown_signs(chosen_marks(element, appearance), box):
            has_tint = sign.tinted or (sign.icon and sign.icon.tintable)
            yield (
                name,
                (sign, appearance.tint if has_tint and tinted and tinted.id == name else ""),
            )
    elif is_portrait and isinstance(card.entry, Character):
        for trait in appearances.traits:
            for art in filter(None, map(trait.art.get, parts_of(card.entry.traits[trait.id]))):
                has_ground = not element.design.plain and element.layout != "figure"
                if art.layer and (art.order >= 0 or has_ground):
                    yield trait.id, art.layer


def _is_tinted(element: Element, is_portrait: bool) -> bool:
    if element.grey:
        return False
    plate = element.plate
    colours = [*plate.fill, plate.stroke] if plate else []
    colours += [element.colour] if element.kind not in CONTAINERS else []
    colours += [element.tint] if is_portrait else []
    return any(TINT in colour.partition(" on ")[0] for colour in colours if colour)
