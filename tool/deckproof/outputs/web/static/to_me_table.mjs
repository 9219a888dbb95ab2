// What lies on the table in To Me!: pawns, holders and clues.

import { back, wordCard } from "./cards.mjs";
import { say } from "./data.mjs";
import { h, icon } from "./dom.mjs";
import { cardCount, nameTag } from "./parts.mjs";

export function pawns(left, all) {
  const pawn = (_, i) => h("span", { class: i >= left && "lost" }, icon("pawn"));
  const label = `${say("web-pawns")}: ${left}`;
  return h("p.pawns", { role: "img", "aria-label": label }, Array.from({ length: all }, pawn));
}

function bubble({ action, clue, guess, solved }) {
  if (action === "clue") return h("span.bubble", null, clue);
  const mark = icon(solved ? "tick" : "cross");
  return h("span.bubble", { class: solved ? "right" : "wrong" }, mark, guess);
}

/** A clue or a guess, with who gave it. */
export const news = (players, event) =>
  h("p.news", null, nameTag(players, event.seat), bubble(event));

export function holder(view, number) {
  const [word, solved] = [view.words[number - 1], view.solved[number - 1]];
  const caption = [h("b", null, solved ? icon("tick") : number), wordLabel(word ?? "?")];
  return h(
    "figure.holder",
    { class: solved && "solved" },
    word === null ? back("words") : wordCard(word),
    h("figcaption", null, caption),
  );
}

const place = (attributes, holders, heading, body) =>
  h(
    "li.panel",
    attributes,
    h(".holders", null, holders),
    h(".said", null, h("h2", null, heading), body),
  );

/** Each player's holders, and all that they have written. */
export function places(players, view) {
  const items = players.map((_, seat) => {
    const holders = view.owners.map((owner, i) => owner === seat && holder(view, i + 1));
    const said = view.history.filter((event) => event.seat === seat && event.action !== "pawn");
    const heading = [nameTag(players, seat), cardCount(view.hand_sizes[seat])];
    return place(
      { "aria-current": seat === view.seat },
      holders,
      heading,
      h("p", null, said.map(bubble)),
    );
  });
  return h("ul.places.scrolling", { key: "places", tabindex: 0 }, items);
}

/** Each word with the clues that were meant for it. `targets` has a holder for each move. */
export function whoWroteForWhom(players, game, targets) {
  const view = game.view(0);
  // A seat's own unsolved word stays out of its view, even at the end.
  view.words = view.owners.map((owner, i) => game.view((owner + 1) % game.players).words[i]);
  const cluesFor = (target) =>
    view.history
      .filter((event, i) => event.action === "clue" && targets[i] === target)
      .map((event) => news(players, event));
  const items = view.owners.map((owner, i) =>
    place(null, holder(view, i + 1), say("web-clues-for", players[owner]), cluesFor(i + 1)),
  );
  const aimless = cluesFor(null);
  return h("ul.places", null, items, aimless.length > 0 && place(null, null, say("wild"), aimless));
}

/** A word under its card. A long one is set smaller, so that it need not break. */
export function wordLabel(word) {
  const longest = Math.max(...word.split(" ").map((part) => [...part].length));
  return h("bdi.word", { style: `--letters:${longest}` }, word);
}
