"""The whole way from a predicate's text to a checked tree, or to a refusal with the right text."""

from collections.abc import Callable

from deckproof.rules.bounds import check_bounds
from deckproof.rules.cast import Cast
from deckproof.rules.expr import Expr, PredicateError
from deckproof.rules.language.lowering import lower

_MOST_REWRITES = 12


def compile_predicate(text: str, cast: Cast) -> Expr:
    expr = typed_tree(text, cast, lambda trait: False)
    check_bounds(expr, text, cast)
    return expr


def typed_tree(text: str, cast: Cast, is_lost_trait: Callable[[str], bool]) -> Expr:
    """The part of compiling that needs the traits, but not the characters."""
    try:
        return lower(text, cast.traits, is_lost_trait)
    except PredicateError as error:
        if corrected := _corrected(text, error, cast):
            error.corrected = corrected
            joint = " " if error.hint.endswith("?") else "; " if error.hint else ""
            error.hint += f"{joint}write `{' '.join(corrected.split())}`"
        raise


def _corrected(text: str, error: PredicateError, cast: Cast) -> str | None:
    """The predicate with each fault mended whose meaning can be guessed."""
    mended, is_sound = _mended(text, cast)
    if not is_sound:
        from deckproof.rules.language.spoken import reworded

        guess, is_sound = _mended(reworded(text, cast.traits), cast)
        if is_sound:
            # The first hint was for a reading that led nowhere.
            mended, error.hint = guess, ""
    return None if mended == text else mended


def _mended(text: str, cast: Cast) -> tuple[str, bool]:
    """The text after every rewrite that its faults offer, and whether no fault is left."""
    for _ in range(_MOST_REWRITES):
        try:
            lower(text, cast.traits, lambda trait: False)
        except PredicateError as error:
            if error.rewrite is None or error.span is None:
                break
            text = text[: error.span[0]] + error.rewrite + text[error.span[1] :]
        else:
            return text, True
    return text, False
