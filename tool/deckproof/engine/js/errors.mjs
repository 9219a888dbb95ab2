// Everything that the engine throws. The messages are those of the Python engine.

/** The base of the engine's errors. */
export class EngineError extends Error {
  name = "EngineError";
}

/** The deck is damaged, or of a later format. */
export class DeckError extends EngineError {
  name = "DeckError";
}

/** A call names a rule, a card or a seat that is not there. */
export class UnknownId extends EngineError {
  name = "UnknownId";
}

/** No game can be set up from this deck with these options. */
export class CannotStart extends EngineError {
  name = "CannotStart";
}

/** The move is malformed or against the rules. The game is as it was. */
export class IllegalMove extends EngineError {
  name = "IllegalMove";
}

export function demand(sound, path, fault) {
  if (!sound) throw new DeckError(`the deck is damaged: \`${path}\` ${fault}`);
}

/** Any value, however large or deep, in a few words that a message can hold. */
export function shown(value) {
  if (typeof value === "string") {
    const points = [...value.slice(0, 122)];
    const start = points.slice(0, 60).join("");
    return `\`${start.replace(/(?! )[\p{C}\p{Z}]/gu, "?")}${points.length > 60 ? "…" : ""}\``;
  }
  if (value === null || value === undefined) return "`None`";
  if (typeof value === "boolean") return value ? "`True`" : "`False`";
  if (typeof value === "number" || typeof value === "bigint") {
    return value >= 1e20 || value <= -1e20 ? "a huge number" : `\`${value}\``;
  }
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
