"""The unit of time: 250 plain cards and their backs, in bare reportlab, with nothing checked.

Usage: floor.py OUT.pdf
"""

import sys
from importlib.resources import files

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 180, 252
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2
KINDS = ["word"] * 100 + ["rule"] * 60 + ["character"] * 72 + ["clue"] * 18
SENTENCE = "Lay a card with more stars than the one before it, unless that one wears a hat. " * 2


def front(canvas: Canvas, number: int) -> None:
    canvas.rect(0, 0, WIDTH, HEIGHT)
    canvas.setFont("Plain", 20)
    canvas.drawCentredString(WIDTH / 2, HEIGHT - 40, f"{KINDS[number]} {number}")
    if KINDS[number] == "rule":
        paragraph = canvas.beginText(15, HEIGHT - 70)
        paragraph.setFont("Plain", 10)
        paragraph.textLines(simpleSplit(SENTENCE, "Plain", 10, WIDTH - 30))
        canvas.drawText(paragraph)
    if KINDS[number] == "character":
        canvas.setFillColorRGB(number % 7 / 7, number % 5 / 5, number % 3 / 3)
        for spot in range(25):
            x, y = 30.3 + spot % 5 * 29.7, 40.3 + spot // 5 * 29.7
            if spot % 2:
                canvas.rect(x - 9, y - 9, 18, 18, stroke=0, fill=1)
            else:
                canvas.circle(x, y, 9, stroke=0, fill=1)


def back(canvas: Canvas, number: int) -> None:
    canvas.setFillColorRGB(0.1, 0.3, 0.4)
    canvas.rect(9, 9, WIDTH - 18, HEIGHT - 18, stroke=0, fill=1)
    canvas.setFillGray(1)
    canvas.circle(WIDTH / 2, HEIGHT / 2, 55, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.setFont("Plain", 20)
    canvas.drawCentredString(WIDTH / 2, HEIGHT / 2, KINDS[number])


def crop_marks(canvas: Canvas) -> None:
    for cut in range(4):
        x, y = LEFT + cut * WIDTH, BOTTOM + cut * HEIGHT
        canvas.lines(
            [(x, 0, x, 20), (x, A4[1] - 20, x, A4[1]), (0, y, 20, y), (A4[0] - 20, y, A4[0], y)]
        )


def main(path: str) -> None:
    registerFont(TTFont("Plain", str(files("fontpkg_fira_sans") / "files/FiraSans-Regular.ttf")))
    canvas = Canvas(path, pagesize=A4, initialFontName="Plain")  # type: ignore[arg-type]
    for first in range(0, len(KINDS), 9):
        for side, columns in ((front, (0, 1, 2)), (back, (2, 1, 0))):
            crop_marks(canvas)
            for slot, number in enumerate(range(first, min(first + 9, len(KINDS)))):
                canvas.saveState()
                canvas.translate(LEFT + columns[slot % 3] * WIDTH, BOTTOM + slot // 3 * HEIGHT)
                side(canvas, number)
                canvas.restoreState()
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(sys.argv[1])
