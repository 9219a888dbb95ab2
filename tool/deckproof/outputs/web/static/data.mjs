// What the export put in the page: the deck, its faces and its phrases.

import { loadDeck } from "../../../engine/deck.mjs";
import { readBox } from "../../../engine/js/reading.mjs";

export const data = JSON.parse(document.getElementById("data").textContent);
export const deck = loadDeck(data.deck);
export const box = readBox(data.deck);

export const say = (key, blanks = {}) =>
  data.phrases[key].replace(/\{([^{}]*)\}/g, (blank, name) => blanks[name] ?? blank);

/** `a, b or c`, where `joint` is the key of the phrase before the last item. */
export const listed = (items, joint = "comma") =>
  items.reduce((first, last, i) => say(i === items.length - 1 ? joint : "comma", { first, last }));
