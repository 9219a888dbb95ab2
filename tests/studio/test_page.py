"""The preview as a designer uses it, in Chromium."""

import pytest
from playwright.sync_api import expect

from support import SMALL_DECK

MARKUP = "<img src=x>\"'</svg>&amp;"


def names(tab):
    return tab.locator(".tile:visible figcaption b")


def lit(tab):
    return tab.locator("#hand button", has=tab.get_by_text("fits", exact=True)).locator(".unseen")


def test_cards_are_searched_and_filtered(small, visit):
    tab = visit(small.url)
    expect(tab.locator(".tile:not(.back) .card-face")).to_have_count(3 + 1 + 2 + 20)
    tab.keyboard.press("/")
    tab.keyboard.type("GLÁSS")
    expect(names(tab)).to_have_text(["Ada", "glasses-on-and-off"])
    tab.get_by_role("radio", name="Rules").check()
    expect(names(tab)).to_have_text(["glasses-on-and-off"])
    tab.get_by_role("searchbox").fill("(lasses")
    expect(tab.locator("#matches")).to_have_text("No card matches")


def test_a_card_is_enlarged_with_its_back_by_keyboard(small, visit):
    tab = visit(small.url)
    tab.get_by_role("radio", name="All").focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        tab.keyboard.press(key)
    zoom = tab.get_by_role("dialog")
    expect(zoom.locator("b")).to_have_text("Bo")
    assert zoom.get_by_role("img", name="Front").bounding_box()["width"] > 300
    expect(zoom.get_by_role("img", name="Back")).to_be_visible()
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("button", name="Enlarge Cyrus")).to_be_focused()
    assert tab.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("button", name="Enlarge glasses-on-and-off")).to_be_focused()


def test_a_save_redraws_one_card_and_leaves_the_rest_in_place(serve, visit):
    preview = serve()
    tab = visit(preview.url)
    sewer = tab.locator("[data-card=sewer]").element_handle()
    preview.edit("  - Dragon\n", "  - Żyrafa\n  - Dragon\n")
    expect(tab.locator("[data-region=words] b")).to_have_text(["Żyrafa", "Dragon", "Sewer", "Back"])
    expect(tab.locator(".card-face", has_text="Żyrafa")).to_be_in_viewport()
    assert sewer.evaluate("tile => tile.isConnected")
    assert tab.evaluate(
        """[...document.querySelectorAll("use")].every(
            (use) => document.querySelector(use.href.baseVal) instanceof SVGElement)"""
    )
    preview.edit("  - Dragon\n", "  - [Dragon\n")
    line = SMALL_DECK.splitlines().index("  - Dragon") + 2
    expect(tab.locator("aside .finding.error")).to_contain_text(f"deck.yaml:{line}:5")
    expect(tab.locator(".notice")).to_contain_text("last good cards")
    expect(tab.locator("[data-region=words] b")).to_have_count(4)
    preview.process.kill()
    expect(tab.locator("#connection")).to_have_text("Preview stopped")


def test_the_bench_lights_the_cards_that_fit(small, visit):
    tab = visit(small.url)
    tab.get_by_role("link", name="Rule bench").click()
    expect(lit(tab)).to_have_text(["Ada", "Bo", "Cyrus"])
    tab.get_by_role("button", name="Bo fits").click()
    expect(lit(tab)).to_have_text(["Ada"])
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("Enter")
    expect(tab.locator("#verdict")).to_contain_text("Cyrus is refused")
    reasons = ["Cyrus has no glasses", "the previous card has no glasses"]
    expect(tab.locator("#verdict li")).to_have_text(reasons)
    tab.reload()
    expect(tab.locator("#plays .mark")).to_have_text(["fits", "refused"])
    tab.get_by_role("button", name="Undo").click()
    expect(tab.locator("#plays .card-face")).to_have_count(1)
    tab.get_by_role("button", name="Clear").click()
    expect(lit(tab)).to_have_count(3)


def test_a_typed_predicate_is_corrected_in_one_click(small, visit):
    tab = visit(small.url + "#bench")
    expect(lit(tab)).to_have_count(3)
    predicate = tab.get_by_label("Predicate", exact=True)
    predicate.fill("card.animl == 'fxo'")
    expect(tab.get_by_role("alert").locator("mark")).to_have_text("animl")
    tab.get_by_role("link", name="Use this correction").click()
    expect(lit(tab)).to_have_text(["Bo"])
    assert predicate.input_value().replace('"', "'") == "card.animal == 'fox'"
    tab.get_by_role("link", name="go back to its own predicate").click()
    expect(predicate).to_have_value("card.glasses != prev.glasses")


def test_a_witness_opens_on_the_bench_which_then_follows_the_rule(serve, visit):
    preview = serve(SMALL_DECK.replace("    allow: [dead-end]\n", ""))
    tab = visit(preview.url)
    tab.get_by_role("link", name="Open the witness").click()
    expect(tab.locator("#verdict")).to_contain_text("dead end")
    expect(tab.locator("#plays .mark")).to_have_text(["fits", "fits"])
    preview.edit("card.glasses != prev.glasses", "card.animal != prev.animal")
    expect(tab.locator("#predicate")).to_have_value("card.animal != prev.animal")
    expect(lit(tab)).to_have_count(1)


def test_content_stays_text(serve, visit):
    quoted = "'" + MARKUP.replace("'", "''") + "'"
    deck = SMALL_DECK.replace("    allow: [dead-end]\n", "").replace("Small deck", quoted)
    for plain in ("Cyrus", "Glasses and no glasses take turns.", "kite", "drain"):
        deck = deck.replace(plain, quoted)
    preview = serve(deck)
    tab = visit(preview.url + "#bench?rule=glasses-on-and-off&card=cy")
    expect(tab.locator("#verdict")).to_contain_text(f"{MARKUP} fits")
    expect(tab.locator("#sentence q")).to_have_text(MARKUP)
    preview.edit("- Dragon", f"- {quoted}")
    expect(tab.locator("[data-region=words] b").first).to_have_text(MARKUP)
    assert tab.title() == tab.locator("h1").text_content() == MARKUP
    assert tab.locator("img").count() == 0


@pytest.mark.parametrize("view", ["cards", "bench", "charts"])
def test_a_narrow_window_needs_no_scrolling_sideways(small, visit, view):
    tab = visit(f"{small.url}#{view}", viewport={"width": 320, "height": 640})
    expect(tab.locator(".view:visible")).to_have_id(view)
    expect(tab.locator("#bench")).not_to_have_attribute("aria-busy", "true")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_long_label_of_a_chart_is_shown_whole(serve, visit):
    long = "glasses" * 9
    preview = serve(SMALL_DECK.replace("glasses-on-and-off", long))
    tab = visit(f"{preview.url}#charts", viewport={"width": 320, "height": 640})
    label = tab.get_by_role("rowheader", name=long)
    expect(label).to_be_visible()
    assert label.evaluate("cell => cell.scrollWidth <= cell.clientWidth")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_deck_of_words_says_why_it_has_no_bench_or_charts(serve, visit):
    tab = visit(serve("words: [Dragon]").url)
    expect(tab.get_by_role("radio")).to_have_count(3)
    for view, reason in (("Rule bench", "has no characters"), ("Charts", "has none")):
        tab.get_by_role("link", name=view).click()
        expect(tab.get_by_text(reason)).to_be_visible()


AGES = """\
traits:
  age: {type: number}
  hat: {type: flag}
  kind: {type: choice, values: [a, b], art: {a: {label: Wizard}}}
characters:
  - {name: Ada, age: 2, hat: yes, kind: a}
  - {name: Bo, age: 12, hat: no, kind: b}
  - {name: Cy, age: 21, hat: no, kind: a}
  - {name: Di, age: 95, hat: yes, kind: b}
deck: {card_size: tarot}
"""


def test_the_search_reads_labels_lacks_and_whole_numbers_and_a_tall_card_fits(serve, visit):
    tab = visit(serve(AGES).url, viewport={"width": 1280, "height": 800})
    for typed, found in (
        ("wizard", "Ada Cy"),
        ("no hat", "Bo Cy"),
        ("hat", "Ada Di"),
        ("age 2", "Ada"),
        ("wiz no hat age 21", "Cy"),
    ):
        tab.get_by_role("searchbox").fill(typed)
        expect(names(tab)).to_have_text(found.split())
    bands = tab.locator("[data-region=balance] table").first.locator("th")
    assert bands.all_text_contents()[:3] == ["0 to 9", "10 to 19", "20 to 29"]
    tab.get_by_role("button", name="Enlarge Cy").click()
    zoom = tab.get_by_role("dialog")
    assert zoom.evaluate("zoom => zoom.scrollHeight <= zoom.clientHeight")
    zoom.get_by_label("Guides").check()
    expect(zoom.locator(".guides .safe")).to_have_count(2)
    tab.set_viewport_size({"width": 375, "height": 667})
    in_grid = tab.locator(".tile:visible .face").bounding_box()["width"]
    assert zoom.get_by_role("img", name="Back").bounding_box()["width"] > in_grid


def test_a_phone_goes_to_an_edited_character_and_says_when_the_cards_are_stale(serve, visit):
    preview = serve()
    tab = visit(preview.url, viewport={"width": 375, "height": 600})
    tab.locator("[data-region=clues] .back").scroll_into_view_if_needed()
    preview.edit("Cyrus", "Cyril")
    expect(tab.locator(".tile[data-card=cy]")).to_be_in_viewport()
    tab.locator("[data-region=clues] .back").scroll_into_view_if_needed()
    preview.edit("prev.glasses", "prev.glases")
    expect(tab.locator(".notice")).to_be_in_viewport()
    tab.get_by_role("link", name="Show the errors").click()
    tab.locator(".finding.error summary", has_text="Rule: Glasses and no glasses").click()
    tab.get_by_role("link", name="Open the rule").click()
    expect(tab.locator("#problem")).to_contain_text("glases")
    preview.edit("prev.glases", "prev.glasses")
    expect(tab.locator("#problem")).to_be_empty()


def test_the_page_switches_edition_and_language(serve, visit):
    preview = serve(
        "fields: {pack: {}}\neditions: {zoo: {only: {pack: zoo}}}\n"
        "words: [{word: {en: Otter, fr: Loutre}, pack: zoo}, Kettle]"
    )
    tab = visit(preview.url)
    tab.get_by_label("Edition").select_option("zoo")
    expect(tab.locator("[data-region=words] b")).to_have_text(["Otter", "Back"])
    tab.get_by_label("Language").select_option("fr")
    expect(tab.locator("[data-region=words] b")).to_have_text(["Loutre", "Back"])
