"""Why a predicate is refused."""

from deckproof.failure import HintedError
from deckproof.rules.expr import Span


class PredicateError(HintedError):
    """`rewrite` is text to put in place of `span`, where the meaning is plain enough to guess."""

    def __init__(
        self, message: str, hint: str = "", span: Span | None = None, rewrite: str | None = None
    ) -> None:
        super().__init__(message, hint)
        self.span = span
        self.rewrite = rewrite
        self.corrected: str | None = None
        """The whole predicate after every rewrite."""


class LostTrait(Exception):
    """The predicate reads a trait whose own fault is reported, so there is no more to say."""
