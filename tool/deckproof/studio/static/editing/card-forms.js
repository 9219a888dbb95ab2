// The forms of words, characters, fields and editions.

import { choiceBox, field, flagField, group, listBox, pictureField, slot, textBox, textField, tickBoxes, traitBox } from "./controls.js";
import { fill, h, labelled, paced, prose } from "./dom.js";
import { post } from "./requests.js";
import { statedTraits } from "./sections.js";
import { changeExtra, store } from "./store.js";
import { asList, inLanguage, isMapping, LANGUAGES, shown, slug } from "./values.js";

const JUDGING_MS = 150;
const TONES = { allowed: "sound", doubtful: "warning", forbidden: "error" };

// What every kind of card may have.
export function commonFields(draft) {
  const allow = slot(draft, "allow");
  const usual = (name) => store.deck.sections.fields.find(({ id }) => id === name)?.value?.default;
  return [
    store.deck.fields.map((name) =>
      textField(prose(name).join(""), slot(draft, name), { isTall: true, placeholder: shown(usual(name), store.deck.language) }),
    ),
    asList(allow.get()).length > 0 && field("Warnings that you accept", allow, tickBoxes(allow, allow.get())),
  ];
}

// The key of a new trait, field or edition.
export function nameField(draft, help, gap = "_", onNamed = () => {}) {
  if (draft.id !== null) return null;
  const oninput = ({ target }) => {
    changeExtra(draft, { typed: target.value, name: slug(target.value, gap).replace(/^(?=\d)/, gap === "_" ? "n" : "") });
    onNamed(target.value.trim());
  };
  const value = draft.extra.typed ?? draft.extra.name ?? "";
  return labelled("Name", h("input", { type: "text", value, oninput, required: true, dir: "auto", "data-focus": "name" }), help);
}

function referee(frame, language) {
  const { draft } = frame;
  const own = store.deck.language;
  const rulings = h("ul.rulings", { ariaLive: "polite", ariaLabel: "The referee's verdicts" });
  const judge = paced(async () => {
    const { word, clues, family, translations } = draft.value;
    const lists = (mapping) => Object.entries(isMapping(mapping) ? mapping : {}).filter(([, it]) => it);
    const others = [...lists(word).filter(([tag]) => tag !== language), ...lists(translations)];
    const forbidden = {};
    for (const [tag, texts] of others) (forbidden[tag] ??= []).push(...[texts].flat());
    const answer = await post("clues", {
      language,
      word: shown(inLanguage(word, language, own) ?? word, own),
      clues: asList(inLanguage(clues, language, own)),
      family: asList(inLanguage(family, language, own)),
      translations: forbidden,
    }).catch(() => []);
    const lines = answer.map(({ clue, verdict, explanations }) =>
      h("li", h("b", { dir: "auto" }, clue), " ", h(`span.tag.${TONES[verdict]}`, verdict), " ", prose(explanations.join("; "))),
    );
    fill(rulings, lines);
  }, JUDGING_MS);
  frame.onChange(judge);
  judge();
  return rulings;
}

export function wordForm(frame) {
  const { draft } = frame;
  const clues = slot(draft, "clues");
  const help = "Clues are not printed. Put commas between them, and the referee says whether each is fair.";
  return [
    textField("Word", slot(draft, "word")),
    textField("Clues", clues, { box: listBox, help, after: (language) => referee(frame, language) }),
    textField("Words of the same family", slot(draft, "family"), {
      box: listBox,
      help: "These may not be clues. Add any that the referee does not know.",
    }),
    commonFields(draft),
  ];
}

export function characterForm(frame) {
  const { draft } = frame;
  const traits = statedTraits().map((trait) => {
    const [at, label] = [slot(draft, trait.id), prose(trait.label).join("")];
    return trait.type === "flag" ? flagField(label, at) : field(label, at, traitBox(at, trait));
  });
  const picture = pictureField("Picture", slot(draft, "art"), "You can also drop a picture on this form.");
  frame.takeFile = picture.take;
  const isFlag = (it) => it.querySelector(":scope > .check");
  return [
    textField("Name", slot(draft, "name")),
    h("div.columns", traits.filter((it) => !isFlag(it))),
    h("div.ticks", traits.filter(isFlag)),
    picture,
    commonFields(draft),
  ];
}

export function fieldForm({ draft }) {
  return [
    nameField(draft, "Each card's form then has a box for it. To print it, add it to a card under Design."),
    textField("Text for cards that give none", slot(draft, "default")),
  ];
}

export function editionForm({ draft }) {
  const [language, expands, title] = ["language", "expands", "title"].map((key) => slot(draft, key));
  const others = store.deck.sections.editions.filter(({ id }) => id !== draft.id).map(({ id }) => [id, id]);
  const filters = store.deck.fields.map((name) => {
    const at = slot(draft, "only", name);
    const asItems = { ...at, get: () => [at.get() ?? []].flat() };
    return field(`Only cards whose ${name} is one of`, at, listBox(asItems));
  });
  return [
    nameField(draft, "Its files go into a folder of this name.", "-"),
    isMapping(title.get()) ? textField("Title", title) : field("Title", title, textBox(title, { placeholder: "The deck's own" })),
    field("Language", language, choiceBox(language, [["", "The deck's own"], ...LANGUAGES])),
    filters.length ? filters : group("Cards", h("p", "It has every card. To choose some, first add a field such as “pack”.")),
    field("It adds to", expands, choiceBox(expands, [["", "No other edition"], ...others])),
  ];
}
