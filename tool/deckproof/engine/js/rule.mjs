// A rule that is fed the line one card at a time. Its state is that of its table or, with no table,
// the line itself. A state of null means that a card did not fit.

export class Rule {
  /** `cards` holds each character's folded values by id, and `table` may be null. */
  constructor({ id, level, accepts, cards, table }) {
    Object.assign(this, { id, level, accepts, cards, table, start: table ? 0 : [] });
  }

  after(state, card) {
    if (!this.table) {
      const folded = this.cards.get(card);
      return this.accepts(state, folded) ? [...state, folded] : null;
    }
    const following = this.table.next[state][this.table.classOf[this.table.placeOf.get(card)]];
    return following < 0 ? null : following;
  }

  afterAll(state, cards) {
    return cards.reduce((now, card) => (now === null ? null : this.after(now, card)), state);
  }

  fitting(state, cards) {
    return cards.filter((card) => this.after(state, card) !== null);
  }
}
