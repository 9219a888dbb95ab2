// Why a card did not fit. It is found by trying the deck's other cards, so it needs no language.

const MOST_VALUES = 6;

/**
 * `characters` holds the entries of deck.json by id. The answer has:
 * - `traits`, which the rule read on the card, and `earlier`, what it read at each place of the line
 * - `example`, the likest card that would have fitted, or null
 * - `needs`, each trait whose value no card that fits has, with the `values` that they do have
 * - `changes`, each trait that would make the card fit if it alone had one of `values`
 * A need's `values` is null where there are too many to list.
 */
export function reasonFor(rule, characters, line, card) {
  const { fitting, read, earlier } = tryAll(rule, line);
  const traitsOf = (id) => characters.get(id).traits;
  const traits = [...Object.keys(traitsOf(card)), "name"].filter((key) => read.has(key));
  const textOf = (id, key) => (key === "name" ? id : JSON.stringify(traitsOf(id)[key]));
  const differences = (id) => traits.filter((key) => textOf(id, key) !== textOf(card, key));
  function valuesAmong(ids, trait) {
    const values = [...new Map(ids.map((id) => [textOf(id, trait), traitsOf(id)[trait]])).values()];
    if (typeof values[0] === "number") values.sort((a, b) => a - b);
    return { trait, values: values.length > MOST_VALUES ? null : values };
  }
  const listable = fitting.length ? traits.filter((key) => key !== "name") : [];
  const differsOnlyIn = (key) => (id) => differences(id).length === 1 && differences(id)[0] === key;
  const distance = (id) => differences(id).length + (line.includes(id) ? traits.length + 1 : 0);
  return {
    traits,
    earlier,
    example: fitting.reduce(
      (best, id) => (best === null || distance(id) < distance(best) ? id : best),
      null,
    ),
    needs: listable
      .filter((key) => fitting.every((id) => textOf(id, key) !== textOf(card, key)))
      .map((key) => valuesAmong(fitting, key)),
    changes: listable
      .map((key) => valuesAmong(fitting.filter(differsOnlyIn(key)), key))
      .filter(({ values }) => values?.length),
  };
}

/** Judges every character after the line, and notes which values the rule asks for. */
function tryAll(rule, line) {
  const watched = (id, read) => ({
    get(key) {
      read.add(key);
      return rule.cards.get(id).get(key);
    },
  });
  const [read, readAt] = [new Set(), line.map(() => new Set())];
  const laid = line.map((id, place) => watched(id, readAt[place]));
  const fitting = [...rule.cards.keys()].filter((id) => rule.accepts(laid, watched(id, read)));
  const earlier = readAt.map((keys, place) => ({ place, traits: [...keys] }));
  return { fitting, read, earlier: earlier.filter(({ traits }) => traits.length) };
}

/** Each card that the Rule Keeper turned down, with the line that it would have followed. */
export function refusedIn(rule, line, { cards, tradedIn }) {
  if (tradedIn) return cards.map((card) => ({ line, card }));
  const place = cards.findIndex(
    (_, i) => rule.afterAll(rule.start, [...line, ...cards.slice(0, i + 1)]) === null,
  );
  return [{ line: [...line, ...cards.slice(0, place)], card: cards[place] }];
}
