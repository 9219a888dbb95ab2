// The form of the cards' design: one face at a time, its elements, and the one that is chosen.

import { choiceBox, colourField, field, flagField, group, numberBox, pictureField, slot, textBox, textField, tickBoxes } from "./controls.js";
import { addBoxes } from "./design-boxes.js";
import { button, fill, h, labelled, menu } from "./dom.js";
import { post } from "./requests.js";
import { change, complain, store } from "./store.js";
import { asList, isMapping, shown, valueAt } from "./values.js";

const POINTS_PER_MM = 72 / 25.4;
const KINDS = ["text", "picture", "part", "group", "row", "column", "split", "ring", "first", "pattern", "shape", "style"];
const PARTS = { character: ["portrait", "traits", "marks"], rule: ["example", "starters", "level"] };
const GROUND = { shape: "rect", box: "bleed", fill: "paper" };
// Boxes are shares of the card here, and become millimetres in the deck.
const SIMPLE = {
  character: [
    { text: "{name}", box: [0.1, 0.07, 0.8, 0.11], size: 20, bold: true },
    { part: "portrait", box: [0.1, 0.2, 0.8, 0.43] },
    { part: "traits", box: [0.1, 0.66, 0.8, 0.27] },
  ],
  rule: [
    { text: "{text}", box: [0.1, 0.08, 0.8, 0.36], size: 15, bold: true },
    { part: "example", box: [0.1, 0.47, 0.8, 0.32] },
    { part: "starters", box: [0.1, 0.81, 0.8, 0.12] },
  ],
  word: [{ text: "{word}", box: [0.1, 0.08, 0.8, 0.22], size: 26, bold: true }],
  back: [{ text: "{title}", box: [0.1, 0.35, 0.8, 0.3], size: 20, bold: true }],
};
let face;

function faces() {
  const kinds = ["character", "rule", "word"].filter((kind) => store.deck.sections[`${kind}s`].length);
  if (kinds.includes("word")) kinds.push("clue");
  const name = (kind) => kind[0].toUpperCase() + kind.slice(1);
  return kinds.flatMap((kind) => [[kind, `${name(kind)} card, front`], [`${kind}-back`, `${name(kind)} card, back`]]);
}

function nameOf(element) {
  const kind = KINDS.find((key) => element?.[key] !== undefined) ?? "element";
  return Array.isArray(element?.[kind]) && kind !== "style" ? kind : `${kind} ${shown(element?.[kind], store.deck.language)}`;
}

function elementFields(draft, path) {
  const at = (...keys) => slot(draft, ...path, ...keys);
  const element = valueAt(draft.value, path);
  if (!isMapping(element)) return null;
  const lengths = (key, labels) => h("div.lengths", labels.map((label, place) => field(label, at(key, place), numberBox(at(key, place)))));
  const blanks = ["name", "word", "text", "title", ...store.deck.traits.map(({ id }) => id), ...store.deck.fields];
  const choices = (...names) => [["", "Usual"], ...names.map((name) => [name, name])];
  return [
    "text" in element && [
      textField("Text", at("text"), { isTall: true, help: `A name in braces is filled in from the card: ${blanks.map((it) => `{${it}}`).join(" ")}` }),
      h(
        "div.columns",
        field("Size, in points", at("size"), numberBox(at("size"))),
        field("Align", at("align"), choiceBox(at("align"), choices("left", "centre", "right"))),
        colourField("Colour", at("colour")),
      ),
      h("div.ticks", flagField("Bold", at("bold"), false), flagField("Italic", at("italic"), false)),
    ],
    "picture" in element && [
      pictureField("Picture", at("picture"), undefined, face === "character" ? [["{art}", "Each character's own"]] : []),
      field("Fit", at("fit"), choiceBox(at("fit"), choices("contain", "cover", "stretch"))),
      face === "character" && field("It shows these traits", at("shows"), tickBoxes(at("shows"), store.deck.traits.map(({ id }) => id))),
    ],
    "shape" in element && field("Shape", at("shape"), choiceBox(at("shape"), choices("rect", "ellipse", "star", "heart", "hexagon", "shield").slice(1))),
    colourField("Fill", at("fill")),
    Array.isArray(element.box) && field("Its box, in mm", at("box"), lengths("box", ["Left", "Top", "Width", "Height"])),
    Array.isArray(element.shift) && field("Moved by, in mm", at("shift"), lengths("shift", ["Right", "Down"])),
    face === "character" && field("Only on cards where", at("when"), textBox(at("when"), { className: "code", placeholder: "card.legs > 4" })),
  ];
}

export function designForm(frame) {
  const { draft } = frame;
  if (!faces().length) return h("p", "Add some cards first. Their design can then be changed here.");
  if (!faces().some(([name]) => name === face)) [[face]] = faces();
  const [kind, back] = face.split("-");
  const own = () => valueAt(draft.value, [face]);
  const chosenFields = h("div.stack");
  const set = (elements, place) => {
    change(draft, [face], elements);
    frame.chosen = place === undefined ? null : [face, place];
    frame.redraw();
  };
  const design = {
    side: back ? 1 : 0,
    get chosen() {
      return frame.chosen;
    },
    nameOf: (path) => nameOf(valueAt(draft.value, path)),
    choose(path) {
      frame.chosen = path;
      fill(chosenFields, path && [h("h3", design.nameOf(path)), elementFields(draft, path)]);
      for (const item of list.querySelectorAll(".pick")) item.ariaPressed = String(item.dataset.place === String(path?.[1]) && path[0] === face);
      frame.markBoxes?.();
    },
  };
  frame.view = { ...frame.view, kind: `${kind}s`, side: design.side };
  frame.onDrawn = (drawn, guides, hadFocus) => {
    frame.size = guides.trim.slice(2).map((points) => points / POINTS_PER_MM);
    frame.markBoxes = addBoxes(drawn, guides, draft, design, hadFocus);
  };
  frame.card.redraw();

  const inMillimetres = (element) => ({ ...element, box: element.box.map((share, place) => Math.round(share * (frame.size ?? [63.5, 88.9])[place % 2])) });
  const copyTheme = async () => {
    const { elements, styles } = await post("design", { face });
    change(draft, ["styles"], { ...styles, ...draft.value.styles });
    set(elements);
  };
  const simple = SIMPLE[back ?? kind];
  const elements = isMapping(own()) ? [] : asList(own());
  const items = elements.map((element, place) => {
    const swap = (other) => () => set(own().with(place, own()[other]).with(other, own()[place]), other);
    const name = nameOf(element);
    return h(
      "li.row",
      button(name, () => design.choose([face, place]), { className: "pick", "data-place": place }),
      place > 0 && button("Behind", swap(place - 1), { ariaLabel: `Send ${name} behind` }),
      place < elements.length - 1 && button("In front", swap(place + 1), { ariaLabel: `Bring ${name} in front` }),
      button("Remove", () => set(own().toSpliced(place, 1)), { ariaLabel: `Remove ${name}` }),
    );
  });
  const list = h("ol.values", items);
  const adding = (label, element) =>
    button(label, () => {
      const all = [own()].flat();
      set([...all, inMillimetres({ ...element, box: [0.2, 0.4, 0.6, 0.14] })], all.length);
    });
  design.choose(frame.chosen?.[0] === face || frame.chosen?.[0] === "styles" ? frame.chosen : null);

  const onchange = ({ target }) => [(face = target.value), (frame.chosen = null), frame.redraw()];
  const samples = (store.deck.sections[`${kind}s`] ?? []).map(({ id }) => [id, id]);
  const showSample = ({ target }) => [(frame.view.sample = target.value), frame.card.redraw()];
  const sample = samples.some(([id]) => id === frame.view.sample) ? frame.view.sample : samples[0]?.[0];
  fill(frame.side, own() && h("p.help", "Drag a box to move it, or its corner to resize it. The arrow keys move the chosen box, and with Shift they resize it."));
  return [
    h(
      "div.columns",
      labelled("Face", menu(faces(), face, { onchange, "data-focus": "face" })),
      samples.length > 1 && labelled("Shown on", menu(samples, sample, { onchange: showSample })),
    ),
    own()
      ? [
          field("Elements, from back to front", slot(draft, face), list),
          h(
            "div.row",
            adding("Add a text", { text: "Your text", size: 10 }),
            adding("Add a picture", { picture: store.deck.pictures[0] ?? "{art}" }),
            adding("Add a shape", { shape: "rect", fill: "accent" }),
            (back ? [] : (PARTS[kind] ?? [])).map((part) => adding(`Add the ${part}`, { part })),
            button("Go back to the theme", () => set(undefined), { className: "danger" }),
          ),
          chosenFields,
        ]
      : group(
          "This face has the theme's design",
          h(
            "div.buttons",
            simple && button("Start from a simple layout", () => set([GROUND, ...simple.map(inMillimetres)], 1), { className: "primary" }),
            button("Copy the theme's design", () => copyTheme().catch(complain)),
          ),
          "Themes are under Settings. To move things about, give the face a design of its own.",
        ),
  ];
}
