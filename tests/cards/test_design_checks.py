"""The findings that read a deck's own design."""

import pytest
from PIL import Image, ImageDraw

from faces import MONSTERS, designed, pointed, square
from support import write_deck

NAME = "{text: '{name}', box: [6, 5, 51, 8]"


def hidden(tmp_path, elements, predicate, deck=MONSTERS):
    write_deck(tmp_path, square("red"), "a.svg")
    rules = f'rules: [{{id: r, text: A rule., predicate: "{predicate}"}}]'
    found = designed(tmp_path, f"character: [{elements}]", rules, deck).findings
    assert not {"bad-field", "bad-predicate"} & {it.code for it in found}
    return [it.message.removeprefix("the rule reads ") for it in found if it.code == "hidden-trait"]


@pytest.mark.parametrize(
    ("elements", "predicate"),
    [
        ("{text: '{fur}'}", "card.fur != prev.fur"),
        ("{text: '{name}'}", "card.name > prev.name"),
        ("{picture: a.svg, shows: [fur, name]}", "card.fur != prev.fur and len(card.name) > 1"),
        ("{picture: a.svg, shows: all}", "card.eyes > prev.eyes or card.horns"),
        ("{picture: '{fur.icon}'}", "card.fur != prev.fur"),
        ("{picture: a.svg, when: card.horns}", "card.horns != prev.horns"),
        ("{picture: a.svg, when: card.eyes > 3}", "card.eyes > 3"),
        ("{text: '{eyes}', when: card.eyes > 1}", "card.eyes != prev.eyes"),
        ("{repeat: eyes, row: [{shape: star}]}", "card.eyes != prev.eyes"),
        ("{repeat: card.traits, column: [{text: '{item}'}]}", "'soap' in card.eats"),
        ("{fill: tint}", "card.fur != prev.fur"),
        ("{part: traits}", "card.eyes != prev.eyes and card.horns"),
        ("{part: marks, box: [4, 4, 8, 70]}", "card.eyes != prev.eyes or 'soap' in card.eats"),
    ],
)
def test_a_trait_may_show_in_many_ways(tmp_path, elements, predicate):
    assert hidden(tmp_path, elements, predicate) == []


@pytest.mark.parametrize(
    ("elements", "predicate", "message"),
    [
        ("{text: '{name}'}", "card.horns", "`horns`, which the character template shows nowhere"),
        ("{text: '{fur}'}", "card.name > prev.name", "the name, which the character template"),
        ("{text: '{fur.label}'}", "card.fur == 'pink'", "`fur`, which the character template"),
        (
            "{text: '{fur}', box: [90, 0, 20, 9]}",
            "card.fur == 'pink'",
            "`fur`, which the character",
        ),
        (
            "{text: '{flavour}', when: card.eyes > 3}",
            "card.eyes > 3",
            "`eyes`, which the character",
        ),
        ("{part: traits, only: fur}", "card.horns", "`horns`, which the character template"),
        ("{part: marks, box: [4, 4, 8, 9]}", "card.horns", "`horns`, which the character template"),
        (
            "{picture: a.svg, when: card.eyes > 3}",
            "card.eyes > 1",
            "`eyes`, which looks the same on `Mo` and `Snork`",
        ),
        (
            "{picture: a.svg, if: flavour, shows: horns}",
            "card.horns",
            "`horns`, which the card of `snork` does not",
        ),
    ],
)
def test_a_rule_may_not_read_what_does_not_show(tmp_path, elements, predicate, message):
    (found,) = hidden(tmp_path, elements, predicate)
    assert found.startswith(message)


def test_a_derived_trait_needs_the_traits_behind_it(tmp_path):
    deck = MONSTERS.replace(
        "traits:", "traits:\n  scary: {type: flag, from: card.eyes > 3 and card.horns}"
    )
    assert hidden(tmp_path, "{text: '{eyes} {horns}'}", "card.scary", deck) == []
    assert hidden(tmp_path, "{text: '{eyes}'}", "card.scary", deck)[0].startswith("`horns`")


def test_a_word_card_that_lacks_its_word_is_reported(tmp_path):
    assert pointed(designed(tmp_path, "word: {text: Hello}")) == [
        ("hidden-trait", "word: {text: Hello}")
    ]


@pytest.mark.parametrize(
    ("face", "element"),
    [
        ("character", "{text: '{name}'}"),
        ("character", "{text: '{flavour}'}"),
        ("character", "{shape: star, when: card.horns}"),
        ("character", "{fill: tint}"),
        ("character", "{part: portrait}"),
        ("word", "{text: '{number}'}"),
        ("clue", "{text: '{number}'}"),
    ],
)
def test_a_back_may_not_give_its_card_away(tmp_path, face, element):
    templates = (
        f"{face}-back:\n- {{text: '{{title}}', box: [9, 70, 40, 9]}}\n- group:\n  - {element}"
    )
    found = [pair for pair in pointed(designed(tmp_path, templates)) if pair[0] == "marked-back"]
    assert found == [("marked-back", element)]


def test_a_back_may_read_what_all_its_cards_share(tmp_path):
    back = "character-back: {text: '{title} {pack} {count}', when: card.eyes > 0}"
    assert designed(tmp_path, back, "fields: {pack: {default: base}}").findings == ()


@pytest.fixture
def frames(tmp_path):
    """A solid picture, a frame with a clear middle, and a dark one."""
    folder = write_deck(tmp_path, square("#111"), "dark.svg")
    frame = Image.new("RGBA", (500, 700), "#8af")
    frame.save(folder / "solid.png")
    ImageDraw.Draw(frame).rectangle((40, 40, 460, 660), (0, 0, 0, 0))
    frame.save(folder / "frame.png")


@pytest.mark.parametrize(
    ("elements", "code", "message"),
    [
        (
            ["{text: '{name}', box: [1, 9, 40, 8], align: left}"],
            "unsafe-text",
            "2.2 mm outside the safe zone, at the left",
        ),
        (["{text: '{name}', box: [9, 84, 40, 8]}"], "unsafe-text", "at the bottom"),
        (["{text: a long text, box: [9, 3.5, 40, 5], turn: 90}"], "unsafe-text", "at the top"),
        (
            [NAME + "}", "{fill: red, box: [30, 0, 9, 20]}"],
            "unsafe-text",
            "under the shape at line 4",
        ),
        ([NAME + "}", "{picture: solid.png, box: bleed}"], "unsafe-text", "under the picture"),
        ([NAME + "}", "{text: Other, box: [6, 5, 51, 8]}"], "unsafe-text", "under the text"),
        ([NAME + ", colour: '#ffff99'}"], "low-contrast", "#ffff99 on #ffffff, a contrast of 1.0"),
        ([NAME + ", opacity: 0.1}"], "low-contrast", "on #ffffff"),
        (["{fill: '#333'}", NAME + "}"], "low-contrast", "on #333"),
        (["{picture: dark.svg, box: bleed}", NAME + "}"], "low-contrast", "on #111111"),
        (
            ["{picture: solid.png, box: bleed}", NAME + ", colour: white}"],
            "low-contrast",
            "on #88aaff",
        ),
        (["{fill: ink}", "{part: traits, box: safe}"], "low-contrast", "#29233a"),
    ],
)
def test_a_text_that_cannot_be_read_is_reported_once(tmp_path, frames, elements, code, message):
    (finding,) = designed(tmp_path, "character:\n- " + "\n- ".join(elements)).findings
    assert (finding.code, finding.severity) == (code, "warning")
    assert message in finding.message
    first_text = next(
        place for place, it in enumerate(elements) if it.startswith(("{text", "{part"))
    )
    assert finding.place.line == 3 + first_text


@pytest.mark.parametrize(
    "elements",
    [
        "{text: '{name}', box: bleed}",
        NAME + "}, {picture: frame.png, box: bleed}, {stroke: red, box: safe}",
        "{picture: dark.svg, box: bleed}, " + NAME + ", colour: white}",
        "{picture: dark.svg, box: bleed}, " + NAME + ", fill: white}",
        "{fill: [ink, none, none]}, " + NAME + ", colour: white}",
        NAME + ", shift: [0.3, 0.3]}, " + NAME + "}",
    ],
)
def test_a_readable_text_passes(tmp_path, frames, elements):
    assert designed(tmp_path, f"character: [{elements}]").findings == ()


def test_a_word_must_clear_its_holder(tmp_path):
    (finding,) = designed(tmp_path, "word: {text: '{word}', box: [9, 72, 40, 9]}").findings
    assert (finding.code, "holder" in finding.message) == ("unsafe-text", True)


def test_named_colours_that_spoil_a_built_in_face_are_reported(tmp_path):
    assert pointed(designed(tmp_path, "colours: {ink: '#ffff99'}")) == [
        ("low-contrast", "{ink: '#ffff99'}")
    ]


@pytest.mark.parametrize(
    ("element", "old", "new", "code", "source"),
    [
        ("{text: '{flavour}', box: [9, 9, 30, 5]}", "Shy.", "W" * 40, "text-overflow", "W" * 40),
        ("{text: '{name}', box: [9, 9, 1, 5]}", "", "", "text-overflow", "'{name}'"),
        ("{column: [{fill: red, height: 100%}, {text: Lost}]}", "", "", "text-overflow", "Lost"),
        ("{text: 'A {flavour}'}", "Shy.", "猫", "missing-glyph", "猫"),
        ("{text: '猫 {name}'}", "", "", "missing-glyph", "'猫"),
    ],
)
def test_a_text_fault_points_at_whoever_can_mend_it(tmp_path, element, old, new, code, source):
    reviewed = designed(tmp_path, f"character: {element}", deck=MONSTERS.replace(old, new))
    [(found, at)] = pointed(reviewed)
    assert (found, at[: len(source)]) == (code, source)


def test_a_small_picture_in_a_template_has_low_resolution(tmp_path):
    Image.new("RGB", (70, 95), "red").save(write_deck(tmp_path, MONSTERS) / "back.png")
    reviewed = designed(tmp_path, "character-back: {picture: back.png, box: bleed}")
    assert pointed(reviewed) == [("low-resolution", "back.png, box: bleed}")]
