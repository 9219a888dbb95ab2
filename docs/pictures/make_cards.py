"""Draws the README's picture from the starter deck's real cards. Run it with no arguments."""

from pathlib import Path

import pypdfium2
from PIL import Image

from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Drawing, Face, Group, Stroke
from deckproof.graphics.drawing import Path as Shape
from deckproof.graphics.geometry import Matrix, Size, rect, rotate, translate
from deckproof.graphics.pdf import render
from deckproof.pipeline import review

HERE = Path(__file__).resolve().parent
TABLE = Size(1080, 610)
PIXELS_PER_POINT = 1.4
HAND = ("tilda", "wanda", "rosa", "pickle", "sam", "stella")
LINE = ("jasper", "elmer", "ned")


def laid(face: Face, place: Matrix) -> Group:
    edge = rect(face.size.box, 9)
    shadow = Shape(rect(face.size.box._replace(x=-1.5, y=2.5), 9), INK, opacity=0.25)
    card = Group((Shape(edge, "#ffffff"), face.drawing), clip=edge)
    return Group((shadow, card, Shape(edge, stroke=Stroke(INK, 0.5), opacity=0.4)), place)


def at(x: float, y: float, degrees: float) -> Matrix:
    return translate(x, y) @ rotate(degrees, 90, 126)


def table() -> Face:
    cards = review(HERE.parent.parent / "content").cards
    characters = {card.id: card for card in cards if card.kind == "characters"}
    rules, words, clues = ([c for c in cards if c.kind == k] for k in ("rules", "words", "clues"))
    items: list[Drawing] = [Shape(rect(TABLE.box), "#f4ecdf")]
    for place, name in enumerate(HAND):
        fanned = translate(140, 34) @ rotate(5.2 * place - 12, 40, 520)
        items.append(laid(characters[name].front, fanned))
    for place, name in enumerate(LINE):
        items.append(laid(characters[name].front, at(488 + 194 * place, 30, 0)))
    below = [
        (characters[LINE[0]].back, 34, -3),
        (rules[len(rules) // 3].front, 234, 2),
        (words[0].back, 476, -3),
        (words[3].front, 676, 2),
        (clues[0].front, 874, -2),
    ]
    items += [laid(face, at(x, 336, degrees)) for face, x, degrees in below if face]
    return Face(TABLE, tuple(items), bleed=0)


def main() -> None:
    page = pypdfium2.PdfDocument(render([table()], title="Cards", language="en"))[0]
    picture: Image.Image = page.render(scale=2 * PIXELS_PER_POINT).to_pil().convert("RGB")
    picture.reduce(2).save(HERE / "cards.png", optimize=True)


if __name__ == "__main__":
    main()
