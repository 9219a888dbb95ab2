// The deck's cards as elements, and their values in words.

import { data, deck, listed, say } from "./data.mjs";
import { drawn, h } from "./dom.mjs";

const fronts = Object.fromEntries(
  Object.entries(data.faces).map(([kind, faces]) => [kind, new Map(faces.fronts)]),
);

const card = (markup, label) =>
  h("span.card", { role: "img", "aria-label": label }, markup && drawn(markup));

export const back = (kind) => card(data.faces[kind].back, say("web-face-down"));
export const ruleCard = (id) => card(fronts.rules.get(id), deck.rules.get(id).text);

export const characterCard = (id) =>
  card(fronts.characters.get(id), listed([nameOf(id), ...printedOn(id)]));

export function wordCard(word) {
  const { id } = [...deck.words.values()].find((entry) => entry.word === word);
  return card(fronts.words.get(id), word);
}

export const clueCard = (number) =>
  number === "wild"
    ? card(fronts.clues.get("wild-1"), say("wild"))
    : card(fronts.clues.get(`clue-${number}-1`), `${say("clue")} ${number}`);

export const nameOf = (id) => deck.characters.get(id).name;

export const printedOn = (id) => valuesOf(id, data.printedTraits);

/** A character's values for these traits, each in a few words. */
export const valuesOf = (id, traits) =>
  traits.map((key) =>
    key === "name" ? nameOf(id) : worded(key, [deck.characters.get(id).traits[key]]),
  );

// Labels that `no` cannot stand before: `no hat`, but `can fly: no`.
const QUESTION = /^(can|is|has|wears|likes) |\?$/i;

/** One trait and some values that it may have: `colour red or blue`, `no hat`. */
export function worded(key, values) {
  const { label: trait, labels = {} } = deck.traits.get(key);
  const isLabelled = (value) => !Array.isArray(value) && Object.hasOwn(labels, value);
  function word(value) {
    if (Array.isArray(value)) return value.length ? listed(value.map(word), "and") : say("none");
    if (isLabelled(value)) return labels[value];
    return typeof value === "boolean" ? say(value ? "yes" : "no") : String(value);
  }
  const answer = listed(values.map(word), "or");
  // A label such as `2 stars` or `bare-headed` names its trait already.
  if (values.every((value) => typeof value !== "string" && isLabelled(value))) return answer;
  if (typeof values[0] !== "boolean") return say("trait-is", { trait, values: answer });
  if (QUESTION.test(trait)) return say("answer", { trait: trait.replace(/ *\?$/, ""), answer });
  return values[0] ? trait : say("without", { trait });
}
