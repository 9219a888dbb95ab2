"""Whole games on the page, in Chromium, held against the Python engine."""

import json
from contextlib import contextmanager
from functools import cache
from itertools import product

import pytest

from built_decks import document
from deckproof.engine import load_deck
from deckproof.outputs.web.page import play_page
from deckproof.pipeline import review
from rendering import chromium
from support import write_deck

MARKUP = "</script><img src=x onerror=alert(1)>"
CONTENT = json.dumps(
    {
        "deck": {"title": "<!--<script>$title", "phrases": {"web-lay": "<b>Lay</b> $&"}},
        "traits": {"hat": {"type": "flag"}, "stars": {"type": "number"}},
        "characters": [
            {"name": f"{'Hat' if hat else 'Bare'} {stars}", "hat": hat, "stars": stars}
            for hat, stars in product((True, False), range(1, 13))
        ],
        "rules": [
            {"id": "__proto__", "text": f"Hats. {MARKUP}", "predicate": "card.hat"},
            {"id": "turns", "text": "Hats take turns.", "predicate": "card.hat != prev.hat"},
            {"id": "even", "text": "Even stars.", "predicate": "card.stars % 2 == 0"},
        ],
        "words": ["Sewer", "Mouse", "Café", "Moon", "Dragon", "Bow"],
    }
)
# The pauses are for people to read in.
HURRY = "{ const wait = setTimeout; window.setTimeout = (call) => wait(call, 1); }"


@cache
def deck():
    return load_deck(document(CONTENT))


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    reviewed = review(write_deck(folder, CONTENT))
    for name, rule in (("index", None), ("even", "even")):
        (folder / f"{name}.html").write_bytes(play_page(reviewed.deck, reviewed.judges, rule=rule))
    with chromium() as browser:
        yield browser, folder


class Screen:
    def __init__(self, tab):
        self.tab = tab

    def find(self, key):
        return self.tab.locator(f"[data-key='{key}']")

    def tap(self, *keys):
        for key in keys:
            self.find(key).tap()

    def deal(self, seed):
        self.find("seed").fill(str(seed))
        self.tap("deal")

    def write(self, key, text):
        self.find(key).fill(text)
        self.find(key).press("Enter")

    def labels(self, selector):
        script = "(cards) => cards.map((card) => card.getAttribute('aria-label').split(',')[0])"
        return self.tab.locator(f"{selector} .card").evaluate_all(script)

    def text(self):
        return self.tab.locator("main").text_content()

    def settled(self, selector):
        """Once no verdict is showing. Nothing may stick out of the screen."""
        self.tab.locator(f"body:not(:has(dialog)) :is({selector})").first.wait_for()
        assert self.tab.locator(".dock .button, .hand > *, .bar .round").evaluate_all(
            """(parts) => parts.every((it) => {
              const { left, right, bottom } = it.getBoundingClientRect();
              return left >= 0 && right <= innerWidth && bottom <= innerHeight;
            })"""
        )

    def i_know_game(self):
        """The game that the page has saved, as Python plays it."""
        record = json.loads(self.tab.evaluate("Object.values(localStorage)[0]"))["i-know"]
        game = deck().new_game("i-know-you-dont", **record["options"])
        for move in record["moves"]:
            game = game.apply(move)
        return game


@contextmanager
def opened(pages, name="index", size=(390, 700), script=""):
    browser, folder = pages
    viewport, address = {"width": size[0], "height": size[1]}, (folder / f"{name}.html").as_uri()
    with browser.new_context(viewport=viewport, has_touch=True, reduced_motion="reduce") as context:
        context.add_init_script(HURRY + script)
        tab, faults, requests = context.new_page(), [], set()
        tab.on("pageerror", faults.append)
        tab.on("console", lambda message: faults.append(message.text))
        tab.on("request", lambda request: requests.add(request.url))
        tab.goto(address)
        yield Screen(tab)
        assert tab.locator("img, main script, .button b").count() == 0
    assert (faults, requests) == ([], {address})


def names(ids):
    return [deck().characters[card].name for card in ids]


def test_one_player_beats_the_computers_by_touch_and_learns_why_cards_failed(pages):
    with opened(pages) as screen:
        assert screen.tab.title() == "<!--<script>$title"
        screen.tap("new-i-know", "more")
        screen.find("rule").select_option("__proto__")
        screen.deal(3)
        assert screen.find("lay").text_content() == "<b>Lay</b> $&"
        while True:
            screen.settled("[data-key=hand-0], .outcome")
            game = screen.i_know_game()
            assert screen.labels(".line") == names(game.line)
            if game.result:
                break
            hand = game.hands[1]
            fitting = game.rule.fitting(game.state, hand)
            if game.phase == "guess":
                screen.tap(f"hand-{game.choices.index(game.secret)}", "lay")
                continue
            assert screen.labels(".hand") == names(hand)
            assert "Hats." not in screen.text()
            if not game.history:
                refused = next(card for card in hand if card not in fitting)
                screen.tap(f"hand-{hand.index(fitting[0])}", f"hand-{hand.index(refused)}", "lay")
                screen.tab.reload()
            elif fitting:
                screen.tap(*(f"hand-{hand.index(card)}" for card in fitting), "lay")
            else:
                screen.tap("trade", "confirm")
        mine = [(e.action, e.right, len(e.laid) > 1) for e in game.history if e.seat == 1]
        assert {("play", False, False), ("play", True, True), ("trade_in", True, False)} <= {*mine}
        assert screen.tab.locator(".outcome h1").text_content() == "Player 1 wins!"
        assert screen.tab.locator(".rule-text").text_content() == f"Hats. {MARKUP}"
        reason = screen.tab.locator(".reasons li").first.text_content()
        assert reason.startswith(f"{names([refused])[0]}, at place 3Needed here:hat")


def test_two_people_play_by_keyboard_and_neither_sees_the_others_hand(pages):
    with opened(pages, size=(1920, 1080)) as screen:
        press = screen.tab.keyboard.press
        screen.tap("new-i-know", "swap-1", "remove-2", "more")
        screen.find("name-1").fill("<i>Zoë")
        screen.deal(1)
        missed = False
        while not (game := screen.i_know_game()).result:
            screen.settled("[data-key=uncover]:focus")
            assert set(screen.labels(".dock")) <= {"A card"}
            press("Enter")
            hand = game.hands[game.turn]
            if game.phase == "guess":
                place = game.choices.index(game.secret)
                press(str((place if missed else place + 1) % 3 + 1))
                missed = True
            elif fitting := game.rule.fitting(game.state, hand):
                assert screen.labels(".hand") == names(hand)
                press(str(hand.index(fitting[0]) + 1))
            else:
                screen.find("trade").press("Enter")
            press("Enter")
        screen.settled(".outcome")
        assert [event.right for event in game.history[-2:]] == [False, True]
        winner = ["Player 1", "<i>Zoë"][game.winner - 1]
        assert screen.tab.locator(".outcome h1").text_content() == f"{winner} wins!"


def test_to_me_hides_each_word_refuses_forbidden_clues_and_reveals_who_wrote(pages):
    with opened(pages) as screen:
        screen.tap("new-to-me", *["holders-minus"] * 3, "pawns-minus", "last_answers", "more")
        screen.deal(2)
        game = deck().new_game("to-me", 3, 2, holders=3, pawns=1, last_answers=True)
        words = [holder.word for holder in game.holders]

        def uncover(seat):
            screen.settled(".cover h1")
            assert f"Pass to Player {seat + 1}" in screen.text()
            assert set(screen.labels("main")) == {"A card"}
            screen.tap("uncover")
            screen.settled(".dock")
            assert words[seat] not in screen.tab.locator("main").inner_html()

        uncover(0)
        screen.tap("clue-0")
        target = int(screen.tab.locator(".targets :checked").get_attribute("value"))
        refusals = {f"{words[target - 1]}s": "family", words[4 - target]: "table", "Paris": "Names"}
        for clue, fault in refusals.items():
            screen.write("clue", clue)
            assert fault in screen.tab.locator(".refusal").text_content()
        screen.write("clue", "gloomy (very)")
        uncover(1)
        screen.tab.reload()
        uncover(1)
        assert "gloomy (very)" in screen.text()
        screen.tap("pawn", "pawn-2")
        uncover(2)
        screen.write("guess", "<img src=x>")
        screen.tap("respell")
        uncover(2)
        screen.write("guess", "wrong again")
        for seat in (2, 0, 1):
            uncover(seat)
            screen.write("guess", words[seat].upper().replace("É", "E"))
        screen.settled(".outcome")
        assert "You all win!Clue cards to spare: 8" in screen.text()
        reveal = screen.tab.locator(".places > li", has_text="gloomy").locator(".said")
        assert reveal.text_content() == f"For Player {target}1Player 1gloomy (very)"


def test_the_aid_judges_each_tap_even_where_storage_is_barred(pages):
    barred = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
    with opened(pages, script=barred) as screen:
        screen.tap("new-aid")
        screen.write("find", "TURNS")
        verdicts = []
        for name in ("hat 1", "hat 2", "bare 2", "bare 3"):
            screen.write("find", name)
            verdicts.append(screen.tab.locator(".stamp.right").count())
        assert verdicts == [1, 0, 1, 0]
        screen.tab.reload()
        screen.tap("undo", "mark")
        assert (screen.labels(".line"), screen.labels(".tray")) == (["Hat 1", "Bare 2"], ["Hat 2"])
        assert screen.labels(".cast :has(> .badge)") == [f"Hat {n}" for n in range(2, 13)]
        screen.tap("refused-0")
        assert screen.tab.locator(".wanted").text_content() == "Needed here:no hat"


def test_the_page_can_open_on_one_rule_and_a_reload_keeps_that_game(pages):
    with opened(pages, "even", size=(844, 390)) as screen:
        screen.settled(".hand")
        game = screen.i_know_game()
        screen.tab.reload()
        assert (game.secret, screen.labels(".hand")) == ("even", names(game.hands[1]))
