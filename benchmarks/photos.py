"""A deck of camera photos, and the photo floor: shrinking each of them once, on one core.

`photos.py make CONTENT` gives each character there a photo. `photos.py floor CONTENT` is the floor.
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

CAMERA, CARD = (3000, 4000), (600, 800)


def make(content: Path) -> None:
    import yaml

    blotches = Image.effect_noise((300, 400), 90).resize(CAMERA, Image.Resampling.BILINEAR)
    plane = Image.blend(blotches, Image.effect_noise(CAMERA, 30), 0.12)
    flips = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
    photo = Image.merge("RGB", (plane, *map(plane.transpose, flips)))
    file = content / "characters.yaml"
    cast = yaml.safe_load(file.read_text("utf-8"))
    for number, character in enumerate(cast["characters"]):
        character["art"] = f"{number}.jpg"
        photo.paste((3 * number, 0, 0), (0, 0, 200, 200))
        photo.save(content / character["art"], quality=90)
    file.write_text(yaml.safe_dump(cast, sort_keys=False), "utf-8")


def floor(content: Path) -> None:
    for path in content.glob("*.jpg"):
        with Image.open(path) as photo:
            photo.draft("RGB", CARD)
            photo.resize(CARD, Image.Resampling.LANCZOS).save(BytesIO(), "JPEG", quality=90)


if __name__ == "__main__":
    {"make": make, "floor": floor}[sys.argv[1]](Path(sys.argv[2]))
