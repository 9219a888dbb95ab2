"""Photographs the preview and the studio. Run it with no arguments; it needs Chromium."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from deckproof.studio.macros import bench_link

HERE = Path(__file__).resolve().parent
BENCH = bench_link("one-star-apart", cards=["pip", "hazel", "ginger", "ted"])
SENTENCE = "After a card with a scarf, play one from the sea or the sky."
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def photographed(command: str, view: str) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        content = shutil.copytree(HERE.parents[1] / "content", Path(folder, "content"))
        call = [sys.executable, "-m", "deckproof", command, str(content), "--port", "0"]
        with subprocess.Popen([*call, "--no-open"], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                path = shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
                tab = browser.new_page(viewport={"width": 1240, "height": 840})
                tab.goto(server.stdout.readline().strip() + view)
                yield tab
                picture = Image.open(BytesIO(tab.screenshot(animations="disabled")))
                picture.save(HERE / f"{command}.webp", quality=90)
            finally:
                server.terminate()


def main() -> None:
    with photographed("preview", BENCH) as tab:
        tab.locator("#plays .card-face").first.wait_for()
    with photographed("studio", "#edit?section=rules") as tab:
        tab.get_by_role("link", name="Add a rule").click()
        tab.get_by_label("Sentence on the card").fill(SENTENCE)
        tab.get_by_text("The sentence says the same").wait_for()
        tab.get_by_text("The draft is kept").wait_for()
        tab.locator(".draft-card").get_by_text("scarf").first.wait_for()


if __name__ == "__main__":
    main()
