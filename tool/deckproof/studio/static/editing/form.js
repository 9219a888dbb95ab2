// The frame round every form: its card, its findings, and the buttons that save it.

import { draftCard } from "./card.js";
import { button, fill, h, note, paced, prose, takeDrops } from "./dom.js";
import { post } from "./requests.js";
import { changedOnDisk, remove, save } from "./saving.js";
import { go, nameOf, SECTIONS } from "./sections.js";
import { change, discard, isKept, isUnsaved, store } from "./store.js";
import { asList } from "./values.js";

const CHECKING_MS = 450;

// A finding goes to the field whose path is the longest start of its own.
function fieldFor(root, path) {
  const fields = [...root.querySelectorAll("[data-path]")].filter((it) => it.checkVisibility());
  const length = (field) => {
    const own = JSON.parse(field.dataset.path);
    return own.every((step, place) => String(step) === String(path[place])) ? own.length : 0;
  };
  return fields.filter(length).sort((one, other) => length(other) - length(one))[0];
}

// `signal` ends the form's listeners. A section's `form` is given what this calls `frame`.
export function entryForm(draft, signal) {
  const section = SECTIONS[draft.section];
  const [heading, banner, body, loose, state] = ["h2", "div", "div.stack", "div.loose", "p.help"].map((tag) => h(tag));
  const side = h("div.side");
  const listeners = [];
  const frame = {
    draft,
    side: h("div.beside"),
    view: { kind: section.kind ?? (store.deck.cast.length ? "characters" : "words"), sample: "" },
    onChange: (listener) => listeners.push(listener),
    redraw() {
      listeners.length = 0;
      fill(body, section.form(frame));
      check();
    },
  };
  const card = section.hasCard ? draftCard(draft, () => frame.view, (...drawn) => frame.onDrawn?.(...drawn)) : null;
  frame.card = card;
  const isBlank = () => draft.id === null && !isUnsaved(draft);

  const check = paced(async (isOutdated) => {
    if (isBlank() || signal.aborted) return;
    const answer = await post("check", { drafts: [draft] }).catch((error) => ({ error }));
    if (isOutdated() || signal.aborted) return;
    showFindings(answer);
    form.ariaBusy = null;
  }, CHECKING_MS);

  function showFindings({ error, findings = {}, elsewhere = [], more, changed = {}, followers = [] }) {
    for (const notes of body.querySelectorAll(".notes")) fill(notes);
    for (const control of body.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
    const rest = error ? [note(error)] : [];
    for (const finding of Object.values(findings).flat()) {
      const field = fieldFor(body, finding.path);
      const made = note(finding, finding.severity === "warning" && section.hasAllow && accept(finding));
      const control = field?.querySelector(":scope > label")?.control;
      if (field) field.querySelector(":scope > .notes").append(made);
      else rest.push(made);
      if (control && finding.severity === "error") control.ariaInvalid = "true";
    }
    const copied = followers.length && `\`${followers.join("`, `")}\` will change too, by copying this`;
    fill(
      loose,
      rest,
      copied ? note({ severity: "warning", message: copied }) : null,
      elsewhere.length ? [h("h3", "What this would do to the rest of the deck"), elsewhere.map((it) => note(it))] : null,
      more ? h("p.help", `and ${more} more`) : null,
    );
    const [clash] = isUnsaved(draft) ? Object.values(changed) : [];
    fill(banner, clash && changedOnDisk(draft, clash, frame.redraw));
  }

  function accept({ code }) {
    return button("Accept this warning", () => change(draft, ["allow"], [...asList(draft.value.allow), code]));
  }

  function showState() {
    const unsaved = isUnsaved(draft);
    heading.textContent = nameOf(draft) || `New ${section.noun}`;
    saveButton.ariaDisabled = String(!unsaved);
    discardButton.hidden = !unsaved;
    state.textContent = !unsaved ? "" : isKept(draft) ? "Not saved yet. The draft is kept." : "Not saved yet.";
  }

  async function submit(event) {
    event.preventDefault();
    if (!isUnsaved(draft) || saveButton.ariaDisabled === "true") return;
    saveButton.ariaDisabled = "true";
    const stay = ([id]) => signal.aborted || go({ section: draft.section, id }, { isReplacing: true });
    await save([draft], stay);
    showState();
  }

  function throwAway() {
    discard(draft);
    go({ section: draft.section, ...(draft.id === null ? {} : { id: draft.id }) }, { isReplacing: true });
  }

  async function deleteIt() {
    if (await remove(draft, nameOf(draft))) go({ section: draft.section }, { isReplacing: true });
  }

  const saveButton = h("button.primary", { "aria-keyshortcuts": "Control+S", "data-focus": "save" }, "Save");
  const discardButton = button("Discard", throwAway);
  const canDelete = draft.id !== null && !section.isWhole;
  const actions = h(
    "div.actions",
    saveButton,
    discardButton,
    state,
    canDelete && button("Delete…", deleteIt, { className: "danger" }),
  );
  const form = h("form.entry", { onsubmit: submit, noValidate: true }, heading, side, h("div.main", banner, body, loose), actions);
  Object.assign(heading, { dir: "auto", tabIndex: -1 });
  form.dataset.section = draft.section;
  banner.role = "alert";
  loose.ariaLive = "polite";
  fill(side, card, frame.side);

  const listen = (target, name, listener) => target.addEventListener(name, listener, { signal });
  listen(store, "drafted", ({ detail }) => {
    if (detail !== draft) return;
    form.ariaBusy = "true";
    showState();
    card?.redraw();
    check();
    for (const listener of listeners) listener();
  });
  // The card is shown in the language that is being typed.
  listen(body, "focusin", ({ target: { lang } }) => {
    if (!lang || lang === (frame.view.language ?? store.deck.shownLanguage)) return;
    frame.view.language = lang;
    card?.redraw();
  });
  listen(store, "kept", showState);
  listen(store, "clashed", check);
  listen(document, "redrawn", () => [card?.redraw(), check()]);
  listen(document, "keydown", (event) => {
    if (event.key === "s" && (event.ctrlKey || event.metaKey) && form.checkVisibility()) submit(event);
  });
  takeDrops(form, (file) => (frame.takeFile ? frame.takeFile(file) : form.dispatchEvent(new CustomEvent("stray", { bubbles: true, detail: file }))));
  frame.redraw();
  showState();
  return form;
}

// A card from a spreadsheet is changed there, so this only says where.
export function sheetEntry(entry, section) {
  const rows = Object.entries(entry.cells).filter(([key, cell]) => key && cell);
  const sheet = entry.sheet ? `the sheet \`${entry.sheet}\` of ` : "";
  const message = `this comes from ${sheet}\`${entry.file}\`, at cell ${entry.cells[""]}`;
  const hint = "change it in your spreadsheet program; this page follows each save, and never rewrites that file";
  const tile = document.querySelector(`[data-region="${section}"] [data-card="${CSS.escape(entry.id)}"] .card-face`);
  return h(
    "div.entry",
    h("h2", { dir: "auto", tabIndex: -1 }, nameOf({ section, ...entry })),
    h("div.side", tile && h("div.face", tile.cloneNode(true))),
    h(
      "div.main",
      note({ severity: "plain", message, hint }),
      h(
        "table.cells",
        rows.map(([key, cell]) =>
          h("tr", h("th", prose(key)), h("td", { dir: "auto" }, [entry.value[key]].flat().join(", ")), h("td", `cell ${cell}`)),
        ),
      ),
    ),
  );
}
