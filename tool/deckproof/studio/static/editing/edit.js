// The Edit view: a tab for each section, and its table or the form that the address names.

import { afterClick, ask, button, counted, fill, h, labelled, menu, note, paced, refill, takeDrops } from "./dom.js";
import { entryForm, sheetEntry } from "./form.js";
import { pasteList } from "./paste.js";
import { save, undo } from "./saving.js";
import { address, go, SECTIONS } from "./sections.js";
import { SPREADSHEETS, spreadsheetList } from "./spreadsheet.js";
import { change, complain, discard, draftOf, isUnsaved, load, newDraft, say, store } from "./store.js";
import { entryList, entryTable } from "./table.js";
import { isMapping, isSame, languageName, LANGUAGES } from "./values.js";

const view = document.querySelector("#edit");
const [tabs, tools, notices, body] = [h("nav.tabs", { ariaLabel: "Parts of the deck" }), h("div.buttons"), h("div"), h("div")];
const list = h("nav.list", { ariaLabel: "Entries" });
let place = new URLSearchParams();
let opened = {};
let ending = new AbortController();
let filter = "";
let droppedFile;
let drawnFrom;
let drawnAddress;

// A spreadsheet's rule that has only its sentence. A new rule with the same id adds to its row.
function unexplained() {
  return store.deck.unexplained.find(({ id }) => id === place.get("id"));
}

function section() {
  const named = place.get("section");
  if (Object.hasOwn(SECTIONS, named)) return named;
  if (unexplained()) return "rules";
  const holds = (name) => store.deck.sections[name].some(({ id }) => !place.get("id") || id === place.get("id"));
  return ["words", "characters", "traits", "rules"].find(holds) ?? "words";
}

// What the table or the form is drawn from, beside the draft in hand.
function sources() {
  const { sections, traits, fields, cast, unreadable, severities } = store.deck;
  const drafts = store.drafts.map(({ key }) => key);
  const rows = opened.draft ? null : [sections[section()], severities, drafts, store.deck.unexplained];
  return JSON.stringify([traits, fields, cast.length, unreadable, rows]);
}

function showTabs() {
  const links = Object.entries(SECTIONS).map(([name, { label }]) => {
    const hasDrafts = store.drafts.some((draft) => draft.section === name);
    const link = { href: address({ section: name }), ariaCurrent: name === section() ? "page" : null, "data-focus": name };
    return h("a", link, label, hasDrafts && h("span.dot", h("span.unseen", " (not saved)")));
  });
  refill(tabs, links);
  const step = (label, what, forwards) =>
    button(label, () => what && undo(forwards), {
      ariaDisabled: String(!what),
      title: what ? `${label} ${what.replaceAll("`", "")}` : "",
      "data-focus": label,
    });
  refill(tools, step("Undo", store.deck.undo, false), step("Redo", store.deck.redo, true));
  const drafts = () => store.drafts.filter((draft) => draft.section === section());
  const discardAll = async () => {
    if (!(await ask(`Discard ${counted(drafts().length, "change")}?`, h("p", "This cannot be undone."), "Discard"))) return;
    drafts().forEach(discard);
    show();
  };
  if (opened.bar) {
    refill(
      opened.bar,
      drafts().length > 0 && [
        button(`Save ${counted(drafts().length, "change")}`, () => save(drafts()), { className: "primary", "data-focus": "save" }),
        button("Discard…", discardAll),
      ],
    );
  }
  if (list.isConnected) refill(list, entryList(section(), (row) => row.draft === opened.draft || row.entry?.id === place.get("id")));
}

function translationMenu() {
  const known = store.deck.languages.map((tag) => [tag, languageName(tag)]);
  const all = new Map([["", "No other language"], ...known, ...LANGUAGES]);
  all.delete(store.deck.language);
  const onchange = ({ target }) => {
    store.translating = target.value;
    show(opened.draft);
  };
  return labelled("Translate into", menu([...all], store.translating, { onchange, "data-focus": "translating" }));
}

function unexplainedRules() {
  const links = store.deck.unexplained.map(({ id, text }) => h("li", h("a", { href: address({ section: "rules", id }), dir: "auto" }, text)));
  return links.length > 0 && note({ message: "deckproof cannot tell what these rules of your spreadsheet mean, so open each one and say" }, h("ul", links));
}

function tableView(name) {
  const { noun, about, label } = SECTIONS[name];
  const hasRows = store.deck.sections[name].length || store.drafts.some((draft) => draft.section === name);
  const table = hasRows && entryTable(name, () => filter, ending.signal);
  const oninput = ({ target }) => [(filter = target.value), table.redraw()];
  opened = { table: table || null, bar: h("div.actions") };
  return [
    h(
      "div.tools",
      !store.deck.isOneSpreadsheet && [
        h("a.button.primary", { href: address({ section: name, draft: "" }), "data-focus": "add" }, `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`),
        ["words", "characters"].includes(name) && button("Paste a list…", () => pasteList(name), { "data-focus": "paste" }),
      ],
      table && h("input", { type: "search", value: filter, oninput, placeholder: "Find", ariaLabel: `Find among the ${label.toLowerCase()}`, "data-focus": "find" }),
      table && SECTIONS[name].main && translationMenu(),
    ),
    name === "rules" && unexplainedRules(),
    table || h("p.nothing", `There are no ${label.toLowerCase()} yet. ${about}`),
    opened.bar,
  ];
}

function formView(name, entry, kept) {
  const row = name === "rules" && !entry ? unexplained() : undefined;
  const draft =
    kept ??
    store.drafts.find(({ key }) => key === place.get("draft")) ??
    (row && (store.drafts.find((it) => it.section === name && it.value.id === row.id) ?? newDraft(name, null, row, { isNamed: true }))) ??
    (entry ? draftOf(name, { ...entry, value: entry.value ?? {} }) : newDraft(name, null, SECTIONS[name].blank()));
  // The bench hands over the predicate that was tried there.
  if (place.has("predicate") && !isMapping(draft.value.predicate)) change(draft, ["predicate"], place.get("predicate"));
  place.delete("predicate");
  opened = { draft, entry };
  const form = entry?.cells ? sheetEntry(entry, name) : entryForm(draft, ending.signal);
  const hasList = !SECTIONS[name].isWhole;
  const back = hasList && h("a", { href: address({ section: name }) }, `← All ${name}`);
  return [h("div.tools", back, translationMenu()), h("div.split", hasList && list, form)];
}

function show(kept) {
  ending.abort();
  ending = new AbortController();
  const name = section();
  const savedId = store.savedAs.get(place.get("draft"));
  if (savedId !== undefined) place = new URLSearchParams({ section: name, id: savedId });
  const id = SECTIONS[name].isWhole ? "" : place.get("id");
  const entry = store.deck.sections[name].find((each) => each.id === id);
  opened = {};
  let shown;
  if (name === "sheets") shown = spreadsheetList(droppedFile);
  else if (entry || place.has("draft") || place.has("predicate") || (name === "rules" && unexplained())) shown = formView(name, entry, kept);
  else shown = tableView(name);
  droppedFile = null;
  drawnFrom = sources();
  const hint = "mend it in a text editor; until then nothing can be saved, but drafts are kept";
  fill(notices, store.deck.unreadable.map((file) => note({ message: `\`${file}\` cannot be read`, hint })));
  fill(body, shown);
  showTabs();
}

async function openAddress() {
  if (!store.deck && location.hash.startsWith("#edit")) await load();
  const [name, query] = location.hash.split("?");
  if (name !== "#edit") return;
  drawnAddress = location.hash;
  const [old, oldSection] = [String(place), section()];
  if (query !== undefined) place = new URLSearchParams(query);
  if (section() !== oldSection) filter = "";
  show();
  if (old === String(place) || document.activeElement.dataset.focus === "save") return;
  scrollTo(0, 0);
  const current = list.querySelector("[aria-current]");
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (!document.activeElement.closest("nav")) {
    body.querySelector(opened.draft?.id === null ? ".stack :is(input, textarea)" : "h2")?.focus();
  }
}

// A form stays as it is while it is being typed in, unless its entry or its draft was replaced.
store.addEventListener("loaded", async () => {
  await afterClick();
  if (view.hidden || (section() === "sheets" && body.querySelector(".survey"))) return;
  const { draft, entry } = opened;
  const now = entry && store.deck.sections[section()].find(({ id }) => id === entry.id);
  const isReplaced = store.drafts.some((other) => other !== draft && (other.key === draft?.key || (entry && other.id === entry.id && other.section === draft.section)));
  const isCurrent = draft && (isUnsaved(draft) || (!isReplaced && (!entry || isSame(now?.value, draft.base))));
  const isDrawn = draft ? isCurrent : opened.table?.hasEveryDraft();
  if (isDrawn && drawnFrom === sources()) showTabs();
  else show(draft && isUnsaved(draft) ? draft : undefined);
});

// The address names a new draft from its first letter on, so that a reload comes back to it.
const showState = paced(() => {
  const { draft } = opened;
  if (draft?.id === null && isUnsaved(draft)) place.set("draft", draft.key);
  // A link that was just followed has changed the address, and is yet to be announced.
  if (location.hash === drawnAddress) {
    history.replaceState(null, "", address(place));
    drawnAddress = location.hash;
  }
  showTabs();
}, 50);
store.addEventListener("drafted", showState);
store.addEventListener("kept", showState);

function takeStray(file) {
  if (!SPREADSHEETS.split(",").some((ending) => file.name.toLowerCase().endsWith(ending))) {
    return say("drop a picture on a character's form, and a font on the settings", "warning");
  }
  droppedFile = file;
  go({ section: "sheets" });
}

takeDrops(document.body, takeStray);
view.addEventListener("stray", ({ detail }) => takeStray(detail));

document.querySelector("#zoom").addEventListener("enlarged", ({ target, detail: tile }) => {
  const [id] = JSON.parse(tile.dataset.entries ?? "[]");
  const href = address(id ? { section: tile.parentElement.dataset.region, id } : { section: "templates" });
  target.querySelector(".edit").href = href;
});

// Outside a text box, the usual keys undo a save.
document.addEventListener("keydown", (event) => {
  const isUndo = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey);
  if (isUndo && !view.hidden && !event.target.matches("input, textarea") && !store.drafts.length) undo(event.shiftKey);
});

view.append(h("div.top", tabs, tools), notices, body);
document.addEventListener("redrawn", () => store.deck && load().catch(complain));
addEventListener("hashchange", () => openAddress().catch(complain));
openAddress().catch(complain);
