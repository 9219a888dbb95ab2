// I Know…You Don't. Seat 0 is the Rule Keeper, whom the engine plays.

import { keysOf, requireBetween, requireSeat } from "./calls.mjs";
import { shuffled } from "./chance.mjs";
import { CannotStart, IllegalMove, shown } from "./errors.mjs";
import { byCodePoint } from "./text.mjs";

const KEEPER = 0;

/** A game never changes. Its secrets are private, so printing it gives none away. */
export class IKnowGame {
  #now;

  constructor(now) {
    this.#now = now;
    Object.freeze(this);
  }

  get players() {
    return this.#now.hands.length;
  }

  get turn() {
    return this.#now.winner === null ? this.#now.seat : null;
  }

  get result() {
    return this.#now.winner === null ? null : { winner: this.#now.winner };
  }

  get phase() {
    if (this.#now.winner !== null) return "over";
    return this.#now.choices.length ? "guess" : "play";
  }

  view(seat) {
    requireSeat(seat, this.players);
    const { hands, line, pile, discards, history, choices, rule, winner } = this.#now;
    return {
      game: "i-know-you-dont",
      seat,
      turn: this.turn,
      phase: this.phase,
      result: this.result,
      hand: [...hands[seat]],
      hand_sizes: hands.map((hand) => hand.length),
      line: [...line],
      pile_size: pile.length,
      discards_size: discards.length,
      history: history.map((it) => ({ ...it, cards: [...it.cards], laid: [...it.laid] })),
      tried: this.#tried(seat),
      ...(choices.length && seat === this.turn ? { choices: [...choices] } : {}),
      ...(seat === KEEPER || seat === winner ? { rule: rule.id } : {}),
    };
  }

  /** Every move, shortest first. A hand of seven has 13,699 orders, so they come lazily. */
  *legalMoves() {
    const { seat, hands, choices } = this.#now;
    if (this.phase === "guess") {
      for (const guess of choices) if (!this.#tried(seat).includes(guess)) yield { guess };
    } else if (this.phase === "play") {
      yield { trade_in: true };
      for (let length = 1; length <= hands[seat].length; length++) {
        for (const play of orders(hands[seat], length)) yield { play };
      }
    }
  }

  apply(move) {
    const has = keysOf(move);
    if (this.phase === "over") throw new IllegalMove("the game is over");
    if (this.phase === "guess") {
      if (has("guess")) return this.#guess(move.guess);
      throw new IllegalMove('the final guess has begun, so the move is {"guess": rule id}');
    }
    if (has("play")) return this.#play(move.play);
    if (has("trade_in") && move.trade_in === true) return this.#tradeIn();
    throw new IllegalMove(
      'until a hand is empty, a move is {"play": [id, ...]} or {"trade_in": true}',
    );
  }

  #with(changes) {
    return new IKnowGame({ ...this.#now, ...changes });
  }

  #tried(seat) {
    return this.#now.picks.filter((pick) => pick.seat === seat).map((pick) => pick.rule);
  }

  #nextSeat() {
    return (this.#now.seat % (this.players - 1)) + 1;
  }

  #historyWith(action, right, cards = [], laid = []) {
    return [...this.#now.history, { seat: this.#now.seat, action, right, cards, laid }];
  }

  #play(wanted) {
    const { rule, state, hands, seat } = this.#now;
    if (!Array.isArray(wanted) || !wanted.length) {
      throw new IllegalMove("`play` takes a list of one card or more");
    }
    const cards = [];
    for (const card of wanted) {
      if (!hands[seat].includes(card)) throw new IllegalMove(`${shown(card)} is not in your hand`);
      if (cards.includes(card)) throw new IllegalMove(`${shown(card)} can be played only once`);
      cards.push(card);
    }
    const right = rule.afterAll(state, cards) !== null;
    const laid = right ? cards : [];
    return this.#endTurn("play", right, cards, laid, without(hands[seat], laid));
  }

  #tradeIn() {
    const { rule, state, hands, seat, seed, history, discards } = this.#now;
    const hand = hands[seat];
    const fitting = rule.fitting(state, hand);
    if (!fitting.length) {
      const [game, drawn] = this.#with({ discards: [...discards, ...hand] }).#draw(hand.length - 1);
      return game.#endTurn("trade_in", true, hand, [], drawn);
    }
    const laid = shuffled(fitting, seed, `keeper/${history.length}`).slice(0, 1);
    const [game, drawn] = this.#draw(1);
    return game.#endTurn("trade_in", false, hand, laid, [...without(hand, laid), ...drawn]);
  }

  #draw(number) {
    let { pile, discards } = this.#now;
    if (pile.length < number) {
      pile = [...pile, ...shuffled(discards, this.#now.seed, `refill/${this.#now.history.length}`)];
      discards = [];
    }
    return [this.#with({ pile: pile.slice(number), discards }), pile.slice(0, number)];
  }

  #endTurn(action, right, cards, laid, hand) {
    const { rule, state, line, hands, seat } = this.#now;
    return this.#with({
      state: rule.afterAll(state, laid),
      line: [...line, ...laid],
      hands: hands.map((held, owner) => (owner === seat ? hand : held)),
      history: this.#historyWith(action, right, cards, laid),
      seat: hand.length ? this.#nextSeat() : seat,
      choices: hand.length ? [] : this.#finalChoices(),
    });
  }

  #finalChoices() {
    const { box, rule, seed } = this.#now;
    const others = without([...box.rules.keys()], [rule.id]);
    const decoys = shuffled(others, seed, "decoys").slice(0, box.iKnow.finalChoices - 1);
    // Sorted first, or a player who learns the seed could tell where the secret went.
    return shuffled([rule.id, ...decoys].sort(byCodePoint), seed, "choices");
  }

  #guess(pick) {
    const { choices, seat, rule, picks } = this.#now;
    if (!choices.includes(pick)) {
      throw new IllegalMove(`${shown(pick)} is not among the rule cards that you hold`);
    }
    if (this.#tried(seat).includes(pick)) {
      throw new IllegalMove(`you have already picked ${shown(pick)}`);
    }
    const right = pick === rule.id;
    return this.#with({
      history: this.#historyWith("guess", right),
      picks: [...picks, { seat, rule: pick }],
      seat: right ? seat : this.#nextSeat(),
      winner: right ? seat : null,
    });
  }
}

const without = (items, others) => items.filter((item) => !others.includes(item));

function* orders(cards, length) {
  if (length === 0) return yield [];
  for (const card of cards) {
    for (const rest of orders(without(cards, [card]), length - 1)) yield [card, ...rest];
  }
}

export function newIKnow(box, players, seed, options) {
  const { minPlayers, maxPlayers, finalChoices, handSize } = box.iKnow;
  requireBetween("players", players, minPlayers, maxPlayers);
  if (box.rules.size < finalChoices) {
    throw new CannotStart(
      `the final guess needs ${finalChoices} rules, and the deck has ${box.rules.size}`,
    );
  }
  const dealt = handSize * (players - 1);
  if (box.characters.length <= dealt) {
    throw new CannotStart(
      `${players} players need ${dealt + 1} characters, and the deck has ${box.characters.length}`,
    );
  }
  const { rule, starters } = pickRule(box, seed, options);
  const starts = (card) => starters.has(card);
  let cards = [];
  for (let attempt = 0; !cards.slice(dealt).some(starts); attempt++) {
    cards = shuffled(box.characters, seed, `deal/${attempt}`);
  }
  // Taking the first starter from the top would tell players that the cards above it are none.
  const starter = shuffled(cards.slice(dealt), seed, "starter").find(starts);
  const handOf = (seat) => cards.slice(0, dealt).filter((_, i) => i % (players - 1) === seat - 1);
  return new IKnowGame({
    box,
    seed,
    rule,
    state: rule.after(rule.start, starter),
    line: [starter],
    hands: Array.from({ length: players }, (_, seat) => handOf(seat)),
    pile: without(cards.slice(dealt), [starter]),
    discards: [],
    seat: 1,
    history: [],
    choices: [],
    picks: [],
    winner: null,
  });
}

/** The secret rule, and the cards that can start its line. */
function pickRule(box, seed, { rule: id = null, level = null }) {
  if (id !== null && !box.rules.has(id)) throw new CannotStart(`the deck has no rule ${shown(id)}`);
  const offered = id === null ? shuffled(box.rules.values(), seed, "rule") : [box.rules.get(id)];
  const wanted = offered.filter((rule) => level === null || level === rule.level);
  if (!wanted.length) {
    const subject = id === null ? "no rule" : `no rule ${shown(id)}`;
    throw new CannotStart(`the deck has ${subject} of level ${shown(level)}`);
  }
  for (const rule of wanted) {
    const starters = new Set(rule.fitting(rule.start, box.characters));
    if (starters.size) return { rule, starters };
  }
  throw new CannotStart(
    `the rule ${shown(wanted[0].id)} has no starter: no card fits an empty line`,
  );
}
