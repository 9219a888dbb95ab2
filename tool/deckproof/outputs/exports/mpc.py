"""MakePlayingCards takes 300 dpi images with a bleed of 36 pixels."""

from deckproof.cards.geometry import INCH
from deckproof.outputs.exports.job import Files, Job
from deckproof.outputs.exports.shop import shop_images
from deckproof.outputs.resolution import PRINT_DPI


def export(job: Job) -> Files:
    return shop_images(job, bleed=36 * INCH / PRINT_DPI)
