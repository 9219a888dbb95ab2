"""What a deck's own templates draw."""

import pytest
from PIL import Image

from deckproof.cards.layout import lay_out_card
from deckproof.content.templates import node_at
from deckproof.graphics.geometry import MM
from faces import (
    MONSTERS,
    cards_of,
    designed,
    fronts,
    letter_boxes,
    pages,
    pictures,
    square,
    texts,
)
from rendering import pdf_of
from support import write_deck

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def printed(tmp_path, text, more="", kind="character"):
    reviewed = designed(tmp_path, f"{kind}: {{text: '{text}', box: safe, size: 8}}", more)
    assert [it for it in reviewed.findings if it.severity == "error"] == []
    return texts(fronts(reviewed, f"{kind}s"))


def boxes(tmp_path, element, **options):
    """Of the first card's shapes, in mm."""
    reviewed = designed(tmp_path, f"character: {element}", **options)
    assert [it for it in reviewed.findings if it.code == "bad-field"] == []
    shapes = (it for it in reviewed.cards[0].front_elements if it.kind == "shape")
    return [tuple(round(side / MM, 1) for side in it.box) for it in shapes]


def colour_at(face, x, y):
    return pictures([face], dpi=25.4 * 2)[0].getpixel((2 * x, 2 * y))


def test_pictures_and_texts_stand_in_their_boxes_and_later_ones_cover_earlier(tmp_path):
    folder = write_deck(tmp_path, square("#00f"), "art/frame.svg")
    Image.new("RGB", (900, 400), RED).save(folder / "art/grub.png")
    reviewed = designed(
        tmp_path,
        """
        character:
          - {picture: art/frame.svg, box: bleed}
          - {picture: "{art}", box: [6, 14, 51, 52], fit: cover, shows: [fur, eyes], optional: yes}
          - {text: "{name}", box: [6, 5, 51, 8], size: 14, align: left, colour: "#fff"}
          - {text: "{flavour}", box: [6, 68, 51, 12], colour: white, when: card.eyes > 3}
        character-back:
          - {picture: art/frame.svg, box: bleed}
        """,
        deck=MONSTERS.replace("name: Grub,", "name: Grub, art: art/grub.png,"),
    )
    assert reviewed.findings == ()
    grub, mo, _ = cards_of(reviewed, "characters")
    assert texts([grub.front, mo.front]) == ["Grub Eats homework.", "Mo"]
    spots = [(5, 40), (7, 15), (56, 65), (58, 40), (30, 67)]
    assert [colour_at(grub.front, *spot) for spot in spots] == [BLUE, RED, RED, BLUE, BLUE]
    assert pictures([grub.back], bleed=True)[0].getcolors() == [(198 * 270, BLUE)]
    _, left, top, _, bottom = next(letter_boxes(pages([grub.front])[0]))
    assert left == pytest.approx(6 * MM, abs=1.5)
    assert 5 * MM < top < bottom < 13 * MM
    assert texts(fronts(reviewed, "words"))[0] == "Cheese To Me!"


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("{name} {number}/{count} {title}", "Grub 1/3 Monsters", "Mo 2/3 Monsters"),
        ("{fur}, {eyes}, {horns}, {eats}", "green, 4, yes, socks, soap", "pink, 1, no, none"),
        (
            "{horns.phrase}; {eyes.label}; {horns.value}",
            "horns; eyes; true",
            "no horns; eyes; false",
        ),
        (r"\{name\} **{phrase.clue}**", "{name} **Clue**", "{name} **Clue**"),
        ("{motto?}{name}", "Grub", "Mo"),
    ],
)
def test_blanks_are_filled(tmp_path, text, first, second):
    assert printed(tmp_path, text)[:2] == [first, second]


def test_a_text_whose_blanks_are_all_empty_is_left_out(tmp_path):
    assert printed(tmp_path, "Says: {flavour}") == ["Says: Eats homework.", "Says: Shy.", ""]


def test_a_value_is_never_read_as_a_template(tmp_path):
    traits = "fur: pink, eyes: 5, horns: no, eats: []"
    more = "characters: [{name: '{title}', flavour: '{name}', " + traits + "}]"
    assert printed(tmp_path, "{name} {flavour}", more)[-1] == "{title} {name}"


def test_a_field_wins_over_a_built_in_blank_only_where_the_deck_asks_for_it(tmp_path):
    more = "fields: {title: {default: Sir}}"
    assert printed(tmp_path, "{title} {name} of {deck.title}", more)[0] == "Sir Grub of Monsters"
    back = designed(tmp_path, "{}", more).cards[0].back
    assert "Monsters" in texts([back])[0]


def test_a_clue_cards_number_is_its_holders(tmp_path):
    shown = printed(tmp_path, "{number}", kind="clue")
    assert shown == [*(number for number in "123456" for _ in range(3)), "Wild", "Wild"]


def test_markup_is_drawn_in_a_template_and_on_a_built_in_card(tmp_path):
    more = """
        deck: {markup: true}
        rules: [{id: r, text: "**No** {horns} on {fur:pink}.", predicate: not card.horns}]
    """
    reviewed = designed(tmp_path, "character: {text: '*{name}* {horns} {fur:green}'}", more)
    assert texts(fronts(reviewed, "characters"))[0] == "Grub yes green"
    assert "No horns on pink." in texts(fronts(reviewed, "rules"))[0]


@pytest.mark.parametrize(
    ("when", "shown"),
    [
        ("card.horns", "Grub"),
        ("'soap' in card.eats and card.eyes < 4", "Snork"),
        ("card.flavour == 'shy.'", "Mo"),
        ("card.flavour != ''", "Grub Mo"),
    ],
)
def test_when_chooses_the_cards(tmp_path, when, shown):
    reviewed = designed(tmp_path, f'character: {{text: "{{name}}", when: "{when}"}}')
    assert " ".join(texts(fronts(reviewed, "characters"))).split() == shown.split()


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{fill: red, box: [20%, 1, 80% - 2, 3]}", [(12.7, 1, 48.8, 3)]),
        ("{fill: red, box: safe, width: 10, aspect: 2, at: bottom-right}", [(50.3, 80.7, 10, 5)]),
        ("{box: [10, 10, 9, 9], group: [{fill: red, box: [1, 2, 3, 4]}]}", [(11, 12, 3, 4)]),
        (
            "{box: [0, 0, 34, 5], gap: 2,"
            " row: [{fill: red, width: 6}, {fill: red}, {fill: red, grow: 2}]}",
            [(0, 0, 6, 5), (8, 0, 8, 5), (18, 0, 16, 5)],
        ),
        (
            "{box: [0, 0, 5, 30], column: [{fill: red, max_height: 4},"
            " {fill: red, when: not card.horns}, {fill: red}]}",
            [(0, 0, 5, 4), (0, 4, 5, 26)],
        ),
        (
            "{box: [0, 0, 30, 5], repeat: eyes, justify: end, row: [{fill: red, aspect: 1}]}",
            [(10, 0, 5, 5), (15, 0, 5, 5), (20, 0, 5, 5), (25, 0, 5, 5)],
        ),
        (
            "{box: [0, 0, 8, 8], repeat: 2, row: [{fill: red, aspect: 1}]}",
            [(0, 2, 4, 4), (4, 2, 4, 4)],
        ),
        (
            "{box: [10, 10, 20, 20], repeat: 2, ring: [{fill: red, width: 2, height: 2}]}",
            [(19, 9, 2, 2), (19, 29, 2, 2)],
        ),
    ],
)
def test_elements_are_arranged(tmp_path, element, expected):
    assert boxes(tmp_path, element) == expected


def test_rows_run_from_the_right_in_a_right_to_left_deck(tmp_path):
    element = "{box: [0, 0, 30, 5], row: [{fill: red, width: 6}, {fill: red, inset: [1, 0, 0, 0]}]}"
    assert boxes(tmp_path, element, more="deck: {language: he}") == [(24, 0, 6, 5), (0, 0, 23, 5)]


def test_lengths_scale_only_with_drawn_for(tmp_path):
    element = (
        "[{fill: red, box: [10, 10, 10, 10]}, {fill: red, box: [10, 10, 10, 10], drawn_for: poker}]"
    )
    assert boxes(tmp_path, element, size="127x177.8mm") == [(10,) * 4, (20,) * 4]


def test_styles_build_on_each_other_and_low_ink_overrides_them(tmp_path):
    templates = """
        styles:
          base: {fill: red, box: [0, 0, 20, 20], low_ink: {fill: white}}
          wide: {style: base, box: [0, 0, 40, 20]}
        character: [{style: wide}, {style: wide, box: [0, 30, 9, 9], fill: blue}]
    """
    for low_ink, colours in ((False, [RED, BLUE]), (True, [WHITE, BLUE])):
        face = designed(tmp_path, templates, low_ink=low_ink).cards[0].front
        assert [colour_at(face, 35, 5), colour_at(face, 5, 35)] == colours


def test_the_first_choice_that_fits_is_drawn(tmp_path):
    templates = """
        character:
          box: [5, 5, 19, 6]
          size: 12
          smallest: 12
          first: [{text: "{name} the Great"}, {text: "{name} I"}]
    """
    more = "characters: [{name: Z, fur: pink, eyes: 5, horns: no, eats: []}]"
    reviewed = designed(tmp_path, templates.replace("the Great", "the Big"), more)
    assert texts(fronts(reviewed, "characters"))[::3] == ["Grub I", "Z the Big"]


def test_a_repeat_gives_each_value_its_text_and_its_file(tmp_path):
    write_deck(tmp_path, square("#f00"), "socks.svg")
    write_deck(tmp_path, square("#00f"), "soap.svg")
    templates = """
        character:
          - {box: [0, 0, 40, 20], repeat: eats, row: [{picture: "{item}.svg"}]}
          - {box: [5, 30, 50, 40], repeat: card.traits, column: [{text: "{item.label}={item}"}]}
    """
    reviewed = designed(tmp_path, templates)
    grub, _, snork = fronts(reviewed, "characters")
    assert reviewed.findings == ()
    assert [colour_at(grub, 10, 10), colour_at(grub, 30, 10), colour_at(snork, 20, 10)] == [
        RED,
        BLUE,
        BLUE,
    ]
    assert texts([snork]) == ["fur=green eyes=2 horns=no eats=soap"]


def test_a_picture_is_tinted_and_turned_and_needs_a_file_only_where_it_is_drawn(tmp_path):
    write_deck(tmp_path, square("currentColor"), "green.svg")
    picture = "picture: '{fur}.svg', when: card.fur == 'green', fit: stretch"
    reviewed = designed(
        tmp_path, f"character: {{{picture}, box: [10, 28, 40, 4], turn: 90, tint: red}}"
    )
    assert reviewed.findings == ()
    assert [colour_at(reviewed.cards[0].front, *at) for at in ((30, 12), (12, 30))] == [RED, WHITE]


def test_named_fonts_reach_the_elements_and_the_built_in_faces(tmp_path):
    templates = """
        fonts: {heading: DM Serif Display, small: Lexend}
        character: {text: "{name}", font: small}
    """
    reviewed = designed(tmp_path, templates)
    character, word = (pdf_of(fronts(reviewed, kind)[0]) for kind in ("characters", "words"))
    assert b"Lexend" in character and b"Fira" not in character
    assert b"DMSerifDisplay" in word


def test_a_rule_cards_example_is_made_of_the_decks_own_cards(tmp_path):
    more = "rules: [{id: r, text: A rule., predicate: card.fur != prev.fur}]"
    front = "[{box: bleed, fill: '#f0f'}, {text: '{name} {fur} tiny', box: safe}]"
    (face,) = fronts(designed(tmp_path, f"character: {front}", more), "rules")
    colours = {colour: count for count, colour in pictures([face])[0].getcolors(99999)}
    assert colours[255, 0, 255] > 2000
    assert "Grub green" in texts([face])[0]
    assert "tiny" not in texts([face])[0]


def test_an_edit_keeps_the_faces_that_it_does_not_change(tmp_path):
    templates = "character: {text: '{name} {flavour}', box: safe}\nword: {text: '{word}'}"
    before = designed(tmp_path, templates, "deck: {markup: true}").cards
    deck = MONSTERS.replace("Shy.", "Bold.").replace("[Cheese", "[Cheese, Ant")
    after = designed(tmp_path, f"# moved\n{templates}", "deck: {markup: true}", deck).cards
    faces = {id(face) for card in before for face in (card.front, card.back)}
    assert [it.id for it in after if not {id(it.front), id(it.back)} <= faces] == ["mo", "ant"]


def test_one_card_is_laid_out_alone_and_knows_where_its_elements_were_written(tmp_path):
    reviewed = designed(
        tmp_path, "styles: {top: {box: [4, 5, 30, 6]}}\ncharacter: [{text: '{name}', style: top}]"
    )
    card = lay_out_card(reviewed.deck, "characters", "mo")
    assert card.front is reviewed.cards[1].front
    (element,) = card.front_elements
    assert node_at(reviewed.deck.templates, element.path).place.line == 3
    assert node_at(reviewed.deck.templates, element.box_path).plain() == ["4", "5", "30", "6"]
