// The parts that several screens share.

import { data, say } from "./data.mjs";
import { announce, button, dialog, h, icon, iconButton } from "./dom.mjs";
import { newSeed, save, saved } from "./saving.mjs";

/** Goes to a screen of main.mjs. */
export function go(screen) {
  saved.screen = screen;
  save();
  dispatchEvent(new Event("go"));
}

/** The top of a screen. `help` is the key of the phrase that says how to play. */
export function bar(help, ...middle) {
  return h(
    "header.bar",
    null,
    iconButton("home", say("web-home"), () => go("home")),
    h(".middle", null, middle),
    soundButton(),
    iconButton("help", say("web-help"), () => showHelp(help)),
  );
}

function soundButton() {
  function toggle(event) {
    saved.quiet = !saved.quiet;
    save();
    const fresh = soundButton();
    event.currentTarget.replaceWith(fresh);
    fresh.focus();
  }
  const attributes = { key: "sound", "aria-pressed": !saved.quiet };
  return iconButton(saved.quiet ? "quiet" : "sound", say("web-sound"), toggle, attributes);
}

function showHelp(key) {
  const { notice } = data.forbidden;
  const credits = key === "web-to-me-help" && notice;
  sheet(
    say("web-help"),
    h(
      "ol.steps",
      null,
      say(key)
        .split("\n")
        .map((step) => h("li", null, step)),
    ),
    credits &&
      h("details", { lang: "en" }, h("summary", null, "WordNet, SCOWL"), h("pre", null, notice)),
  );
}

/** A dialog with a heading and a button that closes it, as does a tap beside it. */
export function sheet(heading, ...children) {
  const close = iconButton("cross", say("web-close"), () => element.close(), { key: "close" });
  const top = h("header", null, h("h2", null, heading), close);
  const element = dialog("sheet", heading, h(".panel", null, top, children));
  element.addEventListener("click", (event) => event.target === element && element.close());
  return element;
}

/** A player is `{name, computer}`, and `place` gives their colour. */
export const avatar = ({ name, computer }, place) =>
  h(
    "span.avatar",
    { style: `--hue:${[42, 200, 340, 130, 275, 15][place % 6]}`, "aria-hidden": true },
    computer ? icon("robot") : initials(name),
  );

// Players who keep their given names differ only in the number at the end.
const initials = (name) => /\d+$/.exec(name)?.[0].slice(-2) ?? [...name][0].toUpperCase();

export const nameTag = (players, place) => [
  avatar(players[place], place),
  h("bdi", null, players[place].name),
];

export const prompt = (players, place, key) =>
  h("p.prompt", null, avatar(players[place], place), say(key, players[place]));

export const cardCount = (count) =>
  h("span.count", { role: "img", "aria-label": say("web-cards-left", { count }) }, count);

/** The top of a game's last screen, from which the same players can play again. */
export function outcome(game, { card, heading, texts, action }) {
  const { options } = saved[game];
  function again() {
    const fresh = { options: { ...options, seed: newSeed() }, moves: [], targets: [], over: false };
    Object.assign(saved[game], fresh);
    go(game);
  }
  const replay = button("again", say("web-again"), again, { class: "main", "data-first": true });
  const seed = h("p.small", null, say("web-seed-was", { number: options.seed }));
  announce(heading);
  const words = [h("h1", null, heading), texts, h(".actions", null, replay, action), seed];
  return h("section.outcome", null, card, h("div", null, words));
}
