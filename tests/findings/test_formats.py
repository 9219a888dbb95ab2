import json
from dataclasses import replace

import click
import pytest

from deckproof.findings import Finding, Place, SheetRow, Witness
from deckproof.findings.catalogue import catalogue
from deckproof.findings.formats import render
from deckproof.findings.formats.text import MOST_OF_ONE_CODE
from support import run, write_deck

FILE = "content/rules.yaml"
FINDING = Finding("dead-end", "nothing fits", "loosen it", Place(FILE, 2, 4, 2, 9), subject="r")


def rendered(name, *findings, source="a: 1\nb: stall # why\n", figures=None):
    return render(name, findings, {FILE: source}, figures or {})


def excerpt(line, span):
    """The printed source line and caret line for a finding on `span`, without their gutter."""
    start = line.index(span) + 1
    finding = replace(FINDING, place=Place(FILE, 1, start, 1, start + len(span)))
    rows = click.unstyle(rendered("text", finding, source=line)).split("\n")
    return rows[1][8:], rows[2][8:]


@pytest.fixture
def repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "my decks").mkdir()
    monkeypatch.chdir(tmp_path / "my decks")
    return tmp_path


def test_text_shows_place_source_carets_hint_and_count():
    output = rendered("text", FINDING)
    assert "\x1b[31m" in output
    assert click.unstyle(output) == (
        "content/rules.yaml:2:4: error[dead-end]: nothing fits\n"
        "    2 | b: stall # why\n"
        "      |    ^^^^^\n"
        "  hint: loosen it\n"
        "\n"
        "1 error, 0 warnings"
    )


@pytest.mark.parametrize(
    ("line", "span", "shown", "carets"),
    [
        ("\t- bad", "bad", "    - bad", "      ^^^"),
        ("\t- bad", "\t", "    - bad", "^^^^"),
        ("[猫猫, 犬]", "犬", "[猫猫, 犬]", "       ^^"),
        ("[e\u0301, bad]", "bad", "[e\u0301, bad]", "    ^^^"),
        ("\x1b[2J bad\r", "bad", "\\x1b[2J bad", "        ^^^"),
        ("a\u2028\u202e bad", "bad", "a\\u2028\\u202e bad", "              ^^^"),
    ],
)
def test_carets_stand_under_the_span(line, span, shown, carets):
    assert excerpt(line, span) == (shown, carets)


@pytest.mark.parametrize(("before", "after"), [(0, 9000), (9000, 0), (9000, 9000), (98, 50)])
def test_a_long_line_is_cut_to_a_window_round_the_span(before, after):
    shown, carets = excerpt("x" * before + "BAD" + "y" * after, "BAD")
    assert len(shown) <= 106
    assert carets == " " * shown.index("BAD") + "^^^"


def test_a_span_of_several_lines_is_marked_to_the_end_of_its_first():
    finding = replace(FINDING, place=Place(FILE, 1, 4, 2, 2))
    assert "|    ^^^\n" in click.unstyle(rendered("text", finding, source="a: one  \n two"))


def test_a_place_with_no_source_line_is_still_named():
    finding = replace(FINDING, place=Place("gone.yaml", 7, 1))
    assert click.unstyle(rendered("text", finding)).startswith(
        "gone.yaml:7:1: error[dead-end]: nothing fits\n  hint:"
    )


@pytest.mark.parametrize("name", ["text", "json", "github", "sarif"])
def test_escapes_in_content_never_reach_the_terminal(name):
    attack = "\x1b]0;x\x07\x9b\r\n::error::"
    finding = Finding("dead-end", attack, attack, Place(attack))
    output = click.unstyle(rendered(name, finding))
    assert not set(output) & set("\x1b\x07\x9b\r")
    assert "\n::error::" not in output


def test_a_flood_of_one_code_is_cut_short_but_counted():
    other = replace(FINDING, code="too-tight", severity="warning")
    output = click.unstyle(rendered("text", *[FINDING] * 50, other))
    assert output.count("error[dead-end]") == MOST_OF_ONE_CODE
    assert f"{50 - MOST_OF_ONE_CODE} more of `dead-end`" in output
    assert "warning[too-tight]" in output
    assert output.endswith("50 errors, 1 warning")


def test_json_is_the_documented_object_in_ascii():
    figures = {"r": {"method": "proved", "starters": 36, "fit_share": 0.42}}
    findings = [
        replace(FINDING, message="é", witness=Witness(("ada", "bo"))),
        replace(FINDING, witness=Witness((), "cy")),
        FINDING,
    ]
    output = rendered("json", *findings, figures=figures)
    document = json.loads(output)
    assert output.isascii()
    assert document.keys() == {"findings", "rules"}
    assert document["rules"] == figures
    assert document["findings"][0] == {
        "code": "dead-end",
        "severity": "error",
        "message": "é",
        "hint": "loosen it",
        "file": FILE,
        "line": 2,
        "column": 4,
        "subject": "r",
        "witness": {"line": ["ada", "bo"]},
    }
    assert [f["witness"] for f in document["findings"][1:]] == [{"line": [], "card": "cy"}, None]


def test_github_escapes_and_names_files_from_the_top_of_the_repository(repository):
    finding = Finding("too-tight", "5%: a,b\r", "c", Place("a,b%.yaml", 3, 2), "warning")
    assert rendered("github", finding).split("\n") == [
        "::warning file=my decks/a%2Cb%25.yaml,line=3,col=2,title=too-tight"
        "::5%25: a,b%0D%0Ahint: c",
    ]


def test_github_s_output_is_annotations_alone(tmp_path):
    content = write_deck(tmp_path, "deck: {allow: [few-cards]}\nwords: [Apple]")
    result = run("check", content, "--format", "github")
    assert (result.stdout, result.stderr) == ("", "0 errors, 0 warnings\n")


def test_github_uses_the_workspace_when_the_checkout_has_no_git(repository, monkeypatch):
    (repository / ".git").rmdir()
    monkeypatch.setenv("GITHUB_WORKSPACE", str(repository))
    assert "file=my decks/content/rules.yaml," in rendered("github", FINDING)


def test_sarif_describes_each_rule_and_locates_each_result(repository):
    unlisted = Finding("bad-yaml", "{0} [a](b)", "", Place(str(repository / "é#.yaml"), 4, 2))
    log = json.loads(rendered("sarif", FINDING, unlisted))
    (run,) = log["runs"]
    first, second = run["results"]
    assert log["version"] == "2.1.0"
    assert run["tool"]["driver"]["rules"][first["ruleIndex"]] == {
        "id": "dead-end",
        "shortDescription": {"text": "After a short line, cards remain and none of them fits."},
        "fullDescription": {"text": " ".join(catalogue()["dead-end"].manual.split())},
        "help": {"text": catalogue()["dead-end"].manual},
    }
    assert first["message"] == {"text": "nothing fits\nhint: loosen it"}
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20decks/content/rules.yaml"},
        "region": {"startLine": 2, "startColumn": 4, "endLine": 2, "endColumn": 9},
    }
    assert run["tool"]["driver"]["rules"][second["ruleIndex"]]["id"] == "bad-yaml"
    assert second["message"] == {"text": "{{0}} [a] (b)"}
    assert second["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%C3%A9%23.yaml"},
        "region": {"startLine": 4, "startColumn": 2, "endLine": 4, "endColumn": 3},
    }


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("text", "content/deck.yaml:2:11: error[duplicate]"),
        ("json", '"column": 11'),
        ("github", "::error file=my decks/content/deck.yaml,line=2,col=11,title=duplicate::"),
        ("sarif", '"startColumn": 11'),
    ],
)
def test_check_points_at_the_fault_in_every_format(repository, name, shown):
    write_deck(repository / "my decks", "words:\n  [Café,  CAFÉ]")
    result = run("check", "--format", name)
    assert (result.exit_code, shown in result.stdout) == (1, True)


ROW = SheetRow({1: "Grub", 2: "tea, swamp", 4: "3"}, {1: "Name", 2: "Likes", 3: "Hat", 4: "Eyes"})
IN_CELL = replace(FINDING, place=Place("cast.xlsx", 7, 2, 7, 3, "Cast", (5, 10), ROW))


def test_text_names_the_cell_and_shows_its_row():
    assert click.unstyle(rendered("text", IN_CELL)).startswith(
        "cast.xlsx:7:2: error[dead-end]: nothing fits\n"
        "  at: cell B7 of the sheet `Cast`\n"
        "      | Name | Likes      | Hat | Eyes\n"
        "    7 | Grub | tea, swamp |     | 3\n"
        "      |             ^^^^^\n"
    )


def test_a_wide_row_keeps_its_first_cell_and_those_round_the_fault():
    row = SheetRow({n: f"text of cell {n}" for n in range(1, 60)}, {})
    finding = replace(FINDING, place=Place("a.csv", 2, 30, 2, 31, row=row))
    _, _, shown, carets, *_ = click.unstyle(rendered("text", finding)).split("\n")
    assert len(shown) < 115
    assert shown.startswith("    2 | text of cell 1 | ")
    assert carets.index("^") == shown.index("text of cell 30")


def test_every_other_format_names_the_cell_and_shows_its_row():
    (found,) = json.loads(rendered("json", IN_CELL))["findings"]
    assert (found["line"], found["column"], found["sheet"], found["cell"]) == (7, 2, "Cast", "B7")
    assert found["row"] == {"A": "Grub", "B": "tea, swamp", "D": "3"}
    for name in ("github", "sarif"):
        assert "at cell B7 of the sheet `Cast`: Grub | tea, swamp | | 3" in rendered(name, IN_CELL)


def test_editions_are_named_where_a_finding_holds_only_in_some():
    finding = replace(FINDING, editions=("base", "night"))
    assert json.loads(rendered("json", finding))["findings"][0]["editions"] == ["base", "night"]
    for name in ("text", "github", "sarif"):
        assert "the editions `base` and `night`" in rendered(name, finding)
        assert "`base`" not in rendered(name, FINDING)


def test_a_syntax_fault_is_shown_between_its_neighbours():
    finding = Finding("bad-yaml", "odd indent", "", Place(FILE, 4, 2, 4, 3))
    source = "traits:\n  a: 1\n\n b: 2\n  c: 3\n  d: 4\n  e: 5\n"
    assert click.unstyle(rendered("text", finding, source=source)).split("\n")[1:7] == [
        "    1 | traits:",
        "    2 |   a: 1",
        "    4 |  b: 2",
        "      |  ^",
        "    5 |   c: 3",
        "    6 |   d: 4",
    ]


def test_github_shows_every_code_among_its_first_ten_and_counts_the_rest():
    warning = replace(FINDING, code="too-tight", severity="warning")
    cause = replace(FINDING, code="bad-field")
    *lines, notice = rendered("github", warning, *[FINDING] * 14, cause).split("\n")
    titles = [line.split("title=")[1].split("::")[0] for line in lines]
    assert titles == ["bad-field", *["dead-end"] * 14, "too-tight"]
    assert notice.startswith("::notice") and notice.endswith("has 5 more errors")
