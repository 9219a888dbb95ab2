"""The studio as a teacher uses it, in Chromium."""

import re

from playwright.sync_api import expect

from deckproof.content.load import load
from support import SMALL_DECK, write_deck

MARKUP = "<img src=x>\"'</svg>"


def press(tab, name):
    tab.get_by_role("button", name=name).first.click()


def follow(tab, name):
    tab.get_by_role("link", name=name).first.click()


def saved(tab, studio):
    press(tab, "Save")
    expect(tab.locator("#messages")).to_contain_text("Saved")
    content, findings = load(studio.content)
    assert [finding.message for finding in findings] == []
    return content.deck


def test_from_nothing_to_a_pdf_of_a_pasted_list(studio, visit, tmp_path):
    started = studio(None)
    tab = visit(started.url, viewport={"width": 340, "height": 640})
    tab.get_by_label("Title of your deck").fill("Zoo")
    press(tab, "Start an empty deck")
    press(tab, "Paste a list")
    tab.get_by_label("Your list").fill(f"1. Dragon: fire, dragons\nNo\ndragon\n{MARKUP}")
    press(tab, "Add them")
    expect(tab.locator("#messages")).to_contain_text("Already in the deck: dragon")
    expect(tab.locator(".row-notes .note")).to_contain_text("of one family")
    assert [word.word for word in saved(tab, started).words] == ["Dragon", "No", MARKUP]
    follow(tab, "Open Dragon")
    expect(tab.locator(".rulings .tag")).to_have_text(["allowed", "forbidden"])
    assert tab.locator("#edit img").count() == 0
    assert tab.evaluate("document.documentElement.scrollWidth") <= 340
    follow(tab, "Print")
    press(tab, "Make the files")
    with tab.expect_download() as download:
        follow(tab, "Download to-me.pdf")
    assert download.value.path().read_bytes() == (tmp_path / "build" / "to-me.pdf").read_bytes()


def test_a_spreadsheet_starts_a_deck_of_its_own_cards_and_is_never_rewritten(studio, visit):
    started, data = studio(None), b"Word;Clues;Pack\nKettle;steam;home\nOtter;river;zoo\n"
    tab = visit(started.url)
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": data}
    tab.locator("input[type=file]").set_input_files(file)
    with tab.expect_response("**/survey"):
        tab.get_by_label("Column Pack is").select_option("field")
    press(tab, "Use this spreadsheet")
    expect(tab.locator("[data-region=words] b")).to_have_text(["Kettle", "Otter", "Back"])
    assert load(started.content).value.deck.words[1].fields == {"pack": "zoo"}
    press(tab, "Enlarge Otter")
    tab.get_by_role("dialog").get_by_role("link", name="Edit").click()
    expect(tab.locator(".entry .note")).to_contain_text("ours.csv, at cell A3")
    assert (started.content / "ours.csv").read_bytes() == data


def test_a_sheet_s_rule_with_two_readings_gets_its_meaning_here(studio, visit, tmp_path):
    sentence = "No hat and glasses."
    write_deck(tmp_path, "Name,Hat,Glasses\nAda,x,x\nBo,x,\nCy,,x\nDi,,\n", "cast.csv")
    write_deck(tmp_path, f"ID,Rule\nbare,{sentence}\n", "rules.csv")
    started = studio("sheets: [{file: cast.csv}, {file: rules.csv}]")
    tab = visit(f"{started.url}#edit?section=rules")
    follow(tab, sentence)
    tab.get_by_label("Play a card with glasses and no hat.").check()
    (rule,) = saved(tab, started).rules
    assert (rule.id, rule.text, rule.place().cell) == ("bare", sentence, "B2")
    assert rule.predicate == "not card.hat and card.glasses"
    expect(tab.locator("#edit .list")).to_contain_text("adds to cell B2")


def test_a_draft_survives_a_restart_and_a_clash_keeps_both(studio, visit):
    first = studio()
    tab = visit(f"{first.url}#edit?section=characters&id=bo")
    tab.get_by_label("Stars").fill("9")
    expect(tab.get_by_label("Stars")).to_have_accessible_description(re.compile("6"))
    tab.get_by_label("Stars").fill("5")
    expect(tab.get_by_text("The draft is kept")).to_be_visible()
    first.process.kill()
    second = studio(SMALL_DECK.replace("stars: 4", "stars: 2"))
    tab = visit(f"{second.url}#edit?section=characters&id=bo")
    expect(tab.locator(".clashes td[dir]")).to_have_text(["5", "2"])
    press(tab, "Keep mine")
    assert saved(tab, second).characters[1].traits["stars"] == 5
    tab.locator("#edit").get_by_role("button", name="Undo").click()
    expect(tab.get_by_label("Stars")).to_have_value("2")


def test_a_rule_is_written_in_each_of_three_ways(studio, visit):
    started = studio()
    tab = visit(f"{started.url}#edit?section=rules")
    follow(tab, "Add a rule")
    tab.get_by_label("Sentence on the card").fill("Only cats or foxes.")
    expect(tab.locator(".meaning")).to_contain_text("The sentence says the same")
    expect(tab.locator(".draft-card")).to_contain_text("foxes")
    rule = saved(tab, started).rules[-1]
    assert rule.id == "only-cats-or-foxes"
    assert started.json("/bench", predicate=rule.predicate)["fitting"] == ["ada", "bo"]

    tab.get_by_role("radio", name="From menus").check()
    press(tab, "Add a condition")
    tab.get_by_label("Condition 1: trait").select_option("glasses")
    tab.get_by_label("Condition 1: test").select_option("differs from that of")
    expect(tab.locator(".meaning")).to_contain_text("says something else")
    expect(tab.locator(".beside")).to_contain_text("the same as glasses-on-and-off")

    tab.get_by_role("radio", name="By marking cards").check()
    press(tab, "Bo")
    tab.get_by_role("radio", name="Does not fit", exact=True).check()
    press(tab, "Ada")
    tab.locator(".reading input").first.check()
    tab.get_by_label("Sentence on the card").fill("Nur ohne Brille, bitte.")
    about_cyrus = re.compile("does Cyrus fit|May Cyrus start")
    tab.get_by_role("group", name=about_cyrus).last.get_by_label("It fits").check()
    rule = saved(tab, started).rules[-1]
    assert {card for example in rule.examples for card in example.accepts} == {"bo", "cy"}
    assert "ada" not in started.json("/bench", predicate=rule.predicate)["fitting"]


def test_a_box_is_moved_by_pointer_and_resized_by_keyboard(studio, visit):
    started = studio(
        'words: [Otter]\ntemplates:\n  word:\n    - {text: "{word}", box: [10, 8, 40, 15]}  # top\n'
    )
    tab = visit(f"{started.url}#edit?section=templates")
    box = tab.get_by_role("button", name="Move text {word}", exact=True)
    at, millimetre = box.bounding_box(), tab.locator(".guides .trim").bounding_box()["width"] / 63.5
    tab.mouse.move(at["x"] + 9, at["y"] + 9)
    tab.mouse.down()
    tab.mouse.move(at["x"] + 9, at["y"] + 9 + 5 * millimetre)
    tab.mouse.up()
    tab.keyboard.press("Shift+ArrowRight")
    expect(tab.get_by_label("Width")).to_have_value("40.5")
    top = tab.get_by_label("Top").input_value()
    assert abs(float(top) - 13) < 0.3
    saved(tab, started)
    line = (started.content / "deck.yaml").read_text().splitlines()[-1]
    assert line == f'    - {{text: "{{word}}", box: [10, {top}, 40.5, 15]}}  # top'


def test_a_saved_entry_opens_from_its_drafts_address_while_the_server_is_slow(studio, visit):
    tab = visit(f"{studio().url}#edit?section=words")
    press(tab, "Paste a list")
    tab.get_by_label("Your list").fill("Otter: river")
    press(tab, "Add them")
    link = tab.get_by_role("link", name="Open Otter")
    of_the_draft = link.get_attribute("href")
    tab.route("**/deck?*", lambda _: None)
    press(tab, "Save")
    expect(tab.locator("#messages")).to_contain_text("Saved")
    assert link.get_attribute("href") == "#edit?section=words&id=otter"
    tab.evaluate("address => { location.hash = address }", of_the_draft)
    expect(tab.get_by_label("Word", exact=True)).to_have_value("Otter")


def test_a_click_that_is_under_way_outlives_a_redraw(studio, visit):
    started = studio()
    tab = visit(f"{started.url}#edit?section=words")
    tab.get_by_role("link", name="Open Dragon").hover()
    tab.mouse.down()
    started.edit("  - Dragon\n", "  - Dragon\n  - Otter\n")
    tab.evaluate("import('./editing/store.js').then((store) => store.load())")
    tab.mouse.up()
    expect(tab.get_by_label("Word", exact=True)).to_have_value("Dragon")
    expect(tab.get_by_role("navigation", name="Entries")).to_contain_text("Otter")
