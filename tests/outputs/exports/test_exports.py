"""Every export, read back from its images and PDFs. Solid colours show any seam or white edge."""

import json
from io import BytesIO
from pathlib import Path as FilePath

import pypdf
import pypdfium2
import pytest
from PIL import Image

from deckproof.cards.canvas import Card
from deckproof.cards.sizes import POKER, SIZES, parse_size
from deckproof.content.model import Deck, Word
from deckproof.graphics.drawing import BLEED, Face, Path
from deckproof.graphics.geometry import rect
from deckproof.outputs.exports import export
from deckproof.outputs.exports.job import Job
from deckproof.sources.files import Files

COUNTS = [1, 9, 10, 18]
BACK = (0, 0, 200)
MINI = SIZES["mini"]


def front_colour(number):
    return 200, number, 0


def solid(colour, size):
    return Face(size, (Path(rect(size.box.inset(-BLEED)), f"#{bytes(colour).hex()}"),))


def cards(count, size=MINI, kind="words"):
    return [
        Card(kind, f"w{n}", solid(front_colour(n), size), solid(BACK, size)) for n in range(count)
    ]


def exported(name, chosen, **deck):
    return export(
        name, Job(Deck(files=Files(FilePath()), **deck), chosen, "here/", lambda faces, _: faces)
    )


def image(data):
    return Image.open(BytesIO(data))


def only_colour(picture):
    ((_, colour),) = picture.getcolors()
    return colour


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "bridge", (750, 1125)),
        ("game-crafter", "mini", (600, 825)),
        ("game-crafter", "tarot", (900, 1500)),
        ("game-crafter", "63x88mm", (819, 1114)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "bridge", (747, 1122)),
        ("mpc", "mini", (597, 822)),
        ("mpc", "tarot", (897, 1497)),
        ("mpc", "89x57mm", (1123, 745)),
    ],
)
def test_a_shops_image_has_its_exact_size_and_no_white_edge(shop, size, pixels):
    front = image(exported(shop, cards(1, parse_size(size)))["words/fronts/001-w0.png"])
    assert (front.format, front.mode, front.size) == ("PNG", "RGB", pixels)
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert only_colour(front) == front_colour(0)


@pytest.mark.parametrize(("shop", "bleed"), [("game-crafter", 37.5), ("mpc", 36)])
def test_the_trim_lies_a_bleed_inside_the_image(shop, bleed):
    face = Face(POKER, (Path(rect(POKER.box), "#000"),))
    front = image(exported(shop, [Card("words", "a", face)])["words/fronts/001-a.png"])
    trim = front.convert("L").point(lambda value: 255 * (value < 100)).getbbox()
    assert trim == pytest.approx((bleed, bleed, bleed + 750, bleed + 1050), abs=0.5)


@pytest.mark.parametrize("shop", ["game-crafter", "mpc"])
@pytest.mark.parametrize("count", COUNTS)
def test_a_shop_gets_each_front_in_order_and_one_back(shop, count):
    files = exported(shop, cards(count))
    colours = [only_colour(image(files[name])) for name in sorted(files)]
    assert colours == [BACK, *map(front_colour, range(count))]


def test_backs_that_differ_are_named_like_their_fronts():
    chosen = [*cards(1), Card("words", "../Café 猫", solid(BACK, MINI))]
    files = exported("mpc", chosen)
    assert only_colour(image(files["words/backs/001-w0.png"])) == BACK
    assert only_colour(image(files["words/backs/002-cafe.png"])) == (255, 255, 255)
    assert only_colour(image(files["words/fronts/002-cafe.png"])) == BACK


@pytest.mark.parametrize("count", COUNTS)
def test_singles_are_back_then_front_with_trim_and_bleed(count):
    (data,) = exported("pdf-singles", cards(count, POKER)).values()
    shown = [only_colour(page.render().to_pil()) for page in pypdfium2.PdfDocument(data)]
    assert shown == [colour for n in range(count) for colour in (BACK, front_colour(n))]
    for page in pypdf.PdfReader(BytesIO(data)).pages:
        assert list(page.mediabox) == list(page.bleedbox) == [0, 0, 2.75 * 72, 3.75 * 72]
        assert list(page.trimbox) == [9, 9, 189, 261]


def test_a_card_with_no_back_shifts_no_later_pair():
    first, second, third = cards(3)
    (data,) = exported("pdf-singles", [first, Card("words", "b", second.front), third]).values()
    shown = [only_colour(page.render().to_pil()) for page in pypdfium2.PdfDocument(data)]
    assert shown[1::2] == list(map(front_colour, range(3)))


def on_the_table(files):
    """Each card's front and back, cut from the sheets as the program cuts them."""
    sheets = {f"here/{name}": image(data) for name, data in files.items() if name.endswith(".png")}
    assert all(each.mode == "RGB" and max(each.size) <= 4096 for each in sheets.values())
    for pile in json.loads(files["saved-object.json"])["ObjectStates"]:
        contained = pile.get("ContainedObjects", [pile])
        assert pile["Name"] == ("DeckCustom" if len(contained) > 1 else "Card")
        assert pile.get("DeckIDs", [pile.get("CardID")]) == [card["CardID"] for card in contained]
        for card in contained:
            number, slot = divmod(card["CardID"], 100)
            custom = pile["CustomDeck"][str(number)]
            assert custom["BackIsHidden"]
            back = sheets[custom["BackURL"]]
            back = cut(back, custom, slot) if custom["UniqueBack"] else back
            yield only_colour(cut(sheets[custom["FaceURL"]], custom, slot)), only_colour(back)


def cut(sheet, custom, slot):
    columns, rows = custom["NumWidth"], custom["NumHeight"]
    assert columns <= 10 and rows <= 7
    assert sheet.width % columns == sheet.height % rows == 0
    width, height = sheet.width // columns, sheet.height // rows
    row, column = divmod(slot, columns)
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


@pytest.mark.parametrize("count", [*COUNTS, 70, 71])
def test_the_table_shows_each_card_with_no_seam(count):
    shown = list(on_the_table(exported("tts", cards(count))))
    assert shown == [(front_colour(n), BACK) for n in range(count)]


def test_the_table_keeps_kinds_apart_and_backs_with_their_fronts():
    size = parse_size("89x57mm")
    odd = Card("clues", "odd", solid((1, 2, 3), size), solid((4, 5, 6), size))
    files = exported("tts", [*cards(2, size), *cards(1, size, "clues"), odd])
    assert list(on_the_table(files))[2:] == [(front_colour(0), BACK), ((1, 2, 3), (4, 5, 6))]
    piles = json.loads(files["saved-object.json"])["ObjectStates"]
    assert len({card for pile in piles for card in pile["DeckIDs"]}) == 4


def test_a_name_on_the_table_is_not_markup():
    files = exported("tts", cards(1), words=(Word(id="w0", word="[b]old"),))
    (card,) = json.loads(files["saved-object.json"])["ObjectStates"]
    assert card["Nickname"] == "[\u200bb]old"
