// Checks of what a caller passes, which the reader and both games share.

import { CannotStart, IllegalMove, UnknownId, shown } from "./errors.mjs";

export const LARGEST = 2 ** 53;

export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isString = (value) => typeof value === "string";
export const isTexts = (value) => Array.isArray(value) && value.every(isString);
export const isWhole = (value) => Number.isInteger(value) && Math.abs(value) <= LARGEST;
export const isBetween = (value, least, most) => isWhole(value) && least <= value && value <= most;

export function requireBetween(name, value, least, most) {
  if (!isBetween(value, least, most)) {
    throw new CannotStart(`\`${name}\` must be from ${least} to ${most}, not ${shown(value)}`);
  }
}

export function requireSeat(seat, players) {
  if (!isBetween(seat, 0, players - 1)) {
    throw new UnknownId(`the seats are 0 to ${players - 1}, not ${shown(seat)}`);
  }
}

/** Gives a function that says whether the move has just these keys. */
export function keysOf(move) {
  if (!isObject(move)) throw new IllegalMove(`a move is an object, not ${shown(move)}`);
  const keys = Object.keys(move);
  return (...wanted) => keys.length === wanted.length && wanted.every((key) => keys.includes(key));
}
