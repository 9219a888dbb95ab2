import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from deckproof.content.load import load
from deckproof.resources import SMALL_DECK
from support import ROOT, check, files_in, run


def test_the_copy_is_the_starter_deck_without_its_editions(tmp_path):
    result = run("init", folder := tmp_path / "mon jeu é")
    assert (result.exit_code, f"cd '{folder}'" in result.stdout) == (0, True)
    assert files_in(folder / "content").keys() ^ files_in(ROOT / "content").keys() == {
        "editions.yaml"
    }
    assert files_in(folder / "content").items() < files_in(ROOT / "content").items()
    assert files_in(folder / "schemas") == files_in(ROOT / "schemas")


@pytest.mark.parametrize("options", [[], ["--small"]])
def test_each_file_leads_an_editor_to_a_schema_that_it_passes(tmp_path, options):
    run("init", tmp_path, *options)
    paths = list((tmp_path / "content").rglob("*.yaml"))
    assert len(paths) >= 4
    for path in paths:
        text = path.read_text("utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(\.\./\S+)\n", text)[1]
        registry = Registry().with_resources(
            (near.name, Resource.from_contents(json.loads(near.read_bytes())))
            for near in schema.parent.iterdir()
        )
        validator = Draft7Validator({"$ref": schema.name}, registry=registry)
        assert validator.is_valid(yaml.safe_load(text)), path.name
        assert not validator.is_valid({"words": [{"wrod": "a"}]})


def test_the_small_deck_builds_and_is_only_small(tmp_path):
    run("init", "--small", tmp_path)
    assert {finding["code"] for finding in check(tmp_path / "content")["findings"]} == {"few-cards"}
    assert run("build", tmp_path / "content", "-o", tmp_path / "build").exit_code == 0
    assert {"i-know-you-dont.pdf", "to-me.pdf"} <= files_in(tmp_path / "build").keys()


@pytest.mark.parametrize("mine", ["content", "content/mine.yaml", "schemas/content.schema.json"])
def test_nothing_is_written_where_something_is_in_the_way(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    result = run("init", tmp_path)
    assert (result.exit_code, "nothing was written" in result.stderr) == (2, True)
    assert files_in(tmp_path) == {mine: b"mine"}


def test_a_deck_can_start_beside_other_work_and_an_earlier_deck_s_schemas(tmp_path):
    run("init", "--small", tmp_path)
    (tmp_path / "content").rename(tmp_path / "lesson")
    before = files_in(tmp_path)
    assert run("init", tmp_path).exit_code == 0
    assert before.items() < files_in(tmp_path).items()


def test_the_workbook_holds_the_small_deck_s_cards(tmp_path):
    assert run("init", "--sheet", tmp_path).exit_code == 0
    assert files_in(tmp_path / "content").keys() == {"deck.yaml", "cards.xlsx"}
    assert {finding["code"] for finding in check(tmp_path / "content")["findings"]} == {"few-cards"}
    ours, small = (load(it).value.deck for it in (tmp_path / "content", SMALL_DECK))
    assert (ours.characters, ours.printed_names()) == (small.characters, small.printed_names())


def test_giving_the_folder_above_the_content_says_which_to_give(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("init", "--sheet", "zoo")
    (finding,) = check("zoo")["findings"]
    assert finding["hint"].endswith("so give `zoo/content`")
