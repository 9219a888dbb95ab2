// The rule bench. Its state is the query in the address, and the server gives every verdict.

const TYPING_MS = 180;
const MARKS = { fits: "fits", refused: "does not fit", laid: "in the line", unjudged: "" };
const bench = document.querySelector("#bench");
const [rules, predicate, hand, plays] = ["#rule", "#predicate", "#hand", "#plays"].map((id) =>
  bench.querySelector(id),
);
const shown = new Map();
let state;
let asking;
let typing;

function openAddress() {
  const [name, query] = location.hash.split("?");
  if (name !== "#bench") return;
  if (query !== undefined || !state) {
    state = new URLSearchParams(query ?? { rule: rules.options[1]?.value ?? "" });
  }
  judge();
}

async function judge() {
  if (!bench.hidden) history.replaceState(null, "", `#bench?${state}`);
  asking?.abort();
  const request = (asking = new AbortController());
  bench.ariaBusy = "true";
  const answer = await fetch(`bench?${state}`, { signal: request.signal })
    .then((response) => response.json())
    .catch(() => null);
  if (request !== asking) return;
  if (answer) show(answer);
  else
    fill("verdict", "<p>There is no answer. Is deckproof still running?</p>");
  bench.ariaBusy = null;
}

// A live region that is filled again is read out again.
function fill(id, markup) {
  if (shown.get(id) !== markup) bench.querySelector(`#${id}`).innerHTML = markup;
  shown.set(id, markup);
}

function show(answer) {
  rules.value = answer.rule;
  setCards(answer.cards);
  // Once a typed predicate is saved in its rule, the bench follows the rule again.
  if (answer.isRulesOwn && !typing) state.delete("predicate");
  if (!typing && predicate.value !== answer.predicate) predicate.value = answer.predicate;
  predicate.ariaInvalid = String(Boolean(answer.html.problem));
  for (const [id, markup] of Object.entries(answer.html)) fill(id, markup);
  const [line, fitting] = [new Set(answer.line), new Set(answer.fitting)];
  const buttons = new Map([...hand.children].map((button) => [button.dataset.card, button]));
  for (const [card, button] of buttons) {
    const verdict = answer.fitting ? (fitting.has(card) ? "fits" : "refused") : "unjudged";
    button.dataset.state = line.has(card) ? "laid" : verdict;
    button.ariaDisabled = String(line.has(card));
    button.querySelector(".mark").textContent = MARKS[button.dataset.state];
  }
  for (const play of plays.querySelectorAll("[data-card]")) {
    const face = buttons.get(play.dataset.card)?.querySelector(".card-face");
    if (face) play.querySelector(".face").replaceChildren(face.cloneNode(true));
  }
  plays.scrollLeft = plays.scrollWidth;
  for (const button of bench.querySelectorAll(".foot button")) {
    button.ariaDisabled = String(!state.has("card"));
  }
}

function setCards(cards) {
  state.delete("card");
  for (const card of cards) state.append("card", card);
}

function lay(cards) {
  setCards(cards);
  judge();
}

function undo() {
  lay(state.getAll("card").slice(0, -1));
}

rules.addEventListener("change", () => {
  state.set("rule", rules.value);
  if (rules.value) state.delete("predicate");
  else state.set("predicate", predicate.value);
  judge();
});

predicate.addEventListener("input", () => {
  state.set("predicate", predicate.value);
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    judge();
  }, TYPING_MS);
});

predicate.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) event.preventDefault();
});

hand.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button && button.ariaDisabled !== "true") lay([...state.getAll("card"), button.dataset.card]);
});

hand.addEventListener("keydown", ({ key }) => key === "Backspace" && undo());
bench.querySelector("#undo").addEventListener("click", undo);
bench.querySelector("#clear").addEventListener("click", () => lay([]));
bench
  .querySelector("#problem")
  .addEventListener("click", ({ target }) => target.matches("a") && predicate.focus());
document.addEventListener("redrawn", () => state && !bench.hidden && judge());
addEventListener("hashchange", openAddress);
openAddress();
