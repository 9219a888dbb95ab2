"""Meanings that point at cards of the line, count them or add them up."""

import re

from deckproof.rules.english.reading.meanings.context import (
    LONGEST_RUN,
    Context,
    blank,
    function,
    own,
    split,
)
from deckproof.rules.english.reading.meanings.tests import signed


@function
def on(context: Context, meaning: str, card: str) -> str | None:
    """Said of an earlier card, to which "the one before" is one further back."""
    if card == "prev":
        meaning = meaning.replace("prev", "line[-2]").replace("&", "line[-2]")
    return _bound(meaning, "@", card) if "@" in meaning else None


@function
def on_any(context: Context, meaning: str, card: str) -> str | None:
    return on(context, meaning, card) if card else meaning


@function
def vs(context: Context, meaning: str, card: str) -> str | None:
    if not card:
        return meaning
    return _bound(meaning, "&", card) if "&" in meaning else None


def _bound(meaning: str, blank: str, card: str) -> str | None:
    """A card may be "all line[-2:]", or "last TEST" for the latest that passes a test."""
    kind, _, rest = card.partition(" ")
    if not rest:
        return meaning.replace(blank, card)
    if kind == "last":
        # It waits as one word until every trait is known, and `discourse` then writes it out.
        return meaning.replace(blank, "latest_" + rest.encode().hex())
    is_denied = meaning.startswith("(not ")
    if kind == "either":
        # "Different from any of them" means all, and "the same as any of them" means one.
        kind = "all" if " != " in meaning or is_denied else "any"
    if kind == "bare":
        is_alike = " == " in meaning or meaning.startswith("any(")
        kind = "any" if is_alike and not is_denied else "all"
    if kind == "none":
        return f"(not {_over('any', meaning, blank, rest)})"
    return _over(kind, meaning, blank, rest)


@function
def over(context: Context, kind: str, meaning: str, cards: str) -> str | None:
    """`sum`, `max`, `all` and the like, of some cards. `line+` is the line and the new card."""
    if "@" not in meaning or " for " in meaning:
        return None
    return _over(kind, meaning.replace("&", "card"), "@", cards)


def _over(kind: str, meaning: str, blank: str, cards: str) -> str:
    if cards.startswith("line") and "," not in cards:
        name = "d" if " for c " in meaning else "c"
        whole = f"{kind}({meaning.replace(blank, name)} for {name} in {cards.rstrip('+')})"
        if not cards.endswith("+"):
            return whole
        parts = [whole, meaning.replace(blank, "card")]
        if kind == "sum" and meaning.startswith("(") and re.search(r"==|<|>| in |not ", meaning):
            parts[1] = f"(1 if {parts[1]} else 0)"
    else:
        parts = [meaning.replace(blank, card) for card in cards.split(",")]
    joint = {"sum": " + ", "all": " and ", "any": " or "}.get(kind)
    return f"({joint.join(parts)})" if joint else f"{kind}({', '.join(parts)})"


@function
def inclusive(context: Context, total: str) -> str | None:
    """A total of the line, with the new card."""
    found = re.fullmatch(r"sum\((.*) for c in line\)", total)
    return found and _over("sum", re.sub(r"\bc\.", "@.", found[1]), "@", "line+")


@function
def count(context: Context, test: str, cards: str) -> str | None:
    if "@" not in test or " for " in test:
        return None
    test = test.replace("&", "card")
    if "," in cards:
        return f"sum([{', '.join(test.replace('@', card) for card in cards.split(','))}])"
    laid = f"sum({test.replace('@', 'c')} for c in {cards.rstrip('+')})"
    return f"({laid} + (1 if {test.replace('@', 'card')} else 0))" if "+" in cards else laid


@function
def distinct(context: Context, term: str, cards: str) -> str | None:
    """How many different values some cards have, the new one among them."""
    if not cards.startswith("card,") and not cards.endswith("+"):
        return None
    laid = cards.rstrip("+") if "," not in cards else f"line[-{cards.count(',')}:]"
    return f"len({{{term.replace('@', 'c')} for c in {laid} + [card]}})"


@function
def run(context: Context, length: str, first: str = "0") -> str | None:
    """The cards of a run that ends with the new card, or with the one `first` back."""
    names = ["card", "prev", *(f"line[-{back}]" for back in range(2, LONGEST_RUN + 1))]
    size = sum(map(int, length.split("+")))
    return ",".join(names[int(first) : int(first) + size]) if 1 < size <= LONGEST_RUN else None


@function
def pairs(context: Context, relation: str, cards: str, how: str = "all") -> str | None:
    """A relation among some cards: all are alike, or every two differ."""
    first, *others = names = cards.split(",")
    if not others or "&" not in relation:
        return None
    couples = [(first, other) for other in others]
    if " != " in relation:
        couples = [(one, other) for n, one in enumerate(names) for other in names[n + 1 :]]
    elif re.search("[<>]", relation) and len(names) > 2:
        return None
    tests = (relation.replace("@", one).replace("&", other) for one, other in couples)
    return f"({' and '.join(tests)})"


@function
def among(context: Context, relations: str, cards: str) -> str | None:
    """ "All alike or all different"."""
    tests = [pairs(context, relation, cards) for relation in split(relations, " or ")]
    return None if None in tests else f"({' or '.join(filter(None, tests))})"


@function
def one_of(context: Context, number: str, cards: str) -> str | None:
    return f"any {cards}" if number == "1" else None


@function
def pair(context: Context, cards: str) -> str | None:
    return cards if cards.count(",") == 1 else None


@function
def sized(context: Context, cards: str, size: str) -> str | None:
    return cards if cards.count(",") + 1 == int(size) else None


@function
def with_card(context: Context, recent: str) -> str | None:
    return run(context, recent.removeprefix("line[-").removesuffix(":]") + "+1")


@function
def as_window(context: Context, run: str) -> str:
    """A run that also counts while the line is shorter than it."""
    return f"line[-{run.count(',')}:]+"


@function
def as_cards(context: Context, card: str) -> str:
    return f"{card},{card}"


@function
def exists(context: Context, test: str, cards: str) -> str | None:
    """ "If any of the last two has a hat"."""
    if " " not in cards or "@" not in test or (cards.startswith("bare") and "&" in test):
        return None
    return _bound(test.replace("&", "card"), "@", cards.replace("either ", "any "))


@function
def ever(context: Context, test: str) -> str | None:
    """What "until" waits for has to stay true once it has come."""
    if own(context, test):
        return over(context, "any", test, "line")
    return (
        test.replace(" == ", " >= ")
        if test.startswith(("(len(", "(sum(", "(position"))
        else test
        if "@" not in test and "prev" not in test
        else None
    )


@function
def mean(context: Context, sign: str, term: str, cards: str) -> str | None:
    """Against an average, with no division."""
    term = term or blank(context, "n")
    total = over(context, "sum", term, cards)
    return total and signed(context, f"({cards.count(',') + 1} * {term})", sign, total)


@function
def rarest(context: Context, term: str) -> str | None:
    trait = context.trait(term)
    if not trait:
        return None
    values = ", ".join(map(context.vocabulary.text, trait.values))
    theirs = term.replace("@", "c")
    counts = (f"sum({theirs} == {it} for c in line)" for it in ("x", term))
    return f"all({' >= '.join(counts)} for x in [{values}])"


@function
def quota(context: Context, test: str, most: str) -> str | None:
    laid = own(context, test) and count(context, test, "line")
    return laid and f"(not {test} or {laid} < {most})"


@function
def share(context: Context, term: str, most: str) -> str | None:
    theirs = term.replace("@", "c")
    if most in ("1", "2 - 1"):
        return f"all({theirs} != {term} for c in line)"
    return f"(sum({theirs} == {term} for c in line) < {most})"


@function
def share_of(context: Context, relation: str, size: str) -> str | None:
    """ "No two cards have the same rank"."""
    test = relation.replace("&", "c")
    return (
        f"all(not {test} for c in line)"
        if size == "2"
        else f"(sum({test} for c in line) < {int(size) - 1})"
    )
