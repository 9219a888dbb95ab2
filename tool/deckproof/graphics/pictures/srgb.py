"""A decoded picture in the colours that its maker saw."""

from io import BytesIO
from typing import Any

from PIL import Image

_SIXTEEN_BITS = range(1 << 16)
_USUAL_GAMMA = 1 / 2.2


def eight_bit(image: Image.Image) -> Image.Image:
    """In a mode that can be resized smoothly. Grey stays grey, to match its profile."""
    if image.mode.startswith("I"):
        # Converting 16-bit grey would cut every value off at 255, which is nearly all of them.
        wide, clear = image.convert("I"), image.info.get("transparency")
        image = wide.point([value >> 8 for value in _SIXTEEN_BITS], "L")
        image.info.clear()
        if clear is not None:
            image.putalpha(wide.point([255 * (value != clear) for value in _SIXTEEN_BITS], "L"))
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    mode += "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def in_srgb(image: Image.Image, info: dict[Any, Any]) -> Image.Image:
    """RGB, or RGBA if any of it is clear. `info` is what Pillow read from the file."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode[:-1]) if alpha else image
    colours = _by_profile(colours, info.get("icc_profile")) or _unprofiled(colours, info)
    if alpha and alpha.getextrema()[0] != 255:
        colours.putalpha(alpha)
    colours.info.clear()
    return colours


def _by_profile(image: Image.Image, profile: bytes | None) -> Image.Image | None:
    if not profile:
        return None
    from PIL import ImageCms

    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return None  # Browsers too ignore a profile that is damaged or is for other channels.


def _unprofiled(image: Image.Image, info: dict[Any, Any]) -> Image.Image:
    if image.mode == "CMYK":
        return _as_inks(image)
    gamma = None if "srgb" in info else info.get("gamma")
    if gamma and abs(gamma / _USUAL_GAMMA - 1) > 0.05:
        lights = ((value / 255) ** (1 / gamma) for value in range(256))
        image = image.point([_srgb_level(light) for light in lights] * len(image.mode))
    return image if image.mode == "RGB" else image.convert("RGB")


def _srgb_level(light: float) -> int:
    return round(
        255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055)
    )


def _as_inks(image: Image.Image) -> Image.Image:
    """Pillow takes inks for pure light, which is neon. pdfium knows how they look on paper."""
    from deckproof.graphics.pdf.document import Document
    from deckproof.graphics.pdfium import page_images

    document = Document()
    inks = document.add_image(image.tobytes(), image.size, "DeviceCMYK")
    document.add_page(
        MediaBox=[0, 0, 1, 1],
        Contents=document.add_stream(b"/Inks Do"),
        Resources={"XObject": {"Inks": inks}},
    )
    (shown,) = page_images(document.save(""), [image.size])
    return shown
