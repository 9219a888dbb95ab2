"""The JavaScript engine replays Python's games, and must show and refuse just the same."""

import json
import re
import unicodedata
from itertools import islice
from random import Random

import pytest

from built_decks import WORDS, document, with_named_rules
from deckproof.engine import EngineError, load_deck, text
from deckproof.engine.chance import shuffled
from deckproof.engine.javascript import declarations_bytes
from node import run_node

REPLAY = """
import { EngineError, loadDeck } from "./deck.mjs";
function state(game) {
  const moves = [];
  for (const move of game.legalMoves()) if (moves.push(move) === 60) break;
  const views = Array.from({ length: game.players }, (_, seat) => game.view(seat));
  return { turn: game.turn, phase: game.phase, result: game.result, views, moves };
}
const deck = loadDeck(given.deck);
answer(given.games.map(([name, options, moves]) => {
  let game;
  const steps = [() => deck.newGame(name, options), ...moves.map((move) => () => game.apply(move))];
  return steps.map((step) => {
    try {
      return state((game = step()));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return `${error.name}: ${error.message}`;
    }
  });
}));
"""

TWINS = "".join(f"  - {{id: w{i}, word: {w}}}\n" for i, w in enumerate(["Maße", "Masse", "Café"]))
JUNK = [None, True, 0, 1, 9, -1, 2.5, "", " \x1f", "wild", "c1", "é\n" * 40, [], ["c1", "c1"], {}]
KEYS = ["play", "trade_in", "guess", "clue", "card", "pawn", "__proto__"]


def state(game):
    return {
        "turn": game.turn,
        "phase": game.phase,
        "result": game.result,
        "views": [game.view(seat) for seat in range(game.players)],
        "moves": list(islice(game.legal_moves(), 60)),
    }


def junk_move(game, chance):
    keys = chance.choice([list(next(game.legal_moves(), KEYS)), [chance.choice(KEYS)], ["pawn"]])
    return chance.choice([{key: chance.choice(JUNK) for key in keys}] * 5 + [chance.choice(JUNK)])


def i_know_move(game, chance):
    if game.phase == "guess":
        return {"guess": chance.choice(game.choices)}
    hand = game.hands[game.turn]
    fitting = game.rule.fitting(game.state, hand)
    if chance.random() < (0.1 if fitting else 0.8):
        return {"trade_in": True}
    cards = fitting if fitting and chance.random() < 0.7 else hand
    return {"play": chance.choices(cards, k=chance.choice([1, 1, 1, 2, 3]))}


def to_me_move(game, chance):
    move = dict(chance.choice(list(game.legal_moves())))
    own = [holder.word for holder in game.holders if holder.seat == game.turn]
    word = chance.choice(own * 12 + list(game.deck_words) if "guess" in move else game.deck_words)
    typed = chance.choice([word, word.upper(), f" {text.loose(word)}\t", word.replace(" ", "  ")])
    return {key: typed if value is None else value for key, value in move.items()}


def played(deck, name, options, chance):
    """The moves of one game, some of them illegal, and what followed each."""
    moves, states = [], []
    try:
        game = deck.new_game(name, **options)
    except EngineError as error:
        return moves, [f"{type(error).__name__}: {error}"]
    states.append(state(game))
    for _ in range(150):
        over = game.result is not None
        sound = to_me_move if name == "to-me" else i_know_move
        moves.append((junk_move if over or chance.random() < 0.15 else sound)(game, chance))
        try:
            game = game.apply(moves[-1])
            states.append(state(game))
        except EngineError as error:
            states.append(f"{type(error).__name__}: {error}")
        if over:
            break
    return moves, states


def replayed(written, set_ups):
    """Python's states, once JavaScript's are found to equal them."""
    deck, chance = load_deck(written), Random(1)
    games = [(name, options, *played(deck, name, options, chance)) for name, options in set_ups]
    answers = run_node(REPLAY, {"deck": written, "games": [game[:3] for game in games]})
    for (_, options, moves, states), answer in zip(games, answers, strict=True):
        for move, ours, theirs in zip([None, *moves], states, answer, strict=True):
            assert json.dumps(theirs) == json.dumps(ours), (options, move)
    return [step for game in games for step in game[3]]


def phases(steps):
    return {step["phase"] for step in steps if isinstance(step, dict)}


@pytest.mark.parametrize(("cards", "tables"), [(72, True), (16, True), (23, False)])
def test_i_know_is_replayed_move_by_move(cards, tables):
    cast = "traits: {n: {type: number}}\ncharacters:\n"
    cast += "".join(f"  - {{name: C{n}, n: {n}}}\n" for n in range(cards))
    # The last two ids sort one way by code point, and the other by UTF-16 unit.
    rules = {"up": "card.n > prev.n", "ｚ": "card.n % 2 == 0", "𝒜": "card.n % 7 == 3"}
    written = document(with_named_rules(rules | {"__proto__": "card.n % 3 != prev.n % 3"}, cast))
    for rule in written["rules"] if not tables else ():
        rule["table"] = None
    most = min((cards - 1) // 7 + 1, 7)
    set_ups = [{"players": 3 + seed % (most - 2), "seed": seed - 2} for seed in range(6)]
    steps = replayed(written, [("i-know-you-dont", options) for options in set_ups])
    assert phases(steps) == {"play", "guess", "over"}


def test_to_me_is_replayed_move_by_move_in_every_variant():
    chance, set_ups = Random(2), []
    for seed in range(40):
        options = {"players": chance.randint(3, 6), "seed": seed}
        options |= {key: chance.random() < 0.5 for key in ("wild_clues", "proper_nouns")}
        options |= {"last_answers": seed % 2 == 0, "pawns": chance.choice([None, 1, 6])}
        options["holders"] = chance.choice([None, chance.randint(options["players"], 6)])
        set_ups.append(("to-me", options))
    set_ups.append(("to-me", {"players": 3, "holders": 3, "words": ["w0", "w1", "w2"]}))
    steps = replayed(document(WORDS + TWINS), set_ups)
    assert phases(steps) == {"play", "guess", "last_answers", "over"}
    results = [step["result"] for step in steps if isinstance(step, dict) and step["result"]]
    assert {result["won"] for result in results} == {True, False}


def test_wrong_set_ups_get_the_same_errors():
    options = ["players", "seed", "rule", "level", "holders", "pawns", "wild_clues", "words", "x"]
    values = [*JUNK[:8], "never", "hard", 99, 100, ["moon"] * 4, ["moon", 1, "bow", "x"], {}]
    rules = {"never": "card.n < 0", "low": "card.n < 36", "even": "card.n % 2 == 0"}
    written = document(with_named_rules(rules) + WORDS)
    set_ups = [
        (name, {option: value})
        for name in ("i-know-you-dont", "to-me")
        for option in options
        for value in values
    ]
    deck = load_deck(written)
    refused = [it for it in set_ups if not played(deck, *it, Random(0))[0]]
    assert len(refused) > 200
    replayed(written, [*refused, ("chess", {})])
    small = written | {"rules": written["rules"][:2], "words": written["words"][:2]}
    assert all("CannotStart" in step for step in replayed(small, [set_ups[15 * 2], ("to-me", {})]))


def test_seeds_of_any_size_shuffle_alike():
    seeds = [0, 1, -1, 2**32, 2**53 + 1, -(10**30), 7**300, 16**2600]
    script = """
    import { shuffled } from "ENGINE/js/chance.mjs";
    const items = [...Array(700).keys()];
    answer(given.map((seed) => shuffled(items, BigInt(seed), "deal/0")));
    """
    expected = [list(shuffled(range(700), seed, "deal/0")) for seed in seeds]
    assert run_node(script, list(map(str, seeds))) == expected


def test_texts_are_the_same_in_both_languages():
    """Every letter that has a case or an accent, in the Unicode that both know, and mixtures."""
    points = [chr(n) for n in range(0x1F000) if unicodedata.category(chr(n)) not in ("Cn", "Cs")]
    cased = [p for p in points if p.upper() != p.lower() or unicodedata.decomposition(p)]
    chance, odd = Random(3), [*"ßẞΣςİıæ’ ́̈\u200d\u200c\x85\ufeff\xa0 aEйがक्👍🏽"]
    odd += "\xadب🏴\U000e0067\ufe0f猫\U000e0100"
    cased += filter(text.INVISIBLE.match, points)
    typed = [f"{point}\u0301" for point in cased] + cased
    typed += ["".join(chance.choices(odd, k=5)) for _ in range(1000)]
    script = """
    import { caseless, loose, spelling } from "ENGINE/js/text.mjs";
    answer(given.map((text) => [spelling(text), caseless(text), loose(text)]));
    """
    keys = (text.spelling, text.caseless, text.loose)
    answers = zip(typed, run_node(script, typed), strict=True)
    assert [ascii(it) for it, got in answers if got != [key(it) for key in keys]] == []


def test_a_game_keeps_its_secrets_and_no_caller_can_change_it():
    script = """
    import { inspect } from "node:util";
    import { loadDeck } from "./deck.mjs";
    const start = loadDeck(given).newGame("i-know-you-dont", { rule: "low" });
    const play = [start.view(1).hand[0]];
    const game = start.apply({ play });
    const before = JSON.stringify(game.view(1));
    const { hand, line, history } = game.view(1);
    for (const list of [play, hand, line, history[0].cards, history]) list.push("c0");
    let seat;
    try { game.view(4); } catch (error) { seat = `${error.name}: ${error.message}`; }
    answer([JSON.stringify(game), inspect(game), JSON.stringify(game.view(1)) === before, seat]);
    """
    seat = "UnknownId: the seats are 0 to 3, not `4`"
    assert run_node(script, document(with_named_rules())) == ["{}", "IKnowGame {}", True, seat]


def test_the_declarations_name_every_export_and_every_key_of_a_view():
    declared = declarations_bytes().decode()
    exports = run_node('answer(Object.keys(await import("./deck.mjs")));', None)
    assert sorted(re.findall(r"^export (?:class|function) (\w+)", declared, re.M)) == exports
    deck = load_deck(document(with_named_rules() + WORDS))
    for name, game in (("IKnowView", "i-know-you-dont"), ("ToMeView", "to-me")):
        body = declared.partition(f"interface {name} {{")[2].partition("}")[0]
        assert re.findall(r"^  (\w+):", body, re.M) == list(deck.new_game(game).view(1))
