// Saving, deleting and undoing, with the questions that they may need to ask.

import { ask, button, counted, h, note, prose } from "./dom.js";
import { post } from "./requests.js";
import { complain, discard, inTurn, keepNow, say, store, takeDeck, touch } from "./store.js";
import { shown, valueAt, withValue } from "./values.js";

const MOST_LISTED = 12;

function list(lines) {
  const more = lines.length > MOST_LISTED && h("li", `and ${lines.length - MOST_LISTED} more`);
  return h("ul.plain", lines.slice(0, MOST_LISTED).map((line) => h("li", prose(line))), more);
}

// `beforeDrawing` gets the saved entries' ids before the page is redrawn.
// Each change is answered with the deck, so the page never shows a half-saved state.
export async function save(drafts, beforeDrawing, anyway = false) {
  try {
    await keepNow();
    let sent;
    const answer = await inTurn(() => {
      sent = drafts.map((draft) => ({ ...draft }));
      return post("save", { drafts: sent, anyway });
    });
    if (answer.changed) {
      const names = drafts.filter(({ key }) => key in answer.changed).map(({ id }) => `\`${id || "this"}\``);
      store.dispatchEvent(new Event("clashed"));
      const hint = "both versions are kept: open it, and choose between them";
      return say(`nothing was saved, because ${names.join(", ")} changed on disk too`, "error", hint);
    }
    if (answer.errors) {
      const body = [list([...new Set(answer.errors)]), h("p", "Until you save, it is kept as a draft.")];
      const title = `This would leave the deck with ${counted(answer.errors.length, "error")}`;
      const options = { back: "Go on editing", isRisky: true };
      const insists = await ask(title, body, !answer.isFinal && "Save anyway", options);
      return insists ? save(drafts, beforeDrawing, true) : undefined;
    }
    drafts.forEach((draft, place) => {
      // What was typed while the save was under way is a draft of the saved entry.
      const isNewer = draft.value !== sent[place].value;
      Object.assign(draft, { id: answer.ids[place], base: answer.values[place], extra: {} });
      store.savedAs.set(draft.key, draft.id);
      if (isNewer) touch(draft);
      else discard(draft);
    });
    say(answer.wasMerged ? "Saved, together with a change that was made on disk." : "Saved.");
    takeDeck(answer.deck, () => beforeDrawing?.(answer.ids));
  } catch (error) {
    complain(error);
  }
}

export async function remove(draft, name) {
  try {
    const entry = { section: draft.section, id: draft.id, base: draft.base };
    const uses = await post("uses", entry);
    const body = [uses.length ? list(uses) : h("p", "Nothing else uses it."), h("p", "You can undo this.")];
    if (!(await ask(`Delete ${name}?`, body, "Delete"))) return false;
    const { deck } = await inTurn(() => post("delete", entry));
    discard(draft);
    say("Deleted.");
    takeDeck(deck);
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

export async function undo(forwards) {
  try {
    const { label, deck } = await inTurn(() => post("undo", { forwards }));
    say(`${forwards ? "Redid" : "Undid"} ${label}.`);
    takeDeck(deck);
  } catch (error) {
    complain(error);
  }
}

// What to show while an entry has changed under its draft. `redraw` follows each choice.
export function changedOnDisk(draft, { isGone, base, mine, theirs, clashes }, redraw) {
  const choose = (changes) => () => {
    touch(Object.assign(draft, changes));
    redraw();
  };
  if (isGone) {
    const extra = { ...draft.extra, name: draft.id };
    const message = "this has been deleted or renamed on disk, or in another tab";
    const keep = button("Keep mine as a new one", choose({ id: null, base: null, extra }));
    return note({ severity: "warning", message }, keep);
  }
  const message = "this has changed on disk, or in another tab, since you began";
  if (!clashes.length) return note({ severity: "warning", message, hint: "saving keeps both changes" });
  const text = (value, path) => h("td", { dir: "auto" }, shown(valueAt(value, path)) || "nothing");
  const rows = clashes.map((path) => h("tr", h("th", path.join(" ")), text(mine, path), text(theirs, path)));
  const latest = (value) => clashes.reduce((all, path) => withValue(all, path, valueAt(value, path)), mine);
  return note(
    { severity: "warning", message },
    h("table.clashes", h("tr", h("td"), h("th", "Yours"), h("th", "On disk")), rows),
    h(
      "div.buttons",
      button("Keep mine", choose({ base, value: latest(mine) })),
      button("Take the one on disk", choose({ base, value: latest(theirs) })),
    ),
  );
}
