// I Know…You Don't, with the page as the Rule Keeper.

import { board, enlarge, explanations, scrollToEnd } from "./board.mjs";
import { back, characterCard, nameOf, ruleCard } from "./cards.mjs";
import { computerMove } from "./computer.mjs";
import { box, deck, say } from "./data.mjs";
import { announce, arrowKeys, button, h, icon, iconButton, show } from "./dom.mjs";
import { celebrate, sound, stage } from "./effects.mjs";
import { bar, cardCount, nameTag, outcome, prompt, sheet } from "./parts.mjs";
import { replayed, save, saved } from "./saving.mjs";

const THINKING = 800;

// `picked` holds the cards or the rule that the player has tapped, in order.
let record, game, picked, isUncovered, thinking;

export function showIKnow() {
  record = saved["i-know"];
  game = replayed("i-know-you-dont", record);
  beginTurn();
}

const player = (seat) => record.players[seat - 1];
const people = () => record.players.flatMap((it, place) => (it.computer ? [] : [place + 1]));

function beginTurn(fresh = 0) {
  [picked, isUncovered] = [[], people().length === 1];
  clearTimeout(thinking);
  draw(fresh);
  if (game.result) return;
  scrollToEnd();
  announce(say("web-turn", player(game.turn)));
  if (player(game.turn).computer) thinking = setTimeout(think, THINKING);
}

function think() {
  if (saved.screen !== "i-know") return;
  // The game waits for a player who is looking at a card, or at the help.
  if (document.querySelector("dialog")) thinking = setTimeout(think, THINKING);
  else move(computerMove(box.rules.values(), game.view(game.turn), record.skill));
}

async function move(chosen) {
  game = game.apply(chosen);
  record.moves.push(chosen);
  record.over = game.result !== null;
  save();
  const event = game.view(1).history.at(-1);
  // Everyone leans in to see the verdict.
  if (people().length > 1) document.querySelector(".dock").classList.add("covered");
  await stage(staged(event));
  beginTurn(event.laid.length);
  if (game.result && !player(game.result.winner).computer) celebrate();
}

function staged({ seat, action, right, cards, laid }) {
  const heading = say(
    `web-${{ play: "tries", trade_in: "trades", guess: "picks" }[action]}`,
    player(seat),
  );
  const faces = cards.map(characterCard);
  if (action === "guess") {
    return {
      heading,
      right,
      cards: [back("rules")],
      verdict: say(right ? "web-right" : "web-wrong-rule"),
    };
  }
  if (action === "play") {
    const [yes, no] =
      cards.length > 1 ? ["web-all-fit", "web-not-all-fit"] : ["web-fits", "web-refused"];
    return {
      heading,
      right,
      cards: faces,
      verdict: say(right ? yes : no),
      stay: 900 + 200 * cards.length,
    };
  }
  faces[cards.indexOf(laid[0])]?.classList.add("singled-out");
  const verdict = right
    ? say("web-trade-right")
    : say("web-trade-wrong", { name: nameOf(laid[0]) });
  return { heading, right, cards: faces, verdict, stay: 3000 };
}

function refusalsIn(history) {
  const refusals = [];
  let place = 1;
  for (const { action, cards, laid } of history) {
    if (action !== "guess" && !laid.length)
      refusals.push({ place, cards, tradedIn: action === "trade_in" });
    place += laid.length;
  }
  return refusals;
}

function draw(fresh = 0) {
  if (game.result) return drawEnd();
  const view = game.view(people().length === 1 ? people()[0] : game.turn);
  const seat = (_, place) =>
    h(
      "li",
      { "aria-current": place + 1 === game.turn },
      nameTag(record.players, place),
      cardCount(view.hand_sizes[place + 1]),
    );
  show(
    "table for-i-know",
    bar("web-i-know-help", h("ul.seats", null, record.players.map(seat))),
    board(view.line, refusalsIn(view.history), { fresh }),
    dock(view),
  );
}

function dock(view) {
  const current = player(game.turn);
  // On a phone, five cards still make one row.
  const style = `--across:${view.hand.length === 5 ? 5 : 4}`;
  const ask = (key) => prompt(record.players, game.turn - 1, key);
  if (current.computer || !isUncovered) {
    const faces = isUncovered
      ? view.hand.map(characterCard)
      : view.hand.map(() => back("characters"));
    return h(
      "section.dock",
      null,
      ask(current.computer ? "web-thinking" : "web-pass-to"),
      h(".hand.waiting", { style }, faces),
      h(
        ".actions",
        null,
        !current.computer &&
          button("uncover", say("web-uncover", current), uncover, {
            class: "main",
            "data-first": true,
          }),
      ),
    );
  }
  if (view.phase === "guess")
    return h("section.dock", null, ask("web-pick-rule"), finalGuess(view));
  const held = (id, place) =>
    h(
      "button.held",
      {
        key: `hand-${place}`,
        "aria-pressed": picked.includes(id),
        "data-first": true,
        onclick: () => pick(id),
      },
      characterCard(id),
      picked.includes(id) && h("span.badge", null, picked.indexOf(id) + 1),
    );
  const lay = picked.length > 1 ? say("web-lay-several", { count: picked.length }) : say("web-lay");
  return h(
    "section.dock",
    null,
    ask(picked.length ? "web-pick-more" : "web-pick-cards"),
    h(".hand", { style, onkeydown: arrowKeys }, view.hand.map(held)),
    h(
      ".actions",
      null,
      iconButton("zoom", say("web-enlarge"), () => enlarge(current.name, view.hand)),
      button("trade", say("web-trade"), confirmTrade),
      button("lay", lay, () => move({ play: picked }), { class: "main", disabled: !picked.length }),
    ),
  );
}

function uncover() {
  isUncovered = true;
  draw();
}

function pick(id) {
  const others = game.phase === "guess" ? [] : picked.filter((it) => it !== id);
  picked = picked.includes(id) ? others : [...others, id];
  sound("tap");
  draw();
}

function confirmTrade() {
  function trade() {
    element.close();
    move({ trade_in: true });
  }
  const yes = button("confirm", [icon("trade"), say("web-trade-confirm")], trade, {
    class: "main",
    autofocus: true,
  });
  const element = sheet(say("web-trade"), h("p", null, say("web-trade-ask")), yes);
}

function finalGuess({ choices, tried }) {
  const option = (id, place) =>
    h(
      "button.rule-choice",
      {
        key: `hand-${place}`,
        "aria-pressed": picked.includes(id),
        disabled: tried.includes(id),
        "data-first": true,
        onclick: () => pick(id),
        "aria-label": deck.rules.get(id).text,
      },
      ruleCard(id),
      h("span", null, deck.rules.get(id).text),
    );
  return [
    h(".rule-choices", { onkeydown: arrowKeys }, choices.map(option)),
    h(
      ".actions",
      null,
      button("lay", say("web-this-rule"), () => move({ guess: picked[0] }), {
        class: "main",
        disabled: !picked.length,
      }),
    ),
  ];
}

function drawEnd() {
  const { result, rule, line, history } = game.view(0);
  const refusals = refusalsIn(history);
  const parts = [
    outcome("i-know", {
      card: ruleCard(rule),
      heading: say("web-wins", player(result.winner)),
      texts: [h("p", null, say("web-rule-was")), h("p.rule-text", null, deck.rules.get(rule).text)],
    }),
    board(line, refusals, { isOpen: false }),
    refusals.length > 0 && [h("h2", null, say("web-why")), explanations(rule, line, refusals)],
  ];
  show("end for-i-know", bar("web-i-know-help"), h(".scrolling", null, parts));
}

// A digit picks the card at that place in the hand, and moves on to the button that lays it.
addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (saved.screen !== "i-know" || !isPlain || !/^[1-9]$/.test(event.key)) return;
  if (document.querySelector("dialog")) return;
  document.querySelector(`[data-key=hand-${event.key - 1}]`)?.click();
  document.querySelector("[data-key=lay]")?.focus();
});
