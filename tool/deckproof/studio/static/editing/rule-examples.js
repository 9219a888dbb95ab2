// A rule's examples: marked on the cards, asked for one by one, and listed.

import { faceOf } from "./card.js";
import { field, slot } from "./controls.js";
import { button, fill, h, newId, paced } from "./dom.js";
import { post } from "./requests.js";
import { ruleChoices } from "./rule-form.js";
import { change, store } from "./store.js";
import { asList, isSame } from "./values.js";

const SEARCHING_MS = 400;
const MARKS = { accepts: "fits", rejects: "does not fit" };

function nameOf(id) {
  return store.deck.cast.find((card) => card.id === id)?.name ?? id;
}

function markOf(draft, line, card) {
  const own = asList(draft.value.examples).filter((it) => isSame(asList(it?.line), line));
  return Object.keys(MARKS).find((mark) => own.some((it) => asList(it[mark]).includes(card)));
}

// With no `mark`, the card's is taken away. Examples of other lines stay as they were written.
function setMark(draft, line, card, mark) {
  const examples = [...asList(draft.value.examples)];
  const isOwn = (it) => isSame(asList(it?.line), line);
  if (!examples.some(isOwn)) examples.push({ line });
  const first = examples.findIndex(isOwn);
  const changed = examples.flatMap((example, place) => {
    if (!isOwn(example)) return [example];
    const lists = Object.keys(MARKS).map((key) => {
      const cards = [...asList(example[key]).filter((it) => it !== card), ...(key === mark && place === first ? [card] : [])];
      return [key, cards.length ? cards : undefined];
    });
    return lists.some(([, cards]) => cards) ? [{ ...example, ...Object.fromEntries(lists) }] : [];
  });
  change(draft, ["examples"], changed.length ? changed : undefined);
}

function small(id) {
  const caption = document.querySelector(`#hand [data-card="${CSS.escape(id)}"]`)?.title;
  return h("span.small-card", faceOf(id), h("span", { dir: "auto" }, caption ?? nameOf(id)));
}

export function marking(frame, rule) {
  const { draft } = frame;
  const [laid, found] = [h("div.laid"), h("div", { ariaLive: "polite" })];
  let [line, tool, searched] = [[], "accepts", null];
  const name = newId();
  const tools = Object.entries({ accepts: "Fits", rejects: "Does not fit", line: "Is on the table already" }).map(([key, label]) =>
    h("label.check", h("input", { type: "radio", name, checked: key === tool, onchange: () => (tool = key) }), label),
  );
  const cards = store.deck.cast.map(({ id, name }) => {
    const onclick = () => {
      if (tool === "line" || line.includes(id)) line = line.includes(id) ? line.filter((it) => it !== id) : [...line, id];
      else setMark(draft, line, id, markOf(draft, line, id) === tool ? undefined : tool);
      draw();
    };
    return button([faceOf(id), h("span.unseen", `${name} `), h("span.mark")], onclick, { title: name, "data-card": id });
  });

  function draw() {
    const clear = button("Clear the table", () => [(line = []), draw()]);
    fill(laid, line.length ? ["On the table:", line.map(small), clear] : h("p.help", "The table is empty. If the rule looks at earlier cards, lay some first, and then mark what may follow."));
    for (const card of cards) {
      const mark = line.includes(card.dataset.card) ? "line" : markOf(draft, line, card.dataset.card);
      card.dataset.mark = mark ?? "";
      card.lastChild.textContent = mark === "line" ? "on the table" : (MARKS[mark] ?? "");
    }
    search();
  }

  const search = paced(async (isOutdated) => {
    const examples = asList(draft.value.examples);
    if (!found.isConnected || searched === JSON.stringify(examples)) return;
    const has = (mark) => examples.some((it) => asList(it?.[mark]).length);
    if (!(has("accepts") && has("rejects"))) {
      searched = null;
      return fill(found, h("p.help", "Mark at least one card that fits, and one that does not."));
    }
    found.ariaBusy = "true";
    if (!found.querySelector("fieldset")) fill(found, h("p.help", "Looking for rules that agree…"));
    const rules = await post("simplest", { examples }).catch(() => []);
    if (isOutdated()) return;
    [searched, found.ariaBusy] = [JSON.stringify(examples), null];
    const choices = ruleChoices("The simplest rules that agree. Pick one, or mark more cards.", rules, (it) => it.predicate === rule.predicate(), (it) => rule.setPredicate(it.predicate));
    fill(found, rules.length ? choices : h("p.help", "No simple rule agrees with all these marks. Check them, or use the menus."));
  }, SEARCHING_MS);

  frame.onChange(draw);
  draw();
  return [
    h("fieldset.ticks", h("legend", "A card that I click…"), tools),
    laid,
    h("div.marking", { role: "group", ariaLabel: "Characters to mark", "data-grid": "" }, cards),
    found,
  ];
}

// The predicate's own verdict is kept back until the designer has given theirs.
export function questions({ draft }, plays) {
  const items = plays.map(({ line, card, fits }) => {
    const [name, result] = [newId(), h("p", { role: "status" })];
    const tell = () => {
      const mark = markOf(draft, line, card);
      const agrees = (mark === "accepts") === fits;
      fill(result, mark && h(`span.tag.${agrees ? "sound" : "error"}`, agrees ? "It is judged so" : "It is judged the other way, so change the meaning"));
    };
    const answers = Object.entries({ accepts: "It fits", rejects: "It does not fit" }).map(([mark, label]) => {
      const onchange = () => [setMark(draft, line, card, mark), tell()];
      return h("label.check", h("input", { type: "radio", name, onchange, checked: markOf(draft, line, card) === mark }), label);
    });
    tell();
    const question = line.length ? `After ${line.map(nameOf).join(", ")}, does ${nameOf(card)} fit?` : `May ${nameOf(card)} start the line?`;
    return h("fieldset.question", h("legend", question), h("div.laid", line.map(small), line.length > 0 && "→", small(card)), h("div.ticks", answers), result);
  });
  const help = "Answer from your sentence alone. Your answers are kept as examples, and checked from now on.";
  return items.length > 0 && h("section.questions", h("h3", "Check it against your sentence"), h("p.help", help), items);
}

export function exampleList(frame) {
  const at = slot(frame.draft, "examples");
  const list = h("ul.values");
  function draw() {
    const items = asList(at.get()).map((example, place) => {
      const names = (key) => asList(example?.[key]).map(nameOf).join(", ");
      const parts = [
        names("line") ? `After ${names("line")}.` : "At the start.",
        names("accepts") && `Fits: ${names("accepts")}.`,
        names("rejects") && `Does not fit: ${names("rejects")}.`,
      ];
      const remove = () => at.set(at.get().length > 1 ? at.get().toSpliced(place, 1) : undefined);
      return h("li.row", h("span", parts.filter(Boolean).join(" ")), button("Remove", remove, { ariaLabel: `Remove example ${place + 1}`, "data-focus": `example/${place}` }));
    });
    fill(list, items);
    whole.hidden = !items.length;
  }
  const whole = field("Examples", at, list);
  frame.onChange(draw);
  draw();
  return whole;
}
