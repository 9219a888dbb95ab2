"""What a save does to the page, seen over HTTP."""

import shutil

import fontpkg_fira_sans
import pytest

from support import SMALL_DECK, write_deck

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0H9V9Z" fill="{}"/></svg>"""


def sent(changes, region):
    return [piece for piece in changes["regions"].get(region, []) if isinstance(piece, str)]


def test_only_the_edited_card_is_sent(serve):
    changes = serve().edit("Glasses and no glasses take turns.", "Glasses on, glasses off.")
    [tile] = sent(changes, "rules")
    assert "Glasses on, glasses off." in tile
    assert not {"characters", "words", "clues", "hand"} & changes["regions"].keys()


def test_a_page_from_another_run_is_sent_everything(small):
    changes = small.json("/changes", after="unknown")
    assert len(sent(changes, "characters")) == len(changes["regions"]["characters"]) == 5
    assert "@font-face" in changes["css"]


def test_files_may_come_and_go(serve, tmp_path):
    preview = serve()
    scratch = write_deck(tmp_path, "words: [Lantern]", ".more/words.yml") / ".more"
    added = preview.after(lambda: scratch.rename(preview.content / "more"))
    assert "Lantern" in "".join(sent(added, "words"))
    preview.after(lambda: shutil.rmtree(preview.content / "more"))
    assert "Lantern" not in preview.region("words")


def test_one_file_saved_in_place_is_watched_without_its_neighbours(serve, tmp_path):
    write_deck(tmp_path, "words: [Stranger]", "other.yaml")
    preview = serve("words:\n- Dragon\n", "deck.yaml")
    with preview.content.open("a") as file:
        preview.after(lambda: print("- Kettle", file=file, flush=True))
    assert "Kettle" in preview.region("words")
    assert "Stranger" not in preview.region("words")


def test_a_picture_is_redrawn_when_it_appears_and_when_it_changes(serve):
    preview = serve(SMALL_DECK.replace("{name: Ada,", "{name: Ada, art: ada.svg,"))
    assert "bad-picture" in preview.region("findings")
    scratch = preview.content / ".saving"
    for colour in ("#123456", "#654321"):
        scratch.write_text(SQUARE.format(colour))
        preview.after(lambda: scratch.replace(preview.content / "ada.svg"))
        assert colour in preview.region("parts") + preview.region("characters")
    assert "bad-picture" not in preview.region("findings")


def test_a_font_is_watched(serve):
    preview = serve("deck: {fonts: [own.ttf]}\nwords: [Dragon]")
    assert "bad-font" in preview.region("findings")
    font = fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf"
    shutil.copy(font, preview.content / ".own")
    preview.after(lambda: (preview.content / ".own").rename(preview.content / "own.ttf"))
    assert "bad-font" not in preview.region("findings")


@pytest.mark.parametrize(
    ("old", "new", "code", "marked"),
    [
        ("  - Dragon", "  - [Dragon", "bad-yaml", "["),
        ("animal: fox", "animal: fix", "bad-field", "fix"),
        ("prev.glasses", "prev.glases", "bad-predicate", "glases"),
    ],
)
def test_broken_content_keeps_the_last_good_cards(serve, old, new, code, marked):
    preview = serve()
    before = [preview.region(kind) for kind in ("characters", "rules", "words")]
    note = "".join(sent(preview.edit(old, new), "findings"))
    assert code in note
    assert f"<mark>{marked}</mark>" in note
    assert "Hint:" in note
    assert "last good cards" in preview.region("notice")
    assert [preview.region(kind) for kind in ("characters", "rules", "words")] == before
    preview.edit(new, old)
    assert "broken" not in preview.region("notice")


def test_a_rule_that_plays_badly_is_still_redrawn(serve):
    preview = serve()
    changes = preview.edit("card.glasses != prev.glasses", "card.stars == 4")
    assert "example-fails" in preview.region("findings")
    [tile] = sent(changes, "rules")
    assert "card.stars == 4" in tile
    assert 'class="tag error"' in tile


def test_it_starts_on_broken_content_and_shows_what_it_can(serve):
    preview = serve(SMALL_DECK.replace("animal: fox", "animal: fix"))
    assert "may be missing" in " ".join(preview.region("notice").split())
    assert "cannot be read" in preview.json("/bench", predicate="card.glasses")["html"]["problem"]
    preview.edit("Dragon", "Kettle")
    assert "Kettle" in preview.region("words")
    preview.edit("- Kettle", "- [Kettle")
    assert "Kettle" in preview.region("words")


def test_the_folder_may_vanish_and_return(serve, tmp_path):
    preview = serve()
    preview.after(lambda: preview.content.rename(tmp_path / "away"))
    assert "there is no folder or file" in preview.region("findings")
    assert "Dragon" in preview.region("words")
    preview.after(lambda: (tmp_path / "away").rename(preview.content))
    assert "broken" not in preview.region("notice")


def test_a_spreadsheet_is_redrawn_when_it_is_saved_beside_its_lock_file(serve, tmp_path):
    write_deck(tmp_path, "Word,Clues\nKettle,steam\n", "words.csv")
    preview = serve("sheets: [{file: words.csv, holds: words}]")
    write_deck(tmp_path, "someone", ".~lock.words.csv#")
    changes = preview.edit("steam", "kettles", "words.csv")
    assert "cell B2" in "".join(sent(changes, "findings"))
