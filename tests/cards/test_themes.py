"""The built-in themes, and `deckproof template`."""

import pytest
from PIL import Image, ImageChops

from deckproof.cards.layout import lay_out_card
from deckproof.cards.sizes import SIZES
from deckproof.content.load import load
from deckproof.graphics.geometry import MM
from deckproof.kinds import FACES
from deckproof.pipeline import review
from deckproof.resources import THEME_NAMES
from faces import MONSTERS, cards_of, differing, fronts, letter_boxes, pages, pictures, style, texts
from support import ROOT, run, write_deck

RULES = """
rules:
  - {id: r, text: Fur changes every time., predicate: card.fur != prev.fur, level: medium}
"""
each_theme = pytest.mark.parametrize("theme", THEME_NAMES)


def themed(tmp_path, settings, deck=MONSTERS + RULES):
    return write_deck(tmp_path, deck.replace("deck: {", f"deck: {{{settings}, "))


def one_of_each(reviewed):
    cards = {card.kind: card for card in reviewed.cards}.values()
    return [face for card in cards for face in (card.front, card.back)]


def faults(reviewed):
    return [it for it in reviewed.findings if it.code not in ("dead-end", "untranslated")]


def share_of(colour, face):
    counts = pictures([face])[0].getcolors(99999)
    return sum(count for count, found in counts if found == colour) / (180 * 252)


@each_theme
@pytest.mark.parametrize(
    ("settings", "size", "low_ink"),
    [
        ("markup: no", "poker", False),
        ("language: he", "mini", True),
        ("words_per_card: 2", "tarot", False),
        ("words_per_card: 2", "88x63mm", True),
        ("language: de", "40x40mm", False),
    ],
)
def test_a_printed_theme_draws_the_same_cards_and_passes_every_check(
    tmp_path, theme, settings, size, low_ink
):
    built_in = review(themed(tmp_path, f"{settings}, theme: {theme}"), style(size, low_ink))
    write_deck(tmp_path, run("template", "--content", tmp_path / "content").stdout, "own.yaml")
    own = review(tmp_path / "content", style(size, low_ink))
    assert faults(built_in) == faults(own) == []
    assert all(card.front_elements[0].path for card in own.cards)
    assert one_of_each(own) == one_of_each(built_in)


@each_theme
def test_each_face_may_be_saved_in_its_own_file(tmp_path, theme):
    wanted = pictures(one_of_each(review(themed(tmp_path, f"theme: {theme}"))), dpi=30)
    for face in FACES:
        printed = run("template", face, "--theme", theme).stdout
        assert [other for other in FACES if f"\n  {other}:" in printed] == [face]
        write_deck(tmp_path, printed, f"{face}.yaml")
    own = review(tmp_path / "content")
    assert faults(own) == []
    assert pictures(one_of_each(own), dpi=30) == wanted


def test_an_unknown_face_or_theme_is_refused(tmp_path):
    assert run("template", "charcter").exit_code == 2
    (finding,) = faults(review(themed(tmp_path, "theme: portait")))
    assert (finding.code, finding.hint) == ("bad-field", "did you mean `portrait`?")


def test_the_themes_differ_on_every_face_that_is_not_left_blank(tmp_path):
    shown = [
        pictures(one_of_each(review(themed(tmp_path, f"theme: {it}")))[:7], dpi=30)
        for it in THEME_NAMES
    ]
    for one, other in zip(shown, shown[1:] + shown[:1], strict=True):
        assert min(differing(*pair, by=12) for pair in zip(one, other, strict=True)) > 0.2


def with_a_photo(tmp_path, settings):
    folder = themed(
        tmp_path, settings, (MONSTERS + RULES).replace("{name: ", "{art: a.png, name: ")
    )
    Image.new("RGB", (800, 1000), (255, 0, 255)).save(folder / "a.png")
    return review(folder)


@pytest.mark.parametrize(("settings", "least"), [("markup: no", 0.55), ("theme: portrait", 0.65)])
def test_an_own_picture_is_large_and_every_trait_is_still_printed(tmp_path, settings, least):
    face = with_a_photo(tmp_path, settings).cards[0].front
    assert share_of((255, 0, 255), face) > least
    assert all(it in texts([face])[0] for it in ("fur: green", "eyes: 4", "horns", "socks, soap"))


def test_the_classroom_theme_has_no_colour(tmp_path):
    for picture in pictures(one_of_each(with_a_photo(tmp_path, "theme: classroom"))):
        assert ImageChops.difference(picture, picture.convert("L").convert("RGB")).getbbox() is None


def test_the_classroom_theme_prints_a_definition_where_there_is_one(tmp_path):
    deck = MONSTERS.replace("flavour: {}", "flavour: {}\n  definition: {}")
    deck = deck.replace("Tiger", "{word: Tiger, definition: A striped cat.}")
    words = fronts(review(themed(tmp_path, "theme: classroom", deck)), "words")
    assert texts(words)[:2] == ["Cheese To Me!", "Tiger A striped cat. To Me!"]


@pytest.mark.parametrize("theme", ["classic", "portrait"])
def test_a_chosen_colour_prints_as_chosen_and_its_text_still_reads(tmp_path, theme):
    pale = "'#ffff99'"
    colours = f"{{characters: {pale}, rules: {pale}, clues: {pale}, words: [{pale}]}}"
    folder = themed(tmp_path, f"theme: {theme}, colours: {colours}")
    write_deck(tmp_path, run("template", "--theme", theme).stdout, "own.yaml")
    reviewed = review(folder)
    _, character_back, rule, rule_back, word, _, clue, _ = one_of_each(reviewed)
    for face in (character_back, rule, rule_back, word, clue):
        assert share_of((255, 255, 153), face) > 0.05
    assert faults(reviewed) == []


@each_theme
def test_two_words_stand_head_to_foot_and_an_odd_one_at_both_ends(tmp_path, theme):
    cards = cards_of(review(themed(tmp_path, f"theme: {theme}, words_per_card: 2")), "words")
    assert [(it.id, it.entries) for it in cards] == [
        ("cheese+tiger", ("cheese", "tiger")),
        ("moon", ("moon",)),
    ]
    letters = list(letter_boxes(pages([cards[0].front])[0]))
    upper = sorted((box for box in letters if box[4] < 126 - 9), key=lambda box: box[1])
    lower = sorted((box for box in letters if box[2] > 126 + 9), key=lambda box: -box[1])
    assert ["".join(box[0] for box in half) for half in (upper, lower)] == ["Cheese", "Tiger"]
    assert upper[0][4] - upper[0][2] > 6 * 72 / 25.4
    assert texts([cards[1].front]) == ["Moon Moon"]


@each_theme
def test_the_manual_gives_the_true_size_of_the_window(tmp_path, theme):
    with_a_photo(tmp_path, f"theme: {theme}")
    sizes = []
    for size in SIZES:
        card = lay_out_card(
            load(tmp_path / "content").value.deck, "characters", "mo", style=style(size)
        )
        (window,) = (it.box for it in card.front_elements if it.element.name == "portrait")
        sizes.append(f"{window.width / MM:.0f} × {window.height / MM:.0f}")
    assert f"| `{theme}` | {' | '.join(sizes)} |" in (ROOT / "docs/art.md").read_text("utf-8")
