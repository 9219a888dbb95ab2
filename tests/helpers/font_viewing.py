"""Looks into set text."""

from deckproof.graphics.drawing import Text
from deckproof.graphics.svg import SvgPainter


def runs_of(items):
    """Every `Text` among some drawings, however deep."""
    nested = ([it] if isinstance(it, Text) else runs_of(getattr(it, "items", ())) for it in items)
    return [run for runs in nested for run in runs]


def html_of(face):
    painter = SvgPainter()
    markup = painter.face(face)
    parts = f'<svg class="card-parts" width="0" height="0"><defs>{"".join(painter.parts())}</defs>'
    return f"<style>{painter.css()}</style>{parts}</svg>{markup}"
