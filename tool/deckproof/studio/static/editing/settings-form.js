// The form of the deck's settings.

import { choiceBox, colourField, field, flagField, group, numberBox, slot, textBox, textField, tickBoxes } from "./controls.js";
import { button, filePicker, h, labelled, menu, newId, prose } from "./dom.js";
import { upload } from "./requests.js";
import { complain, store } from "./store.js";
import { asList, isMapping, LANGUAGES } from "./values.js";

const FONTS = ".ttf,.otf,.ttc,.woff,.woff2";
const SIZES = ["poker", "bridge", "mini", "tarot"];
const THRESHOLDS = [
  ["too_tight", "A rule is too tight below this share", 0.15],
  ["too_loose", "A rule is too loose above this share", 0.85],
  ["stall", "Share of games that may stall", 0.25],
  ["scarce_starter", "Share of deals that may lack a starter", 0.01],
  ["dead_end", "Longest line searched for dead ends", 5],
];

function fonts(frame) {
  const at = slot(frame.draft, "fonts");
  const set = (list) => {
    at.set(list.length ? list : undefined);
    frame.redraw();
  };
  frame.takeFile = async (file) => {
    const name = await upload("upload", file, { kind: "font" }).catch(complain);
    if (name) set([...asList(at.get()).filter((font) => font !== name), name]);
  };
  const rows = asList(at.get()).map((font, place) => {
    const name = isMapping(font) ? Object.values(font).join(", ") : font;
    const remove = () => set(at.get().toSpliced(place, 1));
    return h("li.row", h("code", name), button("Remove", remove, { ariaLabel: `Remove ${name}` }));
  });
  const help = "You can also drop a font on this form. Letters that it lacks come from the built-in one.";
  return field("Fonts", at, h("div", h("ul.values", rows), filePicker("Add a font…", FONTS, frame.takeFile)), help);
}

// The card beside the form is of the kind that the designer picks.
function sampleMenu(frame) {
  const kinds = [["characters", "A character"], ["rules", "A rule"], ["words", "A word"]];
  const held = kinds.filter(([kind]) => store.deck.sections[kind].length);
  const onchange = ({ target }) => {
    frame.view.kind = target.value;
    frame.card.redraw();
  };
  return held.length > 1 ? labelled("Show", menu(held, frame.view.kind, { onchange })) : "";
}

export function settingsForm(frame) {
  const at = (...path) => slot(frame.draft, ...path);
  const sizes = h("datalist", { id: newId() }, SIZES.map((value) => h("option", { value })));
  const size = textBox(at("card_size"), { placeholder: "poker" });
  size.setAttribute("list", sizes.id);
  const [usual, ...others] = store.deck.themes;
  const themes = [["", usual], ...others.map((name) => [name, name])].map(([value, name]) => [value, prose(name).join("")]);
  const theme = { ...at("theme"), get: () => (at("theme").get() === usual ? "" : at("theme").get()) };
  const words = { ...at("words_per_card"), set: (text) => at("words_per_card").set(text && Number(text)) };
  const codes = [...new Set([...asList(at("allow").get()), ...store.deck.warnings])];
  const phrases = Object.keys(at("phrases").get() ?? {});
  frame.side.replaceChildren(sampleMenu(frame));
  return [
    textField("Title", at("title")),
    h(
      "div.columns",
      field("Language of the cards", at("language"), choiceBox(at("language"), [["", "Not given (English)"], ...LANGUAGES])),
      field("Theme", theme, choiceBox(theme, themes)),
      field("Card size", at("card_size"), size, `${SIZES.join(", ")}, or such as 63x88mm`),
      field("Words on a word card", words, choiceBox(words, [["", "One"], ["2", "Two"]])),
    ),
    sizes,
    group(
      "Colours",
      h(
        "div.columns",
        colourField("Characters", at("colours", "characters")),
        colourField("Rules", at("colours", "rules")),
        colourField("Clues", at("colours", "clues")),
      ),
    ),
    fonts(frame),
    codes.length > 0 && field("Warnings that you accept everywhere", at("allow"), tickBoxes(at("allow"), codes)),
    flagField("Allow **bold**, *italic* and icons such as {hat} in texts", at("markup"), false),
    phrases.length > 0 && h("details", h("summary", "Your wording of the fixed phrases"), h("div.stack", phrases.map((key) => textField(key, at("phrases", key), { isTall: true })))),
    h(
      "details",
      h("summary", "When the checks warn"),
      h(
        "div.stack",
        THRESHOLDS.map(([key, label, placeholder]) => field(label, at("thresholds", key), numberBox(at("thresholds", key), { placeholder }))),
      ),
    ),
  ];
}
