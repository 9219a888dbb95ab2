"""Meanings of whole statements, which `discourse` joins."""

import re

from deckproof.rules.english.reading.meanings.context import (
    Context,
    Statement,
    Statements,
    function,
    own,
)
from deckproof.rules.english.reading.meanings.tests import exclusive, with_or


def _speaks_of_card(test: str) -> bool:
    return "@" in test or "card" in test or "SAME" in test or test in ("true", "false", "ALIKE")


@function
def say(context: Context, kind: str, condition: str = "", body: str = "") -> Statements | None:
    """A statement. What it asks for must be something that the new card can be or do."""
    is_idle = body and kind not in ("topic", "about", "among") and not _speaks_of_card(body)
    return None if is_idle else (Statement(kind, condition, body),)


@function
def then(context: Context, *parts: Statements | str) -> Statements:
    return tuple(
        statement for part in parts for statement in part if isinstance(statement, Statement)
    )


@function
def under(context: Context, case: Statements, statements: Statements) -> Statements:
    """A case whose demand has cases of its own."""
    return (Statement("open", case[0].condition), *statements, Statement("close"))


@function
def asks(context: Context, case: Statements, body: str) -> Statements | None:
    return say(context, case[0].kind, case[0].condition, body)


@function
def earlier(context: Context, test: str) -> str:
    """In "if a card is red, the next one …", the red card is the previous one."""
    return test.replace("@", "prev") if own(context, test) else test


@function
def backward(context: Context, case: Statements, fact: str) -> Statements | None:
    """ "If yours has a hat, the one before must be red"."""
    condition = case[0].condition
    return say(context, "need", "", f"(not {condition} or {fact})") if "@" not in fact else None


@function
def narrowed(context: Context, case: Statements, condition: str) -> Statements:
    return (Statement("case", f"({case[0].condition} and {condition})"),)


@function
def permits(context: Context, case: Statements, body: str) -> Statements | None:
    return say(context, "allow", "", f"({case[0].condition} and {body})")


@function
def generic(context: Context, subject: str, body: str) -> Statements | None:
    """ "Red cards have hats". A bare trait is no subject: "horns must be odd" is a test."""
    is_bare = re.fullmatch(r"\(\S+ (>= 1|> 0)\)", subject) and "?" in body
    if is_bare or not own(context, subject) or body == "false" or subject == body:
        return None
    return say(context, "case", subject, body)


@function
def unless(context: Context, case: Statements, test: str) -> Statements:
    return (case[0]._replace(body=f"({case[0].body} or {test})"),)


@function
def excepted(context: Context, statements: Statements) -> Statements | None:
    return statements if statements[0].kind in ("case", "allow") else None


@function
def either(context: Context, statements: Statements) -> Statements | None:
    return statements if with_or(context, statements[-1].body) else None


@function
def not_both(context: Context, statements: Statements) -> Statements | None:
    body = exclusive(context, statements[-1].body)
    return (*statements[:-1], statements[-1]._replace(body=body)) if body else None
