"""Why a picture cannot be used."""

import re

from deckproof.failure import HintedError
from deckproof.limits import MIB
from deckproof.wording import quoted

_OTHER_FORMATS = {
    "a GIF": rb"GIF8",
    "a HEIC or AVIF picture": rb"....ftyp",
    "a TIFF": rb"II\*\0|MM\0\*",
    "a BMP": rb"BM",
    "a PDF or Illustrator file": rb"%PDF",
    "a Photoshop file": rb"8BPS",
    "compressed, as `.svgz` files are": rb"\x1f\x8b",
    "a Git LFS pointer, not the picture itself": rb"version https://git-lfs",
}


class PictureError(HintedError):
    """Its message continues a sentence that begins with the file's name."""

    line: int | None = None
    """Where in an SVG file."""
    work = 0
    """What was spent before the fault was met, as `Picture.work`."""


class NeedsPixels(Exception):
    """An SVG uses something that we cannot draw as shapes, and that resvg can draw."""


def unsupported(feature: str, way_out: str = "remove it") -> PictureError:
    return PictureError(
        f"uses {feature}, which deckproof cannot draw", f"{way_out}, or export the picture as a PNG"
    )


def malformed(fault: str) -> PictureError:
    return PictureError(f"has {fault}", "mend it, or save the picture again as plain SVG")


def too_complex(most: int, things: str) -> PictureError:
    return PictureError(
        f"has more than the limit of {most:,} {things}", "simplify it, or export it as a PNG"
    )


def too_large(most_bytes: int) -> PictureError:
    return PictureError(
        f"is larger than the limit of {most_bytes / MIB:g} MiB for an SVG",
        "simplify it, or export it as a PNG",
    )


def outside_reference(target: str) -> PictureError:
    return PictureError(
        f"refers to {quoted(target)}, which is outside the picture",
        "embed it in the SVG: a picture may reach no other file and no URL",
    )


def not_a_picture(data: bytes) -> PictureError:
    found = [kind for kind, mark in _OTHER_FORMATS.items() if re.match(mark, data, re.DOTALL)]
    cause = f"is {found[0]}" if found else "is not an SVG, PNG, JPEG or WebP picture"
    return PictureError(cause if data else "is empty", "save the picture as SVG, PNG, JPEG or WebP")
