"""An SVG that PDF's shapes cannot show, as pixels from resvg."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import resvg_py

from deckproof import limits
from deckproof.graphics.drawing import Colour
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.bitmap import Bitmap
from deckproof.graphics.pictures.cache import CACHE
from deckproof.graphics.pictures.errors import PictureError
from deckproof.graphics.pictures.raster import Pixels

_POKER = 840, 1140
"""The pixels that cover a poker card and its bleed. Twice as many cover any card."""
_LONGEST = 2280
_FAMILY = "Fira Sans"
_WORK_A_SECOND = 25_000_000
"""In `Picture.work`, so that a deck's budget is two minutes of drawing."""
# The limit is of CPU time, where there is such a timer. This one allows for a busy machine.
_WALL_CLOCK = 3 if sys.platform == "win32" else 20


class Rendering:
    """`markup` is the picture's `<svg>`, the size of `frame`, with no reference to outside it."""

    def __init__(self, markup: str, frame: Box, fonts: Sequence[bytes], untinted: Colour) -> None:
        self._markup, self._frame, self._fonts, self._untinted = markup, frame, fonts, untinted
        sides = frame.width, frame.height
        zoom = min(max(_POKER[0] / sides[0], _POKER[1] / sides[1]), _LONGEST / max(sides))
        self._usual = max(round(sides[0] * zoom), 1), max(round(sides[1] * zoom), 1)
        self.largest = 2 * self._usual[0], 2 * self._usual[1]
        parts = (markup.encode(), *fonts)
        self.key = sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()
        self._made: dict[tuple[int, Colour], tuple[Bitmap, int] | PictureError] = {}

    def verify(self, size: Pixels | None, tint: Colour | None) -> int:
        """The usual drawing is paid for once, by the call that gives no size."""
        usual, work = self._bitmap(self._usual, None)
        if size is None:
            return work
        other, work = self._bitmap(size, tint)
        return 0 if other is usual else work

    def file(self, size: Pixels, tint: Colour | None) -> bytes:
        return self._bitmap(size, tint)[0].file(size)

    def _bitmap(self, size: Pixels, tint: Colour | None) -> tuple[Bitmap, int]:
        times = 1 if size[0] <= self._usual[0] and size[1] <= self._usual[1] else 2
        key = times, tint if tint and tint.startswith("#") else self._untinted
        if key not in self._made:
            try:
                self._made[key] = self._make(*key)
            except PictureError as error:
                self._made[key] = error
        if isinstance(made := self._made[key], PictureError):
            raise made
        return made

    def _make(self, times: int, colour: Colour) -> tuple[Bitmap, int]:
        width, height = (times * side for side in self._usual)
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {self._frame.width} {self._frame.height}" preserveAspectRatio="none"'
            f' color="{colour}">'
        )
        answer = CACHE.fetch(
            (self.key, opening, resvg_py.__version__),
            lambda: _run(f"{opening}{self._markup}</svg>", self._fonts, times),
        )
        seconds, _, png = answer.partition(b"\n")
        return Bitmap(png), int(float(seconds) * _WORK_A_SECOND)


def _run(svg: str, fonts: Sequence[bytes], times: int) -> bytes:
    seconds = limits.SVG_SECONDS * times**2
    script = Path(__file__).with_name("resvg_process.py")
    command = [sys.executable, "-P", str(script), str(seconds), str(limits.SVG_MEMORY_BYTES)]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for path, font in zip(paths, fonts, strict=True):
            path.write_bytes(font)
        try:
            done = subprocess.run(
                [*command, _FAMILY, *map(str, paths)],
                input=svg.encode(),
                capture_output=True,
                timeout=seconds * _WALL_CLOCK,
            )
        except subprocess.TimeoutExpired:
            done = None
    if done and done.returncode == 0:
        return done.stdout
    is_refused = done and done.returncode == 1 and b"MemoryError" not in done.stderr
    error = PictureError(
        "has effects that cannot be drawn"
        if is_refused
        else f"needs more than the limit of {seconds:g} seconds"
        f" or {limits.SVG_MEMORY_BYTES // limits.MIB} MiB to draw",
        "simplify its filters and patterns, or export the picture as a PNG",
    )
    # Double, so that a deck of such pictures is given up on sooner.
    error.work = int(2 * seconds * _WORK_A_SECOND)
    raise error
