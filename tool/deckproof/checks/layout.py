"""Checks that every card can be printed legibly. Laying the cards out makes these findings."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.findings import Finding


@check("text-overflow", "error")
def text_overflow(case: Case) -> Iterator[Finding]:
    """A text does not fit on its card, even wrapped and shrunk to the smallest legible size.

    Nothing is ever cut off, since a rule with its end missing is another rule. Shorten the text,
    give a long word a space or a hyphen to break at, or choose a larger `card_size`. If the traits
    do not fit, shorten their labels, or mark those that no rule reads as `hidden`.
    """
    return case.passed_on("text-overflow")


@check("missing-glyph", "error")
def missing_glyph(case: Case) -> Iterator[Finding]:
    """A text has a letter that none of the deck's fonts can draw.

    It would print as an empty box. The built-in font covers Latin, Greek and Cyrillic. For other
    scripts and symbols, copy a TrueType font that has them into the content folder, and list it
    under `deck.fonts`.
    """
    return case.passed_on("missing-glyph")


@check("bad-picture", "error")
def bad_picture(case: Case) -> Iterator[Finding]:
    """A picture is missing, broken, too large, outside the content folder, or cannot be drawn.

    The card would lack something that a rule may speak of. Use an SVG, PNG or JPEG file, and give
    its path from the content folder. Export an SVG as a PNG if it needs filters, masks or patterns.
    """
    return case.passed_on("bad-picture")


@check("bad-font", "error")
def bad_font(case: Case) -> Iterator[Finding]:
    """A font under `deck.fonts` is missing, broken, or of a kind that cannot be embedded.

    Use a static TrueType (`.ttf`) file inside the content folder, whose licence lets it be
    embedded. Most `.otf`, web and variable fonts are also published in that form.
    """
    return case.passed_on("bad-font")
