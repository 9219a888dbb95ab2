"""Finds a back that gives its card away."""

from collections.abc import Iterator, Sequence

from deckproof.cards.canvas import Drawn
from deckproof.cards.templates.elements import CONTAINERS
from deckproof.cards.templates.template import Laid
from deckproof.content.model import Deck
from deckproof.content.schema_errors import KeyPath
from deckproof.content.templates import node_at
from deckproof.findings import Finding
from deckproof.kinds import Kind
from deckproof.wording import quoted


def marked_back(deck: Deck, kind: Kind, cards: Sequence[Laid]) -> Iterator[Finding]:
    first = cards[0]
    others = {id(it.back): it for it in reversed(cards) if it.back is not first.back}
    for other in sorted(others.values(), key=lambda it: it.card.place):
        if other.back.face != first.back.face:
            pair = f"{quoted(first.card.id)} and {quoted(other.card.id)}"
            message = f"the backs of {pair} differ here, so players can tell the cards apart"
            hint = "take the card's own blanks, `tint` and `when` off the back"
            path = _first_difference(first.back, other.back) or (f"{kind.noun}-back",)
            yield Finding("marked-back", message, hint, node_at(deck.templates, path).place)
            return


def _first_difference(one: Drawn, other: Drawn) -> KeyPath | None:
    """An element that only one back has, or else the first that holds nothing else that differs."""
    looks: list[dict[KeyPath, list[object]]] = [{}, {}]
    for look, drawn in zip(looks, (one, other), strict=True):
        for placed in drawn.placed:
            look.setdefault(placed.element.path, []).append(placed.items)
    elements = {it.element.path: it.element for it in (*one.placed, *other.placed)}
    differing = [path for path in elements if looks[0].get(path) != looks[1].get(path)]
    return min(
        differing,
        key=lambda path: (
            path in looks[0] and path in looks[1],
            not elements[path].reads or elements[path].reads == ("@markup",),
            elements[path].kind in CONTAINERS,
        ),
        default=None,
    )
