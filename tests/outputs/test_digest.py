from deckproof.cards.canvas import Card
from deckproof.cards.sizes import POKER, SIZES
from deckproof.graphics.drawing import Face, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, line, rect, rotate
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.outputs.digest import digests

MARK = Path(line((0, 0), (10, 5)), stroke=Stroke("#000"))


def digest(*items, size=POKER, back=None):
    return digests([Card("words", "a", Face(size, items), back)])["words"]["a"]


def text(words, **style):
    return Fonts().fit(words, Box(0, 0, 99, 99), TextStyle(12, **style)).drawing


def test_every_change_that_shows_changes_the_digest():
    found = [
        digest(MARK),
        digest(MARK, size=SIZES["mini"]),
        digest(MARK, back=Face(POKER, (MARK,))),
        digest(MARK._replace(outline=line((0, 0), (10, 5.01)))),
        digest(MARK._replace(stroke=Stroke("#000", 2))),
        digest(MARK._replace(fill="#f00")),
        digest(MARK._replace(opacity=0.5)),
        digest(Group((MARK,))),
        digest(Group((MARK,), rotate(1))),
        digest(Group((MARK,), clip=rect(Box(0, 0, 5, 5)))),
        digest(Shared((MARK,))),
        digest(Shared((MARK, MARK))),
        digest(text("ab")),
        digest(text("ba")),
        digest(text("ab", bold=True)),
        digest(text("ab", colour="#123")),
    ]
    assert len(set(found)) == len(found)


def test_the_last_bits_of_a_number_do_not():
    noisy = MARK._replace(outline=line((1e-15, -0.0), (10 + 1e-14, 5.0)))
    assert digest(noisy) == digest(MARK)
