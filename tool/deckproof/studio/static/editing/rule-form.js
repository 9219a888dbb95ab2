// The form of a rule: its sentence, the three ways to say what it means, and its figures.

import { commonFields } from "./card-forms.js";
import { choiceBox, field, slot, textBox, textField, translated } from "./controls.js";
import { button, fill, h, newId, paced, prose } from "./dom.js";
import { get, post } from "./requests.js";
import { exampleList, marking, questions } from "./rule-examples.js";
import { ruleMenus } from "./rule-menus.js";
import { changeExtra, isUnsaved, keepNow, store } from "./store.js";
import { shown, slug } from "./values.js";

export const LEVELS = [["", "None"], ["basic", "Basic"], ["medium", "Medium"], ["hard", "Hard"]];
const READING_MS = 300;
const ID_WORDS = 6;
const VERDICTS = {
  agrees: ["sound", "The sentence says the same"],
  differs: ["warning", "The sentence says something else"],
  unread: ["plain", "deckproof cannot read the sentence"],
};

function freeId(sentence, draft) {
  const taken = new Set([
    ...store.deck.sections.rules.map(({ id }) => id),
    ...store.drafts.filter((other) => other !== draft).map(({ value }) => value.id),
  ]);
  const stem = slug(sentence, "-").split("-").slice(0, ID_WORDS).join("-").slice(0, 50) || "rule";
  let [id, number] = [stem, 1];
  while (taken.has(id)) id = `${stem}-${++number}`;
  return id;
}

// Rules to pick one from. `take` is given the one that is picked.
export function ruleChoices(label, rules, isChosen, take) {
  const name = newId();
  const items = rules.map((rule) => {
    const radio = { type: "radio", name, checked: isChosen(rule), onchange: () => take(rule), "data-focus": rule.predicate };
    return h("label.check.reading", h("input", radio), h("span", rule.reading));
  });
  return h("fieldset", h("legend", label), items);
}

function fromSentence(frame, rule) {
  const holder = h("div", { ariaLive: "polite" });
  let read;
  const update = paced(async (isOutdated) => {
    const [sentence, predicate] = [rule.sentence(), rule.predicate()];
    if (read === `${sentence}\n${predicate}` || !holder.isConnected) return;
    const answer = sentence && (await post("readings", { sentence, predicate }).catch(() => null));
    const { readings: found = [], why = "" } = answer || {};
    if (isOutdated()) return;
    read = `${sentence}\n${predicate}`;
    // A meaning that came from the sentence must not outlive it, and only a sole one is taken unasked.
    const follows = !predicate || frame.draft.extra.fromSentence === predicate;
    const take = (reading) => {
      rule.setPredicate(reading?.predicate);
      changeExtra(frame.draft, { fromSentence: reading?.predicate });
    };
    if (follows && !found.some((it) => it.isChosen) && (predicate || found.length === 1)) take(found.length === 1 ? found[0] : null);
    const isChosen = (it) => it.isChosen || it.predicate === rule.predicate();
    const label = found.length > 1 ? "It can be read in more than one way. Which do you mean?" : "It is read like this:";
    const unread = sentence
      ? prose(`deckproof cannot read this sentence: ${why}. It can still go on the card. Say what it means from menus, or by marking cards.`)
      : "Type the sentence above, such as “Each card has more stars than the one before”.";
    fill(holder, found.length ? ruleChoices(label, found, isChosen, take) : h("p.help", unread));
  }, READING_MS);
  frame.onChange(update);
  update();
  return holder;
}

function asFormula(frame, rule) {
  const box = textBox(rule.formula, { isTall: true, className: "code", spellcheck: false, dir: "ltr" });
  const traits = h("ul.trait-list", [...document.querySelectorAll("[data-region=trait-list] li")].map((it) => it.cloneNode(true)));
  return [field("Predicate", slot(frame.draft, "predicate"), box, "`card` is the card being laid, `prev` the one before it, and `first` the starter."), traits];
}

const WAYS = {
  "From the sentence": fromSentence,
  "From menus": ruleMenus,
  "By marking cards": marking,
  "As a predicate": asFormula,
};

function meaning(frame, rule) {
  const [said, asked, figures] = [h("div", { ariaLive: "polite" }), h("div"), h("div.figures")];
  const update = paced(async (isOutdated) => {
    const [sentence, predicate] = [rule.sentence(), rule.predicate()];
    if (rule.shown === `${sentence}\n${predicate}` || !said.isConnected) return;
    const tried = { rule: frame.draft.id ?? "", predicate };
    const [found, bench] = await Promise.all([post("meaning", { sentence, predicate }), get("bench", tried)]).catch(() => [{}]);
    if (isOutdated()) return;
    rule.shown = `${sentence}\n${predicate}`;
    figures.innerHTML = bench?.html.figures ?? "";
    const play = async () => {
      const tab = open("", "_blank");
      await keepNow();
      const query = isUnsaved(frame.draft) ? { draft: frame.draft.key } : { rule: frame.draft.id };
      tab.location = new URL(`play?${new URLSearchParams(query)}`, location.href);
    };
    const trying = h("a.button", { href: `#bench?${new URLSearchParams(tried)}` }, "Try on the bench");
    fill(frame.side, figures, found.reading && h("div.buttons", trying, button("Play this rule", play)));
    const [tone, verdict] = VERDICTS[found.verdict] ?? [];
    const canWord = store.deck.shownLanguage.startsWith("en") && found.verdict !== "agrees";
    const use = () => [rule.text.set(found.reading), frame.redraw()];
    if (found.reading && canWord && rule.isWorded()) rule.word(found.reading);
    fill(
      said,
      found.reading &&
        h("div.meaning", h("h3", "Cards will be judged like this"), h("p", found.reading), h("div.row", sentence && h(`span.tag.${tone}`, verdict), canWord && button("Use this as the sentence", use))),
    );
    fill(asked, sentence && found.verdict === "unread" && questions(frame, found.plays));
  }, READING_MS);
  frame.onChange(update);
  update();
  return [said, asked];
}

export function ruleForm(frame) {
  const { draft } = frame;
  const own = store.deck.language;
  if (!store.deck.cast.length) {
    return h("p", "A rule is about characters, and the deck has none yet. Add some traits and characters first.");
  }
  const [text, predicate, id, level] = ["text", "predicate", "id", "level"].map((key) => slot(draft, key));
  const sentences = textField("Sentence on the card", text, { isTall: true });
  const inShown = (at) => (at.get()?.[store.deck.shownLanguage] ? store.deck.shownLanguage : own);
  const rule = {
    text: translated(text, inShown(text)),
    formula: translated(predicate, inShown(predicate)),
    sentence: () => shown(rule.text.get()).trim(),
    predicate: () => shown(rule.formula.get()).trim(),
    setPredicate: (value) => rule.formula.set(value),
    // A sentence that deckproof wrote follows the predicate until the designer changes it.
    isWorded: () => (rule.sentence() ? rule.sentence() === draft.extra.worded : frame.way !== "From the sentence"),
    word(reading) {
      changeExtra(draft, { worded: reading });
      rule.text.set(reading);
      sentences.querySelector("textarea").value = reading;
    },
  };
  const idBox = textBox(id);
  idBox.addEventListener("input", () => changeExtra(draft, { isNamed: true }));
  frame.onChange(() => {
    const free = draft.id === null && !draft.extra.isNamed && isUnsaved(draft) && freeId(rule.sentence(), draft);
    if (free && free !== id.get()) id.set((idBox.value = free));
  });
  frame.way ??= draft.extra.menus ? "From menus" : "From the sentence";
  const name = newId();
  const ways = Object.keys(WAYS).map((way) => {
    const onchange = () => [(frame.way = way), frame.redraw()];
    return h("label", h("input", { type: "radio", name, checked: way === frame.way, onchange, "data-focus": way }), way);
  });
  return [
    sentences,
    field("What it means", predicate, h("div.way", h("div.choices", ways), WAYS[frame.way](frame, rule))),
    meaning(frame, rule),
    exampleList(frame),
    h("div.columns", field("Level", level, choiceBox(level, LEVELS)), field("Short name", id, idBox, "It is not printed.")),
    commonFields(draft),
  ];
}
