"""Draws the pictures of the design guide from its own files, and the three themes side by side."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from deckproof.cards.canvas import Card
from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Drawing, Face, Group, Stroke
from deckproof.graphics.drawing import Path as Shape
from deckproof.graphics.geometry import Matrix, Size, rect, translate
from deckproof.graphics.pdf import render
from deckproof.pipeline import review
from deckproof.resources import THEME_NAMES

HERE = Path(__file__).resolve().parent
FILE = re.compile(r"^<!-- file: (\S+) -->\n```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
GAP = 14
SHOWN = (("characters", "stella"), ("rules", "rainbow"), ("words", "tiger"))
DEFINITION = "A big striped cat that hunts alone in the forests of Asia."


def laid(face: Face, place: Matrix) -> Group:
    edge = rect(face.size.box, 9)
    shadow = Shape(rect(face.size.box._replace(x=-1.5, y=2.5), 9), INK, opacity=0.25)
    card = Group((Shape(edge, "#ffffff"), face.drawing), clip=edge)
    return Group((shadow, card, Shape(edge, stroke=Stroke(INK, 0.5), opacity=0.4)), place)


def save(name: str, rows: Sequence[Sequence[Face | None]], pixels_per_point: float) -> None:
    across, down = 180 + GAP, 252 + GAP
    size = Size(GAP + across * len(rows[0]), GAP + down * len(rows))
    items: list[Drawing] = [Shape(rect(size.box), "#f4ecdf")]
    for y, row in enumerate(rows):
        places = (translate(GAP + x * across, GAP + y * down) for x in range(len(row)))
        items += [laid(face, place) for face, place in zip(row, places, strict=True) if face]
    page = pypdfium2.PdfDocument(render([Face(size, tuple(items), 0)], title="", language="en"))[0]
    picture: Image.Image = page.render(scale=2 * pixels_per_point).to_pil().convert("RGB")
    picture.reduce(2).save(HERE / name, optimize=True)


def guide(folder: Path) -> None:
    steps: list[Sequence[Card]] = []
    for name, text in FILE.findall((HERE.parent / "own-design.md").read_text("utf-8")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
        if name.endswith(".yaml"):
            steps.append(review(folder / "content").cards)
    save("design-first.png", [[steps[0][0].front, steps[1][0].front]], 1.3)
    cards = steps[-1]
    fronts = [card.front for card in cards[:3]]
    save("design-finished.png", [[*fronts, cards[0].back, cards[-2].front]], 1.5)


def themes(folder: Path) -> None:
    rows = []
    for theme in THEME_NAMES:
        content = shutil.copytree(HERE.parent.parent / "content", folder / theme)
        settings = f'deck: {{theme: {theme}}}\nfields: {{definition: {{default: "{DEFINITION}"}}}}'
        (content / "theme.yaml").write_text(settings, "utf-8")
        cards = {(card.kind, card.id): card for card in review(content).cards}
        character, rule, word = (cards[key] for key in SHOWN)
        rows.append([character.front, character.back, rule.front, rule.back, word.front, word.back])
    save("themes.png", rows, 1.25)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        guide(Path(scratch))
        themes(Path(scratch))
