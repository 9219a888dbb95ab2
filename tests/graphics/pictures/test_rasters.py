"""PNG, JPEG and WebP pictures, read back from the PDF."""

import struct
import zlib
from base64 import b64encode
from random import Random

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from deckproof.graphics.drawing import Group, Path, Shared
from deckproof.graphics.geometry import Box, rect, scale
from deckproof.sources.files import FileError
from rendering import (
    near,
    page,
    pdf_objects,
    pdf_of,
    picture_from,
    pixels_of,
    poppler_pixels,
    saved,
)

WHOLE = Box(0, 0, 100, 100)
RED, BLUE, GREY, WHITE = (255, 0, 0), (0, 0, 255), (128, 128, 128), (255, 255, 255)


def over_red(folder, data):
    return pixels_of(page(Path(rect(WHOLE), "#f00"), picture_from(folder, data).placed(WHOLE)))


def halves(mode, left, right):
    image = Image.new(mode, (64, 64), right)
    image.paste(Image.new(mode, (32, 64), left))
    return image


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    [
        (1, (10, 30)),
        (2, (90, 30)),
        (3, (90, 70)),
        (4, (10, 70)),
        (5, (30, 10)),
        (6, (70, 10)),
        (7, (70, 90)),
        (8, (30, 90)),
    ],
)
def test_a_photo_stands_upright(tmp_path, kind, orientation, corner):
    image, exif = Image.new("RGB", (200, 100), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 50, 30))
    exif[0x0112] = orientation
    shown = pixels_of(page(picture_from(tmp_path, saved(image, kind, exif=exif)).placed(WHOLE)))
    assert near(shown.getpixel(corner), RED, 20)
    assert shown.getpixel((5, 50) if orientation > 4 else (50, 5)) == WHITE


def palette():
    image = halves("P", 0, 1)
    image.putpalette([0, 0, 0, *GREY])
    return image


@pytest.mark.parametrize(
    ("image", "options"),
    [
        (halves("RGBA", (0, 0, 0, 0), (*GREY, 255)), {}),
        (halves("LA", (0, 0), (128, 255)), {}),
        (palette(), {"transparency": 0}),
        (halves("RGB", (0, 0, 0), GREY), {"transparency": (0, 0, 0)}),
        (halves("L", 0, 128), {"transparency": 0}),
        (halves("I;16", 300, 0x8080), {"transparency": 300}),
    ],
    ids=lambda each: getattr(each, "mode", ""),
)
def test_transparency_shows_what_is_under_it(tmp_path, image, options):
    shown = over_red(tmp_path, saved(image, "PNG", **options))
    assert near(shown.getpixel((20, 50)), RED)
    assert near(shown.getpixel((80, 50)), GREY)


@pytest.mark.parametrize(
    ("mode", "value", "kind", "expected"),
    [
        ("RGB", BLUE, "WEBP", BLUE),
        ("RGBA", (0, 0, 255, 128), "WEBP", (127, 0, 128)),
        ("L", 128, "JPEG", GREY),
        ("I;16", 0x8080, "PNG", GREY),
        ("1", 1, "PNG", WHITE),
        ("RGBA", (0, 0, 255, 128), "PNG", (127, 0, 128)),
    ],
)
def test_every_mode_keeps_its_colour(tmp_path, mode, value, kind, expected):
    shown = over_red(tmp_path, saved(Image.new(mode, (64, 64), value), kind))
    assert near(shown.getpixel((50, 50)), expected)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    data = saved(Image.new("RGB", (64, 64), RED), "PNG", icc_profile=swapped)
    assert near(over_red(tmp_path, data).getpixel((50, 50)), BLUE)


@pytest.mark.parametrize("inks", [(255, 0, 0, 0), (0, 255, 255, 0), (200, 90, 0, 60)])
def test_inks_with_no_profile_look_as_poppler_shows_inks(tmp_path, inks):
    image = Image.new("CMYK", (64, 64), inks)
    expected = poppler_pixels(saved(image, "PDF"), 9).getpixel((4, 4))
    assert near(over_red(tmp_path, saved(image, "JPEG")).getpixel((50, 50)), expected, 20)


def linear_grey_profile():
    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = struct.pack(">I4s2I4s2I", 2, b"wtpt", 156, 20, b"kTRC", 176, 12)
    body = tags + b"XYZ \0\0\0\0" + white + b"curv" + bytes(8)
    head = struct.pack(">I4xI12s12x4s28x", 188, 0x02100000, b"mntrGRAYXYZ ", b"acsp") + white
    return head.ljust(128, b"\0") + body


@pytest.mark.parametrize(
    ("mode", "kind", "note"),
    [("L", "JPEG", "profile"), ("LA", "PNG", "profile"), ("L", "PNG", "gamma")],
)
def test_linear_grey_is_as_light_as_in_chromium(shoot, tmp_path, mode, kind, note):
    gamma = PngImagePlugin.PngInfo()
    gamma.add(b"gAMA", struct.pack(">I", 100_000))
    options = {"pnginfo": gamma} if note == "gamma" else {"icc_profile": linear_grey_profile()}
    data = saved(Image.new("L", (64, 64), 128).convert(mode), kind, **options)
    theirs, _ = shoot(f'<img src="data:image/{kind};base64,{b64encode(data).decode()}">', (64, 64))
    assert near(theirs.getpixel((9, 9)), (188, 188, 188))
    assert near(over_red(tmp_path, data).getpixel((50, 50)), (188, 188, 188))


def test_a_damaged_profile_or_exif_is_ignored(tmp_path):
    data = saved(
        Image.new("RGB", (64, 64), BLUE), "JPEG", icc_profile=b"junk", exif=b"Exif\0\0junk"
    )
    assert near(over_red(tmp_path, data).getpixel((50, 50)), BLUE)


def test_a_picture_is_embedded_once_for_its_largest_use(tmp_path):
    data = saved(Image.new("RGB", (1000, 1000), BLUE), "PNG")
    small = [
        page(picture_from(tmp_path, data, f"{n}.png").placed(Box(0, 0, 9, 9))) for n in range(200)
    ]
    large = Group((Shared((picture_from(tmp_path, data).placed(Box(0, 0, 36, 36)),)),), scale(2))
    (image,) = pdf_objects(pdf_of(*small, page(large)), "/Image")
    assert image["/Width"] in (300, 301)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_huge_picture_is_cut_down_to_300_dpi(tmp_path, kind):
    noise = Image.frombytes("L", (750, 500), Random(1).randbytes(750 * 500))
    data = saved(noise.resize((6000, 4000), Image.Resampling.NEAREST), kind, compress_level=1)
    document = pdf_of(page(picture_from(tmp_path, data).placed(Box(0, 0, 180, 252))))
    (image,) = pdf_objects(document, "/Image")
    assert image["/Width"] in (750, 751)
    assert len(document) < 1_000_000


def test_a_photos_metadata_stays_out_of_the_pdf(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    data = saved(Image.new("RGB", (64, 64)), "JPEG", exif=exif, comment=b"taken at home")
    assert b"taken at home" not in pdf_of(page(picture_from(tmp_path, data).placed(WHOLE)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("kept", [14, 40, 900])
def test_a_cut_file_is_refused(tmp_path, kind, kept):
    data = saved(Image.frombytes("L", (64, 64), Random(1).randbytes(64 * 64)), kind)
    with pytest.raises(FileError, match="damaged or cut short"):
        picture_from(tmp_path, data[:kept])


@pytest.mark.parametrize("side", [8_000, 12_000, 100_000])
def test_too_many_pixels_are_refused_unread(tmp_path, side):
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(FileError, match=r"limit of 50,000,000 pixels"):
        picture_from(
            tmp_path, data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
        )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_whatever_loads_also_paints(tmp_path, kind):
    exif, chance, painted = Image.Exif(), Random(2), 0
    exif.update({0x0112: 6, 0x010E: "a photo", 0x011A: 72.0})
    whole = saved(halves("RGB", RED, BLUE), kind, exif=exif)
    for _ in range(250):
        data = bytearray(whole)
        data[chance.randrange(chance.choice([120, len(data)]))] = chance.randrange(256)
        try:
            picture = picture_from(tmp_path, bytes(data))
        except FileError:
            continue
        painted += len(pdf_objects(pdf_of(page(picture.placed(WHOLE))), "/Image"))
    assert painted
