// A computer player of I Know…You Don't. It has read every rule card, and sees only its own view.

import { shuffled } from "../../../engine/js/chance.mjs";

/** A gentle player lays one card, often to test a hunch. A sharp one weighs every rule in doubt. */
export function computerMove(rules, view, skill) {
  const suspects = suspectsIn(rules, view);
  if (view.phase === "guess") {
    const untried = view.choices.filter((id) => !view.tried.includes(id));
    return { guess: untried.find((id) => suspects.some(([rule]) => rule.id === id)) };
  }
  if (skill === "sharp") return bestMove(suspects, view.hand, view.hand.length);
  const anyOf = (items, purpose) =>
    shuffled(items, view.history.length, `${purpose}/${view.pile_size}`).slice(0, 1);
  const hunch = anyOf(suspects, "hunch");
  const isUnseen = (card) => !view.history.some(({ cards }) => cards.includes(card));
  const doubted = view.hand.filter((card) => isUnseen(card) && !after(hunch, [card]).length);
  const [isCurious] = anyOf([true, true, false], "mood");
  return isCurious && doubted.length
    ? { play: anyOf(doubted, "card") }
    : bestMove(hunch, view.hand, 1);
}

/** The rules that agree with all that the table has seen, each with its state on the line. */
function suspectsIn(rules, { line, history }) {
  let suspects = after(
    Array.from(rules, (rule) => [rule, rule.start]),
    line.slice(0, 1),
  );
  for (const { action, cards, laid } of history) {
    if (laid.length) suspects = after(suspects, laid);
    else if (action === "trade_in") suspects = refusingEach(suspects, cards);
    else if (action === "play") {
      suspects = suspects.filter(([rule, state]) => rule.afterAll(state, cards) === null);
    }
  }
  return suspects;
}

const after = (suspects, cards) =>
  suspects
    .map(([rule, state]) => [rule, rule.afterAll(state, cards)])
    .filter(([, state]) => state !== null);

const refusingEach = (suspects, cards) =>
  suspects.filter(([rule, state]) => !rule.fitting(state, cards).length);

/** The move that sheds the most cards on average, over the suspects. */
function bestMove(suspects, hand, longest) {
  let best = { trade_in: true };
  let mostShed = refusingEach(suspects, hand).length;
  const run = [];
  while (run.length < longest && suspects.length) {
    const outcomes = hand
      .filter((card) => !run.includes(card))
      .map((card) => [card, after(suspects, [card])]);
    const [card, agreeing] = outcomes.reduce((a, b) => (b[1].length > a[1].length ? b : a));
    run.push(card);
    suspects = agreeing;
    if (run.length * suspects.length > mostShed) {
      [best, mostShed] = [{ play: [...run] }, run.length * suspects.length];
    }
  }
  return best;
}
