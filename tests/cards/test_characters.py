from itertools import combinations

import pytest
from PIL import Image, ImageStat

from deckproof.pipeline import review
from faces import cards_of, differing, fronts, lightness, pictures, square, starter, texts
from support import CAST, write_deck

# Viénot, Brettel and Mollon (1999), and Machado, Oliveira and Fernandes (2009); for linear RGB.
VISIONS = {
    "greyscale": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [(0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)],
    "deuteranopia": [(0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def seen_as(colour, vision):
    linear = [(channel / 255) ** 2.2 for channel in colour]
    mixed = (sum(a * b for a, b in zip(row, linear, strict=True)) for row in VISIONS[vision])
    return [255 * min(max(channel, 0), 1) ** (1 / 2.2) for channel in mixed]


def test_every_trait_of_the_starter_deck_is_on_the_card_in_words():
    reviewed = starter()
    printed = texts(fronts(reviewed, "characters"))
    for character, text in zip(reviewed.deck.characters, printed, strict=True):
        words, traits = text.split(), character.traits
        assert {character.name, traits["colour"], traits["animal"], traits["home"]} <= set(words)
        assert f"{traits['stars']} star" in text
        assert [flag in words for flag in ("hat", "glasses", "scarf")] == [
            traits[flag] for flag in ("hat", "glasses", "scarf")
        ]


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_colours_stay_apart(vision):
    reviewed = starter()
    pairs = zip(reviewed.deck.characters, fronts(reviewed, "characters"), strict=True)
    by_colour = {character.traits["colour"]: face for character, face in pairs}
    borders = [picture.crop((0, 0, 7, 252)) for picture in pictures(by_colour.values())]
    colours = [seen_as(ImageStat.Stat(border).mean, vision) for border in borders]
    assert len(colours) == 4
    for one, other in combinations(colours, 2):
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) > 20


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_fanned_hand_tells_all_characters_apart_in_greyscale(low_ink):
    whole = pictures(fronts(starter(low_ink=low_ink), "characters"))
    edges = [picture.crop((9, 9, 35, 185)).convert("L") for picture in whole]
    assert min(differing(one, other) for one, other in combinations(edges, 2)) > 0.015


def test_portraits_differ_in_greyscale_from_across_the_table():
    whole = pictures(fronts(starter(), "characters"), dpi=36)
    windows = [picture.crop((20, 5, 85, 90)).convert("L") for picture in whole]
    assert min(differing(one, other) for one, other in combinations(windows, 2)) > 0.05


def test_a_deck_with_no_art_gets_labels_and_unlike_cards(tmp_path):
    faces = fronts(review(write_deck(tmp_path, CAST)), "characters")
    ada, bo, cyrus = texts(faces)
    assert "Ada animal cat stars 3 glasses yes carries book" in ada
    assert "Bo animal fox stars 4 glasses no carries none" in bo
    assert "carries book, kite" in cyrus
    assert min(differing(*pair, by=20) for pair in combinations(pictures(faces), 2)) > 0.15


def test_a_character_with_no_traits_has_its_portrait_in_the_middle(tmp_path):
    (picture,) = pictures(
        fronts(review(write_deck(tmp_path, "characters: [{name: Solo}]")), "characters")
    )
    left, _, right, _ = (
        picture.convert("L").crop((0, 30, 180, 60)).point(lambda grey: grey > 200).getbbox()
    )
    assert left == pytest.approx(180 - right, abs=1)
    assert left < 12


def test_values_that_name_colours_get_them(tmp_path):
    deck = """
        traits: {kind: {type: choice, values: [a]}, hue: {type: choice, values: [Vert, rouge]}}
        characters: [{name: A, kind: a, hue: vert}, {name: B, kind: a, hue: rouge}]
    """
    shown = pictures(fronts(review(write_deck(tmp_path, deck)), "characters"))
    green, red = (ImageStat.Stat(picture.crop((0, 0, 7, 252))).mean for picture in shown)
    assert green[1] > green[0] + 50
    assert red[0] > red[1] + 50


def border_colours(tmp_path, values):
    cast = ", ".join(f"{{name: N{n}, hue: {value}}}" for n, value in enumerate(values))
    deck = f"traits: {{hue: {{type: choice, values: {values}}}}}\ncharacters: [{cast}]"
    shown = pictures(fronts(review(write_deck(tmp_path, deck)), "characters"))
    return [ImageStat.Stat(picture.crop((0, 0, 7, 252))).mean for picture in shown]


@pytest.mark.parametrize(
    "values",
    [
        ["Light blue", "Dark green", "dark-red"],
        ["navy", "lime", "crimson"],
        ["bleue", "vert foncé", "rouges"],
        ["hellblau", "grüne", "dunkelrot"],
        ["синяя", "зелёный", "тёмно-красный"],
        ["blue", "green", "red", "plaid", "spotted", "striped", "tartan"],
    ],
)
def test_a_card_is_never_of_another_colour_than_it_says(tmp_path, values):
    blue, green, red = border_colours(tmp_path, values)[:3]
    assert [colour.index(max(colour)) for colour in (red, green, blue)] == [0, 1, 2]


def test_a_value_that_nearly_fits_its_row_does_not_shift_the_card(tmp_path):
    deck = """
        traits: {type_of_monster: {type: choice, values: [Imp, Swamp Thing]}}
        characters: [{name: Al, type_of_monster: KIND}]
    """
    names = []
    for kind in ("Imp", "Swamp Thing"):
        faces = fronts(review(write_deck(tmp_path, deck.replace("KIND", kind))), "characters")
        assert kind in texts(faces)[0]
        column = pictures(faces)[0].convert("L").crop((20, 150, 21, 245)).tobytes()
        names.append([place for place, shade in enumerate(column) if shade < 60][:25])
    assert names[0] == names[1] != []


def test_a_hidden_trait_leaves_no_trace(tmp_path):
    deck = """
        traits:
          spy: {type: choice, values: [red, blue], hidden: true, art: {red: {tint: "#f00"}}}
        characters: [{name: Al, spy: SIDE}]
    """
    one, other = (
        pictures(fronts(review(write_deck(tmp_path, deck.replace("SIDE", side))), "characters"))[0]
        for side in ("red", "blue")
    )
    assert differing(one, other, by=1) == 0


@pytest.mark.parametrize("count", [1, 12, 24])
def test_any_number_of_traits_is_printed(tmp_path, count):
    names = [f"t{index}" for index in range(count)]
    traits = ", ".join(f"{name}: {{type: choice, values: [{name}v]}}" for name in names)
    values = ", ".join(f"{name}: {name}v" for name in names)
    reviewed = review(
        write_deck(tmp_path, f"traits: {{{traits}}}\ncharacters: [{{name: Al, {values}}}]")
    )
    assert [finding.code for finding in reviewed.findings] == ["few-cards"]
    assert {f"{name}v" for name in names} <= set(texts(fronts(reviewed, "characters"))[0].split())


def test_layers_stack_in_order_and_take_the_tint(tmp_path):
    deck = """
        traits:
          coat: {type: flag, art: {true: {layer: coat.svg, order: 1}}}
          body: {type: choice, values: [a], art: {a: {layer: body.svg, tint: "#00ff00"}}}
        characters: [{name: Bare, coat: no, body: a}, {name: Clad, coat: yes, body: a}]
    """
    write_deck(tmp_path, square("currentColor"), "body.svg")
    write_deck(tmp_path, square("#0000ff"), "coat.svg")
    bare, clad = pictures(fronts(review(write_deck(tmp_path, deck)), "characters"))
    assert (bare.getpixel((105, 120)), clad.getpixel((105, 120))) == ((0, 255, 0), (0, 0, 255))


@pytest.mark.parametrize("name", ["me.png", "me.jpg", "me.svg"])
def test_a_character_may_have_its_own_picture(tmp_path, name):
    folder = write_deck(tmp_path, CAST.replace("name: Bo,", f"name: Bo, art: {name},"))
    if name.endswith("svg"):
        write_deck(tmp_path, square("#ff00ff"), name)
    else:
        Image.new("RGB", (60, 40), "#ff00ff").save(folder / name)
    face = fronts(review(folder), "characters")[1]
    assert pictures([face])[0].getpixel((105, 70)) == pytest.approx((255, 0, 255), abs=4)
    assert "animal: fox · stars: 4" in texts([face])[0]


def test_a_right_to_left_deck_has_its_corner_marks_on_the_right(tmp_path):
    def rails(language):
        folder = write_deck(tmp_path, f"deck: {{language: {language}}}\n{CAST}")
        picture = pictures(fronts(review(folder), "characters"))[0]
        return [picture.getpixel((x, 50)) == (255, 250, 240) for x in (11, 168)]

    assert (rails("en"), rails("he")) == ([True, False], [False, True])


@pytest.mark.parametrize("kind", ["characters", "rules", "words", "clues"])
def test_low_ink_saves_at_least_two_fifths(kind):
    full, low = (
        255 - lightness(pictures([cards_of(starter(low_ink=low_ink), kind)[0].front])[0])
        for low_ink in (False, True)
    )
    assert low < 0.6 * full
