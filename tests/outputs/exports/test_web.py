"""`export web`: its files, and the manual's client, which plays from them."""

import json
import re
import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image

from deckproof.failure import Failure
from deckproof.outputs.web.page import play_page
from deckproof.pipeline import review
from deckproof.resources import STARTER_DECK
from support import CAST, ROOT, files_in, require, run, write_deck


def exported(tmp_path, text, *options):
    result = run("export", "web", write_deck(tmp_path, text), "-o", tmp_path / "web", *options)
    assert result.exit_code == 0, result.output
    return files_in(tmp_path / "web"), result.output


def data_of(page):
    return json.loads(re.search(rb'id="data">(.*?)</script>', page, re.DOTALL)[1])


def test_the_folder_holds_what_a_build_writes_and_a_picture_of_each_card(tmp_path):
    files, _ = exported(tmp_path, CAST)
    assert run("build", tmp_path / "content", "-o", tmp_path / "built").exit_code == 0
    built = files_in(tmp_path / "built")
    assert [files[name] == built[name] for name in ("deck.json", "deck.mjs")] == [True, True]
    assert json.loads(files["faces/index.json"]) == {
        "characters": {card: f"faces/characters/{card}.png" for card in ("ada", "bo", "cy")},
        "backs": {"characters": "faces/backs/characters.png"},
    }
    assert Image.open(BytesIO(files["faces/characters/ada.png"])).size == (500, 700)
    assert b"export function loadDeck" in files["deck.d.mts"]


def test_any_id_gets_a_file_of_its_own_inside_the_folder(tmp_path):
    ids = ["../../up", "nul", "a%2Fb", "a/b", "back", "é" * 150, "é" * 151]
    words = [{"id": name, "word": f"Word{'abcdefg'[i]}"} for i, name in enumerate(ids)]
    files, _ = exported(tmp_path, json.dumps({"words": words}), "--only", "words")
    paths = [json.loads(files["faces/index.json"])["words"][name] for name in ids]
    names = ["%2E.%2F..%2Fup", "%6Eul", "a%252Fb", "a%2Fb", "back"]
    assert paths[:5] == [f"faces/words/{name}.png" for name in names]
    assert len({files[path] for path in paths}) == len(ids)
    assert not any(name.startswith("faces/clues") for name in files)


def test_the_page_speaks_the_decks_language_or_says_that_it_cannot(tmp_path):
    files, output = exported(tmp_path / "de", "deck: {language: de-AT}\n" + CAST)
    assert b'<html lang="de-AT" dir="ltr">' in files["index.html"]
    assert data_of(files["index.html"])["phrases"]["web-play"] == "Spielen"
    assert "in English" not in output
    _, output = exported(tmp_path / "fi", "deck: {language: fi}\n" + CAST)
    assert re.search(r"the page shows \d+ phrases in English", output)


def test_each_word_has_a_face_to_itself_though_printed_cards_carry_two(tmp_path):
    text = "deck: {words_per_card: 2, language: fr}\nwords: [Lune, Mer, Chat, Pomme]"
    reviewed = review(write_deck(tmp_path, text))
    fronts = data_of(play_page(reviewed.deck, reviewed.judges))["faces"]["words"]["fronts"]
    shown = {card: re.findall("Lune|Mer|Chat|Pomme", face) for card, face in fronts}
    assert shown == {word.lower(): [word] for word in ("Lune", "Mer", "Chat", "Pomme")}
    with pytest.raises(Failure, match="no rule `hats`"):
        play_page(reviewed.deck, reviewed.judges, rule="hats")


def test_the_starter_decks_page_is_small_and_the_manuals_client_plays_it(tmp_path):
    node = require(shutil.which("node"), "Node")
    result = run("export", "web", STARTER_DECK, "-o", tmp_path / "build/web", "--only", "clues")
    assert result.exit_code == 0, result.output
    assert (tmp_path / "build/web/index.html").stat().st_size < 4_000_000
    manual = (ROOT / "docs/web.md").read_text("utf-8")
    client = re.search(r"<!-- file: client.mjs -->\n```js\n(.*?)```", manual, re.DOTALL)[1]
    assert len(client.splitlines()) <= 30
    (tmp_path / "client.mjs").write_text(client, "utf-8")
    # A mistake, and then in turn: the first card, a trade-in, and the other two rules.
    typed = "9\n" + "1\n\n2\n3\n" * 400
    printed = subprocess.check_output([node, "client.mjs"], cwd=tmp_path, input=typed, text=True)
    assert "is not in your hand" in printed
    assert re.search(r"Seat \d wins: \w.*\n$", printed)
