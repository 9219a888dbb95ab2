import json
import re
from io import BytesIO

import pytest
from PIL import ImageStat
from pypdf import PdfReader

from deckproof.engine import load_deck
from paper import MM, PAPERS, page_sizes, pictures, text_centres, texts
from support import CAST, SMALL_DECK, check, run, write_deck

I_KNOW, TO_ME = "i-know-you-dont.pdf", "to-me.pdf"
DATA = ["deck.json", "deck.mjs"]


@pytest.fixture
def build(tmp_path):
    """Builds into a folder of its own. The result has `files`, as bytes by name."""
    count = iter(range(100))

    def building(text, *options, into=None, status=0):
        folder = into or tmp_path / f"build {next(count)}"
        result = run("build", write_deck(tmp_path, text), "-o", folder, *options)
        assert result.exit_code == status, result.output
        result.folder = folder
        result.files = {path.name: path.read_bytes() for path in sorted(folder.glob("*"))}
        return result

    return building


def words(count):
    return "words:\n" + "".join(f"  - Zq{number:02}x\n" for number in range(count))


def printed_words(pdf):
    return re.findall(r"Zq(\d\d)x", " ".join(texts(pdf)))


def test_writes_the_four_files_and_says_how_to_print_them(build):
    result = build(SMALL_DECK)
    assert list(result.files) == [*DATA, I_KNOW, TO_ME]
    assert load_deck(result.folder / "deck.json").fits("glasses-on-and-off", ["ada"], "bo")
    assert f"{I_KNOW}: 3 character cards, 1 rule card and the extras, on 4 sheets" in result.stdout
    assert "Print on A4 at 100%, two-sided, flipped on the long edge." in result.stdout
    for name, held in (
        (I_KNOW, ["Ada", "Cyrus", "take turns"]),
        (TO_ME, ["Dragon", "Sewer", "Wild"]),
    ):
        assert all(text in " ".join(texts(result.files[name])) for text in held)
        assert (
            PdfReader(BytesIO(result.files[name])).viewer_preferences.duplex
            == "/DuplexFlipLongEdge"
        )


@pytest.mark.parametrize(("text", "pdf"), [(words(2), TO_ME), (CAST, I_KNOW)])
def test_a_game_with_no_content_gets_no_pdf(build, text, pdf):
    assert list(build(text).files) == [*DATA, pdf]


def test_the_contents_list_names_the_right_pages(build):
    pages = texts(build(words(10)).files[TO_ME])
    listed = re.findall(r"(\w+ \w+) × (\d+) pages (\d+)–(\d+)", pages[0])
    signs = {
        "Word cards": "Zq",
        "Clue cards": "side secret",
        "Reference cards": "On your turn",
        "Card holders": "No peeking",
        "Guess pawns": "Spare",
    }
    assert [(name, int(count)) for name, count, _, _ in listed] == list(
        zip(signs, (10, 20, 6, 6, 6), strict=True)
    )
    for name, _, first, last in listed:
        fronts = [
            number for number, text in enumerate(pages, 1) if number > 2 and signs[name] in text
        ]
        assert fronts == list(range(int(first), int(last), 2))
    assert int(listed[-1][3]) == len(pages)


@pytest.mark.parametrize("size", ["poker", "tarot", "mini"])
def test_extras_shift_no_front_from_its_back(build, size):
    pdf = build(words(10), "--size", size).files[TO_ME]
    sizes, pages = page_sizes(pdf), texts(pdf)
    assert sizes[::2] == sizes[1::2]
    for number in range(10):
        word = f"Zq{number:02}x"
        (page,) = (place for place, text in enumerate(pages) if word in text)
        assert page % 2 == 0
        assert pages[page + 1].count("or not to me") == pages[page].count("Zq")


@pytest.mark.parametrize("count", [1, 9, 10, 18])
def test_every_card_prints_once_and_no_page_is_spare(build, count):
    pdf = build(words(count), "--only", "words").files[TO_ME]
    assert printed_words(pdf) == [f"{number:02}" for number in range(count)]
    assert len(texts(pdf)) == 2 * -(-count // 9)


@pytest.mark.parametrize(
    ("kind", "pdfs", "there"),
    [
        ("characters", [I_KNOW], "Cyrus"),
        ("rules", [I_KNOW], "Glasses and no glasses"),
        ("words", [TO_ME], "Dragon"),
        ("clues", [TO_ME], "side secret"),
        ("extras", [I_KNOW, TO_ME], "Check the scale"),
    ],
)
def test_only_prints_one_kind(build, kind, pdfs, there):
    files = build(SMALL_DECK, "--only", kind).files
    assert list(files) == [*DATA, *pdfs]
    text = " ".join(page for name in pdfs for page in texts(files[name]))
    others = {"Glasses and no glasses", "Dragon", "side secret", "Check the scale"} - {there}
    assert there in text
    assert [other for other in others if other in text] == []


def test_deck_json_is_the_same_whatever_is_printed(build):
    choices = ["", "--only rules", "--card ada", "--size mini --low-ink", "--paper letter --bleed"]
    assert len({build(SMALL_DECK, *each.split()).files["deck.json"] for each in choices}) == 1


def test_the_print_options_reach_the_page(build):
    def pdf(*options):
        return build(words(2), "--only", "words", *options).files[TO_ME]

    def pitch(*options):
        sheets = pdf(*options)
        return text_centres(sheets, 0, "Zq01x")[0][0] - text_centres(sheets, 0, "Zq00x")[0][0]

    def ink(*options):
        return 255 - ImageStat.Stat(pictures(pdf(*options))[0].convert("L")).mean[0]

    assert page_sizes(pdf("--paper", "letter", "--layout", "fronts")) == [PAPERS["letter"]]
    assert pitch() == pytest.approx(180, abs=1)
    assert pitch("--bleed") == pytest.approx(198, abs=1)
    assert pitch("--size", "50x70mm") == pytest.approx(50 * MM, abs=1)
    assert ink("--low-ink") < ink() / 2
    (x, y), moved = (
        text_centres(pdf(*each), 1, "To Me")[0] for each in ([], ["--back-offset", "-1.5,2"])
    )
    assert moved == pytest.approx((x - 1.5 * MM, y + 2 * MM), abs=0.01)
    assert text_centres(pdf("--flip", "short"), 1, "To Me")[0][1] > PAPERS["a4"][1] / 2 > y


def test_calibration_is_a_sheet_of_its_own(build):
    files = build(words(1), "--calibration").files
    assert [page.split()[:2] for page in texts(files["calibration.pdf"])] == [
        ["Calibration:", "front"],
        ["Calibration:", "back"],
    ]
    assert files[TO_ME] == build(words(1)).files[TO_ME]


def test_chosen_cards_share_a_sheet(build):
    named = ["--card", "cyrus", "--card", "glasses-on-and-off", "--card", "CY"]
    result = build(SMALL_DECK, *named)
    assert list(result.files) == [*DATA, I_KNOW]
    assert "1 character card and 1 rule card, on 1 sheet" in result.stdout
    front, _ = texts(result.files[I_KNOW])
    assert "Cyrus" in front
    assert "take turns" in front


def test_since_prints_what_is_new_or_changed_and_names_what_is_gone(build):
    old = build(words(12)).folder / "deck.json"
    edited = (
        words(12)
        .replace("  - Zq00x\n", "  - Zq50x\n  - Zq51x\n")
        .replace("Zq05x", "{id: zq05x, word: Zq55x}")
    )
    result = build(edited, "--since", old)
    assert printed_words(result.files[TO_ME]) == ["50", "51", "55"]
    assert len(texts(result.files[TO_ME])) == 2
    assert "Take out of the box: `zq00x`." in result.stdout
    assert "Swap for the new version: `zq05x`." in result.stdout


def test_since_prints_nothing_for_changes_that_no_card_shows(build):
    old = build(SMALL_DECK).folder
    edited = "# moved\n" + SMALL_DECK.replace("drain", "manhole")
    result = build(edited, "--since", old / "deck.json", "--low-ink", into=old)
    assert "No card needs reprinting." in result.stdout
    assert f"not part of this build: {old / TO_ME}" in result.stdout


def test_since_sees_a_new_colour(build):
    old = build(SMALL_DECK).folder / "deck.json"
    edited = SMALL_DECK.replace("language: en", 'colours: {clues: "#207040"}')
    result = build(edited, "--since", old)
    assert list(result.files) == [*DATA, TO_ME]
    assert f"{TO_ME}: 20 clue cards, on 3 sheets" in result.stdout


def test_since_sees_a_redrawn_picture(build, tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
    text = CAST.replace("name: Bo,", "name: Bo, art: bo.svg,")
    write_deck(tmp_path, svg.format(4), "bo.svg")
    old = build(text).folder / "deck.json"
    write_deck(tmp_path, svg.format(5), "bo.svg")
    result = build(text, "--since", old)
    assert f"{I_KNOW}: 1 character card, on 1 sheet" in result.stdout
    assert text_centres(result.files[I_KNOW], 0, "Bo")


def test_since_refuses_a_deck_that_it_cannot_compare(build, tmp_path):
    document = json.loads(build(words(1)).files["deck.json"])
    del document["faces"]
    old = tmp_path / "old.json"
    for text, complaint in ((json.dumps(document), "does not record"), ("{", "old.json")):
        old.write_text(text)
        result = build(words(1), "--since", old, status=2)
        assert complaint in result.stderr
        assert result.files == {}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--card adda", "did you mean `ada`?"),
        ("--card dragon --only rules", "no card called `dragon`"),
        ("--size pokr", "did you mean `poker`?"),
        ("--size 9x9mm", "too small"),
        ("--back-offset 1", "not a back offset"),
        ("--back-offset nan,0", "not a back offset"),
        ("--back-offset 0,-11", "at most 10"),
        ("--back-offset 1,1 --layout fold", "two-sided"),
        ("--calibration --layout fronts", "two-sided"),
        ("--since nowhere.json", "nowhere.json"),
        ("--size 130x180mm --paper letter --layout fold --bleed", "does not fit"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(build, options, complaint):
    result = build(SMALL_DECK, *options.split(), status=2)
    assert complaint in result.stderr
    assert not result.folder.exists()


@pytest.mark.parametrize(
    ("text", "options"),
    [(SMALL_DECK.replace("card.glasses", "card.glases"), []), (words(3), ["--strict"])],
)
def test_faulty_content_leaves_the_last_build(build, text, options):
    first = build(SMALL_DECK)
    assert build(text, *options, into=first.folder, status=1).files == first.files


def test_an_earlier_pdf_is_kept_and_mentioned(build):
    first = build(SMALL_DECK, "--calibration")
    (first.folder / "notes.txt").write_bytes(b"mine")
    second = build(words(2), into=first.folder)
    assert second.files[I_KNOW] == first.files[I_KNOW]
    assert second.files["notes.txt"] == b"mine"
    assert re.findall("not part of this build: (.*)", second.stdout) == [str(first.folder / I_KNOW)]


def test_an_extras_phrase_is_replaced_as_plain_text(build):
    text = 'deck: {phrases: {to-me-harder: "Salt & <b>pepper</b>\\nЖуть (1 < 5)"}}\n' + words(1)
    assert "Salt & <b>pepper</b> Жуть (1 < 5)" in texts(build(text).files[TO_ME])[1]


@pytest.mark.parametrize("key", ["to-me-card-clue", "to-me-set-up", "holder-wall", "print-fold"])
@pytest.mark.parametrize(
    ("phrase", "code"),
    [("long " * 900, "text-overflow"), ("猫", "missing-glyph")],
    ids=["long", "glyph"],
)
def test_check_points_at_an_extras_phrase_that_cannot_print(tmp_path, key, phrase, code):
    content = write_deck(tmp_path, f"deck:\n  phrases:\n    {key}: {phrase}\n{words(1)}")
    errors = [each for each in check(content)["findings"] if each["severity"] == "error"]
    assert [(each["code"], each["line"]) for each in errors] == [(code, 3)]
