"""`deckproof report`, and the charts that it shares with the preview."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import CAST, ROOT, SMALL_DECK, check, run, write_deck

RULES = """\
rules:
  - {id: starry, text: Three stars or more., predicate: card.stars >= 3, level: hard}
  - {id: owls, text: Only owls., predicate: card.animal == "owl", level: basic}
  - {id: no-owls, text: No owls., predicate: card.animal != "owl", level: hard}
  - {id: new, text: A new animal., predicate: card.animal != prev.animal}
"""


@pytest.fixture
def report(tmp_path):
    def report(text, *options):
        file = tmp_path / "out" / "deck.html"
        return run("report", write_deck(tmp_path, text), "-o", file, *options).exit_code, file

    return report


def rows(table):
    return [" ".join(text.split()) for text in table.locator("tr").all_inner_texts()]


def test_it_reads_whole_with_scripts_off(report, visit):
    status, file = report(CAST + RULES)
    tab = visit(file.as_uri(), java_script_enabled=False)
    findings = check(file.parent.parent / "content")["findings"]
    assert status == 1
    assert sorted(tab.locator("aside h3").all_inner_texts()) == sorted(f["code"] for f in findings)
    expect(tab.locator(".tile:not(.back):visible")).to_have_count(7)
    expect(tab.get_by_role("searchbox")).to_be_hidden()
    assert [rows(table) for table in tab.locator("[data-region=balance] table").all()] == [
        ["cat 1", "fox 1", "owl 1"],
        ["1 1", "2 0", "3 1", "4 1", "5 0", "6 0"],
        ["yes 1", "no 2"],
        ["book 2", "kite 1"],
    ]
    assert [rows(table) for table in tab.locator("[data-region=shares] table").all()] == [
        ["owls 33%"],
        ["starry 67%", "no-owls 67%"],
        ["new 67%"],
    ]
    closest = tab.locator(".pairs li").first
    assert sorted(closest.locator("b").all_inner_texts()) == ["no-owls", "starry"]
    expect(closest).to_contain_text("100%")


def test_its_scripts_search_and_enlarge_and_it_has_no_bench(report, visit):
    tab = visit(report(SMALL_DECK)[1].as_uri())
    tab.get_by_role("searchbox").fill("tunnel")
    tab.locator(".tile:visible button").click()
    expect(tab.get_by_role("dialog")).to_contain_text("Sewer")
    assert tab.locator("[href^='#bench']").count() == 0


def test_the_exit_status_is_checks_and_the_file_is_written_regardless(report):
    assert report(SMALL_DECK)[0] == 0
    assert report(SMALL_DECK, "--strict")[0] == 1
    status, file = report("words: [<b>Dragon")
    assert status == 1
    assert "bad-yaml" in file.read_text(encoding="utf-8")
    assert "<b>Dragon" not in file.read_text(encoding="utf-8")


def test_the_same_content_gives_the_same_bytes_wherever_it_is(tmp_path):
    written = []
    for seed, folder in enumerate((tmp_path / "one", tmp_path / "é two")):
        content = write_deck(folder, CAST + RULES)
        write_deck(
            folder, "rules: [{id: owls, text: Again., predicate: card.glasses}]", "more.yaml"
        )
        command = [sys.executable, "-m", "deckproof", "report", content if seed else "."]
        environment = os.environ | {"PYTHONHASHSEED": str(seed)}
        subprocess.run(command, cwd=content, env=environment, capture_output=True)
        written.append((content / "build" / "report.html").read_bytes())
    assert b"of deck.yaml" in written[0]
    assert written[0] == written[1]


def test_it_never_replaces_a_file_of_the_deck(tmp_path):
    content = write_deck(tmp_path, SMALL_DECK)
    result = run("report", content, "-o", content / "deck.yaml")
    assert result.exit_code == 2
    assert "is part of the deck" in result.stderr
    assert (content / "deck.yaml").read_text(encoding="utf-8") == SMALL_DECK


def test_the_starter_decks_report_stands_alone_and_can_be_mailed(tmp_path):
    assert run("report", ROOT / "content", "-o", tmp_path / "deck.html").exit_code == 0
    html = (tmp_path / "deck.html").read_text(encoding="utf-8")
    assert html.count('<figure class="tile"') == 72 + 60 + 100 + 20
    assert not re.findall(r'(?:href="|src="|url\()(?!#|data:)', html)
    assert set(re.findall(r'href="#(\w+)"', html)) <= set(re.findall(r' id="(\w+)"', html))
    assert len(html) < 3_000_000


WATCHING_SUMS = """
import builtins, sys
from deckproof.cli.main import main

def watched(items, start=0, real=sum):
    items, caller = list(items), sys._getframe(1)
    if caller.f_globals["__name__"].startswith("deckproof") and len(items) > 2:
        assert not any(type(it) is float and it % 0.5 for it in items), caller
    return real(items, start)

builtins.sum = watched
main(sys.argv[1:])
"""


def test_no_length_is_added_up_with_sum_which_rounds_differently_from_python_3_12_on(tmp_path):
    call = ["report", ROOT / "content", "-o", tmp_path / "report.html"]
    ran = subprocess.run([sys.executable, "-c", WATCHING_SUMS, *call], capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
