"""Colours as the four inks of a press, by its ICC profile and within its limit on ink."""

from io import BytesIO
from itertools import product

from PIL import Image, ImageCms, ImageFilter, ImageMath

from deckproof.failure import Failure
from deckproof.graphics.colours import channels, luminance
from deckproof.graphics.drawing import Colour

Inks = tuple[int, int, int, int]
"""Cyan, magenta, yellow and black, each up to 255."""

_SCREEN = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
_STEPS = 33
# Each ink is rounded after the table is read.
_ROUNDING = 3
_MOST_HUE = 36
"""How far apart a colour's channels may be, for it to pass as a grey."""
_LIGHTEST_GREY = 0.3


def press_profile(data: bytes) -> ImageCms.ImageCmsProfile:
    hint = "get the CMYK .icc file of its press from the shop"
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(data))
        space = profile.profile.xcolor_space.strip()
        if (space, profile.profile.device_class) != ("CMYK", "prtr"):
            what = "not of a press" if space == "CMYK" else f"for {space}, not CMYK"
            raise Failure(f"the `--profile` is {what}", hint)
        # A profile that is cut short still opens.
        if int.from_bytes(data[:4]) > len(data):
            raise OSError
        _transform(_SCREEN, profile, "RGB", "CMYK")
        _transform(profile, _SCREEN, "CMYK", "RGB")
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise Failure("the `--profile` is damaged, or is no ICC profile", hint) from None
    return profile


class Press:
    def __init__(self, data: bytes, ink_limit: int) -> None:
        profile = press_profile(data)
        self.profile = data
        self.name = profile.profile.profile_description or "CMYK"
        self.profile_version = profile.profile.version
        levels = [round(255 * step / (_STEPS - 1)) for step in range(_STEPS)]
        cube = bytes(level for colour in product(levels, repeat=3) for level in colour[::-1])
        inks = _transform(_SCREEN, profile, "RGB", "CMYK").apply(_row("RGB", cube)).tobytes()
        # A blend of entries that are within the limit is within it too.
        most = ink_limit * 255 // 100 - _ROUNDING
        entries = (_limited(inks[at : at + 4], most) for at in range(0, len(inks), 4))
        table = [ink / 255 for entry in entries for ink in entry]
        self._table = ImageFilter.Color3DLUT(_STEPS, table, 4, target_mode="CMYK")
        ramp = _row("CMYK", bytes(ink for black in range(256) for ink in (0, 0, 0, black)))
        self._greys = _transform(profile, _SCREEN, "CMYK", "RGB").apply(ramp).convert("L").tobytes()

    def separated(self, image: Image.Image) -> Image.Image:
        return image.filter(self._table)

    def inks(self, colour: Colour, is_fine: bool) -> Inks:
        """Fine grey or black shapes take black ink alone, which no misaligned plate can blur."""
        levels = channels(colour)
        pixel = _row("RGB", bytes(levels))
        if (
            is_fine
            and max(levels) - min(levels) <= _MOST_HUE
            and luminance(colour) < _LIGHTEST_GREY
        ):
            (grey,) = pixel.convert("L").tobytes()
            return 0, 0, 0, min(range(255, -1, -1), key=lambda at: abs(self._greys[at] - grey))
        cyan, magenta, yellow, black = self.separated(pixel).tobytes()
        return cyan, magenta, yellow, black


def peak_ink(image: Image.Image) -> float:
    """In percent."""
    inks = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda it: it["c"] + it["m"] + it["y"] + it["k"], **inks)
    return float(total.getextrema()[1]) * 100 / 255


def _limited(inks: bytes, most: int) -> tuple[float, ...]:
    """Black takes the place of the grey that the other three make. Then all that is left thins."""
    cyan, magenta, yellow, black = inks
    excess = sum(inks) - most
    if excess <= 0:
        return cyan, magenta, yellow, black
    grey = min(cyan, magenta, yellow, excess / 2)
    darker = min(black + grey * (1 - black / 510), 255, most)
    colours = [ink - grey for ink in (cyan, magenta, yellow)]
    share = min((most - darker) / (sum(colours) or 1), 1)
    return *(ink * share for ink in colours), darker


def _row(mode: str, data: bytes) -> Image.Image:
    return Image.frombytes(mode, (len(data) // len(mode), 1), data)


def _transform(
    source: ImageCms.ImageCmsProfile,
    target: ImageCms.ImageCmsProfile,
    source_mode: str,
    target_mode: str,
) -> ImageCms.ImageCmsTransform:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags=flags)
