// Plays I Know…You Don't and To Me! from a deckproof deck.json, in Node or a browser.
//
//   const deck = loadDeck(parsedJson);
//   deck.fits("glasses-take-turns", ["ted"], "kiwi");
//   deck.newGame("i-know-you-dont", { players: 4, seed: 1 }).view(1);

import { isObject } from "./js/calls.mjs";
import { CannotStart, DeckError, EngineError, IllegalMove, UnknownId } from "./js/errors.mjs";
import { shown } from "./js/errors.mjs";
import { IKnowGame, newIKnow } from "./js/i_know.mjs";
import { byId, readBox, readLogic } from "./js/reading.mjs";
import { ToMeGame, newToMe } from "./js/to_me.mjs";

export { CannotStart, DeckError, EngineError, IKnowGame, IllegalMove, ToMeGame, UnknownId };

const GAMES = new Map([
  ["i-know-you-dont", { deal: newIKnow, known: ["rule", "level"] }],
  [
    "to-me",
    {
      deal: newToMe,
      known: ["holders", "pawns", "wild_clues", "proper_nouns", "last_answers", "words"],
    },
  ],
]);

/** Takes the parsed JSON of a deck.json. What only the games need is read when one first starts. */
export function loadDeck(json) {
  const logic = readLogic(json);
  let box, words;

  /** May `card` be laid at the end of `line`? All three are given by id. */
  function fits(rule, line, card) {
    if (!Array.isArray(line)) throw new UnknownId(`a line is a list of ids, not ${shown(line)}`);
    const accepts = find(logic.acceptors, "rule", rule);
    const folded = (id) => find(logic.cards, "character", id);
    return accepts(Array.from(line, folded), folded(card));
  }

  function newGame(game, settings = {}) {
    if (!GAMES.has(game)) {
      const games = quoted([...GAMES.keys()], " and ");
      throw new CannotStart(`the games are ${games}, not ${shown(game)}`);
    }
    if (!isObject(settings)) {
      throw new CannotStart(`the options are an object, not ${shown(settings)}`);
    }
    const { players = 4, seed = 0, ...options } = settings;
    if (!Number.isInteger(seed) && typeof seed !== "bigint") {
      throw new CannotStart(`\`seed\` must be a whole number, not ${shown(seed)}`);
    }
    const { deal, known } = GAMES.get(game);
    for (const option of Object.keys(options)) {
      if (!known.includes(option)) {
        throw new CannotStart(`\`${game}\` takes ${quoted(known, ", ")}, not ${shown(option)}`);
      }
    }
    box ??= readBox(json, logic);
    return deal(box, players, seed, options);
  }

  return Object.freeze({
    title: json.title,
    language: json.language,
    digest: json.digest,
    traits: new Map(Object.entries(json.traits)),
    characters: byId(json, "characters"),
    rules: byId(json, "rules"),
    get words() {
      return (words ??= byId(json, "words"));
    },
    fits,
    newGame,
  });
}

const quoted = (names, joint) => names.map((name) => `\`${name}\``).join(joint);

function find(known, kind, id) {
  if (!known.has(id)) throw new UnknownId(`the deck has no ${kind} ${shown(id)}`);
  return known.get(id);
}
