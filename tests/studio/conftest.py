"""A real `deckproof preview` or `studio` in its own process, and a real Chromium to look at it."""

import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from rendering import chromium
from support import SMALL_DECK, write_deck

REFUSED = re.compile("net::ERR|status of 400")


class Preview:
    def __init__(self, content, command="preview", *options):
        self.content = content
        self.process = subprocess.Popen(
            [sys.executable, "-m", "deckproof", command, content, "--port", "0", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.stderr.read()
        self.port, self.root = urlsplit(self.url).port, urlsplit(self.url).path.rstrip("/")

    def close(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]

    def request(self, path, method="GET", body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, self.root + path, body, named)
        with connection.getresponse() as response:
            response.data = response.read()
            response.text = response.data.decode(errors="replace")
        return response

    def json(self, path, **query):
        return json.loads(self.request(f"{path}?{urlencode(query, doseq=True)}").text)

    def region(self, name):
        return "".join(self.json("/changes")["regions"][name])

    def after(self, save):
        """What a page that was up to date before the save is sent."""
        revision = self.json("/changes")["revision"]
        save()
        changes = self.json("/changes", after=revision)
        assert changes["revision"] != revision
        return changes

    def edit(self, old, new, name="deck.yaml"):
        """Save by renaming, as many editors do."""
        file, scratch = self.content / name, self.content / ".saving"
        text = file.read_text(encoding="utf-8")
        assert old in text
        scratch.write_text(text.replace(old, new), encoding="utf-8")
        return self.after(lambda: scratch.replace(file))


@pytest.fixture
def serve(tmp_path):
    previews = []

    def serve(text=SMALL_DECK, name=""):
        previews.append(Preview(write_deck(tmp_path, text) / name))
        return previews[-1]

    yield serve
    for preview in previews:
        preview.close()


@pytest.fixture
def studio(tmp_path):
    """With None for its text, it starts with no content."""
    started = []

    def studio(text=SMALL_DECK):
        content = tmp_path / "content" if text is None else write_deck(tmp_path, text)
        started.append(Preview(content, "studio", "-o", tmp_path / "build"))
        return started[-1]

    yield studio
    for each in started:
        each.close()


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """For tests that save nothing."""
    with closing(Preview(write_deck(tmp_path_factory.mktemp("small"), SMALL_DECK))) as preview:
        yield preview


# Playwright can run only once in a thread, so it must stop before another module starts it.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """A script's error, a breach of the page's policy or a request elsewhere fails the test."""
    tabs, faults = [], []

    def visit(url, **options):
        tab, home = browser.new_page(**options), url.split("#")[0]
        tabs.append(tab)
        tab.on("pageerror", lambda error: faults.append(str(error)))
        tab.on("console", lambda entry: REFUSED.search(entry.text) or faults.append(entry.text))
        tab.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
        tab.goto(url)
        return tab

    yield visit
    for tab in tabs:
        tab.close()
    assert faults == []
