"""Checks the names that a template uses, and says where each one's value comes from."""

import re
from collections.abc import Callable, Hashable, Iterator

from deckproof import limits
from deckproof.cards.canvas import Origin
from deckproof.cards.markup import Markup
from deckproof.cards.templates.blanks import ITEM, NOTHING, Blank, Blanks, Item, Subject
from deckproof.cards.templates.conditions import Conditions
from deckproof.cards.templates.elements import Piece
from deckproof.cards.templates.keys import OVERRIDES, Keys
from deckproof.content.draft import Losses
from deckproof.findings import Finding, Place
from deckproof.markup import Fault
from deckproof.rules.expr import LostTrait, PredicateError
from deckproof.sources.node import Node
from deckproof.wording import closest, did_you_mean, listed, quoted

FILE, WHEN, TIMES = "file:", "when:", "times:"
"""How the names start that stand for a picture's path, a predicate, and a plain count."""
ART = FILE + "{art}"

_BRACES = re.compile(r"\\[{}]|\{([^{}]*)\}|[{}]")
_OF_AN_ITEM = {
    ITEM: Blank("text", str),
    f"{ITEM}.label": Blank("text", str),
    f"{ITEM}.value": Blank("text", str, as_typed=True),
    f"{ITEM}.icon": Blank("icon", str),
}
"""The painter gives these their values."""


class Names:
    """Of one kind of card. `markup` is None where the deck has not switched it on."""

    def __init__(
        self, blanks: Blanks, conditions: Conditions, markup: Markup | None, losses: Losses
    ) -> None:
        self.blanks, self.conditions = blanks, conditions
        self._markup, self._losses = markup, losses

    def source(self, name: str) -> Callable[[Subject], Hashable]:
        """For any name that an element reads, except a picture's path."""
        if name.startswith(WHEN):
            return self.conditions.known[name.removeprefix(WHEN)].holds
        if name.startswith(TIMES):
            turns = range(1, int(name.removeprefix(TIMES)) + 1)
            items = tuple(Item(str(turn), str(turn)) for turn in turns)
            return lambda card: items
        blank = self.blanks.find(name)
        assert blank, name
        return blank.value

    def text(self, keys: Keys, repeat: str) -> tuple[Piece, ...]:
        node, pieces = keys.node("text"), []
        literal = node.text
        for start, end, name in self._scanned(keys, node):
            is_icon = self._markup and name is not None and not self._find(name, repeat)
            if is_icon and (":" in str(name) or not self._faults(node.text[start:end])):
                name = None
            if name is None:
                typed = node.text[start:end]
                pieces.append(Piece(typed if self._markup else _unescaped(typed)))
                continue
            literal = literal[:start] + "x" * (end - start) + literal[end:]
            place = node.place_of(start, end)
            name, blank = self._blank(keys, name, repeat, place)
            if blank.type != "text":
                hint = "use it as a `picture`" if blank.type == "icon" else "use it under `if`"
                hint = "use it under `repeat`" if blank.type == "items" else hint
                keys.refuse(f"`{{{name}}}` is not a text", hint, place)
                name = NOTHING
            pieces.append(Piece(name, blank.origin, blank.marked))
        for start, end, message, hint in self._faults(literal)[:1]:
            keys.refuse(message, hint, node.place_of(start, end))
        return tuple(pieces)

    def picture(self, keys: Keys, repeat: str) -> tuple[str, tuple[Piece, ...]]:
        """The name of an icon, or else of a path, with the path's pieces."""
        node, pieces = keys.node("picture"), []
        for start, end, name in self._scanned(keys, node):
            if name is None:
                pieces.append(Piece(_unescaped(node.text[start:end])))
                continue
            place = node.place_of(start, end)
            typed = f"{name}.value" if self._find(f"{name}.value", repeat) else name
            name, blank = self._blank(keys, typed, repeat, place)
            if blank.type == "icon" and end - start == len(node.text):
                return name, ()
            if not blank.as_typed or (
                name.startswith(ITEM) and repeat.startswith(("card.", "deck."))
            ):
                hint = "a path can hold `{art}`, `{number}`, a field or a trait"
                keys.refuse(f"`{{{name}}}` cannot be part of a file's path", hint, place)
                name = NOTHING
            pieces.append(Piece(name, blank.origin))
        return FILE + node.text, tuple(pieces)

    def condition(self, name: str, node: Node, repeat: str, keys: Keys) -> str | None:
        """For an `if`. None stands for what no card has."""
        if name in self.blanks.traits:
            example = f"card.{name}" + ("" if self.blanks.traits[name].type == "flag" else " == …")
            keys.refuse("`if` does not ask about traits", f"write `when: {example}`", node.place)
        elif self._find(name.removesuffix("?"), repeat):
            return name.removesuffix("?")
        elif not (name.endswith("?") or node.rejected or self._is_lost(name)):
            meant = closest(name, [*OVERRIDES, *self.blanks.names()])
            facts = listed(map(quoted, OVERRIDES), "or")
            hint = f"name a blank, or {facts}; a predicate goes under `when`"
            hint = f"did you mean `{meant}`?" if meant and name.isidentifier() else hint
            keys.refuse(f"`if` cannot ask about {quoted(name)}", hint, node.place)
        return None

    def when(self, keys: Keys) -> list[str]:
        node = keys.node("when")
        try:
            self.conditions.add(node.text)
        except PredicateError as error:
            place = node.place_of(*error.span) if error.span else node.place
            keys.report(Finding("bad-predicate", error.message, error.hint, place))
        except LostTrait:
            pass
        else:
            return [WHEN + node.text]
        return []

    def repeat(self, keys: Keys) -> str:
        node = keys.node("repeat")
        if not (name := node.text):
            return ""
        if name.isascii() and name.isdecimal():
            if len(name) < 9 and int(name) <= limits.TEMPLATE_REPEATS:
                return f"{TIMES}{int(name)}"
            message = f"a repeat passes the limit of {limits.TEMPLATE_REPEATS} turns"
            keys.refuse(message, "use a `pattern`, or a picture", node.place)
            return f"{TIMES}0"
        known = {
            key.removesuffix("@items"): key
            for key, it in self.blanks.known.items()
            if it.type == "items"
        }
        name = name.strip("{}").removeprefix("card.") if name not in known else name
        if name not in known and not self._is_lost(name):
            keys.refuse(f"{quoted(name)} cannot be repeated", did_you_mean(name, known), node.place)
        return known.get(name, f"{TIMES}0")

    def traits(self, keys: Keys, key: str) -> Iterator[str]:
        known = [*self.blanks.traits, *filter(None, [self.blanks.kind.main_key or "number"])]
        for node in keys.node(key).items:
            if node.text in known:
                yield node.text
            elif node.text == "all":
                yield from known
            elif not (node.rejected or self._is_lost(node.text)):
                message = f"a {self.blanks.kind.noun} card has no trait {quoted(node.text)}"
                keys.refuse(message, did_you_mean(node.text, known), node.place)

    def _find(self, name: str, repeat: str) -> Blank | None:
        return (repeat and _OF_AN_ITEM.get(name)) or self.blanks.find(name)

    def _blank(self, keys: Keys, typed: str, repeat: str, place: Place) -> tuple[str, Blank]:
        name = typed.removesuffix("?")
        if blank := self._find(name, repeat):
            return name, blank
        if name == typed and not self._is_lost(name.partition(".")[0]):
            message = f"a {self.blanks.kind.noun} card has no blank {quoted('{' + name + '}')}"
            hint = did_you_mean(name, [*self.blanks.names(), *(_OF_AN_ITEM if repeat else ())])
            if name in _OF_AN_ITEM:
                hint = "it belongs inside a `row`, `column` or `ring` that has a `repeat`"
            keys.refuse(message, hint, place)
        return NOTHING, Blank("text", str, Origin("template"), as_typed=True)

    def _scanned(self, keys: Keys, node: Node) -> Iterator[tuple[int, int, str | None]]:
        """Each stretch of the text, with its name if it is a blank."""
        done = 0
        for match in _BRACES.finditer(node.text):
            if match[1] is not None and "@" not in match[1]:
                yield from [(done, match.start(), None)] if match.start() > done else ()
                yield match.start(), match.end(), match[1].strip()
                done = match.end()
            elif match[0][0] != "\\" and not self._markup:
                hint = f"write a blank as `{{name}}`, or `\\{match[0][0]}` for a brace"
                message = f"this `{match[0][0]}` is no part of a blank"
                keys.refuse(message, hint, node.place_of(*match.span()))
        if done < len(node.text):
            yield done, len(node.text), None

    def _faults(self, text: str) -> list[Fault]:
        return self._markup.faults(text) if self._markup else []

    def _is_lost(self, name: str) -> bool:
        return any(self._losses.may_hold(section, name) for section in ("traits", "fields"))


def _unescaped(text: str) -> str:
    return text.replace("\\{", "{").replace("\\}", "}")
