// The line, the refused cards and the places that they tried for, and why they failed.

import { characterCard, nameOf, printedOn, valuesOf, worded } from "./cards.mjs";
import { box, deck, listed, say } from "./data.mjs";
import { arrowKeys, h, icon } from "./dom.mjs";
import { sheet } from "./parts.mjs";
import { reasonFor, refusedIn } from "./reasons.mjs";

const MOST_EARLIER = 8;

/** A refusal is `{place, cards, tradedIn}`. Given the `rule`, a tap on one explains it. */
export function board(line, refusals, { rule = null, fresh = 0, isOpen = true } = {}) {
  const numbered = (place, card) => h("li", null, h("span.place", null, place + 1), card);
  const laid = (id, place) => {
    const title = (card, i) => `${i + 1}. ${nameOf(card)}`;
    const onclick = () =>
      enlarge(say("web-line"), line, title)
        .querySelectorAll("figure")
        [place].scrollIntoView({ block: "center" });
    const attributes = {
      key: `line-${place}`,
      class: place >= line.length - fresh && "fresh",
      onclick,
    };
    return numbered(place, h("button.laid", attributes, characterCard(id)));
  };
  const places = line.length + Number(isOpen);
  const across = [1, 2, 3].map((rows) => `--across-${rows}:${Math.ceil(places / rows)}`);
  return h(
    "section.board",
    null,
    h(
      ".line",
      { key: "line", style: across.join(";") },
      h(
        "ol",
        { "aria-label": say("web-line"), onkeydown: arrowKeys },
        line.map(laid),
        isOpen && numbered(line.length, h("span.slot", { "aria-hidden": true }, "?")),
      ),
    ),
    isOpen &&
      h(
        ".tray",
        { key: "tray", role: "group", "aria-label": say("web-tray"), onkeydown: arrowKeys },
        refusals.length
          ? refusals.map((refusal, i) => refused(refusal, `refused-${i}`, line, rule))
          : h("p", null, say("web-tray")),
      ),
  );
}

/** Brings the newest cards into sight. */
export function scrollToEnd() {
  for (const it of document.querySelectorAll(".line, .tray")) {
    it.scrollTo((document.dir === "rtl" ? -1 : 1) * it.scrollWidth, it.scrollHeight);
  }
}

function refused(refusal, key, line, rule) {
  const { place, cards, tradedIn } = refusal;
  const several = tradedIn ? "web-none-fit" : "web-not-all-fit";
  const heading = say(cards.length > 1 ? several : "web-refused");
  const where = say("web-at-place", { name: listed(cards.map(nameOf)), number: place + 1 });
  const atPlace = (id, i) =>
    say("web-at-place", { name: nameOf(id), number: place + 1 + (tradedIn ? 0 : i) });
  const open = () =>
    rule ? sheet(heading, explanations(rule, line, [refusal])) : enlarge(heading, cards, atPlace);
  return h(
    "button.refused",
    { key, "aria-label": `${heading} ${where}`, onclick: open },
    h(
      "span.tag",
      null,
      h("span.place", null, place + 1),
      icon("cross"),
      cards.length > 1 && h("span", null, say(tradedIn ? "web-none" : "web-not-all")),
    ),
    h("span.cards", null, cards.map(characterCard)),
  );
}

/** Shows cards large, and their values in words, since a phone makes small print of them. */
export function enlarge(heading, ids, title = nameOf) {
  const figure = (id, place) => {
    const caption = h(
      "figcaption",
      null,
      h("b", null, title(id, place)),
      printedOn(id).join(" · "),
    );
    return h("figure", null, characterCard(id), caption);
  };
  return sheet(heading, h(".enlarged", { style: `--count:${ids.length}` }, ids.map(figure)));
}

export function explanations(ruleId, line, refusals) {
  const rule = box.rules.get(ruleId);
  const failures = refusals.flatMap((refusal) =>
    refusedIn(rule, line.slice(0, refusal.place), refusal),
  );
  const once = new Map(failures.map((failure) => [JSON.stringify(failure), failure]));
  return h(
    "ul.reasons",
    null,
    [...once.values()].map((failure) => explanation(rule, failure)),
  );
}

function explanation(rule, { line, card }) {
  const { traits, earlier, example, needs, changes } = reasonFor(rule, deck.characters, line, card);
  const figure = (id, keys, mark, place) =>
    h(
      "figure",
      { class: mark },
      characterCard(id),
      h("span.badge", null, mark ? icon(mark === "wrong" ? "cross" : "tick") : place + 1),
      h(
        "figcaption",
        null,
        valuesOf(id, keys).map((text) => h("span", null, text)),
      ),
    );
  const wanted = ({ trait, values }) =>
    values ? worded(trait, values) : say("web-anything-but", { value: valuesOf(card, [trait])[0] });
  const chips = (key, found) => [say(key), found.map((it) => h("b.chip", null, wanted(it)))];
  let sentence =
    example === null ? say("web-nothing-fits") : say("web-would-fit", { name: nameOf(example) });
  if (needs.length) sentence = chips("web-needed", needs);
  else if (changes.length) sentence = chips("web-would-fit-with", changes);
  return h(
    "li.panel",
    null,
    h("h3", null, say("web-at-place", { name: nameOf(card), number: line.length + 1 })),
    h("p.wanted", null, sentence),
    h(
      ".figures",
      null,
      earlier.length > MOST_EARLIER && h("span", null, "…"),
      earlier.slice(-MOST_EARLIER).map((it) => figure(line[it.place], it.traits, null, it.place)),
      figure(card, traits, "wrong"),
      example !== null && figure(example, traits, "right"),
    ),
  );
}
