// Controls that show one value of a draft, and change it.

import { button, filePicker, h, labelled, menu, newId, tick } from "./dom.js";
import { upload } from "./requests.js";
import { change, complain, store } from "./store.js";
import { asFlag, asList, asNumber, inLanguage, isMapping, languageName, shown, valueAt, withLanguage } from "./values.js";

export const PICTURES = ".svg,.png,.jpg,.jpeg,.webp";

// A `slot` is one value: where its findings go, and how to read and write it.
export function slot(draft, ...path) {
  return {
    path,
    focus: [draft.id ?? draft.key, ...path].join("/"),
    get: () => valueAt(draft.value, path),
    set: (value) => change(draft, path, value),
  };
}

export function translated(whole, language) {
  const own = store.deck.language;
  return {
    path: [...whole.path, language],
    focus: `${whole.focus}/${language}`,
    get: () => inLanguage(whole.get(), language, own),
    set: (value) => whole.set(withLanguage(whole.get(), language, own, value)),
  };
}

export function textBox(at, { isTall, ...options } = {}) {
  const value = shown(at.get());
  const oninput = ({ target }) => at.set(target.value || undefined);
  const common = { value, oninput, dir: "auto", autocomplete: "off", "data-focus": at.focus, ...options };
  if (isTall || value.includes("\n")) return h("textarea", { rows: 1, ...common });
  return h("input", { type: "text", ...common });
}

export function numberBox(at, options) {
  const oninput = ({ target }) => at.set(asNumber(target.value));
  return textBox(at, { oninput, inputMode: "decimal", className: "number", ...options });
}

// Items are a line each, or have commas between them where none holds a comma.
export function listBox(at, { isTall, ...options } = {}) {
  const items = asList(at.get()).map(String);
  const isLines = isTall || items.some((item) => item.includes(","));
  const oninput = ({ target }) => {
    const typed = target.value.split(isLines ? "\n" : /[,，、]/).map((item) => item.trim());
    at.set(typed.some(Boolean) ? typed.filter(Boolean) : undefined);
  };
  return textBox(at, { isTall: isLines, value: items.join(isLines ? "\n" : ", "), oninput, ...options });
}

export function choiceBox(at, choices, options) {
  const typed = shown(at.get());
  const value = choices.find(([each]) => each.toLowerCase() === typed.toLowerCase())?.[0] ?? typed;
  const onchange = ({ target }) => at.set(target.value || undefined);
  return menu(choices, value, { onchange, "data-focus": at.focus, ...options });
}

// With a `usual` value, that one is left out of the file.
export function flagBox(at, label, usual, options) {
  const onchange = ({ target }) => at.set(target.checked === usual ? undefined : target.checked);
  return tick(label, { checked: asFlag(at.get()) ?? usual, indeterminate: (asFlag(at.get()) ?? usual) === undefined, onchange, "data-focus": at.focus, ...options });
}

export function traitBox(at, trait, options = {}) {
  if (trait.type === "number") return numberBox(at, options);
  if (trait.type === "flag") return flagBox(at, "", undefined, options);
  if (trait.type === "choice") return choiceBox(at, trait.values.map((it) => [it, it]), options);
  return tickBoxes(at, trait.values, { ...options, none: [] });
}

// A list of some of the `values`. It is `none` when it is empty.
export function tickBoxes(at, values, { none, ...options } = {}) {
  const held = () => [at.get() || []].flat();
  const boxes = values.map((value) => {
    const isIt = (each) => String(each).toLowerCase() === value.toLowerCase();
    const onchange = ({ target }) => {
      const items = target.checked ? [...held(), value] : held().filter((it) => !isIt(it));
      at.set(items.length ? items : none);
    };
    return tick(value, { checked: held().some(isIt), onchange, "data-focus": `${at.focus}/${value}` });
  });
  return h("div.ticks", { role: "group", ...options }, boxes);
}

// Findings about the slot's value are shown inside what this gives.
export function field(label, at, control, help) {
  const whole = control.matches("input, select, textarea") ? labelled(label, control, help) : group(label, control, help);
  whole.dataset.path = JSON.stringify(at.path);
  return whole;
}

export function group(label, controls, help) {
  return h("fieldset.field", label && h("legend", label), controls, help && h("p.help", help), h("div.notes", { id: newId() }));
}

export function flagField(label, at, usual, help) {
  return field("", at, flagBox(at, label, usual), help);
}

// The deck's own language, those that the text has, and the one being translated into.
function languagesOf(at) {
  const given = isMapping(at.get()) ? Object.keys(at.get()) : [];
  return [...new Set([store.deck.language, ...given, store.translating])].filter(Boolean);
}

export function textField(label, at, { help, box = textBox, after, ...options } = {}) {
  const [first, ...others] = languagesOf(at).map((language, place) => {
    const own = translated(at, language);
    const control = box(own, { lang: language, ...options, ...(place && { placeholder: undefined }) });
    const made = place ? field(`${label} in ${languageName(language)}`, own, control) : field(label, at, control, help);
    if (after) made.lastChild.before(after(language));
    return made;
  });
  return others.length ? h("div.translated", first, others) : first;
}

export function colourField(label, at) {
  const oninput = ({ target }) => {
    at.set(target.value);
    clear.hidden = false;
    input.classList.remove("unset");
  };
  const value = shown(at.get()).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  const input = h("input", { type: "color", id: newId(), oninput, className: value ? "" : "unset" });
  input.value = /^#[0-9a-f]{6}$/i.test(value) ? value : "#ffffff";
  const onclick = () => {
    at.set(undefined);
    clear.hidden = true;
    input.classList.add("unset");
    input.focus();
  };
  const clear = button("Clear", onclick, { hidden: !value, ariaLabel: `Clear ${label}` });
  const whole = field(label, at, input);
  const row = h("div.row");
  input.replaceWith(row);
  row.append(input, clear);
  return whole;
}

export function pictureField(label, at, help, more = []) {
  const files = [["", "None"], ...more, ...store.deck.pictures.map((name) => [name, name])];
  const chooser = choiceBox(at, files);
  const whole = field(label, at, chooser, help);
  async function take(file) {
    const name = await upload("upload", file, { kind: "picture" }).catch(complain);
    if (!name) return;
    if (!store.deck.pictures.includes(name)) store.deck.pictures.push(name);
    chooser.append(h("option", { value: name }, name));
    chooser.value = name;
    at.set(name);
  }
  const row = h("div.row");
  chooser.replaceWith(row);
  row.append(chooser, ...filePicker("Choose a file…", PICTURES, take, whole));
  return Object.assign(whole, { take });
}
