// Judges plays of I Know…You Don't from a deckproof deck.json. It imports nothing.
//
//   import { loadDeck } from "./deck.mjs";
//   loadDeck(parsedJson).fits("glasses-take-turns", ["ted"], "kiwi");

const FORMAT = 1;
const LARGEST = 2 ** 53;
const MOST_DEPTH = 150;
const MOST_ITEMS = 1_000_000;
const STEPS_FOR_TEN_CARDS = 200_000;

/** The deck is damaged, or of a later format. */
export class DeckError extends Error {
  name = "DeckError";
}

/** A call names a rule or a card that is not there. */
export class UnknownId extends Error {
  name = "UnknownId";
}

/** Takes the parsed JSON of a deck.json. Its `fits` says whether `card` may follow `line`. */
export function loadDeck(deck) {
  demand(Number.isInteger(deck?.format) && deck.format >= 1, "format", "should be a whole number");
  if (deck.format > FORMAT) {
    throw new DeckError(`the deck is of format ${deck.format}, and this reader knows ${FORMAT}`);
  }
  demand(isObject(deck.traits), "traits", "should be an object");
  const types = new Map(Object.entries(deck.traits).map(([key, trait]) => [key, trait?.type]));
  types.set("name", "choice");
  const cards = byId(deck, "characters", (entry, path) => readCard(entry.folded, types, path));
  const rules = byId(deck, "rules", (entry, path) =>
    compile(entry.logic, { path: `${path}.logic`, types, variables: [], depth: 0 }),
  );

  function fits(rule, line, card) {
    if (!Array.isArray(line)) throw new UnknownId("a line is an array of ids");
    const verdict = find(rules, "rule", rule);
    const scope = {
      line: line.map((id) => find(cards, "character", id)),
      card: find(cards, "character", card),
      variables: new Map(),
      steps: STEPS_FOR_TEN_CARDS * Math.max(1, line.length / 10) ** 3,
    };
    try {
      return verdict(scope) !== false;
    } catch (cause) {
      if (cause instanceof DeckError) throw cause;
      throw new DeckError(`the deck is damaged: the rule \`${rule}\` cannot be run`, { cause });
    }
  }

  return Object.freeze({ fits });
}

// Reading

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isString = (value) => typeof value === "string";
const isWhole = (value) => Number.isInteger(value) && Math.abs(value) <= LARGEST;

function demand(sound, path, fault) {
  if (!sound) throw new DeckError(`the deck is damaged: \`${path}\` ${fault}`);
}

function find(known, kind, id) {
  if (!known.has(id)) throw new UnknownId(`the deck has no ${kind} \`${String(id)}\``);
  return known.get(id);
}

// Maps, since an id such as `__proto__` means something to a plain object.
function byId(deck, key, read) {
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
    const sound = type === "flag" ? typeof value === "boolean" : type === "number" && isWhole(value);
    demand(sound, path, "does not suit its trait's `type`");
    return value;
  };
  return new Map(
    [...types].map(([key, type]) => [key, read(values.get(key), type, `${owner}.folded.${key}`)]),
  );
}

function readText(json, path) {
  demand(isString(json) || (Array.isArray(json) && json.every(isString)), path, "should be a text");
  return new Text([...json]);
}

// Values: a boolean, a number, a Text, a card (a Map), an array, or null for unknown.

class Text {
  constructor(letters) {
    this.letters = letters;
    this.string = letters.join("");
  }
}

const itemsOf = (value) => (value instanceof Text ? value.letters.map((l) => new Text([l])) : value);
const keyOf = (value) => (value instanceof Text ? value.string : Number(value));
const placeIn = (items, item) => items.findIndex((x) => x !== null && keyOf(x) === keyOf(item));
const isKnown = (...lists) => lists.every((list) => !list.includes(null));
const joined = (flags, deciding) =>
  flags.includes(deciding) ? deciding : isKnown(flags) ? !deciding : null;

// JavaScript's own `<` orders texts by UTF-16 unit, and the format orders them by code point.
function compare(left, right) {
  if (!(left instanceof Text)) return left - right;
  const [a, b] = [left, right].map((text) => [...text.string].map((c) => c.codePointAt(0)));
  const place = a.findIndex((point, i) => point !== b[i]);
  return place < 0 ? a.length - b.length : a[place] - (b[place] ?? -1);
}

function extreme(items, sign) {
  if (!items.length || !isKnown(items)) return null;
  return items.reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
}

function bounded(number) {
  if (!isWhole(number)) throw new DeckError("a rule computes a number past 2^53");
  return number;
}

// The quotient rounds down, and the remainder takes the divisor's sign.
function divide(a, b) {
  if (Number(b) === 0) throw new DeckError("the deck is damaged: a rule divides by 0");
  const rest = a % b;
  const quotient = (a - rest) / b;
  return rest !== 0 && rest < 0 !== b < 0 ? [quotient - 1, rest + b] : [quotient, rest];
}

function slice(sequence, start, stop, step) {
  if (sequence instanceof Text) return new Text(slice(sequence.letters, start, stop, step));
  const [least, most] = step > 0 ? [0, sequence.length] : [-1, sequence.length - 1];
  const clamp = (i) => Math.min(Math.max(i < 0 ? i + sequence.length : i, least), most);
  const items = [];
  for (let i = clamp(start); step > 0 ? i < clamp(stop) : i > clamp(stop); i += step) {
    items.push(sequence[i]);
  }
  return items;
}

function flatten(lists) {
  if (!isKnown(lists)) return null;
  if (lists.reduce((total, list) => total + list.length, 0) > MOST_ITEMS) {
    throw new DeckError("a rule builds too long a list");
  }
  return lists.flat();
}

function isIn(item, items) {
  if (item === null || items === null) return items?.length === 0 ? false : null;
  return placeIn(items, item) >= 0 ? true : isKnown(items) ? false : null;
}

const covers = (items, others) => others.every((item) => placeIn(items, item) >= 0);

// Operations that are unknown when any argument is.
const STRICT = new Map(
  Object.entries({
    not: (a) => !a,
    neg: (a) => -a,
    abs: (a) => Math.abs(a),
    len: (a) => itemsOf(a).length,
    all: (a) => joined(a, false),
    any: (a) => joined(a, true),
    sum: (a) => (isKnown(a) ? a.reduce((total, item) => total + item, 0) : null),
    min: (a) => extreme(a, -1),
    max: (a) => extreme(a, 1),
    last: (a) => a.at(-1) ?? null,
    flatten,
    eq: (a, b) => keyOf(a) === keyOf(b),
    lt: (a, b) => compare(a, b) < 0,
    le: (a, b) => compare(a, b) <= 0,
    add: (a, b) => bounded(a + b),
    sub: (a, b) => bounded(a - b),
    mul: (a, b) => bounded(a * b),
    div: (a, b) => divide(a, b)[0],
    mod: (a, b) => divide(a, b)[1],
    index: (a, b) => itemsOf(a).at(b) ?? null,
    within: (a, b) => b.string.includes(a.string),
    place: (a, b) => (placeIn(b, a) < 0 ? null : placeIn(b, a)),
    same_list: (a, b) =>
      isKnown(a, b) ? a.length === b.length && a.every((x, i) => keyOf(x) === keyOf(b[i])) : null,
    same_set: (a, b) => (isKnown(a, b) ? covers(a, b) && covers(b, a) : null),
  }),
);

// The tree: each node becomes a function of the scope.

const sizeOf = (node) => (node.args ?? []).reduce((total, arg) => total + sizeOf(arg), 1);

function compile(node, { path, types, variables, depth }) {
  demand(isObject(node) && Array.isArray(node.args ?? []), path, "should be a node");
  demand(depth <= MOST_DEPTH, path, "is nested too deeply");
  const { op, value } = node;
  const args = (node.args ?? []).map((arg, i) =>
    compile(arg, {
      path: `${path}.args[${i}]`,
      types,
      variables: op === "each" && i > 0 ? [...variables, value] : variables,
      depth: depth + 1,
    }),
  );
  const takes = (number, sound = true) =>
    demand(args.length === number && sound, path, `is not a sound \`${op}\``);
  const strict = (operation) => (scope) => {
    const values = args.map((arg) => arg(scope));
    return isKnown(values) ? operation(...values) : null;
  };
  const [first, second, third] = args;

  if (STRICT.has(op)) {
    takes(STRICT.get(op).length);
    return strict(STRICT.get(op));
  }
  switch (op) {
    case "const":
      takes(0, isWhole(value) || typeof value === "boolean");
      return () => value;
    case "text": {
      const text = readText(value, `${path}.value`);
      return () => text;
    }
    case "line":
    case "card":
      return (scope) => scope[op];
    case "var":
      takes(0, variables.includes(value));
      return (scope) => scope.variables.get(value);
    case "field":
      takes(1, types.has(value));
      return strict((card) => card.get(value));
    case "slice":
      takes(3, isWhole(value) && value !== 0);
      return strict((sequence, start, stop) => slice(sequence, start, stop, value));
    case "list":
      return (scope) => args.map((arg) => arg(scope));
    case "and":
    case "or":
      return connective(args, op === "or");
    case "in":
      takes(2);
      return (scope) => isIn(first(scope), second(scope));
    case "if":
      takes(3);
      return (scope) => {
        const holds = first(scope);
        return holds === null ? null : holds ? second(scope) : third(scope);
      };
    case "each":
      takes(3, isString(value));
      return each(value, sizeOf(node.args[1]) + sizeOf(node.args[2]), ...args);
    default:
      return demand(false, `${path}.op`, "should be an operation");
  }
}

const connective = (args, deciding) => (scope) => {
  let result = !deciding;
  for (const arg of args) {
    const value = arg(scope);
    if (value === deciding) return deciding;
    if (value === null) result = null;
  }
  return result;
};

const each = (name, steps, sequence, test, item) => (scope) => {
  const items = itemsOf(sequence(scope));
  if (items === null) return null;
  scope.steps -= steps * items.length;
  if (scope.steps < 0) throw new DeckError("a rule takes too many steps");
  const results = [];
  for (const value of items) {
    scope.variables.set(name, value);
    const wanted = test(scope);
    if (wanted === null) return null;
    if (wanted) results.push(item(scope));
  }
  return results;
};
