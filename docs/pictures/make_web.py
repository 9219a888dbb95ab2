"""Photographs the play page for web.md. Run it with no arguments; it needs Chromium."""

import shutil
import tempfile
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from deckproof.outputs.web.page import play_page
from deckproof.pipeline import review

HERE = Path(__file__).resolve().parent
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
HURRY = "{ const wait = setTimeout; window.setTimeout = (call) => wait(call, 1); }"
HEIGHT, GAP = 780, 24


def tap(tab: Page, *keys: str) -> None:
    for key in keys:
        tab.click(f"[data-key={key}]")


def deal(tab: Page, seed: int) -> None:
    tab.fill("[data-key=seed]", str(seed))
    tap(tab, "deal")


def play_i_know(tab: Page) -> None:
    tap(tab, "new-i-know", "more")
    tab.select_option("[data-key=rule]", "glasses-take-turns")
    deal(tab, 8)
    for turn in range(4):
        tap(tab, f"hand-{turn}", "lay")
    tap(tab, "hand-1", "hand-2")


def play_to_me(tab: Page, clues: dict[str, tuple[str, ...]]) -> None:
    tap(tab, "new-to-me", "more")
    deal(tab, 5)
    for turn in range(6):
        tap(tab, "uncover", f"clue-{turn // 3 * 3}")
        word = tab.locator(".targets :checked + * .card").get_attribute("aria-label")
        tab.fill("[data-key=clue]", clues[str(word)][turn // 3])
        tap(tab, "send")
    tap(tab, "uncover")


def main() -> None:
    starter = review(HERE.parent.parent / "content")
    clues = {word.word: word.clues for word in starter.deck.words}
    games: dict[int, Callable[[Page], None]] = {
        1120: play_i_know,
        390: lambda tab: play_to_me(tab, clues),
    }
    picture, left = Image.new("RGBA", (sum(games) + GAP, HEIGHT)), 0
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = Path(folder, "index.html")
        page.write_bytes(play_page(starter.deck, starter.judges))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        for width, play in games.items():
            tab = browser.new_page(viewport={"width": width, "height": HEIGHT})
            tab.add_init_script(HURRY)
            tab.goto(page.as_uri())
            play(tab)
            screen = Image.open(BytesIO(tab.screenshot(animations="disabled")))
            corners = Image.new("L", screen.size)
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, HEIGHT - 1), 18, "white")
            picture.paste(screen, (left, 0), corners)
            left += width + GAP
    picture.save(HERE / "web.webp", quality=88)


if __name__ == "__main__":
    main()
