// The deck as its files have it, and the drafts, which the server keeps for the next visit.

import { button, fill, h, note, paced } from "./dom.js";
import { get, post } from "./requests.js";
import { isSame, valueAt, withValue } from "./values.js";

const KEEPING_MS = 200;
const MESSAGE_MS = 6000;
const messages = document.body.appendChild(h("div", { id: "messages", role: "status" }));
const [unkept, dropped] = [new Set(), new Set()];
let fading;
let queue = Promise.resolve();

// It sends "loaded" when the files have been read, and "drafted" at each change to a draft.
// `savedAs` has the id that each saved draft got, for the addresses that still name the draft.
export const store = Object.assign(new EventTarget(), { deck: null, drafts: [], savedAs: new Map(), translating: "" });

export function say(message, severity = "sound", hint = "") {
  const close = button("Close", () => fill(messages));
  fill(messages, note({ severity, message, hint }, severity !== "sound" && close));
  clearTimeout(fading);
  if (severity === "sound") fading = setTimeout(() => fill(messages), MESSAGE_MS);
}

export function complain(error) {
  if (!("hint" in error)) throw error;
  say(error.message, "error", error.hint);
}

// Reading, keeping and saving take turns, so that an old answer never undoes a newer change.
export function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

export function takeDeck(deck, beforeDrawing) {
  const isOurs = (key) => [...unkept, ...dropped].some((draft) => draft.key === key);
  const own = new Map(store.drafts.map((draft) => [draft.key, draft]));
  const kept = deck.drafts.filter(({ key }) => !isOurs(key));
  const same = (draft) => (own.get(draft.key)?.stamp === draft.stamp ? own.get(draft.key) : draft);
  store.drafts = [...kept.map(same), ...unkept].sort((a, b) => a.key.localeCompare(b.key));
  store.deck = deck;
  beforeDrawing?.();
  store.dispatchEvent(new Event("loaded"));
}

export async function load() {
  takeDeck(await inTurn(() => get("deck")));
}

export function keepNow(options) {
  return inTurn(async () => {
    if (!unkept.size && !dropped.size) return;
    const [drafts, drop] = [[...unkept], [...dropped]];
    const sent = drafts.map((draft) => ({ ...draft }));
    const stamps = await post("drafts", { drafts: sent, drop }, options);
    drafts.forEach((draft, place) => {
      const [key, stamp] = stamps[place];
      if (key !== draft.key) say("another tab has changed this too, so both drafts are kept", "warning");
      Object.assign(draft, { key, stamp });
      if (draft.value === sent[place].value && draft.extra === sent[place].extra) unkept.delete(draft);
    });
    for (const draft of drop) dropped.delete(draft);
    store.dispatchEvent(new Event("kept"));
  });
}

const keepSoon = paced(() => keepNow().catch(complain), KEEPING_MS);

export function isKept(draft) {
  return !unkept.has(draft);
}

// It joins the store only once it is changed. Keys sort by age.
export function newDraft(section, entry, value = entry.value, extra = {}) {
  const key = `${String(Date.now())}-${String(newDraft.count++).padStart(5, "0")}-${Math.random().toString(36).slice(2, 8)}`;
  return { key, stamp: "", section, id: entry?.id ?? null, base: entry?.value ?? null, value, extra };
}
newDraft.count = 0;

export function draftOf(section, entry) {
  const isIts = (draft) => draft.section === section && draft.id === entry.id;
  return store.drafts.findLast(isIts) ?? newDraft(section, entry);
}

export function isUnsaved(draft) {
  return store.drafts.includes(draft);
}

// A value that is put back as it was takes its old spelling, so the file does not change there.
export function change(draft, path, value) {
  const old = valueAt(draft.base, path);
  draft.value = withValue(draft.value, path, old !== undefined && isSame(old, value) ? old : value);
  touch(draft);
}

export function changeExtra(draft, changes) {
  draft.extra = { ...draft.extra, ...changes };
  touch(draft);
}

export function touch(draft) {
  if (draft.id !== null && isSame(draft.base, draft.value)) return discard(draft);
  if (!isUnsaved(draft)) store.drafts.push(draft);
  messages.querySelector(".sound")?.remove();
  dropped.delete(draft);
  unkept.add(draft);
  announce(draft);
}

export function discard(draft) {
  if (isUnsaved(draft)) dropped.add(draft);
  store.drafts = store.drafts.filter((each) => each !== draft);
  unkept.delete(draft);
  announce(draft);
}

function announce(draft) {
  keepSoon();
  store.dispatchEvent(new CustomEvent("drafted", { detail: draft }));
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) keepNow().catch(complain);
  else if (store.deck) load().catch(complain);
});

// A request that is kept alive outlives the page.
addEventListener("pagehide", () => {
  if (!unkept.size && !dropped.size) return;
  post("drafts", { drafts: [...unkept], drop: [...dropped] }, { keepalive: true }).catch(() => {});
});
