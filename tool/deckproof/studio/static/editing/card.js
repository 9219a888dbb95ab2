// The card of the draft in hand, drawn by the server from what has been typed.

import { fill, h, paced } from "./dom.js";
import { post } from "./requests.js";

const DRAWING_MS = 30;
let sheet = new CSSStyleSheet();
let drawings = 0;

// A character's card, copied from the bench.
export function faceOf(id) {
  const face = document.querySelector(`#hand [data-card="${CSS.escape(id)}"] .card-face`);
  return h("span.face", { ariaHidden: "true" }, face?.cloneNode(true));
}

// The fonts hold only this card's letters, so they get names that no other card uses.
async function withFonts({ css, faces, parts }) {
  const prefix = `draft${++drawings}`;
  const fresh = new CSSStyleSheet();
  fresh.replaceSync(css.replaceAll("font-family:f", `font-family:${prefix}`));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, fresh];
  const keys = [...css.matchAll(/font-family:f(\w+)/g)].map(([, key]) => key);
  await Promise.allSettled(keys.map((key) => document.fonts.load(`9px ${prefix}${key}`)));
  document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  sheet = fresh;
  const renamed = (markup) => markup.replaceAll('font-family="f', `font-family="${prefix}`);
  return { faces: faces.map(renamed), parts: renamed(parts) };
}

// `view()` gives the `kind` and `sample` of card, and its `side`. The server has escaped all text.
export function draftCard(draft, view, onDrawn) {
  const holder = h("div.draft-card", { role: "group", ariaLabel: "The card", ariaBusy: "true" });
  const redraw = paced(async () => {
    const { kind, sample, language, side = 0 } = view();
    const card = await post("card", { draft, kind, sample, language }).catch(() => ({}));
    holder.classList.toggle("stale", !card.faces);
    holder.ariaBusy = null;
    if (!card.faces && !holder.children.length) fill(holder, h("p.blank", "The card shows here."));
    if (!card.faces || !holder.isConnected) return;
    const { faces, parts } = await withFonts(card);
    const definitions = `<svg class="card-parts" width="0" height="0"><defs>${parts}</defs></svg>`;
    const face = h("div.face", { innerHTML: faces[side] ?? faces[0] });
    const old = document.activeElement;
    const hadFocus = holder.contains(old);
    fill(holder, h("div", { innerHTML: definitions, ariaHidden: "true" }), face);
    onDrawn?.(face.firstElementChild, card.guides, hadFocus);
  }, DRAWING_MS);
  redraw();
  return Object.assign(holder, { redraw });
}
