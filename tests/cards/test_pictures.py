"""Pictures that would keep `check` busy are refused in time, and coarse ones are named."""

from base64 import b64encode
from random import Random

import pytest
from PIL import Image, ImageFile

from deckproof import limits
from deckproof.failure import Failure
from deckproof.graphics.pictures import read_picture
from rendering import picture_from, saved
from support import check, write_deck


def refusals(tmp_path, *pictures):
    cards = ", ".join(f"{{name: C{n}, art: p{n}}}" for n in range(len(pictures)))
    folder = write_deck(tmp_path, f"characters: [{cards}]")
    for number, data in enumerate(pictures):
        (folder / f"p{number}").write_bytes(data)
    return [it["message"] for it in check(folder)["findings"] if it["code"] == "bad-picture"]


@pytest.mark.parametrize("padding", [b"", b"\xff\x02\xff\xff", b"\xff\xfe\x00\x04\xff\xd9"])
def test_a_jpeg_of_too_many_scans_is_never_decoded(tmp_path, monkeypatch, padding):
    data = saved(Image.new("L", (64, 64)), "JPEG", progressive=True)
    data = data[:-2] + padding + data[data.rindex(b"\xff\xda") : -2] * 500 + data[-2:]
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    svg = b'<svg viewBox="0 0 9 9"><image width="9" height="9" href="data:;base64,%s"/></svg>'
    messages = refusals(tmp_path, data, svg % b64encode(data))
    assert [f"{limits.JPEG_SCANS} scans" in message for message in messages] == [True, True]


def test_a_film_after_a_photo_is_not_taken_for_scans(tmp_path):
    photo = saved(Image.new("RGB", (900, 900)), "JPEG", progressive=True)
    assert refusals(tmp_path, photo + b"\xff\xda\x00\x02" * 500) == []


def test_too_many_pixels_in_all_are_refused_once_and_never_decoded(tmp_path, monkeypatch):
    huge = saved(Image.new("1", (7000, 7000)), "PNG")
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    (message,) = refusals(tmp_path, *[huge] * 100)
    assert "pixels in all" in message


def test_drawings_spend_the_same_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DECK_PICTURE_WORK", 1_000_000)
    svg = b'<svg viewBox="0 0 9 9"><path d="M0 0%s"/></svg>' % (b"l1 1" * 800)
    assert refusals(tmp_path, svg) == []
    assert len(refusals(tmp_path, *[svg] * 5)) == 1


def test_the_budget_holds_900_camera_photos():
    photo = saved(Image.new("L", (4032, 3024)), "JPEG")
    assert 900 * read_picture(photo).work < limits.DECK_PICTURE_WORK


def warnings_about(folder):
    return [it for it in check(folder)["findings"] if it["code"] == "low-resolution"]


def holding(png, effect=b""):
    image = b'<image width="8" height="10" href="data:;base64,%s" %s/>' % (b64encode(png), effect)
    return b'<svg viewBox="0 0 8 10">%s</svg>' % image


@pytest.mark.parametrize("effect", [None, b"", b'filter="blur(0px)"'], ids=["png", "svg", "filter"])
@pytest.mark.parametrize(("width", "lines"), [(160, [3]), (400, [])])
def test_a_coarse_picture_is_named_where_a_card_uses_it(tmp_path, effect, width, lines):
    folder = write_deck(tmp_path, "characters:\n- {name: Al}\n- {name: Bo, art: p}")
    png = saved(Image.new("RGB", (width, width * 5 // 4)), "PNG")
    (folder / "p").write_bytes(png if effect is None else holding(png, effect))
    assert [it["line"] for it in warnings_about(folder)] == lines


def test_a_picture_is_judged_at_the_size_that_it_prints(tmp_path):
    trait = "traits: {hat: {type: flag, art: {true: {icon: p}}}}\n"
    folder = write_deck(tmp_path, trait + "characters: [{name: Al, hat: true}]")
    (folder / "p").write_bytes(saved(Image.new("RGB", (300, 300)), "PNG"))
    assert warnings_about(folder) == []
    large = "deck: {card_size: 130x180mm}\ncharacters: [{name: Al, hat: true, art: p}]"
    (warning,) = warnings_about(write_deck(tmp_path, trait + large))
    assert (warning["line"], warning["severity"]) == (3, "warning")


def test_a_long_file_that_changes_after_it_was_checked_is_never_printed(tmp_path):
    noise = [
        saved(Image.frombytes("L", (600, 600), Random(n).randbytes(360_000)), "PNG") for n in (1, 2)
    ]
    (raster,) = picture_from(tmp_path, noise[0], "a.png").rasters
    (tmp_path / "a.png").write_bytes(noise[1])
    with pytest.raises(Failure, match="was changed"):
        raster.file((9, 9))
    picture_from(tmp_path, noise[0], "moved.png")
    assert raster.file((9, 9))[0] == "image/png"
