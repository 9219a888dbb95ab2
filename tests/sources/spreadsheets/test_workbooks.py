import datetime
import io
import sys
import zipfile

import pytest

from deckproof import limits
from deckproof.content.load import load
from deckproof.sources.spreadsheets import workbook
from deckproof.sources.spreadsheets.survey import survey

WORDS = [["Word"], ["cat"]]
NOTES = [["Read me first"]]


def words(result):
    assert result.status == 0, result.said
    return [word.word for word in result.deck.words]


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def test_typed_cells_become_traits(imported, xlsx):
    rows = [[], [None, "Name", "Age", "Hat"], [None, "Ada", 7.0, True], [None, "Bo", 8, False]]
    result = imported("characters", xlsx(Cast=rows), name="renamed.csv")
    assert "  - {name: Ada, age: 7, hat: true}\n  - {name: Bo, age: 8, hat: false}\n" in result.yaml
    assert "column C (`Age`)" in result.said


def test_a_number_or_a_date_among_words_is_pointed_out(imported, xlsx):
    typed = ["007", 7.0, 0.1 + 0.2, datetime.time(1, 30), datetime.date(2024, 3, 1)]
    result = imported("words", xlsx(Sheet=[[value] for value in typed]))
    assert words(result) == ["007", "7", "0.3", "1:30", "2024-03-01"]
    assert "read without its format: A2 (`7`), A3" in result.said


def test_an_error_or_an_unworked_formula_is_not_taken_for_an_empty_cell(imported, xlsx, ods):
    result = imported("words", xlsx(Sheet=[*WORDS, ["#REF!"], ["=A2"]]))
    assert result.status == 1
    assert "cell A3 holds the spreadsheet error `#REF!`" in result.said
    assert "cell A4 holds a formula that was never worked out" in result.said
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    assert "cell A2" in imported("words", ods(row(cell("a")) + row(cell("#N/A", error)))).said


def test_ods_with_the_empty_rows_and_columns_that_pad_it(imported, ods):
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    seven = cell("7", 'office:value-type="float" office:value="7"')
    data = ods(row(cell("Word") + padding) + row(cell("Café")) + row(seven) + row(padding, 10**6))
    assert words(imported("words", data)) == ["Café", "7"]


@pytest.mark.parametrize(
    ("sheets", "options"),
    [
        ({"About": NOTES, "Data": WORDS}, []),
        ({"About": NOTES, "Words": WORDS[1:]}, []),
        ({"About": [], "Data": WORDS[1:]}, []),
        ({"Data": WORDS[1:], "About": WORDS, "hidden": ["About"]}, []),
        ({"About": [["Word"], ["dog"]], "Data": WORDS}, ["--sheet", "data"]),
    ],
)
def test_the_sheet_is_chosen_and_the_others_are_named(imported, xlsx, sheets, options):
    result = imported("words", xlsx(**sheets), *options)
    assert words(result) == ["cat"]
    assert "left out `About`" in result.said


def test_a_doubtful_sheet_is_asked_for(imported, xlsx):
    data = xlsx(Easy=WORDS, Hard=WORDS)
    result = imported("words", data)
    assert (result.status, "`--sheet` one of `Easy` or `Hard`" in result.said) == (2, True)
    assert "did you mean `Hard`?" in imported("words", data, "--sheet", "Hrad").said


def assert_refused(result, said, place="1:1"):
    assert result.status == 1
    assert f"in.csv:{place}: error" in result.said
    assert said in result.said


@pytest.mark.parametrize(
    ("corner", "place"), [("XFD1048576", "1:1"), ("Z40000", "40000:26"), ("CA1048576", "1:1")]
)
def test_a_huge_sparse_sheet_is_refused(imported, xlsx, corner, place):
    assert_refused(imported("words", xlsx(S={"A1": "a", corner: "b"})), "passes the limit", place)


@pytest.mark.parametrize(
    "rows",
    [
        row(cell("a", 'office:value-type="string" table:number-columns-repeated="99"'), 10**6),
        row(cell('a<text:s text:c="2000000000"/>b')),
        row(cell("a" * 100_000), 100_000),
    ],
    ids=["cells", "spaces", "text"],
)
def test_a_few_bytes_cannot_repeat_without_end(imported, ods, rows):
    assert_refused(imported("words", ods(rows)), "passes the limit")


def test_a_zip_bomb_is_refused_even_if_it_lies_about_its_size(imported, xlsx):
    file = io.BytesIO(xlsx(S=WORDS))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/bomb.xml", bytes(size := limits.SPREADSHEET_UNPACKED_BYTES))
    assert_refused(imported("words", file.getvalue()), "unpacked")
    lie = file.getvalue().replace(size.to_bytes(4, "little"), (9).to_bytes(4, "little"))
    assert_refused(imported("words", lie), "damaged")


def numbered(pattern, number):
    return "".join(pattern.format(index) for index in range(number))


@pytest.mark.parametrize(
    ("kind", "text", "said", "place"),
    [
        ("words", lambda: "a" * (limits.SPREADSHEET_BYTES + 1), "10 MiB", "1:1"),
        ("words", lambda: "a,b\n" + "," * limits.SPREADSHEET_CELLS, "200,000 cells", "1:1"),
        ("words", lambda: "a\n" * 30_000, "20,000 rows", "20001:1"),
        ("words", lambda: ("a," * 300 + "\n") * 2, "200 columns", "1:1"),
        ("words", lambda: "a\n" + "b" * 10_001, "10,000 letters", "2:1"),
        ("words", lambda: "a" + "\u0301\u0323" * 20, "30 accents", "1:1"),
        (
            "words",
            lambda: "Word,Clues\n" + numbered(f"w{{}},{numbered('{};', 999)}\n", 151),
            "150,000 values",
            "152:1",
        ),
        ("words", lambda: numbered("w{}\n", 10_001), "10,000 words", "10001:1"),
        ("characters", lambda: numbered("n{}\n", 2001), "2,000 characters", "2001:1"),
        ("characters", lambda: f"Name{numbered(',t{}', 41)}\nA{',x' * 41}", "40 traits", "1:42"),
        ("characters", lambda: "Name,T\n" + numbered("n{0},a;v{0}\n", 1000), "1,000 values", "1:2"),
    ],
)
def test_a_table_past_a_limit_is_refused(imported, kind, text, said, place):
    assert_refused(imported(kind, text()), said, place)


def test_sheets_named_for_other_kinds_are_passed_over(imported, xlsx):
    book = xlsx(
        **{"Word list": [["Word"], ["Bat"]], "Rules": [["Rule"], ["Go up"]]},
        Guests=[["Guest", "Floor"], ["Igor", 1], ["Nell", 2]],
    )
    result = imported("characters", book, name="in.xlsx")
    assert [card.name for card in result.deck.characters] == ["Igor", "Nell"]


@pytest.mark.parametrize("corner", ["GZ2000", "XFD1048576"])
def test_a_huge_sheet_does_not_matter_beside_the_cards(imported, xlsx, tmp_path, corner):
    book = xlsx(Scratch={"A1": "a", corner: "b"}, Cards=WORDS)
    assert words(imported("words", book, name="in.xlsx")) == ["cat"]
    content, findings = load(tmp_path / "in.xlsx")
    assert (len(content.deck.words), findings) == (1, ())


def test_a_reader_that_fails_for_another_cause_says_so(imported, xlsx, monkeypatch):
    monkeypatch.setattr(workbook, "_COMMAND", [sys.executable, "-c", "import no_such_reader"])
    result = imported("words", xlsx(Sheet=[["never read before"]]))
    assert (result.status, "No module named 'no_such_reader'" in result.said) == (2, True)
    assert "memory" not in result.said


def test_pictures_inside_a_workbook_are_not_lost_in_silence(imported, xlsx):
    file = io.BytesIO(xlsx(Cast=[["Name", "Crew", "Photo"], ["Ida", "deck"]]))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.png", b"")
    result = imported("characters", file.getvalue())
    assert [trait.id for trait in result.deck.traits] == ["crew"]
    assert "left out column C (`Photo`): pictures inside a workbook are not read" in result.said


def test_a_survey_shows_each_sheet_and_takes_changes(xlsx):
    data = xlsx(Crew=[["Name", "Age", "Name (fr)"], ["Ida", 30, "Ide"], ["Rex"]], Notes=NOTES)
    crew, notes = survey("a.xlsx", data)
    assert (crew.holds, crew.header, notes.holds) == ("characters", 1, None)
    assert [(it.key, it.role, it.samples) for it in crew.columns] == [
        ("Name", "name", ["Ida", "Rex"]),
        ("Age", "number", ["30"]),
        ("Name (fr)", "name (fr)", ["Ide"]),
    ]
    assert [finding.place.cell for finding in crew.findings] == ["B3"]
    crew, _ = survey("a.xlsx", data, [crew.declaration | {"columns": {"Age": "field"}}])
    assert (crew.columns[1].role, crew.cards, crew.findings) == ("field", 2, [])
    (damaged,) = survey("a.xlsx", data[:500])
    assert "damaged" in damaged.findings[0].message
