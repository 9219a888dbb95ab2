"""Meanings that test traits, compare them, and join the tests."""

import re
from collections.abc import Sequence

from deckproof.rules.english.reading.meanings.context import (
    BLANK,
    TRAIT,
    Context,
    blank,
    function,
    own,
    split,
)

_ONE_OF = re.compile(r"(?:[()]| or |@\.t\d+ == \w+)+")
_WAITING = re.compile(r"«(.*?)»")
_COMPASS = ("north", "east", "south", "west")
_DESCENDING = {"large", "big", "huge", "giant", "tall", "high", "heavy", "fast", "old", "long"}


@function
def of(context: Context, test: str, term: str) -> str | None:
    """A range, applied."""
    return test.replace("#", term)


@function
def compare(context: Context, traits: str, sign: str) -> str | None:
    """Each waiting trait of one card against the same trait of another."""
    tests = {term: _compared(context, term, sign) for term in _WAITING.findall(traits)}
    if None in tests.values():
        return None
    return _WAITING.sub(lambda found: tests[found[1]] or "", traits)


def _compared(context: Context, term: str, sign: str) -> str | None:
    trait, is_order = context.trait(term), sign[0] in "<>" or sign == "count"
    if sign == "opposite" and trait and trait.type != "flag" and len(trait.values) != 2:
        return _across(context, term, trait.values)
    if term.startswith("?") and is_order:
        term = term.replace("?a", "?n")
    if trait and trait.type == "set" and sign in ("shares", "!="):
        shared = f"any(x in {term.replace('@', '&')} for x in {term})"
        return shared if sign == "shares" else f"(not {shared})"
    ours = _ordered(context, term) if is_order else term
    return ours and f"({ours} {or_same(context, sign)} {ours.replace('@', '&')})"


def _across(context: Context, term: str, values: Sequence[str]) -> str | None:
    """Of more than two values, only the points of the compass have opposites."""
    codes = {value.lower(): context.vocabulary.text(value) for value in values}
    if codes.keys() != {*_COMPASS}:
        return None
    facing = zip(_COMPASS, _COMPASS[2:] + _COMPASS[:2], strict=True)
    other = term.replace("@", "&")
    tests = (f"({term} == {codes[one]} and {other} == {codes[two]})" for one, two in facing)
    return f"({' or '.join(tests)})"


def _ordered(context: Context, term: str) -> str | None:
    """What "more" looks at: a set's size, or a choice's place if its order means something."""
    trait = context.trait(term)
    if not trait or trait.type == "number":
        return None if term == "@.name" else term
    if trait.type == "set":
        return f"len({term})"
    if trait.type == "flag" or not trait.ordered:
        return None
    return f"(-order({term}))" if trait.values[0].lower() in _DESCENDING else f"order({term})"


@function
def overlap(context: Context, term: str, joint: str) -> str:
    """Each thing of one card's set, held against another card's."""
    return f"(x {joint} {term.replace('@', '&')} for x in {term})"


@function
def or_set(context: Context, term: str) -> str | None:
    return term or things(context, "set")


@function
def alike_or(context: Context, one: str, other: str) -> str | None:
    """ "One-eyed and three-eyed cards" are two kinds of card."""
    return akin(context, one, "or", other) if " == " in one and " == " in other else None


@function
def adjective(context: Context, test: str) -> str | None:
    """A test that may stand right before another, as "red" does in "red hats"."""
    return test if own(context, test) and not re.search(r"\+|-|\?.* [<>]|order\(", test) else None


@function
def or_list(context: Context, tests: str) -> str:
    first, *rest = split(tests, " and ")
    return f"({first} or {or_list(context, rest[0])})" if len(rest) == 1 else tests


@function
def and_list(context: Context, tests: str) -> str | None:
    return None if " or " in tests else tests


@function
def with_or(context: Context, test: str) -> str | None:
    return test if " or " in test or " in [" in test else None


@function
def or_none(context: Context, relation: str) -> str | None:
    """ "More bags than before, or none"."""
    found = re.match(r"\((\S+) [<>]", relation)
    return found and f"({relation} or {found[1]} == 0)"


@function
def digits(context: Context, count: str) -> str | None:
    size = int(count)
    return f"({10 ** (size - 1) * (size > 1)} <= # < {10**size})" if 0 < size < 10 else None


@function
def amount(context: Context, term: str) -> str | None:
    return _ordered(context, term)


@function
def ordering(context: Context, sign: str) -> str | None:
    return sign if sign[0] in "<>" else None


@function
def same_trait(context: Context, one: str, other: str) -> str | None:
    return BLANK.sub(other, one) if one == other or BLANK.search(one) else None


@function
def from_value(context: Context, test: str, sign: str) -> str | None:
    """ "Medium or larger"."""
    found = re.fullmatch(r"\((@\.t\d+) == (v\d+)\)", test)
    trait = found and context.trait(found[1])
    if not found or not trait or len(trait.values) < 3 or not (ours := _ordered(context, found[1])):
        return None
    return f"({ours} {sign} {ours.replace(found[1], found[2])})"


@function
def signed(context: Context, left: str, sign: str, right: str) -> str | None:
    if left == right or not re.search(r"[a-z@#]", left):
        return None
    return f"({left} {or_same(context, sign)} {right})"


@function
def either_sign(context: Context, one: str, other: str) -> str | None:
    signs = {or_same(context, one), or_same(context, other)}
    return {"<==": "<=", "==>": ">=", "<>": "!="}.get("".join(sorted(signs)))


@function
def about(context: Context, test: str, term: str) -> str | None:
    """The test, if it speaks of just this trait."""
    return test if not term or set(TRAIT.findall(test)) == set(TRAIT.findall(term)) else None


@function
def akin(context: Context, one: str, joint: str, other: str) -> str | None:
    """Two values of one trait. Nothing is both red and blue, so there "and" means "or"."""
    if set(TRAIT.findall(one)) != set(TRAIT.findall(other)):
        return None
    return f"({one} {'or' if ' == ' in one else joint} {other})"


@function
def both(context: Context, one: str, other: str) -> str | None:
    are_values = _ONE_OF.fullmatch(one) and _ONE_OF.fullmatch(other)
    if one == other or (are_values and len(set(TRAIT.findall(one + other))) == 1):
        return None
    return f"({one} and {other})"


@function
def single(context: Context, test: str) -> str | None:
    """A test with no denial in it, so that "not" before it can only cover the whole."""
    return None if "(not " in test else test


@function
def exclusive(context: Context, test: str) -> str | None:
    """ "A or B, but not both"."""
    parts = split(test, " or ")
    return f"({parts[0]} != {parts[1]})" if len(parts) == 2 else None


@function
def listed(context: Context, test: str) -> str | None:
    """The things that "and" or "or" joins, for counting them."""
    for joint in (" or ", " and "):
        parts = split(test, joint)
        while len(parts) > 1 and len(more := split(parts[-1], joint)) > 1:
            parts[-1:] = more
        if len(parts) > 1:
            return f"sum([{', '.join(parts)}])"
    return None


@function
def things(context: Context, form: str) -> str | None:
    """What "wears two things" counts: the deck's one set, or else its flags."""
    terms = context.vocabulary.traits
    sets = [term for term, trait in terms.items() if trait.type == "set"]
    if len(sets) == 1 and form == "set":
        return sets[0]
    flags = context.vocabulary.flags
    if sets or len(flags) < 2 or form == "set":
        return None
    tests = (form.replace("&#", flag.replace("@", "&")).replace("#", flag) for flag in flags)
    return f"sum([{', '.join(tests)}])"


@function
def traits(context: Context, _: str) -> str | None:
    """Every printed trait, waiting for its comparison, for "nothing in common"."""
    terms = [term for term, trait in context.vocabulary.traits.items() if trait.is_printed]
    return f"sum([{', '.join(f'«{term}»' for term in terms)}])" if len(terms) > 1 else None


@function
def has_none(context: Context, term: str) -> str | None:
    """ "Horned" says something only if some card has no horns."""
    trait = context.trait(term)
    cards = context.vocabulary.cast.cards
    return term if trait and any(card[trait.id] == 0 for card in cards) else None


@function
def numbers(context: Context, kind: str) -> str:
    """The primes or the squares, as far as three of the deck's numbers can add up."""
    vocabulary = context.vocabulary
    ids = [vocabulary.traits[term].id for term in vocabulary.numbers]
    top = min(3 * max((card[it] for it in ids for card in vocabulary.cast.cards), default=9), 400)
    if kind == "squares":
        return str([n * n for n in range(21) if n * n <= top])
    return str([n for n in range(2, max(top, 20) + 1) if all(n % d for d in range(2, min(n, 21)))])


@function
def joint(context: Context, rest: str) -> str:
    """What the commas of a list stand for."""
    return "or" if len(split(rest, " or ")) > 1 else "and"


@function
def step(context: Context, test: str, term: str) -> str:
    return test.replace("#", f"({term} - {term.replace('@', '&')})")


@function
def step_by(context: Context, sign: str, test: str, term: str) -> str | None:
    gap = {">": "#", "<": "(-#)", "!=": "abs(#)"}.get(sign)
    return gap and step(context, test.replace("#", gap), term or blank(context, "n"))


@function
def only(context: Context, test: str, term: str) -> str | None:
    """ "Eats only socks"."""
    trait = context.trait(term)
    if not trait or trait.type != "set" or not about(context, test, term):
        return None
    values = ", ".join(re.findall(r"v\d+", test))
    return f"({test} and all(x in [{values}] for x in {term}))"


@function
def level(context: Context, sign: str) -> str | None:
    return or_same(context, sign) if sign[0] not in "<>" else None


@function
def or_same(context: Context, sign: str) -> str:
    return "==" if sign in ("", "shares", "count") else sign.replace("opposite", "!=")


@function
def spelt(context: Context, test: str) -> str | None:
    """What a name does, where the sentence has said that it speaks of names."""
    return test if any("name" in it.term for it in context.mentions) else None


@function
def about_all(context: Context, relation: str, term: str) -> str | None:
    """ "… than the previous card's rank", which may name what went unsaid before."""
    if ("?" in relation and "?" not in term) or ("?" in relation and "%" in relation):
        return BLANK.sub(lambda it: term.replace("@", it[1]), relation)
    return relation if term in relation or "?" in term else None


@function
def gloss(context: Context, test: str, aside: str) -> str | None:
    """ "Red (hearts or diamonds)". An aside that picks other cards is more than a gloss."""
    holders = context.vocabulary.holders
    return test if holders(test) is not None and holders(test) == holders(aside) else None


@function
def number_gloss(context: Context, test: str, span: str) -> str | None:
    found = (gloss(context, test, span.replace("#", it)) for it in context.vocabulary.numbers)
    return next(filter(None, found), None)


@function
def starts(context: Context, text: str) -> str:
    size = context.vocabulary.length(text)
    return f"(@.name[{f':{size}' if size > 1 else 0}] == {text})"


@function
def ends(context: Context, text: str) -> str:
    size = context.vocabulary.length(text)
    return f"(@.name[{f'-{size}:' if size > 1 else -1}] == {text})"
