"""The Game Crafter takes 300 dpi images with a bleed of 1/8 in."""

from deckproof.graphics.geometry import INCH
from deckproof.outputs.exports.job import Files, Job
from deckproof.outputs.exports.shop import shop_images


def export(job: Job) -> Files:
    return shop_images(job, bleed=INCH / 8)
