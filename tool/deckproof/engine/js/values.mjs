// What a predicate computes with: a boolean, a number, a Text, a card (a Map), an array, or null
// for unknown.

import { isString, isTexts, isWhole } from "./calls.mjs";
import { DeckError, demand } from "./errors.mjs";
import { byCodePoint } from "./text.mjs";

const MOST_ITEMS = 1_000_000;

export class Text {
  constructor(letters) {
    this.letters = letters;
    this.string = letters.join("");
  }
}

export function readText(json, path) {
  demand(isString(json) || isTexts(json), path, "should be a text");
  return new Text([...json]);
}

export const itemsOf = (value) =>
  value instanceof Text ? value.letters.map((letter) => new Text([letter])) : value;
const keyOf = (value) => (value instanceof Text ? value.string : Number(value));
const placeIn = (items, item) => items.findIndex((x) => x !== null && keyOf(x) === keyOf(item));
export const isKnown = (...lists) => lists.every((list) => !list.includes(null));
const joined = (flags, deciding) =>
  flags.includes(deciding) ? deciding : isKnown(flags) ? !deciding : null;

const compare = (left, right) =>
  left instanceof Text ? byCodePoint(left.string, right.string) : left - right;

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

export function slice(sequence, start, stop, step) {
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

export function isIn(item, items) {
  if (item === null || items === null) return items?.length === 0 ? false : null;
  return placeIn(items, item) >= 0 ? true : isKnown(items) ? false : null;
}

const covers = (items, others) => others.every((item) => placeIn(items, item) >= 0);

// Operations that are unknown when any argument is.
export const STRICT = new Map(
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
