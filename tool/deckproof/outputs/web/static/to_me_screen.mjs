// To Me!, on one device that is passed round.

import { IllegalMove } from "../../../engine/js/errors.mjs";
import { tidy } from "../../../engine/js/text.mjs";
import { back, clueCard, wordCard } from "./cards.mjs";
import { data, say } from "./data.mjs";
import { announce, arrowKeys, button, h, icon, show } from "./dom.mjs";
import { celebrate, sound, stage } from "./effects.mjs";
import { avatar, bar, go, nameTag, outcome, prompt, sheet } from "./parts.mjs";
import { referee } from "./referee.mjs";
import { replayed, save, saved } from "./saving.mjs";
import { holder, news, pawns, places, whoWroteForWhom, wordLabel } from "./to_me_table.mjs";

const COVER_DELAY = 350;
const COVER_NOTES = {
  play: "web-no-peeking",
  guess: "web-must-guess",
  last_answers: "web-last-answer",
};

// `holding` is the seat that has the device. Any other seat's turn begins behind the cover.
let record, game, holding, faultOf;

export function showToMe() {
  record = saved["to-me"];
  game = replayed("to-me", record);
  holding = null;
  draw();
}

const topBar = (view) => bar("web-to-me-help", pawns(view.pawns, record.options.pawns));

/** Of a clue, `target` is the holder that it is meant for, which a Wild card does not tell. */
function move(chosen, target = null) {
  game = game.apply(chosen);
  record.moves.push(chosen);
  record.targets.push(target);
  record.over = game.result !== null;
  save();
}

function draw() {
  if (game.result) return drawEnd();
  const view = game.view(game.turn);
  if (holding !== game.turn) return drawCover(view);
  const dock = view.phase === "play" ? playDock(view) : guessDock(view);
  show("table for-to-me", topBar(view), places(record.players, view), dock);
}

/** Everyone may see this, so it shows no word. */
function drawCover(view) {
  const [event, next] = [view.history.at(-1), record.players[game.turn]];
  const label = [avatar(next, game.turn), say("web-uncover", next)];
  const attributes = { class: "main", "data-first": true, "aria-disabled": true };
  const ready = button("uncover", label, uncover, attributes);
  // A double tap on the last screen would otherwise show its player their own word.
  setTimeout(() => ready.removeAttribute("aria-disabled"), COVER_DELAY);
  function uncover() {
    if (ready.hasAttribute("aria-disabled")) return;
    holding = game.turn;
    draw();
  }
  announce(say("web-pass-to", next));
  const parts = [
    event && event.action !== "pawn" && news(record.players, event),
    back("words"),
    h("h1", null, say("web-pass-to", next)),
    h("p", null, say(COVER_NOTES[view.phase])),
    ready,
    respelling(view),
  ];
  show("cover for-to-me", topBar(view), h("section.scrolling", null, parts));
}

/** At a table a guess is spoken, so the players may forgive its spelling. */
function respelling({ history }) {
  function takeBack() {
    record.moves.pop();
    record.targets.pop();
    record.over = false;
    go("to-me");
  }
  return (
    history.at(-1)?.solved === null &&
    button("respell", [icon("undo"), say("web-respell")], takeBack)
  );
}

function playDock(view) {
  const held = (card, i) =>
    h(
      "button.held",
      { key: `clue-${i}`, "data-first": true, onclick: () => writeClue(view, card) },
      clueCard(card),
      wordLabel(view.wild.includes(card) ? say("wild") : view.words[card - 1]),
    );
  return h(
    "section.dock",
    null,
    prompt(record.players, view.seat, view.hand.length ? "web-clue-or-pawn" : "web-only-pawn"),
    h(
      ".hand.clues",
      { onkeydown: arrowKeys, style: `--count:${Math.max(view.hand.length, 4)}` },
      view.hand.map(held),
    ),
    h(
      ".actions",
      null,
      button("pawn", [icon("pawn"), say("web-use-pawn")], () => givePawn(view), {
        class: "main",
        "data-first": true,
      }),
    ),
  );
}

/** A box for a few words. `send` gives the text of a refusal, or nothing if it took them. */
function writingForm(key, send, label, submit) {
  const input = h("input", {
    key,
    autofocus: true,
    "data-first": true,
    maxlength: 60,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "true",
    enterkeyhint: "done",
    placeholder: label,
    "aria-label": label,
  });
  const refusal = h("p.refusal", { role: "alert" });
  function onsubmit(event) {
    event.preventDefault();
    refusal.textContent = tidy(input.value) ? (send(input.value) ?? "") : "";
    if (refusal.textContent) sound("wrong");
    input.select();
  }
  return h(
    "form.writing",
    { onsubmit },
    input,
    h("button.button.main", { key: "send" }, submit),
    refusal,
  );
}

function writeClue(view, card) {
  const readable = view.words.flatMap((word, i) =>
    word === null || view.solved[i] ? [] : [i + 1],
  );
  const offered = view.wild.includes(card) ? readable : [card];
  const option = (number, i) =>
    h(
      "label",
      null,
      h("input.unseen", { type: "radio", name: "target", value: number, checked: i === 0 }),
      holder(view, number),
    );
  const targets = h(
    "fieldset.targets",
    null,
    offered.length > 1 && h("legend", null, say("web-which-word")),
    offered.map(option),
  );
  function send(clue) {
    const target = Number(targets.querySelector(":checked")?.value) || null;
    const others = readable
      .filter((number) => number !== target)
      .map((number) => view.words[number - 1]);
    faultOf ??= referee(data.deck.words, data.forbidden);
    const fault = faultOf(clue, target && view.words[target - 1], others, view.proper_nouns);
    if (fault) return say(`web-no-${fault}`);
    try {
      move({ clue, card }, target);
    } catch (error) {
      if (error instanceof IllegalMove) return say("web-no-on-table");
      throw error;
    }
    sound("tap");
    element.close();
    draw();
  }
  const element = sheet(
    say("web-write-clue"),
    targets,
    writingForm("clue", send, say("clue"), say("web-give-clue")),
    h("p.small", null, say("web-fair-clues")),
  );
}

function givePawn(view) {
  function give(pawn) {
    move({ pawn });
    element.close();
    draw();
  }
  const option = ({ pawn }) =>
    button(`pawn-${pawn}`, nameTag(record.players, pawn), () => give(pawn));
  const moves = [...game.legalMoves()].filter((it) => "pawn" in it);
  const element = sheet(
    say("web-who-guesses"),
    h(".stack", { onkeydown: arrowKeys }, moves.map(option)),
    h("p.small", null, say("web-pawn-risk")),
  );
}

function guessDock(view) {
  function send(guess) {
    move({ guess });
    const after = game.view(view.seat);
    const { solved } = after.history.at(-1);
    // The guesser will want to show the verdict round, so the others' words go first.
    show("cover for-to-me");
    stage({
      heading: say("web-guesses", { name: record.players[view.seat].name, word: tidy(guess) }),
      cards: [solved ? wordCard(after.words[solved - 1]) : back("words")],
      right: solved !== null,
      verdict: say(
        solved ? "web-right" : view.phase === "guess" ? "web-pawn-lost" : "web-wrong-word",
      ),
      stay: 1800,
    }).then(() => {
      holding = null;
      draw();
      if (game.result?.won) celebrate();
    });
  }
  return h(
    "section.dock",
    null,
    prompt(record.players, view.seat, "web-your-word"),
    writingForm("guess", send, say("web-my-word"), say("web-guess")),
  );
}

function drawEnd() {
  const view = game.view(0);
  const { won, unused_clues: count } = view.result;
  const parts = [
    outcome("to-me", {
      heading: say(won ? "web-all-win" : "web-all-lose"),
      texts: won && h("p.rule-text", null, say("web-unused", { count })),
      action: respelling(view),
    }),
    h("h2", null, say("web-reveal")),
    whoWroteForWhom(record.players, game, record.targets),
  ];
  show("end for-to-me", topBar(view), h(".scrolling", null, parts));
}
