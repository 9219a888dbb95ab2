"""A stranger's checkout may hold a link under the name of a default path."""

import pytest

from support import SMALL_DECK, files_in, run, write_deck


@pytest.fixture
def outside(tmp_path, monkeypatch):
    (tmp_path / "checkout").mkdir()
    monkeypatch.chdir(tmp_path / "checkout")
    folder = write_deck(tmp_path / "outside", "words: [Password]")
    (folder / "report.html").write_text("mine")
    return folder


@pytest.mark.parametrize(
    ("link", "target", "args"),
    [
        ("build/report.html", "report.html", ["report"]),
        ("build", "", ["report"]),
        ("build", "", ["build"]),
        ("build", "", ["export", "pdf-singles"]),
        ("build/mpc/words", "", ["export", "mpc"]),
    ],
)
def test_a_default_output_stays_in_the_working_folder(tmp_path, outside, link, target, args):
    write_deck(tmp_path / "checkout", "words: [Dragon]")
    (tmp_path / "checkout" / link).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / "checkout" / link).symlink_to(outside / target)
    before, result = files_in(outside), run(*args)
    assert (result.exit_code, files_in(outside)) == (2, before)
    assert "leads outside the working folder" in result.stderr


@pytest.mark.parametrize(
    "args", [["check"], ["build"], ["report"], ["suggest"], ["play", "to-me"], ["preview"]]
)
def test_the_default_content_stays_in_the_working_folder(tmp_path, outside, args):
    (tmp_path / "checkout/content").symlink_to(outside)
    result = run(*args)
    assert result.exit_code == 2
    assert "leads outside the working folder" in result.stderr


def test_the_repositorys_own_files_count_as_outside(tmp_path, outside):
    (tmp_path / "checkout/.git").mkdir()
    (tmp_path / "checkout/.git/config").write_text("token: [secret")
    (tmp_path / "checkout/content").symlink_to(".git/config")
    result = run("check")
    assert result.exit_code == 2
    assert "secret" not in result.output


def test_a_typed_path_and_a_link_that_stays_inside_are_followed(tmp_path, outside):
    write_deck(tmp_path / "checkout/decks", SMALL_DECK)
    (tmp_path / "checkout/content").symlink_to("decks/content")
    (tmp_path / "checkout/build").symlink_to(outside)
    assert run("build", "-o", "build").exit_code == 0
    assert (outside / "deck.json").exists()
