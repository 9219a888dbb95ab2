// What survives a reload. A game is kept as its options and moves, and is played again from them.

import { data, deck } from "./data.mjs";

const KEY = `deckproof/${deck.digest}/${data.openOn ?? ""}`;

function read() {
  try {
    // The tab's own history holds its game too, for a browser that keeps nothing else.
    const found = JSON.parse(history.state?.[KEY] ?? localStorage.getItem(KEY));
    return found?.constructor === Object ? found : {};
  } catch {
    return {};
  }
}

export const saved = read();

export function save() {
  const text = JSON.stringify(saved);
  const stores = [
    () => history.replaceState({ [KEY]: text }, ""),
    () => localStorage.setItem(KEY, text),
  ];
  for (const store of stores) {
    try {
      store();
    } catch {
      // The store is full or barred. The game goes on without it.
    }
  }
}

export const replayed = (game, { options, moves }) =>
  moves.reduce((now, move) => now.apply(move), deck.newGame(game, options));

export const newSeed = () => Math.floor(Math.random() * 1_000_000);
