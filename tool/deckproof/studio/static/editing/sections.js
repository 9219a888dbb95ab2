// The parts of a deck that can be edited, and the address of each.

import { characterForm, editionForm, fieldForm, wordForm } from "./card-forms.js";
import { designForm } from "./design-form.js";
import { ruleForm } from "./rule-form.js";
import { settingsForm } from "./settings-form.js";
import { store } from "./store.js";
import { traitForm } from "./trait-form.js";
import { shown } from "./values.js";

const card = (kind) => ({ kind, hasCard: true, hasAllow: true });

function firstValue(trait) {
  return { flag: false, set: [], number: trait.min ?? 0, choice: trait.values?.[0] }[trait.type];
}

export function statedTraits() {
  return store.deck.traits.filter((trait) => !trait.from);
}

export const SECTIONS = {
  words: {
    ...card("words"),
    label: "Words",
    noun: "word",
    main: "word",
    about: "Words are the cards of To Me! Each player gives clues for one.",
    form: wordForm,
    blank: () => ({ word: undefined }),
  },
  characters: {
    ...card("characters"),
    label: "Characters",
    noun: "character",
    main: "name",
    about: "Characters are the cards of I Know…You Don't. They differ in traits, so add some traits first.",
    form: characterForm,
    blank: () => ({
      name: undefined,
      ...Object.fromEntries(statedTraits().map((trait) => [trait.id, firstValue(trait)])),
    }),
  },
  traits: {
    label: "Traits",
    noun: "trait",
    hasCard: true,
    kind: "characters",
    about: "A trait is something that characters differ in, such as a colour or a hat. Rules are about traits.",
    form: traitForm,
    blank: () => ({ type: "choice", label: undefined, values: undefined }),
  },
  rules: {
    ...card("rules"),
    label: "Rules",
    noun: "rule",
    main: "text",
    about: "A rule is the secret of I Know…You Don't: which character may be laid next.",
    form: ruleForm,
    blank: () => ({ id: undefined, text: undefined, predicate: undefined, level: undefined }),
  },
  fields: {
    label: "Fields",
    noun: "field",
    about: "A field is a text that cards carry and no rule reads, such as a motto or the name of a pack.",
    form: fieldForm,
    blank: () => ({}),
  },
  templates: {
    label: "Design",
    hasCard: true,
    isWhole: true,
    form: designForm,
  },
  editions: {
    label: "Editions",
    noun: "edition",
    about: "An edition is a part of the deck, or the deck in another language, that is printed by itself.",
    form: editionForm,
    blank: () => ({}),
  },
  sheets: { label: "Spreadsheets" },
  deck: { label: "Settings", isWhole: true, hasCard: true, hasAllow: true, form: settingsForm },
};

export function nameOf({ section, id, value, extra }) {
  const { main, isWhole, label } = SECTIONS[section];
  if (isWhole) return label;
  const name = id || extra?.name || "";
  return main ? shown(value?.[main], store.deck.language) || name : name.replaceAll("_", " ");
}

export function address(place) {
  return `#edit?${new URLSearchParams(place)}`;
}

export function go(place, { isReplacing } = {}) {
  history[isReplacing ? "replaceState" : "pushState"](null, "", address(place));
  dispatchEvent(new Event("hashchange"));
}
