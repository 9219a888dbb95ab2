// Builds a predicate from menus of the deck's traits.

import { button, fill, h, menu } from "./dom.js";
import { changeExtra, store } from "./store.js";

const OTHERS = [["prev", "the previous card"], ["first", "the first card"], ["line[-2]", "the card two back"]];
const SAME = [["is the same as on", "other", "{a} == {b}"], ["differs from that of", "other", "{a} != {b}"]];
// For each type: a test's words, what it is held against, and its predicate.
const TESTS = {
  flag: [["is yes", "", "{a}"], ["is no", "", "not {a}"], ...SAME],
  choice: [["is", "value", "{a} == {b}"], ["is not", "value", "{a} != {b}"], ...SAME],
  set: [["includes", "value", "{b} in {a}"], ["does not include", "value", "{b} not in {a}"], ...SAME],
  number: [
    ["is at least", "number", "{a} >= {b}"],
    ["is at most", "number", "{a} <= {b}"],
    ["is", "number", "{a} == {b}"],
    ["is even", "", "{a} % 2 == 0"],
    ["is odd", "", "{a} % 2 == 1"],
    ["is higher than on", "other", "{a} > {b}"],
    ["is lower than on", "other", "{a} < {b}"],
    ...SAME,
    ["is one away from that of", "other", "abs({a} - {b}) == 1"],
  ],
};

function traits() {
  const letter = { id: "name[0]", label: "first letter", type: "choice", values: [...new Set(store.deck.cast.map(({ name }) => [...name][0].toLowerCase()))].sort() };
  return [...store.deck.traits.filter((trait) => !trait.hidden), letter];
}

// A clause with each part that no longer suits its trait replaced by the first that does.
function settled(clause) {
  const trait = traits().find(({ id }) => id === clause.trait) ?? traits()[0];
  const test = TESTS[trait.type].find(([words]) => words === clause.test) ?? TESTS[trait.type][0];
  const choices = { other: OTHERS, value: trait.values?.map((it) => [it, it]) }[test[1]];
  const number = /^-?\d+$/.test(clause.against) ? clause.against : String(trait.min ?? 1);
  const against = choices ? (choices.find(([it]) => it === clause.against) ?? choices[0])[0] : number;
  return { trait, test, choices, against };
}

function code(clause, card) {
  const { trait, test, against } = settled(clause);
  const other = { other: `${against}.${trait.id}`, value: JSON.stringify(against) }[test[1]] ?? against;
  return test[2].replace(/\{([ab])\}/g, (_, name) => (name === "a" ? `${card}.${trait.id}` : other));
}

function predicateOf({ clauses, joint, when, otherwise }) {
  const main = clauses.map((clause) => code(clause, "card")).join(` ${joint} `);
  if (!when) return main;
  return `${clauses.length > 1 ? `(${main})` : main} if ${code(when, "prev")} else ${otherwise ? code(otherwise, "card") : "True"}`;
}

export function ruleMenus({ draft }, rule) {
  const holder = h("div.menus");
  let state = structuredClone(draft.extra.menus) ?? { clauses: [], joint: "and" };

  function update(work) {
    work();
    if (state.clauses.length) rule.setPredicate(predicateOf(state));
    changeExtra(draft, { menus: structuredClone(state) });
    draw();
  }

  function row(start, name, clause, remove) {
    const { trait, test, choices, against } = settled(clause);
    const named = (key, what) => ({
      ariaLabel: `${name}: ${what}`,
      "data-focus": `${name}/${key}`,
      onchange: ({ target }) => update(() => (clause[key] = target.value)),
    });
    const tests = TESTS[trait.type].filter(([, kind]) => clause !== state.when || kind !== "other");
    return h(
      "div.clause",
      h("span", start),
      menu(traits().map(({ id, label }) => [id, label]), trait.id, named("trait", "trait")),
      menu(tests.map(([words]) => [words, words]), test[0], named("test", "test")),
      choices && menu(choices, against, named("against", "value")),
      test[1] === "number" && h("input.number", { type: "number", value: against, ...named("against", "number") }),
      remove && button("Remove", () => update(remove), { ariaLabel: `Remove ${name.toLowerCase()}` }),
    );
  }

  function draw() {
    const { clauses, when, otherwise } = state;
    const joint = (place) =>
      menu([["and", "and"], ["or", "or"]], state.joint, {
        ariaLabel: "How the conditions are joined",
        "data-focus": `joint/${place}`,
        onchange: ({ target }) => update(() => (state.joint = target.value)),
      });
    const add = (label, work) => button(label, () => update(work), { "data-focus": label.slice(0, 5) });
    fill(
      holder,
      when && row("When the previous card's", "When", when, () => (state.when = state.otherwise = undefined)),
      clauses.map((clause, place) =>
        row(place ? [joint(place), " its"] : "The card's", `Condition ${place + 1}`, clause, clauses.length > 1 && (() => clauses.splice(place, 1))),
      ),
      otherwise && row("Otherwise the card's", "Otherwise", otherwise, () => (state.otherwise = undefined)),
      h(
        "div.buttons",
        add("Add a condition", () => clauses.push({})),
        clauses.length > 0 && !when && add("Only after certain cards", () => (state.when = {})),
        when && !otherwise && add("Say what follows other cards", () => (state.otherwise = {})),
      ),
    );
  }

  // Menus that no longer say what the predicate does would mislead.
  if (state.clauses.length && predicateOf(state) !== rule.predicate()) state = { clauses: [], joint: "and" };
  draw();
  return holder;
}
