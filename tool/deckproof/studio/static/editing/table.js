// A section's entries as a table whose cells can be typed in, or as a list beside a form.

import { choiceBox, listBox, slot, textBox, traitBox, translated } from "./controls.js";
import { button, fill, h, note, paced, prose } from "./dom.js";
import { post } from "./requests.js";
import { LEVELS } from "./rule-form.js";
import { address, nameOf, SECTIONS, statedTraits } from "./sections.js";
import { draftOf, isUnsaved, store } from "./store.js";
import { TYPES } from "./trait-form.js";
import { isMapping, languageName, shown } from "./values.js";

const PAGE = 100;
const CHECKING_MS = 600;

// New drafts come first, where they are seen. A second tab's draft of an entry has its own row.
export function rowsOf(section, filter = "") {
  const saved = store.deck.sections[section].map((entry) => ({
    entry,
    draft: entry.cells || typeof entry.value !== "object" ? null : draftOf(section, entry),
  }));
  const used = new Set(saved.map(({ draft }) => draft));
  const fresh = store.drafts.filter((draft) => draft.section === section && !used.has(draft));
  const wanted = filter.trim().toLowerCase();
  return [...fresh.map((draft) => ({ draft })), ...saved].filter(
    ({ entry, draft }) => !wanted || `${entry?.id} ${shown(Object.values((draft ?? entry).value ?? {}))}`.toLowerCase().includes(wanted),
  );
}

export function linkTo(section, { entry, draft }) {
  return address(entry ? { section, id: entry.id } : { section, draft: draft.key });
}

export function tags(section, { entry, draft }) {
  const found = store.deck.severities.filter(([kind, id]) => id === entry?.id && [section, ""].includes(kind));
  const row = entry && !entry.cells && store.deck.sections[section].find(({ id, cells }) => cells && id === entry.id);
  const worst = ["error", "warning"].find((severity) => found.some((it) => it[2] === severity));
  return [
    draft && isUnsaved(draft) && h("span.tag.unsaved", draft.id === null ? "new" : "changed"),
    worst && h(`span.tag.${worst}`, worst),
    entry?.cells && h("span.tag.plain", { title: `${entry.file} ${entry.sheet}` }, `cell ${entry.cells[""]}`),
    row && h("span.tag.plain", `adds to cell ${row.cells[""]}`),
  ];
}

function texts(label, key, box = textBox, options = {}) {
  const own = store.deck.language;
  return [...new Set([own, store.translating])].filter(Boolean).map((language) => ({
    key,
    label: language === own ? label : `${label} in ${languageName(language)}`,
    control: (draft, named) => box(translated(slot(draft, key), language), { lang: language, ...options, ...named }),
  }));
}

function columnsOf(section) {
  const fields = store.deck.fields.flatMap((name) => texts(prose(name).join(""), name));
  const said = (label, key, text) => ({ key, label, text });
  const name = said("Name", "", (_, row) => nameOf({ section, ...(row.draft ?? row.entry) }));
  const traitColumn = (trait) => ({
    key: trait.id,
    label: prose(trait.label).join(""),
    isNarrow: trait.type !== "set",
    control: (draft, named) => traitBox(slot(draft, trait.id), trait, named),
  });
  const level = { key: "level", label: "Level", isNarrow: true, control: (draft, named) => choiceBox(slot(draft, "level"), LEVELS, named) };
  return {
    words: () => [...texts("Word", "word"), ...texts("Clues", "clues", listBox), ...fields],
    characters: () => [...texts("Name", "name"), ...statedTraits().map(traitColumn), ...fields],
    rules: () => [...texts("Sentence", "text", textBox, { isTall: true }), level, ...fields],
    traits: () => [name, said("Type", "type", (type) => new Map(TYPES).get(type)), said("Values", "values")],
    fields: () => [name, said("Text for cards that give none", "default")],
    editions: () => [name, said("Language", "language", (tag) => tag && languageName(tag)), said("Only", "only"), said("Adds to", "expands")],
  }[section]();
}

export function entryTable(section, filter, signal) {
  const [body, more] = [h("tbody"), h("div.more")];
  const columns = columnsOf(section);
  const drawn = new Map();
  let most = PAGE;

  function rowOf(row) {
    const { entry, draft } = row;
    const name = nameOf({ section, ...(draft ?? entry) }) || `the new ${SECTIONS[section].noun}`;
    const cells = columns.map(({ key, label, control, text, isNarrow }) => {
      const value = (draft ?? entry).value?.[key];
      const held = control && isMapping(draft?.value) ? control(draft, { ariaLabel: `${label} of ${name}` }) : (text?.(value, row) ?? shown(value, store.deck.language));
      return h("td", { "data-key": key, "data-label": label, className: isNarrow ? "narrow" : "" }, held);
    });
    const state = h("span", tags(section, row));
    const open = h("a.button", { href: linkTo(section, row), ariaLabel: `Open ${name}` }, "Open");
    const line = h("tr", cells, h("td.end", state, open));
    const notes = h("td", { colSpan: columns.length + 1 });
    if (draft) drawn.set(draft, { row, line, state, notes });
    return [line, h("tr.row-notes", notes)];
  }

  function redraw() {
    const rows = rowsOf(section, filter());
    drawn.clear();
    fill(body, rows.slice(0, most).map(rowOf));
    const showMore = () => [(most += PAGE), redraw()];
    fill(more, rows.length > most && button(`Show more (${rows.length - most} left)`, showMore), !rows.length && h("p.nothing", "Nothing matches."));
    check();
  }

  const check = paced(async (isOutdated) => {
    const drafts = store.drafts.filter((draft) => draft.section === section);
    const answer = drafts.length ? await post("check", { drafts }).catch(() => ({})) : {};
    if (isOutdated() || signal.aborted) return;
    for (const [draft, { line, notes }] of drawn) {
      const findings = answer.findings?.[draft.key] ?? [];
      const message = "this has changed on disk too; open it to see both";
      fill(notes, findings.map((it) => note(it)), answer.changed?.[draft.key] && note({ severity: "warning", message }));
      for (const cell of line.querySelectorAll("[data-key]")) {
        const isWrong = findings.some(({ path, severity }) => path[0] === cell.dataset.key && severity === "error");
        cell.querySelector("input, select, textarea")?.setAttribute("aria-invalid", isWrong);
      }
    }
    fill(elsewhere, answer.elsewhere?.map((it) => note(it)));
  }, CHECKING_MS);

  store.addEventListener(
    "drafted",
    ({ detail }) => {
      const { row, state } = drawn.get(detail) ?? {};
      if (row) fill(state, tags(section, row));
      check();
    },
    { signal },
  );

  // Enter moves down a column, as in a spreadsheet.
  body.addEventListener("keydown", (event) => {
    const cell = event.target.closest("td[data-key]");
    if (event.key !== "Enter" || !cell || event.isComposing || !event.target.matches("input")) return;
    const next = body.rows[cell.parentElement.sectionRowIndex + (event.shiftKey ? -2 : 2)];
    next?.cells[cell.cellIndex].querySelector("input, select, textarea")?.focus();
  });

  const hasEveryDraft = () => store.drafts.every((it) => it.section !== section || drawn.has(it));
  redraw();
  const elsewhere = h("div.loose", { ariaLive: "polite" });
  const headings = h("tr", columns.map(({ label }) => h("th", { scope: "col" }, label)), h("th", h("span.unseen", "More")));
  const table = h("table.entries", { ariaLabel: SECTIONS[section].label }, h("thead", headings), body);
  return Object.assign(h("div", elsewhere, h("div.scrolls", table), more), { redraw, hasEveryDraft });
}

export function entryList(section, isOpen) {
  const items = rowsOf(section).map((row) => {
    const name = nameOf({ section, ...(row.draft ?? row.entry) }) || `New ${SECTIONS[section].noun}`;
    const link = { href: linkTo(section, row), ariaCurrent: isOpen(row) ? "true" : null, "data-focus": `list/${row.entry?.id ?? row.draft.key}` };
    return h("li", h("a", link, h("span", { dir: "auto" }, name), tags(section, row)));
  });
  return h("ul", { "data-grid": "" }, items);
}
