// The form of a trait: its type, its values, and how each value shows on a card.

import { nameField } from "./card-forms.js";
import { choiceBox, colourField, field, flagField, group, numberBox, pictureField, slot, textBox, textField } from "./controls.js";
import { button, h } from "./dom.js";
import { change, changeExtra, store } from "./store.js";
import { asFlag, asList, isMapping, shown } from "./values.js";

export const TYPES = [
  ["choice", "One of some values"],
  ["flag", "Yes or no"],
  ["number", "A whole number"],
  ["set", "Any of some values, or none"],
];
const MOST_NUMBERS = 20;

// A value's art may be just its layer's file, and its key may be spelt in any case.
function artSlot(draft, value, key) {
  const isIt = (each) => (typeof value() === "boolean" ? asFlag(each) === value() : each.toLowerCase() === String(value()).toLowerCase());
  const name = () => Object.keys(draft.value.art ?? {}).find(isIt) ?? String(value());
  const all = () => {
    const art = draft.value.art?.[name()];
    return isMapping(art) ? art : { layer: art ?? undefined };
  };
  return {
    ...slot(draft, "art", name(), key),
    get: () => all()[key],
    set(given) {
      const art = { ...all(), [key]: given };
      change(draft, ["art", name()], Object.values(art).some((it) => it !== undefined) ? art : undefined);
    },
  };
}

function looks(frame, value, summary) {
  const at = (key) => artSlot(frame.draft, value, key);
  const details = h("details.looks", h("summary", summary));
  details.ontoggle = () => {
    if (!details.open) return;
    const has = (card) => [card.value?.[frame.draft.id]].flat().some((it) => String(asFlag(value()) === value() ? asFlag(it) : it) === String(value()));
    frame.view.sample = store.deck.sections.characters.find(has)?.id ?? "";
    frame.card.redraw();
    if (details.children.length > 1) return;
    details.append(
      h(
        "div.stack",
        textField("Printed as", at("label")),
        colourField("Colour", at("tint")),
        pictureField("Icon", at("icon")),
        pictureField("Layer of the portrait", at("layer")),
      ),
    );
  };
  return details;
}

// Each row remembers the value that it began as, so that characters can follow a new name.
function valueRows(frame) {
  const { draft } = frame;
  const began = asList(draft.base?.values);
  const was = draft.extra.was ?? asList(draft.value.values).map((it) => (began.includes(it) ? it : null));
  const rows = asList(draft.value.values).map((value, place) => ({ value, was: was[place] }));
  if (!rows.length) rows.push({ value: "", was: null });

  function write() {
    const kept = rows.filter(({ value }) => value);
    const renamed = kept.filter((row) => row.was && row.was !== row.value).map((row) => [row.was, row.value]);
    changeExtra(draft, { was: kept.map((row) => row.was), renamed: Object.fromEntries(renamed) });
    change(draft, ["values"], kept.map(({ value }) => value));
  }

  // Art is held by its row while the name is typed, since a half-typed name may be another's.
  function rename(row, value) {
    const art = { ...draft.value.art };
    const isShared = (name) => rows.some((other) => other !== row && other.value === name);
    if (row.value && !isShared(row.value)) [row.art, art[row.value]] = [art[row.value], undefined];
    if (value && !isShared(value)) art[value] = row.art;
    row.value = value;
    change(draft, ["art"], Object.values(art).some(Boolean) ? art : undefined);
    write();
  }

  function rowOf(row) {
    const oninput = ({ target }) => rename(row, target.value.trim());
    const input = h("input", { type: "text", value: row.value, oninput, dir: "auto", ariaLabel: `Value ${rows.indexOf(row) + 1}` });
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      add();
    };
    const remove = () => {
      rename(row, "");
      rows.splice(rows.indexOf(row), 1);
      item.remove();
      adding.focus();
    };
    const item = h("li", h("div.row", input, button("Remove", remove)), looks(frame, () => row.value, "How it looks"));
    return item;
  }

  function add() {
    rows.push({ value: "", was: null });
    list.appendChild(rowOf(rows.at(-1))).querySelector("input").focus();
  }

  const list = h("ol.values", rows.map(rowOf));
  const adding = button("Add a value", add);
  return field("Values", slot(draft, "values"), h("div", list, adding), "When you rename a value, the characters that have it follow.");
}

function numberFields(frame) {
  const [min, max] = ["min", "max"].map((key) => slot(frame.draft, key));
  const [low, size] = [Number(min.get()), max.get() - min.get() + 1];
  const numbers = Array.from({ length: size <= MOST_NUMBERS ? size : 0 }, (_, place) => low + place);
  return [
    h("div.columns", field("Lowest", min, numberBox(min)), field("Highest", max, numberBox(max))),
    numbers.length > 0 && group("Each number", numbers.map((number) => looks(frame, () => number, `How ${number} looks`))),
  ];
}

export function traitForm(frame) {
  const { draft } = frame;
  const [type, label, formula] = ["type", "label", "from"].map((key) => slot(draft, key));
  const kind = shown(type.get()).toLowerCase();
  const onchange = ({ target }) => {
    const values = ["choice", "set"].includes(target.value) ? draft.value.values : undefined;
    change(draft, [], { type: target.value, label: draft.value.label, values });
    frame.redraw();
  };
  const labelIfNeeded = (typed) => label.set(typed.toLowerCase() === draft.extra.name.replaceAll("_", " ") ? undefined : typed || undefined);
  const isNew = draft.id === null;
  const fills = store.deck.cast.length && "Every character starts with its first value. Change them in the table of characters.";
  return [
    nameField(draft, "Such as colour, legs or hat.", "_", labelIfNeeded),
    field("Type", type, choiceBox(type, TYPES, { onchange, disabled: !isNew }), (isNew && fills) || undefined),
    !isNew && textField("Printed as", label, { placeholder: draft.id.replaceAll("_", " ") }),
    ["choice", "set"].includes(kind) && valueRows(frame),
    kind === "number" && numberFields(frame),
    kind === "flag" && group("Each answer", [looks(frame, () => true, "How yes looks"), looks(frame, () => false, "How no looks")]),
    flagField("Keep it off the cards", slot(draft, "hidden"), false, "No rule may then be about it."),
    (isNew || formula.get()) &&
      h("details", { open: Boolean(formula.get()) }, h("summary", "Work it out from other traits"), field("Formula", formula, textBox(formula, { className: "code", placeholder: "card.legs > 4" }))),
  ];
}
