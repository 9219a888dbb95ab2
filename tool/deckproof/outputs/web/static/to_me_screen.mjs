// To Me!, on one device that is passed round.

import { IllegalMove } from "../../../engine/js/errors.mjs";
import { tidy } from "../../../engine/js/text.mjs";
import { back, clueCard, wordCard } from "./cards.mjs";
import { data, say } from "./data.mjs";
import { announce, arrowKeys, button, h, icon, show } from "./dom.mjs";
import { celebrate, sound, stage } from "./effects.mjs";
import { avatar, bar, go, sheet } from "./parts.mjs";
import { referee } from "./referee.mjs";
import { newSeed, replayed, save, saved } from "./saving.mjs";

const COVER_DELAY = 350;

// `holding` is the seat that has the device. Any other seat's turn begins behind the cover.
let record, game, holding, faultOf;

export function showToMe() {
  record = saved["to-me"];
  game = replayed("to-me", record);
  holding = null;
  draw();
}

const player = (seat) => record.players[seat];
const nameTag = (seat) => [avatar(player(seat), seat), h("bdi", null, player(seat).name)];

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
  show(
    "table for-to-me",
    bar("web-to-me-help", pawns(view)),
    h(
      "ul.places.scrolling",
      { key: "places", tabindex: 0 },
      record.players.map((_, seat) => place(view, seat)),
    ),
    view.phase === "play" ? playDock(view) : guessDock(view),
  );
}

const pawns = (view) =>
  h(
    "p.pawns",
    { role: "img", "aria-label": `${say("web-pawns")}: ${view.pawns}` },
    Array.from({ length: record.options.pawns }, (_, i) =>
      h("span", { class: i >= view.pawns && "lost" }, icon("pawn")),
    ),
  );

/** Everyone may see this, so it shows no word. */
function drawCover(view) {
  const event = view.history.at(-1);
  // A double tap on the last screen would otherwise show its player their own word.
  setTimeout(() => reveal.removeAttribute("aria-disabled"), COVER_DELAY);
  function uncover() {
    if (reveal.hasAttribute("aria-disabled")) return;
    holding = game.turn;
    draw();
  }
  const current = player(game.turn);
  const reveal = button(
    "uncover",
    [avatar(current, game.turn), say("web-uncover", current)],
    uncover,
    { class: "main", "data-first": true, "aria-disabled": true },
  );
  announce(say("web-pass-to", current));
  show(
    "cover for-to-me",
    bar("web-to-me-help", pawns(view)),
    h(
      "section.scrolling",
      null,
      event?.action === "clue" &&
        h("p.news", null, nameTag(event.seat), h("span.bubble", null, event.clue)),
      event?.action === "guess" && h("p.news", null, nameTag(event.seat), guessBubble(event)),
      back("words"),
      h("h1", null, say("web-pass-to", current)),
      h(
        "p",
        null,
        say(
          { play: "web-no-peeking", guess: "web-must-guess", last_answers: "web-last-answer" }[
            view.phase
          ],
          current,
        ),
      ),
      reveal,
      respelling(view),
    ),
  );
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

const guessBubble = ({ guess, solved }) =>
  h("span.bubble", { class: solved ? "right" : "wrong" }, icon(solved ? "tick" : "cross"), guess);

const holdersOf = (view, seat) =>
  view.owners.flatMap((owner, i) => (owner === seat ? [i + 1] : []));

function holder(view, number) {
  const [word, solved] = [view.words[number - 1], view.solved[number - 1]];
  return h(
    "figure.holder",
    { class: solved && "solved" },
    word === null ? back("words") : wordCard(word),
    h(
      "figcaption",
      null,
      h("b", null, solved ? icon("tick") : number),
      h("bdi", null, word ?? "?"),
    ),
  );
}

function place(view, seat) {
  const said = view.history.filter((event) => event.seat === seat && event.action !== "pawn");
  return h(
    "li.panel",
    { "aria-current": seat === view.seat },
    h(
      ".holders",
      null,
      holdersOf(view, seat).map((number) => holder(view, number)),
    ),
    h(
      ".said",
      null,
      h(
        "h2",
        null,
        nameTag(seat),
        h(
          "span.count",
          { role: "img", "aria-label": say("web-cards-left", { count: view.hand_sizes[seat] }) },
          view.hand_sizes[seat],
        ),
      ),
      h(
        "p",
        null,
        said.map((event) =>
          event.action === "clue" ? h("span.bubble", null, event.clue) : guessBubble(event),
        ),
      ),
    ),
  );
}

const prompt = (key) =>
  h("p.prompt", null, avatar(player(game.turn), game.turn), say(key, player(game.turn)));

function playDock(view) {
  const held = (card, i) =>
    h(
      "button.held",
      { key: `clue-${i}`, "data-first": true, onclick: () => writeClue(view, card) },
      clueCard(card),
      h("bdi", null, view.wild.includes(card) ? say("wild") : view.words[card - 1]),
    );
  return h(
    "section.dock",
    null,
    prompt(view.hand.length ? "web-clue-or-pawn" : "web-only-pawn"),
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
  const option = ({ pawn }) =>
    button(
      `pawn-${pawn}`,
      nameTag(pawn),
      () => {
        move({ pawn });
        element.close();
        draw();
      },
      { class: pawn === view.seat && "main" },
    );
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
      heading: say("web-guesses", { name: player(view.seat).name, word: tidy(guess) }),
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
    prompt("web-your-word"),
    writingForm("guess", send, say("web-my-word"), say("web-guess")),
  );
}

function drawEnd() {
  const view = game.view(0);
  // A seat's own unsolved word stays out of its view, even at the end.
  const words = view.owners.map((owner, i) => game.view((owner + 1) % game.players).words[i]);
  const clues = view.history
    .map((event, i) => ({ ...event, target: record.targets[i] }))
    .filter((event) => event.action === "clue");
  const written = (target) =>
    clues
      .filter((it) => it.target === target)
      .map((it) => h("p.news", null, nameTag(it.seat), h("span.bubble", null, it.clue)));
  const reveal = (owner, i) =>
    h(
      "li.panel",
      null,
      h(".holders", null, holder({ ...view, words }, i + 1)),
      h(".said", null, h("h2", null, say("web-clues-for", player(owner))), written(i + 1)),
    );
  function again() {
    const options = { ...record.options, seed: newSeed() };
    saved["to-me"] = { ...record, options, moves: [], targets: [], over: false };
    go("to-me");
  }
  const heading = say(view.result.won ? "web-all-win" : "web-all-lose");
  announce(heading);
  show(
    "end for-to-me",
    bar("web-to-me-help", pawns(view)),
    h(
      ".scrolling",
      null,
      h(
        "section.outcome",
        null,
        h(
          "",
          null,
          h("h1", null, heading),
          view.result.won &&
            h("p.rule-text", null, say("web-unused", { count: view.result.unused_clues })),
          h(
            ".actions",
            null,
            button("again", say("web-again"), again, { class: "main", "data-first": true }),
            respelling(view),
          ),
          h("p.small", null, say("web-seed-was", { number: record.options.seed })),
        ),
      ),
      h("h2", null, say("web-reveal")),
      h(
        "ul.places",
        null,
        view.owners.map(reveal),
        written(null).length > 0 &&
          h("li.panel", null, h(".said", null, h("h2", null, say("wild")), written(null))),
      ),
    ),
  );
}
