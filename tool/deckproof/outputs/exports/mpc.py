"""MakePlayingCards takes 300 dpi images with a bleed of 36 pixels."""

from deckproof.graphics.geometry import INCH
from deckproof.graphics.resolution import PRINT_DPI
from deckproof.outputs.exports.job import Files, Job
from deckproof.outputs.exports.shop import shop_images


def export(job: Job) -> Files:
    return shop_images(job, bleed=36 * INCH / PRINT_DPI)
