import re

import pytest

from deckproof.cards.phrases import all_phrases
from deckproof.cards.sizes import SAFE_MARGIN
from deckproof.pipeline import review
from faces import cards_of, fronts, letter_boxes, pages, pictures, starter, style, texts
from support import SMALL_DECK, check, write_deck

SIZES = [None, "bridge", "mini", "tarot", "88x63mm", "40x40mm", "130x40mm", "130x180mm"]
LAYOUT_CODES = {"text-overflow", "missing-glyph", "bad-picture", "bad-font", "bad-field"}
LONG_WORD = "W" * 60
MANY_LINES = '"' + "\\n".join(["line"] * 45) + '"'


def faults(tmp_path, deck):
    """Each layout finding's code, and the source text from where it points."""
    found = [f for f in check(write_deck(tmp_path, deck))["findings"] if f["code"] in LAYOUT_CODES]
    return [(f["code"], deck.splitlines()[f["line"] - 1][f["column"] - 1 :]) for f in found]


def with_settings(settings):
    return SMALL_DECK.replace("language: en", f"language: en, {settings}")


def every_face(reviewed):
    faces = (face for card in reviewed.cards for face in (card.front, card.back))
    return list({id(face): face for face in faces}.values())


@pytest.mark.parametrize("size", SIZES)
def test_the_starter_deck_fits_inside_the_safe_zone_at_every_size(size):
    reviewed = starter(size)
    assert [finding for finding in reviewed.findings if finding.code in LAYOUT_CODES] == []
    faces = every_face(reviewed)
    for face, page in zip(faces, pages(faces), strict=True):
        safe = face.size.box.inset(SAFE_MARGIN)
        for letter, left, top, right, bottom in letter_boxes(page):
            assert safe.x <= left <= right <= safe.right, letter
            assert safe.y <= top <= bottom <= safe.bottom, letter


def test_colour_runs_to_the_edge_of_the_bleed():
    cards = [cards_of(starter(), kind)[0] for kind in ("characters", "rules", "words", "clues")]
    faces = [card.front for card in cards] + [card.back for card in cards[:3]]
    for picture in pictures(faces, bleed=True):
        width, height = picture.size
        top, bottom = (0, 0, width, 1), (0, height - 1, width, height)
        for edge in [top, bottom, (0, 0, 1, height), (width - 1, 0, width, height)]:
            assert max(min(colour) for _, colour in picture.crop(edge).getcolors(9999)) < 235


@pytest.mark.parametrize(
    ("old", "new", "typed"),
    [
        ("name: Cyrus", "name: {}", LONG_WORD),
        ("name: Cyrus", "name: {}", MANY_LINES),
        ("- Dragon", "- {}", LONG_WORD),
        ("- Dragon", "- {}", MANY_LINES),
        ("Glasses and no glasses take turns.", "{}", LONG_WORD),
        ("Glasses and no glasses take turns.", "{}", MANY_LINES),
        ("Small deck", "{}", LONG_WORD),
        *(
            ("language: en", f"phrases: {{{{{key}: {{}}}}}}", LONG_WORD)
            for key in ("rule", "basic", "wild", "to-me", "start-any", "i-know-you-dont")
        ),
    ],
)
def test_an_overflow_is_reported_once_where_it_was_typed(tmp_path, old, new, typed):
    [(code, source)] = faults(tmp_path, SMALL_DECK.replace(old, new.format(typed)))
    assert code == "text-overflow"
    assert source.startswith(typed)


def test_twenty_five_short_lines_shrink_to_fit_a_rule_card(tmp_path):
    lines = [f"line{number}" for number in range(25)]
    deck = SMALL_DECK.replace("Glasses and no glasses take turns.", '"' + "\\n".join(lines) + '"')
    assert faults(tmp_path, deck) == []
    assert " ".join(lines) in texts(fronts(review(tmp_path / "content"), "rules"))[0]


def test_a_label_that_overflows_on_every_card_is_reported_at_its_trait(tmp_path):
    deck = SMALL_DECK.replace("{type: number,", f"{{label: {LONG_WORD}, type: number,")
    [(code, source)] = faults(tmp_path, deck)
    assert (code, source[:6]) == ("text-overflow", "stars:")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Cyrus", "猫"),
        ("Dragon", "猫"),
        ("Glasses and no glasses take turns.", "猫"),
        ("Small deck", "猫"),
        ("owl", "猫"),
        ("{type: flag}", "{type: flag, label: 猫}"),
        ("{type: flag}", "{type: flag, art: {true: {label: 猫}}}"),
        ("language: en", "phrases: {without: 猫}"),
        ("language: en", "phrases: {wild: 猫}"),
    ],
)
def test_a_missing_glyph_is_reported_once_where_it_was_typed(tmp_path, old, new):
    [(code, source)] = faults(tmp_path, SMALL_DECK.replace(old, new))
    assert (code, source[0]) == ("missing-glyph", "猫")


@pytest.mark.parametrize("typed", ["Żółć čěř", "Ωμέγα Борис", "salt & pepper", "<b> length < 5"])
def test_text_is_printed_as_typed(tmp_path, typed):
    deck = re.sub(r"Cyrus|Dragon|Glasses and no glasses take turns\.", f'"{typed}"', SMALL_DECK)
    reviewed = review(write_deck(tmp_path, deck))
    faces = [
        fronts(reviewed, "characters")[2],
        *(fronts(reviewed, k)[0] for k in ("rules", "words")),
    ]
    assert all(typed in text for text in texts(faces))


@pytest.mark.parametrize(
    "path", ["gone.svg", "deck.yaml", "../out.png", "https://example.org/a.png"]
)
def test_a_bad_picture_is_reported_once(tmp_path, path):
    art = f'art: {{1: {{icon: "{path}"}}, 2: {{icon: "{path}"}}}}'
    [(code, source)] = faults(tmp_path, SMALL_DECK.replace("max: 6", f"max: 6, {art}"))
    assert code == "bad-picture"
    assert source.startswith(f'"{path}"}}, 2')


@pytest.mark.parametrize(
    ("settings", "code", "source"),
    [
        ("fonts: [gone.ttf]", "bad-font", "gone.ttf"),
        ("card_size: pokr", "bad-field", "pokr"),
        ("phrases: {wilde: Joker}", "bad-field", "wilde"),
        ("phrases: {without: 'sans {trat}'}", "bad-field", "'sans"),
    ],
)
def test_a_bad_setting_is_located(tmp_path, settings, code, source):
    [found] = faults(tmp_path, with_settings(settings))
    assert (found[0], found[1][: len(source)]) == (code, source)


def test_no_english_is_left_once_the_phrases_are_replaced(tmp_path):
    phrases = ", ".join(f"'{key}': ж" for key in all_phrases())
    reviewed = review(write_deck(tmp_path, with_settings(f"phrases: {{{phrases}}}")))
    printed = set(re.findall(r"[A-Za-z]{2,}", " ".join(texts(every_face(reviewed)))))
    assert "Dragon" in printed
    assert printed <= set(re.findall(r"\w+", SMALL_DECK)) - {"rule", "basic"}


def test_the_deck_chooses_its_size_and_colours(tmp_path):
    folder = write_deck(tmp_path, with_settings('card_size: mini, colours: {words: ["#0f0"]}'))
    picture = pictures(fronts(review(folder), "words"))[0]
    assert picture.size == (126, 180)
    assert max(picture.crop((0, 0, 126, 9)).getcolors(9999))[1] == (0, 255, 0)
    assert fronts(review(folder, style("poker")), "words")[0].size == (180, 252)


def test_an_edit_redraws_only_its_own_card(tmp_path):
    before = review(write_deck(tmp_path, SMALL_DECK)).cards
    after = review(
        write_deck(tmp_path, "# moved down\n" + SMALL_DECK.replace("take turns", "swap"))
    )
    pairs = zip(before, after.cards, strict=True)
    changed = [a.id for a, b in pairs if a.front is not b.front or a.back is not b.back]
    assert changed == ["glasses-on-and-off"]


def test_a_cached_card_reports_its_fault_at_its_new_place(tmp_path):
    deck = SMALL_DECK.replace("Dragon", LONG_WORD)
    assert faults(tmp_path, deck) == faults(tmp_path, "#\n#\n" + deck) != []
