"""Runs the examples in the README and the manual.

Each page runs from top to bottom in a fresh `deckproof init` folder, or in an empty one if it holds
`<!-- empty folder -->`. A block under `<!-- file: PATH -->` is saved there. YAML must pass the
schemas unless it starts with `# fragment`. Python runs after a build. In a console block, the lines
shown must be among those that the command prints, with `…` for anything. The exit status
must be the one that those lines imply.
"""

import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from deckproof.cli.main import COMMANDS
from deckproof.content.load import load
from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
UNDECLARED = re.compile("there is no character|is not a declared trait|the deck has no cards")


def text_of(page):
    return page.read_text("utf-8")


def status_shown(args, shown):
    if re.search(r"^error: ", shown, re.MULTILINE):
        return 2
    severity = "error|warning" if "--strict" in args else "error"
    return int(bool(re.search(rf"({severity})\[|\b[1-9]\d* ({severity})s?\b", shown)))


def run_console(block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *args = shlex.split(command, comments=True)
        target = args[-1] if args[-2:-1] == [">"] else None
        args = args[:-2] if target else args
        if program != "deckproof":
            subprocess.run(command, shell=True, check=True)
            continue
        result = run(*args)
        assert result.exit_code == status_shown(args, shown), f"{command}\n{result.output}"
        if target:
            Path(target).write_text(result.stdout, "utf-8")
        printed = " ".join(result.output.split())
        for line in shown.splitlines():
            pattern = ".*?".join(map(re.escape, " ".join(line.split()).split("…")))
            assert re.search(pattern, printed), f"{command}\n{line}\n{result.output}"


def schema_faults(block, folder):
    """An example may lean on traits and characters that it does not show."""
    (folder / "example.yaml").write_text(block, "utf-8")
    findings = load(folder / "example.yaml").findings
    return [finding for finding in findings if not UNDECLARED.search(finding.message)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch):
    text, desk = text_of(page), tmp_path / "desk"
    desk.mkdir()
    if "<!-- empty folder -->" not in text:
        assert run("init", desk).exit_code == 0
    monkeypatch.chdir(desk)
    for file, language, block in BLOCK.findall(text):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(block, "utf-8")
        elif language == "yaml" and not block.startswith("# fragment"):
            assert not schema_faults(block, tmp_path)
        elif language == "console":
            run_console(block)
        elif language == "python" and not block.startswith("# fragment"):
            assert Path("build/deck.json").exists() or run("build").exit_code == 0
            subprocess.run([sys.executable, "-c", block], check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", line).replace(" ", "-") for line in headings]


def test_the_readme_names_every_page_and_command():
    readme = text_of(PAGES[0])
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    assert [name for name in COMMANDS if f"`{name}`" not in readme] == []


def test_the_sample_predicates_run_on_the_starter_deck():
    samples = text_of(ROOT / "docs/predicates.md").split("\n## ")[0]
    predicates = re.findall(r"\| `(.*)` \|", samples)
    assert len(predicates) > 10
    for predicate in predicates:
        assert run("try", predicate, "ted", "--content", ROOT / "content").exit_code == 0


def test_the_generated_tables_are_up_to_date():
    generated = runpy.run_path(str(ROOT / "docs/generate.py"))["generated"]()
    stale = [path.name for path, text in generated.items() if text_of(path) != text]
    assert stale == [], "run `make generated`"
