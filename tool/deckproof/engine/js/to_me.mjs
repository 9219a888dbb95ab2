// To Me! Holders count from 1, clockwise from seat 0.

import { isBetween, isString, keysOf, requireBetween, requireSeat } from "./calls.mjs";
import { shuffled } from "./chance.mjs";
import { CannotStart, IllegalMove, shown } from "./errors.mjs";
import { loose, meant, tidy } from "./text.mjs";

const WILD = "wild";
const MOST_PAWNS = 99;

/** A game never changes. Its secrets are private, so printing it gives none away. */
export class ToMeGame {
  // `seat` is whose turn it is, even while others guess. `guessers` owe a guess, in order.
  #now;

  constructor(now) {
    this.#now = now;
    Object.freeze(this);
  }

  get players() {
    return this.#now.hands.length;
  }

  get phase() {
    const { guessers, pawns } = this.#now;
    if (guessers.length) return pawns ? "guess" : "last_answers";
    return pawns && this.#unsolvedSeats().length ? "play" : "over";
  }

  get turn() {
    return this.#now.guessers[0] ?? (this.phase === "play" ? this.#now.seat : null);
  }

  get result() {
    if (this.phase !== "over") return null;
    return { won: !this.#unsolvedSeats().length, unused_clues: this.#now.hands.flat().length };
  }

  view(seat) {
    requireSeat(seat, this.players);
    const { hands, holders, pawns, history, proper_nouns, last_answers } = this.#now;
    const isFaceDown = (event) => "card" in event && event.seat !== seat && this.phase !== "over";
    return {
      game: "to-me",
      seat,
      turn: this.turn,
      phase: this.phase,
      result: this.result,
      hand: [...hands[seat]],
      wild: hands[seat].filter((card) => this.#isWild(card, seat)),
      hand_sizes: hands.map((hand) => hand.length),
      pawns,
      words: holders.map((holder) => (holder.solved || holder.seat !== seat ? holder.word : null)),
      owners: holders.map((holder) => holder.seat),
      solved: holders.map((holder) => holder.solved),
      history: history.map((event) =>
        isFaceDown(event) ? { ...event, card: null } : { ...event },
      ),
      proper_nouns,
      last_answers,
    };
  }

  /** Every move, with null where the player has to supply a text. */
  *legalMoves() {
    const { guessers, hands, seat } = this.#now;
    if (guessers.length) {
      yield { guess: null };
    } else if (this.phase === "play") {
      for (const card of new Set(hands[seat])) yield { clue: null, card };
      for (const pawn of new Set(this.#unsolvedSeats())) yield { pawn };
    }
  }

  apply(move) {
    const has = keysOf(move);
    if (this.phase === "over") throw new IllegalMove("the game is over");
    if (this.#now.guessers.length) {
      if (has("guess")) return this.#guess(textOf("guess", move.guess));
      throw new IllegalMove('a guess is due, so the move is {"guess": word}');
    }
    if (has("clue", "card")) return this.#clue(textOf("clue", move.clue), move.card);
    if (has("pawn")) return this.#pawn(move.pawn);
    throw new IllegalMove('a turn is {"clue": text, "card": number or "wild"} or {"pawn": seat}');
  }

  #with(changes) {
    return new ToMeGame({ ...this.#now, ...changes });
  }

  #unsolvedSeats() {
    return this.#now.holders.filter((holder) => !holder.solved).map((holder) => holder.seat);
  }

  #isWild(card, seat) {
    if (card === WILD) return true;
    const holder = this.#now.holders[card - 1];
    return holder.solved || holder.seat === seat;
  }

  #nextSeat() {
    return (this.#now.seat + 1) % this.players;
  }

  /** `cafe` is Café, unless the deck has Cafe too. */
  #isWord(typed, word) {
    if (loose(typed) !== loose(word)) return false;
    return meant(typed, [word, ...this.#now.deckWords]).includes(word);
  }

  #clue(clue, card) {
    const { hands, holders, seat, history } = this.#now;
    if (!hands[seat].length) {
      throw new IllegalMove("you have no Clue card left, so you must use a Guess pawn");
    }
    const place = hands[seat].indexOf(card);
    if (place < 0) throw new IllegalMove(`you hold no Clue card ${shown(card)}`);
    // One's own word is let through, since a refusal would give it away.
    const readable = holders.filter((holder) => holder.seat !== seat && !holder.solved);
    if (readable.some((holder) => this.#isWord(clue, holder.word))) {
      throw new IllegalMove(`${shown(clue)} can be read on another player's holder`);
    }
    return this.#with({
      hands: hands.map((hand, owner) => hand.filter((_, i) => owner !== seat || i !== place)),
      history: [...history, { seat, action: "clue", clue, card }],
      seat: this.#nextSeat(),
    });
  }

  #pawn(to) {
    if (!isBetween(to, 0, this.players - 1)) {
      throw new IllegalMove(`a pawn goes to a seat, 0 to ${this.players - 1}, not ${shown(to)}`);
    }
    if (!this.#unsolvedSeats().includes(to)) {
      throw new IllegalMove("that player has no word left to guess");
    }
    const { history, seat } = this.#now;
    return this.#with({ guessers: [to], history: [...history, { seat, action: "pawn", to }] });
  }

  #guess(guess) {
    const { holders, history, pawns } = this.#now;
    const [seat, ...guessers] = this.#now.guessers;
    const place = holders.findIndex(
      (holder) => holder.seat === seat && !holder.solved && this.#isWord(guess, holder.word),
    );
    const solved = place < 0 ? null : place + 1;
    const game = this.#with({
      holders: holders.map((holder, i) => (i === place ? { ...holder, solved: true } : holder)),
      guessers,
      history: [...history, { seat, action: "guess", guess, solved }],
    });
    return pawns ? game.#settlePawn(solved === null) : game;
  }

  #settlePawn(lost) {
    const [pawns, seat] = [this.#now.pawns - Number(lost), this.#nextSeat()];
    const last = this.#now.last_answers && !pawns ? this.#unsolvedSeats() : [];
    const distance = (owner) => (owner - seat + this.players) % this.players;
    return this.#with({ pawns, seat, guessers: last.sort((a, b) => distance(a) - distance(b)) });
  }
}

function textOf(key, value) {
  if (!isString(value) || !tidy(value)) {
    throw new IllegalMove(`\`${key}\` takes some text, not ${shown(value)}`);
  }
  return tidy(value);
}

export function newToMe(box, players, seed, options) {
  const setup = box.toMe;
  const { wild_clues = false, proper_nouns = false, last_answers = false } = options;
  requireBetween("players", players, setup.minPlayers, setup.maxPlayers);
  const holders = options.holders ?? setup.holdersByPlayers.get(players);
  requireBetween("holders", holders, players, setup.holders);
  const pawns = options.pawns ?? setup.pawnsByHolders.get(holders);
  requireBetween("pawns", pawns, 1, MOST_PAWNS);
  if (![wild_clues, proper_nouns, last_answers].every((flag) => typeof flag === "boolean")) {
    throw new CannotStart("`wild_clues`, `proper_nouns` and `last_answers` are true or false");
  }
  const numbers = (length, each) => Array.from({ length }, (_, i) => each(i));
  const cards = [
    ...numbers(holders * setup.clueCardsPerHolder, (i) => (i % holders) + 1),
    ...numbers(wild_clues ? setup.wildClueCards : 0, () => WILD),
  ];
  const dealt = shuffled(cards, seed, "clues");
  const owners = numbers(holders, (i) => i % players).sort((a, b) => a - b);
  const words = drawWords(box, seed, holders, options.words ?? null);
  return new ToMeGame({
    holders: owners.map((seat, i) => ({ seat, word: words[i], solved: false })),
    hands: numbers(players, (seat) => dealt.filter((_, i) => i % players === seat).sort()),
    pawns,
    proper_nouns,
    last_answers,
    seat: 0,
    guessers: [],
    history: [],
    deckWords: [...box.words.values()],
  });
}

function drawWords({ words }, seed, holders, wanted) {
  if (words.size < holders) {
    throw new CannotStart(
      `${holders} holders need ${holders} words, and the deck has ${words.size}`,
    );
  }
  const chosen = wanted ?? shuffled(words.keys(), seed, "words").slice(0, holders);
  if (!Array.isArray(chosen) || chosen.length !== holders) {
    throw new CannotStart(`\`words\` takes a list of ${holders} ids, one for each holder`);
  }
  return Array.from(chosen, (id, place) => {
    if (!words.has(id)) throw new CannotStart(`the deck has no word ${shown(id)}`);
    if (chosen.indexOf(id) < place) {
      throw new CannotStart(`the word ${shown(id)} can be on one holder only`);
    }
    return words.get(id);
  });
}
