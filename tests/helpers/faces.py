"""Reads single faces back from a real PDF, as pixels and as text."""

from functools import cache
from textwrap import dedent, indent

import pypdfium2
from PIL import Image, ImageChops, ImageStat

import paper
from deckproof.cards.sizes import parse_size
from deckproof.cards.style import Style
from deckproof.graphics.drawing import BLEED
from deckproof.pipeline import review
from rendering import pdf_of
from support import ROOT, write_deck


def style(size=None, low_ink=False):
    return Style(parse_size(size) if size else None, low_ink)


def starter(size=None, low_ink=False):
    return _starter(style(size, low_ink))


@cache
def _starter(chosen):
    earlier = None if chosen == Style() else _starter(Style())
    return review(ROOT / "content", chosen, earlier)


def cards_of(reviewed, kind):
    return [card for card in reviewed.cards if card.kind == kind]


def fronts(reviewed, kind):
    return [card.front for card in cards_of(reviewed, kind)]


def pages(faces):
    return pypdfium2.PdfDocument(pdf_of(*faces))


def pictures(faces, dpi=72, bleed=False):
    crop = (0 if bleed else BLEED,) * 4
    rendered = (page.render(scale=dpi / 72, crop=crop) for page in pages(faces))
    return [bitmap.to_pil().convert("RGB") for bitmap in rendered]


def texts(faces):
    return paper.texts(pdf_of(*faces))


def letter_boxes(page):
    """Each letter with its left, top, right and bottom, from the trim's top left corner."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = text.get_charbox(index)
            edges = left, height - top, right, height - bottom
            yield letter, *(edge - BLEED for edge in edges)


def lightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


def differing(one: Image.Image, other: Image.Image, by=40):
    """The share of pixels whose greys differ plainly."""
    counts = ImageChops.difference(one.convert("L"), other.convert("L")).histogram()
    return sum(counts[by:]) / sum(counts)


MONSTERS = """\
deck: {title: Monsters, allow: [few-cards, stalls, too-tight, too-loose, scarce-starter]}
traits:
  fur: {type: choice, values: [green, pink]}
  eyes: {type: number, min: 1, max: 5}
  horns: {type: flag}
  eats: {type: set, values: [socks, soap]}
fields:
  flavour: {}
characters:
  - {name: Grub, fur: green, eyes: 4, horns: yes, eats: [socks, soap], flavour: Eats homework.}
  - {name: Mo, fur: pink, eyes: 1, horns: no, eats: [], flavour: Shy.}
  - {name: Snork, fur: green, eyes: 2, horns: no, eats: [soap]}
words: [Cheese, Tiger, Moon]
"""


def designed(tmp_path, templates, more="", deck=MONSTERS, **chosen):
    """The review of a small deck. Its `templates` start on line 2 of design.yaml."""
    write_deck(tmp_path, deck)
    write_deck(tmp_path, more or "meta: {}", "more.yaml")
    text = "templates:\n" + indent(dedent(templates).strip("\n"), "  ") + "\n"
    return review(write_deck(tmp_path, text, "design.yaml"), style(**chosen))


def pointed(reviewed):
    """Each finding's code, and its source line from where it points."""
    return [
        (
            it.code,
            reviewed.sources[it.place.file].splitlines()[it.place.line - 1][it.place.column - 1 :],
        )
        for it in reviewed.findings
    ]


def square(fill):
    shape = f'<path fill="{fill}" d="M0 0H9V9H0Z"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'
