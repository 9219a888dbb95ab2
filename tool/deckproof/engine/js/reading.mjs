// From parsed JSON to what the engine needs. Unknown keys are ignored, and damage is refused with
// its path. Ids are kept in Maps, since one such as `__proto__` means something to a plain object.

import { LARGEST, isBetween, isObject, isString, isWhole } from "./calls.mjs";
import { DeckError, demand } from "./errors.mjs";
import { acceptor } from "./logic.mjs";
import { Rule } from "./rule.mjs";
import { tidy } from "./text.mjs";
import { readText } from "./values.mjs";

const FORMAT = 1;
const MOST_CARDS = 20_000;
const MOST_AT_A_TABLE = 99;

/** All that a verdict needs: each character's folded values, and each rule's acceptor. */
export function readLogic(deck) {
  demand(isBetween(deck?.format, 1, LARGEST), "format", "should be a whole number");
  if (deck.format > FORMAT) {
    throw new DeckError(`the deck is of format ${deck.format}, and this reader knows ${FORMAT}`);
  }
  demand(isObject(deck.traits), "traits", "should be an object");
  const types = new Map(Object.entries(deck.traits).map(([key, trait]) => [key, trait?.type]));
  types.set("name", "choice");
  return {
    cards: byId(deck, "characters", (entry, path) => readCard(entry.folded, types, path)),
    acceptors: byId(deck, "rules", ({ id, logic }, path) =>
      acceptor(id, logic, `${path}.logic`, types),
    ),
  };
}

/** All that the games need. */
export function readBox(deck, { cards, acceptors } = readLogic(deck)) {
  const characters = [...cards.keys()];
  const placeOf = new Map(characters.map((id, place) => [id, place]));
  const rules = byId(deck, "rules", ({ id, level = null, table = null }, path) => {
    demand(level === null || isString(level), `${path}.level`, "should be a text");
    const checked = table === null ? null : readTable(table, placeOf, `${path}.table`);
    return new Rule({ id, level, accepts: acceptors.get(id), cards, table: checked });
  });
  const words = byId(deck, "words", ({ word }, path) => {
    demand(isString(word) && tidy(word), `${path}.word`, "should be a text that is not blank");
    return word;
  });
  return { characters, rules, words, iKnow: readIKnowSetup(deck), toMe: readToMeSetup(deck) };
}

export function byId(deck, key, read = (entry) => entry) {
  demand(Array.isArray(deck[key]), key, "should be a list");
  const found = new Map();
  deck[key].forEach((entry, place) => {
    const path = `${key}[${place}]`;
    demand(isString(entry?.id) && !found.has(entry.id), `${path}.id`, "should be a new text");
    found.set(entry.id, read(entry, path));
  });
  return found;
}

function readCard(folded, types, owner) {
  demand(isObject(folded), `${owner}.folded`, "should be an object");
  const values = new Map(Object.entries(folded));
  const read = (value, type, path) => {
    if (type === "choice") return readText(value, path);
    if (type === "set" && Array.isArray(value)) return value.map((item) => readText(item, path));
    const sound =
      type === "flag" ? typeof value === "boolean" : type === "number" && isWhole(value);
    demand(sound, path, "does not suit its trait's `type`");
    return value;
  };
  return new Map(
    [...types].map(([key, type]) => [key, read(values.get(key), type, `${owner}.folded.${key}`)]),
  );
}

function readTable({ next, class_of: classOf }, placeOf, path) {
  const isRow = (row, length, least, most) =>
    Array.isArray(row) && row.length === length && row.every((n) => isBetween(n, least, most));
  const width = Array.isArray(next) ? next[0]?.length : undefined;
  const sound = isWhole(width) && next.every((row) => isRow(row, width, -1, next.length - 1));
  demand(sound, `${path}.next`, "should be one or more equally long lists of states");
  const classed = isRow(classOf, placeOf.size, 0, width - 1);
  demand(classed, `${path}.class_of`, "should hold a class for each character");
  return { next, classOf, placeOf };
}

/** Gives a function that reads one number of a game's set-up, by its dotted path. */
const setupReader =
  (deck, game) =>
  (key, least, most = MOST_AT_A_TABLE) => {
    const value = key.split(".").reduce((part, step) => part?.[step], deck.games?.[game]);
    const fault = `should be a whole number from ${least} to ${most}`;
    demand(isBetween(value, least, most), `games.${game}.${key}`, fault);
    return value;
  };

function readIKnowSetup(deck) {
  const whole = setupReader(deck, "i-know-you-dont");
  const maxPlayers = whole("max_players", 0);
  return {
    minPlayers: whole("min_players", 2, maxPlayers),
    maxPlayers,
    handSize: whole("hand_size", 1),
    finalChoices: whole("final_choices", 1),
  };
}

function readToMeSetup(deck) {
  const whole = setupReader(deck, "to-me");
  const [maxPlayers, holders] = [whole("max_players", 0), whole("holders", 0)];
  const minPlayers = whole("min_players", 2, maxPlayers);
  const chart = (last, read) => {
    const entries = new Map();
    for (let n = minPlayers; n <= last; n++) entries.set(n, read(n));
    return entries;
  };
  return {
    minPlayers,
    maxPlayers,
    holders,
    clueCardsPerHolder: whole("clue_cards_per_holder", 0),
    wildClueCards: whole("wild_clue_cards", 0, MOST_CARDS),
    holdersByPlayers: chart(maxPlayers, (n) => whole(`holders_by_players.${n}`, n, holders)),
    pawnsByHolders: chart(holders, (n) => whole(`pawns_by_holders.${n}`, 1)),
  };
}
