"""`deckproof export`, from content to the files on disk."""

import json
from hashlib import sha256
from pathlib import Path

import pypdfium2
import pytest

from deckproof import atomic_write
from deckproof.cards.sizes import SIZES
from deckproof.outputs.exports import EXPORTS
from rendering import press_profile
from support import CAST, ROOT, SMALL_DECK, files_in, run, write_deck


def contents(folder):
    """Without the export's record of them."""
    return {name: data for name, data in files_in(folder).items() if name[0] != "."}


def needed_by(target):
    return ["--profile", press_profile()] if target == "pdf-x" else []


def exported(tmp_path, target, text=CAST, *options):
    result = run("export", target, write_deck(tmp_path, text), "-o", tmp_path / "out", *options)
    assert result.exit_code == 0, result.output
    return contents(tmp_path / "out")


@pytest.mark.parametrize("target", EXPORTS)
def test_the_same_content_gives_the_same_files(tmp_path, target):
    options = ["--url", "https://example.com/deck"] if target == "tts" else []
    options += needed_by(target)
    first = exported(tmp_path / "a", target, CAST, *options)
    assert first
    assert exported(tmp_path / "é b", target, CAST, *options) == first


@pytest.mark.parametrize("target", EXPORTS)
def test_a_deck_with_no_cards_gets_no_files(tmp_path, target):
    result = run(
        "export",
        target,
        write_deck(tmp_path, "words: []"),
        "-o",
        tmp_path / "out",
        *needed_by(target),
    )
    assert result.exit_code == 1
    assert "no cards" in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("target", EXPORTS)
def test_every_export_is_documented(target):
    assert f"deckproof export {target}" in (ROOT / "docs" / "exports.md").read_text("utf-8")


def test_the_default_folder_is_named_for_the_target(tmp_path, monkeypatch):
    monkeypatch.chdir(write_deck(tmp_path, SMALL_DECK).parent)
    assert "Wrote 26 cards as 2 files" in run("export", "pdf-singles").stdout
    written = contents(tmp_path / "build" / "pdf-singles")
    pages = {name: len(pypdfium2.PdfDocument(data)) for name, data in written.items()}
    assert pages == {"i-know-you-dont-singles.pdf": 8, "to-me-singles.pdf": 44}


def test_the_saved_object_points_at_its_sheets(tmp_path):
    (pile,) = json.loads(exported(tmp_path, "tts")["saved-object.json"])["ObjectStates"]
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Ada", "Bo", "Cyrus"]
    for key in ("FaceURL", "BackURL"):
        assert Path(pile["CustomDeck"]["1"][key].removeprefix("file://")).is_file()


def test_faulty_content_writes_nothing(tmp_path):
    result = run("export", "mpc", write_deck(tmp_path, "words: [猫]"), "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "missing-glyph" in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (["mpc", "--size", "pokre"], "did you mean `poker`?"),
        (["mpc", "--url", "https://example.com"], "is for `export tts`"),
        (["tts", "--url", "example.com"], "whole address"),
        (["tts", "--paper", "a3"], "is for `export box`"),
        (["mpc", "--ink-limit", "200"], "is for `export pdf-x`"),
        (["mpc", "--only", "words"], "has no words to export"),
        (["web", "--references"], "has no reference cards"),
        (["box", "--paper", "70x70mm"], "does not fit"),
    ],
)
def test_a_wrong_call_says_why(tmp_path, call, cause):
    result = run("export", *call, write_deck(tmp_path, CAST), "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert cause in result.stderr


def test_only_its_own_unchanged_files_are_removed(tmp_path):
    exported(tmp_path, "mpc")
    fronts = tmp_path / "out" / "characters" / "fronts"
    (fronts / "001-ada.png").write_text("retouched")
    (fronts / "mine.png").write_bytes((fronts / "002-bo.png").read_bytes())
    exported(tmp_path, "mpc", CAST.replace("Ada", "Eve").replace("Bo,", "Di,"))
    assert sorted(contents(fronts)) == [
        "001-ada.png",
        "001-eve.png",
        "002-di.png",
        "003-cy.png",
        "mine.png",
    ]


def test_an_edited_file_of_a_dropped_card_is_named_until_it_is_gone(tmp_path):
    exported(tmp_path, "mpc")
    edited = tmp_path / "out" / "characters" / "fronts" / "001-ada.png"
    edited.write_text("retouched")
    call = "export", "mpc", write_deck(tmp_path, CAST.replace("Ada", "Eve")), "-o", tmp_path / "out"
    for _ in range(2):
        assert f"Kept {edited}, which was edited" in run(*call).stdout
    edited.unlink()
    assert "Kept" not in run(*call).stdout


@pytest.mark.parametrize("renames", [1, 2, 4, 99])
def test_an_export_stopped_at_its_renames_leaves_nothing_that_the_next_one_misses(
    tmp_path, monkeypatch, renames
):
    def some_renames(swaps):
        for swap in swaps[:renames]:
            swap.new.replace(swap.target)
        raise KeyboardInterrupt

    exported(tmp_path, "mpc", CAST, "--size", "mini")
    with monkeypatch.context() as stopped:
        stopped.setattr(atomic_write, "_replace_together", some_renames)
        content = write_deck(tmp_path, CAST.replace("Ada", "Eve"))
        assert run("export", "mpc", content, "-o", tmp_path / "out").exit_code == 130
    files = exported(tmp_path, "mpc", CAST.replace("Ada", "Flo").replace("Bo,", "Di,"))
    assert [Path(name).stem for name in files] == ["back", "001-flo", "002-di", "003-cy"]


def test_only_chooses_kinds_and_the_extras_are_the_reference_cards(tmp_path):
    files = exported(tmp_path, "mpc", SMALL_DECK, "--only", "rules", "--only", "extras")
    folders = {name.partition("/")[0] for name in files}
    assert folders == {"rules", "i-know-you-dont-references", "to-me-references"}


@pytest.mark.parametrize(("size", "pages"), [("tarot", [20]), ("40x40mm", [14, 6])])
def test_reference_cards_take_the_decks_size_or_a_file_of_their_own(tmp_path, size, pages):
    files = exported(tmp_path, "pdf-singles", CAST, "--references", "--size", size)
    documents = [pypdfium2.PdfDocument(data) for data in files.values()]
    assert list(map(len, documents)) == pages
    assert all(len({page.get_size() for page in each}) == 1 for each in documents)


def test_a_tampered_record_removes_nothing_outside_the_folder(tmp_path):
    kept, out = tmp_path / "kept.txt", tmp_path / "out"
    kept.write_text("mine")
    out.mkdir()
    (out / "link").symlink_to(tmp_path)
    names = ["../kept.txt", str(kept), "link/kept.txt", "a\0b"]
    record = dict.fromkeys(names, sha256(b"mine").hexdigest())
    (out / ".deckproof-pdf-singles").write_text(json.dumps(record))
    exported(tmp_path, "pdf-singles")
    assert kept.read_text() == "mine"


@pytest.mark.parametrize("size", SIZES)
def test_the_starter_decks_text_is_inside_the_safe_zone(tmp_path, size):
    result = run("export", "pdf-singles", ROOT / "content", "-o", tmp_path, "--size", size)
    assert result.exit_code == 0, result.output
    letters = 0
    for data in contents(tmp_path).values():
        assert len(data) < 2_000_000
        for page in pypdfium2.PdfDocument(data):
            text, (width, height) = page.get_textpage(), page.get_size()
            letters += text.count_chars()
            for index in range(text.count_rects()):
                left, bottom, right, top = text.get_rect(index)
                assert min(left, bottom, width - right, height - top) >= 18, text.get_text_range()
    assert letters > 5000
