"""Photographs the rule bench for preview.md. Run it with no arguments; it needs Chromium."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from deckproof.studio.live import Live
from deckproof.studio.macros import bench_link
from deckproof.studio.routes import preview_routes
from deckproof.studio.server import Server

HERE = Path(__file__).resolve().parent
BENCH = bench_link("one-star-apart", cards=["pip", "hazel", "ginger", "ted"])
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def main() -> None:
    live = Live(HERE.parent.parent / "content")
    next(live.redraws())
    with (
        Server(0, preview_routes(live)) as server,
        server.serving(),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        tab = browser.new_page(viewport={"width": 1240, "height": 840})
        tab.goto(server.url + BENCH)
        tab.locator("#plays .card-face").first.wait_for()
        picture = Image.open(BytesIO(tab.screenshot(animations="disabled")))
    picture.save(HERE / "preview.webp", quality=90)


if __name__ == "__main__":
    main()
