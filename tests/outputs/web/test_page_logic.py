"""The parts of the page that need no browser: its referee, its computer players and its reasons."""

import re
from random import Random

import pytest

from built_decks import document, with_named_rules
from deckproof.cards.phrases import built_in
from deckproof.content.model import Word
from deckproof.engine import load_deck
from deckproof.outputs.web.forbidden_clues import forbidden_clues
from deckproof.play.playtest.rule_player import Evidence, best_move, every_suspect
from deckproof.words.referee import Referee
from node import run_node
from support import ROOT

REFEREE = """
import { referee } from "PAGE/referee.mjs";
const faultOf = referee(given.words, given.forbidden);
answer(given.calls.map((call) => faultOf(...call)));
"""


def faults(words, language, calls):
    listed = [{"word": word.word} for word in words]
    forbidden = forbidden_clues(words, language)
    return run_node(REFEREE, {"words": listed, "forbidden": forbidden, "calls": calls})


def word(text, **more):
    return Word(id=text, word=text, **more)


ENGLISH = [
    word("Sewer"),
    word("Mouse"),
    word("Ice cream"),
    word("Cheese", translations={"fr": ("fromage",)}),
    word("Sheep", family=("shepherd",)),
]
RULINGS = {
    ("SEWER", "Sewer"): "same-word",
    ("icecream van", "Ice cream"): "same-word",
    ("raw sewage", "Sewer"): "same-family",
    ("mice", "Mouse"): "same-family",
    ("shepherds", "Sheep"): "same-family",
    ("Fromages", "Cheese"): "translation",
    ("mice", "Cheese"): "on-table",
    ("🧀", "Cheese"): "symbol",
    ("b", "Cheese"): "symbol",
    ("KFC", "Cheese"): "acronym",
    ("u.s.", "Cheese"): "acronym",
    ("paris", "Cheese"): "proper-noun",
    ("New York", None): "proper-noun",
    ("french fries", "Cheese"): None,
    ("T-shirt", "Sheep"): None,
    ("turkey", "Sheep"): None,
    ("a drain", "Sewer"): None,
}


def test_the_page_names_each_kind_of_forbidden_clue():
    calls = [(clue, target, ["Mouse"] * (target != "Mouse"), False) for clue, target in RULINGS]
    *found, allowed = faults(ENGLISH, "en", [*calls, ("Paris", "Cheese", [], True)])
    assert dict(zip(RULINGS, found, strict=True)) == RULINGS
    assert allowed is None


def test_another_language_has_the_decks_own_lists_and_no_dictionary():
    words = [word("Mer", family=("marin",)), word("Pâte"), word("Eau")]
    clues = ["un marin", "l’eau", "pâté", "Paris", "MER"]
    found = faults(words, "fr", [(clue, "Mer", ["Pâte", "Eau"], False) for clue in clues])
    assert found == ["same-family", "on-table", None, None, "same-word"]


def test_the_page_refuses_nothing_that_the_referee_allows_and_little_less():
    rows = (ROOT / "tests/words/pairs.tsv").read_text("utf-8").splitlines()[1:]
    pairs = [row.split("\t")[:2] for row in Random(1).sample(rows, 120)]
    words = {text: word(text) for text, _ in pairs}
    calls = [(clue, text, [], False) for text, clue in pairs]
    calls += [(f"the {clue}", None, [text], False) for text, clue in pairs]
    referee, missed = Referee("en"), 0
    for call, fault in zip(calls, faults(list(words.values()), "en", calls), strict=True):
        clue, target, table, _ = call
        forbidden = referee.judge(clue, words.get(target), table).verdict == "forbidden"
        assert forbidden or fault is None, call
        missed += forbidden and fault is None
    assert missed <= 2


COMPUTERS = """
import { loadDeck } from "./deck.mjs";
import { readBox } from "ENGINE/js/reading.mjs";
import { computerMove } from "PAGE/computer.mjs";
const [deck, { rules }] = [loadDeck(given.deck), readBox(given.deck)];
answer([0, 1, 2, 3, 4, 5].map((seed) => {
  const moves = [];
  let game = deck.newGame("i-know-you-dont", { seed });
  while (!game.result && moves.length < 500) {
    moves.push(computerMove(rules.values(), game.view(game.turn), given.skill));
    game = game.apply(moves.at(-1));
  }
  return moves;
}));
"""


@pytest.mark.parametrize("skill", ["gentle", "sharp"])
def test_computer_players_finish_a_game_from_their_views_alone(skill):
    written = document(with_named_rules())
    deck = load_deck(written)
    for seed, moves in enumerate(run_node(COMPUTERS, {"deck": written, "skill": skill})):
        game = deck.new_game("i-know-you-dont", seed=seed)
        evidence = Evidence(every_suspect(deck.rules.values()), game.line[0])
        for move in moves:
            view = game.view(game.turn)
            if skill == "sharp":
                assert move == best_move(evidence, view)
            else:
                assert len(move.get("play", ())) <= 1
            game = game.apply(move)
        assert game.result


REASONS = """
import { readBox } from "ENGINE/js/reading.mjs";
import { reasonFor, refusedIn } from "PAGE/reasons.mjs";
const characters = new Map(given.deck.characters.map((entry) => [entry.id, entry]));
const rule = readBox(given.deck).rules.get("r");
const [{ line, card }] = refusedIn(rule, given.line, { cards: given.cards });
answer({ card, ...reasonFor(rule, characters, line, card) });
"""
CAST = "traits: {hat: {type: flag}, n: {type: number}}\ncharacters:\n" + "".join(
    f"  - {{name: {'H' if hat else 'B'}{n}, hat: {hat}, n: {n}}}\n"
    for hat in (True, False)
    for n in range(1, 10)
)


@pytest.mark.parametrize(
    ("predicate", "cards", "expected"),
    [
        ("card.hat", ["b3"], {"traits": ["hat"], "earlier": [], "example": "h2"}),
        ("card.hat", ["h2", "b3", "b4"], {"card": "b3"}),
        (
            "abs(card.n - prev.n) == 1",
            ["h2", "b7"],
            {
                "earlier": [{"place": 1, "traits": ["n"]}],
                "needs": [{"trait": "n", "values": [1, 3]}],
            },
        ),
        ("card.n != 5", ["b5"], {"needs": [{"trait": "n", "values": None}]}),
        (
            "card.hat == (card.n < 3)",
            ["b2"],
            {"needs": [], "changes": [{"trait": "hat", "values": [True]}]},
        ),
        ("card.name[0] == 'h'", ["b2"], {"traits": ["name"], "needs": [], "changes": []}),
        ("position == 1 and card.hat", ["b2"], {"example": None, "needs": []}),
    ],
)
def test_a_reason_is_what_the_rule_read_and_what_would_have_fitted(predicate, cards, expected):
    deck = document(with_named_rules({"r": predicate}, CAST))
    reason = run_node(REASONS, {"deck": deck, "line": ["h1"], "cards": cards})
    assert {key: reason[key] for key in expected} == expected


@pytest.mark.parametrize("language", ["fr", "de", "es", "it", "pt", "nl"])
def test_each_language_has_every_phrase_with_its_blanks_and_steps(language):
    def shapes(phrases):
        return {key: sorted(re.findall(r"\{.*?\}|\n", text)) for key, text in phrases.items()}

    assert shapes(built_in("web", language)) == shapes(built_in("web"))


def test_the_script_names_no_phrase_that_is_missing():
    scripts = (ROOT / "tool/deckproof/outputs/web/static").glob("*.mjs")
    named = {key for path in scripts for key in re.findall('"(web-.*?)"', path.read_text("utf-8"))}
    assert len(named) > 80
    assert named - set(built_in("web")) == set()
