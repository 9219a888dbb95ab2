"""Pictures that would keep `check` busy are refused before they are decoded."""

from base64 import b64encode

import pytest
from PIL import Image, ImageFile

from deckproof import limits
from deckproof.graphics.pictures import read_picture
from rendering import saved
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
