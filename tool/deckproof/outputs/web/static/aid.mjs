// The Rule Keeper's aid, for a game with the printed cards.

import { loose } from "../../../engine/js/text.mjs";
import { board, scrollToEnd } from "./board.mjs";
import { characterCard, nameOf, ruleCard } from "./cards.mjs";
import { deck, say } from "./data.mjs";
import { announce, arrowKeys, button, h, icon, iconButton, show } from "./dom.mjs";
import { sound } from "./effects.mjs";
import { bar, go, sheet } from "./parts.mjs";
import { save, saved } from "./saving.mjs";

export function startAid(rule) {
  saved.aid = { rule, taps: [], marked: false };
  go("aid");
}

/** A box that hides the items whose text lacks what is typed. Enter taps the only one left. */
function finder(items, texts) {
  const keys = texts.map(loose);
  function filter(event) {
    const typed = loose(event.target.value);
    items.forEach((item, i) => (item.hidden = !keys[i].includes(typed)));
  }
  function enter(event) {
    if (event.key !== "Enter") return;
    // Or the same press would go on to the button that takes the focus.
    event.preventDefault();
    const left = items.filter((item) => !item.hidden && !item.disabled);
    const exact = left.filter((item) => keys[items.indexOf(item)] === loose(event.target.value));
    const found = exact.length ? exact : left;
    if (found.length === 1) found[0].click();
  }
  const label = say("web-find");
  return h("input", {
    type: "search",
    key: "find",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    oninput: filter,
    onkeydown: enter,
  });
}

export function showRules() {
  const rules = [...deck.rules.values()];
  const items = rules.map(({ id, text, level }, place) =>
    h(
      "button.rule-choice",
      { key: `rule-${place}`, "data-first": true, "aria-label": text, onclick: () => startAid(id) },
      ruleCard(id),
      h("span", null, level && h("small", null, say(level)), text),
    ),
  );
  show(
    "rules for-aid",
    bar("web-aid-help", h("h1", null, say("web-set-rule"))),
    h(
      ".tools",
      null,
      finder(
        items,
        rules.map(({ text, level }) => `${text} ${level ? say(level) : ""}`),
      ),
    ),
    h(".scrolling.rule-list", { onkeydown: arrowKeys }, items),
  );
}

export function showAid() {
  const record = saved.aid;
  const [line, refusals] = [[], []];
  const fits = (id) => deck.fits(record.rule, line, id);
  let last = null;
  for (const id of record.taps) {
    last = { name: nameOf(id), right: fits(id) };
    if (last.right) line.push(id);
    else refusals.push({ place: line.length, cards: [id], tradedIn: false });
  }
  function change(changes) {
    Object.assign(record, changes);
    save();
    showAid();
  }
  function tap(id) {
    sound(fits(id) ? "right" : "wrong");
    change({ taps: [...record.taps, id] });
  }
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  const ids = [...deck.characters.keys()].sort((a, b) => byName(nameOf(a), nameOf(b)));
  // The Rule Keeper has to find a starter, so until there is one the marks are on.
  const marked = record.marked || !line.length;
  const items = ids.map((id, place) =>
    h(
      "button.held",
      {
        key: `card-${place}`,
        disabled: line.includes(id),
        class: marked && !fits(id) && "unfit",
        "data-first": true,
        onclick: () => tap(id),
      },
      characterCard(id),
      marked &&
        !line.includes(id) &&
        fits(id) &&
        h("span.badge", { role: "img", "aria-label": say("web-fits") }, icon("tick")),
    ),
  );
  const verdict = last && `${last.name} · ${say(last.right ? "web-fits" : "web-refused")}`;
  const peek = () =>
    sheet(say("rule"), h(".enlarged", { style: "--count:1" }, ruleCard(record.rule)));
  announce(verdict ?? "");
  show(
    "table aid for-aid",
    bar("web-aid-help", button("peek", say("rule"), peek)),
    board(line, refusals, { rule: record.rule, fresh: Number(last?.right) }),
    h(
      "section.dock",
      null,
      last
        ? h(
            "p.stamp",
            { class: last.right ? "right" : "wrong" },
            icon(last.right ? "tick" : "cross"),
            verdict,
          )
        : h("p.stamp", null, say("web-tap-starter")),
      h(
        ".tools",
        null,
        iconButton("undo", say("web-undo"), () => change({ taps: record.taps.slice(0, -1) }), {
          disabled: !last,
        }),
        finder(items, ids.map(nameOf)),
        button("mark", say("web-mark"), () => change({ marked: !record.marked }), {
          "aria-pressed": marked,
          disabled: !line.length,
        }),
      ),
      h(".cast", { key: "cast", onkeydown: arrowKeys }, items),
    ),
  );
  scrollToEnd();
}
