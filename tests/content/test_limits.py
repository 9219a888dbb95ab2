"""A stranger's content is refused at a place, and reaches nothing outside its folder."""

import os

import pytest

from deckproof import limits
from deckproof.content.load import load
from support import write_deck


def many(pattern, number):
    return "".join(pattern.replace("#", str(index)) for index in range(number))


def alias_bomb():
    levels = "".join(f"  - &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    return f"meta:\n  - &a0 x\n{levels}"


def refusal(folder):
    finding = load(folder).findings[-1]
    assert (finding.code, finding.severity) == ("bad-yaml", "error")
    return finding


PAST_A_LIMIT = {
    "2 MiB": (lambda: "#" * (limits.YAML_BYTES + 1), 1),
    "nested deeper": (lambda: "words: [a]\nmeta: " + "[" * 100_000, 2),
    "limit of 20": (
        lambda: "meta:\n- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(30)),
        21,
    ),
    "values, counting aliases": (alias_bomb, 8),
    "text, counting aliases": (lambda: f"meta: &a {'x' * 9000}\nwords: [{'*a,' * 1000}]", 2),
    "10,000 letters": (lambda: f"words:\n- {'x' * (limits.TEXT_LENGTH + 1)}", 2),
    "accents": (lambda: "words:\n- a" + "\u0301\u0323" * limits.ACCENTS, 2),
    "40 traits": (lambda: "traits:\n" + many("  t#: {type: flag}\n", 41), 42),
    "1,000 values": (lambda: f"traits:\n  t: {{type: set, values: [{many('v#,', 1001)}]}}", 2),
    "2,000 characters": (lambda: "characters:\n" + many("- name: n#\n", 2001), 2002),
    "2,000 rules": (lambda: "rules:\n" + many("- id: r#\n", 2001), 2002),
    "10,000 words": (lambda: "words:\n" + many("- w#\n", 10_001), 10_002),
    "300 faults": (lambda: "words:\n" + many("- [w#]\n", 9000), 302),
}


@pytest.mark.parametrize("said", PAST_A_LIMIT)
def test_content_past_a_limit_is_refused_where_it_passes(tmp_path, said):
    text, line = PAST_A_LIMIT[said]
    finding = refusal(write_deck(tmp_path, text()))
    assert said in finding.message
    assert finding.place.line == line


def test_content_at_the_limits_is_read(tmp_path):
    words = many("- w#\n", limits.WORDS - 1) + f"- {'x' * limits.TEXT_LENGTH}\n"
    traits = many("  t#: {type: flag}\n", limits.TRAITS)
    content, findings = load(write_deck(tmp_path, f"words:\n{words}traits:\n{traits}"))
    assert findings == ()
    assert (len(content.deck.words), len(content.deck.traits)) == (limits.WORDS, limits.TRAITS)


@pytest.mark.parametrize(
    ("files", "text", "said"),
    [
        (limits.YAML_FILES + 1, "", "500 files"),
        (5, "#" * limits.YAML_BYTES, "8 MiB"),
        (3, "words:\n" + many("- w#\n", 4000), "10,000 words"),
    ],
    ids=["files", "bytes", "words"],
)
def test_limits_hold_for_all_the_files_together(tmp_path, files, text, said):
    for number in range(files):
        (tmp_path / f"{number:03}.yaml").write_text(text)
    finding = refusal(tmp_path)
    assert said in finding.message
    assert finding.place.file.endswith(f"{files - 1:03}.yaml")


def test_folders_cannot_nest_without_end(tmp_path):
    folder = write_deck(tmp_path, "words: [a]", "d/" * (limits.FOLDER_DEPTH + 1) + "deep.yaml")
    assert "folders are nested" in refusal(folder).message


@pytest.mark.parametrize(
    ("name", "target", "said"),
    [
        ("link.yaml", "../private/secret.yaml", "leads outside"),
        ("link", "../private", "leads outside"),
        ("link", "..", "leads outside"),
        ("link.yaml", "link.yaml", "link.yaml"),
        ("link.yaml", "gone.yaml", "there is no file"),
    ],
)
def test_a_link_is_never_followed_out_of_the_folder(tmp_path, name, target, said):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "secret.yaml").write_text("words: [hunter]")
    folder = write_deck(tmp_path, "words: [a]")
    (folder / name).symlink_to(target)
    assert said in refusal(folder).message
    assert "hunter" not in repr(load(folder))


def test_a_link_within_the_folder_is_read_once(tmp_path):
    folder = write_deck(tmp_path, "words: [a]", "real/words.yaml")
    (folder / "again").symlink_to("real")
    (folder / "real" / "up").symlink_to("..")
    (tmp_path / "shortcut").symlink_to(folder)
    content, findings = load(tmp_path / "shortcut")
    assert (findings, len(content.deck.words)) == ((), 1)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert "not an ordinary file" in refusal(tmp_path).message
