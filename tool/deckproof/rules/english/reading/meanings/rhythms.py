"""Meanings of places, turns and cycles."""

import re
from itertools import pairwise

from deckproof.rules.english.reading.meanings.context import (
    BLANK,
    LONGEST_RUN,
    TRAIT,
    Context,
    function,
    own,
)


@function
def wrapped(context: Context, test: str) -> str | None:
    """A step up or down that goes round from the highest number to the lowest."""
    found = re.search(r"\((\S+) - (\S+)\)", test)
    if not found or not (term := TRAIT.search(found[0].replace("&", "@")) or _sole_number(context)):
        return None
    trait = context.trait(term if isinstance(term, str) else term[0])
    if not trait or trait.type != "number":
        return None
    held = [card[trait.id] for card in context.vocabulary.cast.cards]
    size, step = max(held) - min(held) + 1, found[0]
    if f"abs({step})" in test:
        return test.replace(f"abs({step})", f"min({step} % {size}, (-{step}) % {size})")
    return (
        test.replace(f"(-{step})", f"((-§) % {size})")
        .replace(step, f"(§ % {size})")
        .replace("§", step)
    )


def _sole_number(context: Context) -> str | None:
    named = {it.term for it in context.mentions if it.is_number}
    found = named or set(context.vocabulary.numbers)
    return found.pop() if len(found) == 1 else None


@function
def places(context: Context, numbers: str, goes_on: str = "") -> str | None:
    """ "2, 4, 6", perhaps "and so on", as a test of the position."""
    found = list(map(int, numbers.split(", ")))
    if not goes_on:
        return f"(position == {found[0]})" if len(found) == 1 else f"(position in {found})"
    for size in (2, 3) if len(found) > 3 else ():
        period = found[size] - found[0]
        is_even = len({b - a for a, b in pairwise(found)}) == 1
        if (
            not is_even
            and period > 0
            and found[size:] == [n + period for n in found[:-size]]
            and found[size - 1] <= period
        ):
            return f"(position % {period} in {[n % period for n in found[:size]]})"
    step = found[1] - found[0] if len(found) > 1 else 0
    if step < 2 or any(b - a != step for a, b in pairwise(found)):
        return None
    test = f"(position % {step} == {found[0] % step})"
    return (
        test if found[0] <= step else f"({test} and position > 1)" if found[0] == step + 1 else None
    )


@function
def periodic(context: Context, test: str) -> str | None:
    return test if "%" in test else None


@function
def times(context: Context, number: str, test: str) -> str | None:
    return "¦".join([test] * int(number)) if 0 < int(number) <= LONGEST_RUN else None


def _round(turns: str) -> list[str]:
    """One round of "red, blue, red, blue" or of "red, blue, red again"."""
    named = TRAIT.search(turns)
    if "SAME" in turns:
        turns = turns.replace("SAME", turns.split("¦")[0])
    items = [
        BLANK.sub(lambda it: named[0].replace("@", it[1]) if named else it[1], item)
        for item in turns.split("¦")
    ]
    periods = (n for n in range(2, len(items) + 1) if items[n:] == items[: len(items) - n])
    period = next((n for n in periods if n == len(items) or len(set(items[:n])) > 1), 0)
    return turns.split("¦")[:period] if len(set(items)) > 1 else []


@function
def repeats(context: Context, turns: str) -> str | None:
    return turns if 0 < len(_round(turns)) < turns.count("¦") + 1 else None


@function
def circle(context: Context, turns: str, steps: str = "(# == 1)") -> str | None:
    """Each thing follows the one before it, from any start."""
    items = _round(turns)
    if (
        not items
        or len(set(items)) < len(items)
        or any(re.search("&|prev|card", it) for it in items)
    ):
        return None
    if steps == "(# == 1)":
        moves = zip(items, [*items[1:], items[0]], strict=True)
        return "(" + " or ".join(f"({a.replace('@', 'prev')} and {b})" for a, b in moves) + ")"
    place = "".join(f"{n} if {item} else " for n, item in enumerate(items[:-1])) + str(
        len(items) - 1
    )
    return steps.replace("#", f"((({place}) - ({place.replace('@', 'prev')})) % {len(items)})")


@function
def in_turn(context: Context, turns: str, first: str = "1") -> str | None:
    """Each thing has its places in the line, and the first thing is at place `first`."""
    if not (items := _round(turns)) or ("&" in items[0] and first == "1"):
        return None
    size, start = len(items), int(first)
    cases = (
        f"{it} if position % {size} == {(n + start) % size} else "
        for n, it in enumerate(items[:-1])
    )
    return f"({''.join(cases)}{items[-1]})"


@function
def in_order(context: Context, term: str) -> str | None:
    trait = context.trait(term)
    if not trait or trait.type != "choice" or not trait.ordered:
        return None
    return f"(order({term}) == (order({term.replace('@', 'prev')}) + 1) % {len(trait.values)})"


@function
def every(context: Context, test: str, first: str) -> str | None:
    found = re.fullmatch(r"\(position % (\d+) == \d+\)", test)
    if not found or not 0 < int(first) <= int(found[1]):
        return None
    return f"(position % {found[1]} == {int(first) % int(found[1])})"


@function
def by_turns(context: Context, places: str, one: str, other: str) -> str | None:
    """ "The second is higher than the first, the third lower than the second, and so on"."""
    if "&" not in one or "&" not in other:
        return None
    if places == "2 3 2":
        return f"({one} if position % 2 == 0 else {other})"
    return f"(position % 2 == 1 or {one})" if places == "2 4 3" else None


@function
def beats(context: Context, listed: str) -> str | None:
    """As `by_turns`, where each place is held against the one before it."""
    said = [beat.split("~") for beat in listed.split("¦")]
    places, tests = [int(place) for place, _ in said], [test for _, test in said]
    if places == list(range(2, 2 + len(said))):
        return by_turns(context, "2 3 2", *tests[:2])
    is_paired = places == list(range(2, 2 + 2 * len(said), 2))
    return by_turns(context, "2 4 3", *tests[:2]) if is_paired else None


@function
def numbered(context: Context, term: str, numbers: str) -> str:
    """ "Stars go 1, 2, 3", as turns."""
    return "¦".join(f"({term} == {number})" for number in numbers.split(", "))


@function
def apart(context: Context, one: str, other: str) -> str | None:
    if not (own(context, one) and own(context, other)):
        return None
    before = one.replace("@", "prev"), other.replace("@", "prev")
    return f"(not (({one} and {before[1]}) or ({other} and {before[0]})))"


@function
def alternation(context: Context, one: str, other: str) -> str | None:
    if not (own(context, one) and own(context, other)) or one == other:
        return None
    if other == f"(not {one})":
        return f"({one} != {one.replace('@', 'prev')})"
    return circle(context, f"{one}¦{other}")


@function
def runs(context: Context, term: str, size: str, how: str) -> str | None:
    if int(size) < 2:
        return None
    same, goes_on = f"({term} == {term.replace('@', 'prev')})", f"(position % {size} != 1)"
    return f"({same} == {goes_on})" if how == "strict" else f"(not {goes_on} or {same})"


@function
def rounds(context: Context, term: str, size: str) -> str | None:
    """No value twice within each block of cards."""
    laid = f"line[-1 - (position - 2) % {size}:]"
    return f"(position % {size} == 1 or all({term.replace('@', 'c')} != {term} for c in {laid}))"
