// Who plays, and with which options. Each game's choices are kept for the next time.

import { box, deck, say } from "./data.mjs";
import { button, h, icon, iconButton, show } from "./dom.mjs";
import { avatar, bar, go } from "./parts.mjs";
import { newSeed, save, saved } from "./saving.mjs";

const LEVELS = ["basic", "medium", "hard"];
const MOST_PAWNS = 9;

const range = (least, most) => (least <= most ? { least, most } : null);

/** How many may sit down beside the Rule Keeper, or null if the deck is too small. */
export function iKnowSeats() {
  const { minPlayers, maxPlayers, handSize, finalChoices } = box.iKnow;
  const hands = Math.floor((box.characters.length - 1) / handSize);
  return box.rules.size < finalChoices
    ? null
    : range(minPlayers - 1, Math.min(maxPlayers - 1, hands));
}

export const toMeSeats = () =>
  range(box.toMe.minPlayers, Math.min(box.toMe.maxPlayers, box.words.size));

const levels = () =>
  LEVELS.filter((level) => [...deck.rules.values()].some((it) => it.level === level));

function iKnowTable() {
  const seats = Math.min(3, iKnowSeats().most);
  return (saved["i-know-table"] ??= {
    players: Array.from({ length: seats }, (_, place) => ({ name: "", computer: place > 0 })),
    level: levels().includes("basic") ? "basic" : null,
    skill: "gentle",
    rule: "",
  });
}

export function startIKnow(rule, seed = newSeed()) {
  const { players, level, skill } = iKnowTable();
  const options = { players: players.length + 1, seed, ...(rule ? { rule } : { level }) };
  saved["i-know"] = { options, players: named(players), skill, moves: [] };
  go("i-know");
}

export function showIKnowSetup() {
  const table = iKnowTable();
  const change = changer(table, showIKnowSetup);
  const rules = [...deck.rules.values()].map(({ id, text }) =>
    h("option", { value: id, selected: id === table.rule }, text),
  );
  const levelChoices = [...levels().map((level) => [level, say(level)]), [null, say("web-any")]];
  const skills = ["gentle", "sharp"].map((skill) => [skill, say(`web-${skill}`)]);
  showForm(
    "i-know",
    say("i-know-you-dont"),
    (seed) => startIKnow(table.rule, seed),
    [
      playerList(table.players, iKnowSeats(), change, true),
      levels().length > 0 &&
        choice("level", say("rule"), levelChoices, table.rule ? undefined : table.level, (level) =>
          change({ level, rule: "" }),
        ),
      table.players.some((it) => it.computer) &&
        choice("skill", say("web-computers"), skills, table.skill, (skill) => change({ skill })),
    ],
    h(
      "label.field",
      null,
      say("web-set-rule"),
      h(
        "select",
        { key: "rule", onchange: (event) => change({ rule: event.target.value }) },
        h("option", { value: "" }, say("web-any")),
        rules,
      ),
    ),
    table.rule !== "",
  );
}

export function showToMeSetup() {
  const table = (saved["to-me-table"] ??= {
    players: Array.from({ length: toMeSeats().least }, () => ({ name: "", computer: false })),
    wild_clues: false,
    proper_nouns: false,
    last_answers: false,
  });
  const change = changer(table, showToMeSetup);
  const { players, wild_clues, proper_nouns, last_answers } = table;
  const most = Math.min(box.toMe.holders, box.words.size);
  const wanted = table.holders ?? box.toMe.holdersByPlayers.get(players.length);
  const holders = Math.max(players.length, Math.min(wanted, most));
  const pawns = table.pawns ?? box.toMe.pawnsByHolders.get(holders);
  function start(seed) {
    const options = {
      players: players.length,
      seed,
      holders,
      pawns,
      wild_clues,
      proper_nouns,
      last_answers,
    };
    saved["to-me"] = { options, players: named(players), moves: [], targets: [] };
    go("to-me");
  }
  const toggle = (key) =>
    h(
      "label.toggle",
      null,
      h("input", {
        type: "checkbox",
        key,
        checked: table[key],
        onchange: () => change({ [key]: !table[key] }),
      }),
      say(`web-${key.replace("_", "-")}`),
    );
  showForm("to-me", say("to-me"), start, [
    playerList(
      players,
      toMeSeats(),
      (changes) => change({ ...changes, holders: null, pawns: null }),
      false,
    ),
    stepper("holders", say("web-holders"), holders, range(players.length, most), (n) =>
      change({ holders: n, pawns: null }),
    ),
    stepper("pawns", say("web-pawns"), pawns, range(1, MOST_PAWNS), (n) => change({ pawns: n })),
    h(
      "fieldset",
      null,
      h("legend", null, say("web-easier")),
      ["wild_clues", "proper_nouns", "last_answers"].map(toggle),
    ),
  ]);
}

const changer = (table, redraw) => (changes) => {
  Object.assign(table, changes);
  save();
  redraw();
};

function givenName(players, place) {
  const { computer } = players[place];
  const number = players.slice(0, place + 1).filter((it) => it.computer === computer).length;
  return say(computer ? "web-computer-name" : "web-player-name", { number });
}

const named = (players) =>
  players.map(({ name, computer }, place) => ({
    name: (!computer && name.trim()) || givenName(players, place),
    computer,
  }));

function showForm(game, title, start, fields, more, isMoreOpen) {
  const typed = document.querySelector(`.setup.for-${game} [data-key=seed]`)?.value ?? "";
  const seed = h("input", {
    key: "seed",
    inputmode: "numeric",
    pattern: "[0-9]{1,15}",
    autocomplete: "off",
    value: typed,
  });
  function submit(event) {
    event.preventDefault();
    start(seed.value ? Number(seed.value) : newSeed());
  }
  show(
    `setup for-${game}`,
    bar(`web-${game}-help`, h("h1", null, title)),
    h(
      "form.scrolling",
      { key: "form", onsubmit: submit },
      h(
        ".panel",
        null,
        fields,
        h(
          "details",
          { open: isMoreOpen || typed !== "" },
          h("summary", { key: "more" }, say("web-more")),
          more,
          h("label.field", null, say("web-seed"), seed),
        ),
        h("button.button.main", { key: "deal", "data-first": true }, say("web-deal")),
      ),
    ),
  );
}

function playerList(players, { least, most }, change, withComputers) {
  const people = players.filter((it) => !it.computer).length;
  function row(player, place) {
    const name = givenName(players, place);
    const isOnlyPerson = !player.computer && people === 1;
    function rename(event) {
      player.name = event.target.value;
      save();
    }
    const swapped = players.map((it) => (it === player ? { ...it, computer: !it.computer } : it));
    return h(
      "li",
      null,
      avatar({ ...player, name: String(place + 1) }, place),
      h("input", {
        key: `name-${place}`,
        value: player.computer ? "" : player.name,
        placeholder: name,
        "aria-label": name,
        maxlength: 16,
        autocomplete: "off",
        disabled: player.computer,
        oninput: rename,
      }),
      withComputers &&
        iconButton(
          player.computer ? "person" : "robot",
          say(player.computer ? "web-person" : "web-computer"),
          () => change({ players: swapped }),
          { key: `swap-${place}`, disabled: isOnlyPerson },
        ),
      iconButton(
        "minus",
        say("web-remove", { name }),
        () => change({ players: players.filter((it) => it !== player) }),
        { key: `remove-${place}`, disabled: players.length <= least || isOnlyPerson },
      ),
    );
  }
  const add = (key, computer) =>
    button(
      `add-${key}`,
      [icon("plus"), say(`web-${key}`)],
      () => change({ players: [...players, { name: "", computer }] }),
      { disabled: players.length >= most },
    );
  return h(
    "fieldset",
    null,
    h("legend", null, say("web-players")),
    h("ul.players", null, players.map(row)),
    h(".actions", null, add("person", false), withComputers && add("computer", true)),
  );
}

function choice(key, legend, choices, chosen, choose) {
  const option = ([value, label]) =>
    button(`${key}-${value}`, label, () => choose(value), { "aria-pressed": value === chosen });
  return h("fieldset", null, h("legend", null, legend), h(".choice", null, choices.map(option)));
}

function stepper(key, label, value, { least, most }, set) {
  const step = (name, by, disabled) =>
    iconButton(name, `${label}: ${value + by}`, () => set(value + by), {
      key: `${key}-${name}`,
      disabled,
    });
  return h(
    ".stepper",
    null,
    h("b", null, label),
    step("minus", -1, value <= least),
    h("output", null, value),
    step("plus", 1, value >= most),
  );
}
