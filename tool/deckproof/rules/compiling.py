"""The whole way from a predicate's text to a checked tree, or to a refusal with the right text."""

import ast
import re
from collections.abc import Callable

from deckproof.rules.bounds import check_bounds
from deckproof.rules.cast import Cast
from deckproof.rules.expr import Expr, LostTrait, PredicateError
from deckproof.rules.language.context import LANGUAGE_HINT
from deckproof.rules.language.lowering import lower
from deckproof.rules.language.parsing import PredicateText

_LONE_EQUALS = re.compile(r"""("[^"]*"|'[^']*')|(?<![<>=!])=(?![<>=])""")
_SIGN = re.compile(r"[*/%^|&~+]|[^\w\[]-|\w\(|\)-|\w-\w+\.")
_READ = re.compile(r"(?:\b(card|prev|first)\.)?(\w+)")
_MOST_REWRITES = 12
_DIRECTIONS = (ast.Lt | ast.LtE, ast.Gt | ast.GtE, ast.Eq)


def compile_predicate(text: str, cast: Cast) -> Expr:
    expr = typed_tree(text, cast, lambda trait: False)
    check_bounds(expr, text, cast)
    return expr


def typed_tree(
    text: str, cast: Cast, is_lost_trait: Callable[[str], bool], is_test: bool = True
) -> Expr:
    """All of compiling but the bounds. A hint that says "write" gives a text that compiles."""
    try:
        return lower(text, cast, is_lost_trait, is_test)
    except PredicateError as error:
        mended = _mended(text, cast, is_test)
        if is_test and not isinstance(mended, str) and (guess := _spoken(text, cast)):
            # The first hint was for a reading that led nowhere.
            mended, error.hint = guess, ""
        if isinstance(mended, str):
            error.corrected = mended
            joint = " " if error.hint.endswith("?") else "; " if error.hint else ""
            error.hint += f"{joint}write `{mended}`"
        elif not error.hint and mended and mended.message != error.message:
            error.hint = f"after that, {mended.message}: {mended.hint or LANGUAGE_HINT}"
        error.hint = error.hint or LANGUAGE_HINT
        raise


def _spoken(text: str, cast: Cast) -> str | None:
    """The predicate behind a spreadsheet's formula, or behind English with just one reading."""
    from deckproof.rules.english.read import read

    formula = _LONE_EQUALS.sub(lambda it: it[1] or "==", text.strip().removeprefix("="))
    if formula != text and isinstance(mended := _mended(formula, cast, True), str):
        return None if _has_odd_chain(mended) else mended
    # In English a sign may be a mere mark, which would drop out of the hint.
    readings = [] if _SIGN.search(text) else read(text, cast)
    if len(readings) != 1:
        return None
    return readings[0].predicate if _keeps_traits(text, readings[0].predicate, cast) else None


def _keeps_traits(typed: str, guess: str, cast: Cast) -> bool:
    """In a sentence "animal" may just mean a card. In a predicate it means the trait."""
    guessed = _READ.findall(guess)
    return all(
        any(trait == word and card in ("", its_card) for its_card, trait in guessed)
        for card, word in _READ.findall(typed)
        if word in cast.traits
    )


def _mended(typed: str, cast: Cast, is_test: bool) -> str | PredicateError | None:
    """The text after every rewrite that its faults offer, or else the fault that is left."""
    text = typed
    for _ in range(_MOST_REWRITES):
        try:
            expr = lower(text, cast, lambda trait: False, is_test)
            if cast.can_run(expr):
                check_bounds(expr, text, cast)
        except LostTrait:
            break
        except PredicateError as error:
            if error.rewrite is not None and error.span:
                text = text[: error.span[0]] + error.rewrite + text[error.span[1] :]
            elif error.whole_rewrite:
                text = error.whole_rewrite
            else:
                return error
        else:
            is_misread = _has_odd_chain(text) and not _has_odd_chain(typed)
            return None if is_misread else PredicateText(text).on_one_line()
    return None


def _has_odd_chain(text: str) -> bool:
    """Respelling the sign in `a > 3 => b > 2` gives a chain that compiles, and was never meant."""
    try:
        nodes = ast.walk(PredicateText(text).tree)
    except PredicateError:
        return False
    return any(
        len(node.ops) > 2
        or isinstance(node.comparators[0], ast.Constant)
        or not any(all(isinstance(op, way) for op in node.ops) for way in _DIRECTIONS)
        for node in nodes
        if isinstance(node, ast.Compare) and len(node.ops) > 1
    )
