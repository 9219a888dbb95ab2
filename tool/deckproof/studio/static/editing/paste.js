// Makes a draft of each line of a pasted list.

import { ask, counted, h, labelled } from "./dom.js";
import { nameOf, SECTIONS, statedTraits } from "./sections.js";
import { newDraft, say, store, touch } from "./store.js";
import { rowsOf } from "./table.js";
import { asFlag, asNumber } from "./values.js";

const items = (text = "") => text.split(/[,;，、]/).map((item) => item.trim()).filter(Boolean);

function word(line) {
  const [first, ...rest] = line.split(line.includes("\t") ? "\t" : /:\s/);
  const clues = rest.flatMap(items);
  return { word: first.trim(), clues: clues.length ? clues : undefined };
}

// A value that is missing or wrong stays so, for its finding to point at.
function character(line) {
  const [name, ...cells] = line.split(line.includes("\t") ? "\t" : ",").map((cell) => cell.trim());
  if (!cells.length) return { ...SECTIONS.characters.blank(), name };
  const readers = { flag: (text) => asFlag(text) ?? text, number: asNumber, set: items, choice: String };
  const values = statedTraits().map(({ id, type }, place) => [id, cells[place] || type === "set" ? readers[type](cells[place]) : undefined]);
  const spare = cells.slice(values.length).some(Boolean);
  return spare ? null : { name, ...Object.fromEntries(values) };
}

export async function pasteList(section) {
  const isWords = section === "words";
  const order = ["name", ...statedTraits().map(({ label }) => label)].join(", ");
  const help = isWords
    ? "One word on each line. Clues may follow a colon, as in `Dragon: fire, wings`. Columns copied from a spreadsheet work too."
    : `One character on each line: its name alone, or \`${order}\`. Columns copied from a spreadsheet work too.`;
  const box = h("textarea.pasted", { rows: 10, dir: "auto" });
  if (!(await ask(`Paste a list of ${section}`, labelled("Your list", box, help), "Add them"))) return;
  let lines = box.value.split("\n").filter((line) => line.trim());
  if (isWords && lines.length === 1 && !/:\s|\t/.test(lines[0])) lines = items(lines[0]);
  const known = new Set(rowsOf(section).map(({ entry, draft }) => nameOf({ section, ...(draft ?? entry) }).toLowerCase()));
  const [repeated, unread] = [[], []];
  let added = 0;
  for (const line of lines.map((each) => each.replace(/^\s*([-*•]|\d+[.)])\s+/, ""))) {
    const value = isWords ? word(line) : character(line);
    const name = value?.[SECTIONS[section].main];
    if (!name) unread.push(line);
    else if (known.has(name.toLowerCase())) repeated.push(name);
    else {
      known.add(name.toLowerCase());
      touch(newDraft(section, null, value));
      added += 1;
    }
  }
  const left = [
    repeated.length && `Already in the deck: ${repeated.join(", ")}.`,
    unread.length && `Left out, with no name or too many values: ${unread.join("; ")}.`,
  ].filter(Boolean);
  say(`Added ${counted(added, SECTIONS[section].noun)}. Look them over, then save.`, left.length ? "warning" : "sound", left.join(" "));
  store.dispatchEvent(new Event("loaded"));
}
