// Runs a logic tree. Each node becomes a function of the scope.

import { isObject, isString, isWhole } from "./calls.mjs";
import { DeckError, demand } from "./errors.mjs";
import { STRICT, isIn, isKnown, itemsOf, readText, slice } from "./values.mjs";

const MOST_DEPTH = 150;
const STEPS_FOR_TEN_CARDS = 200_000;

/** Gives a function that says whether a card may follow a line of cards. */
export function acceptor(rule, tree, path, types) {
  const verdict = compile(tree, { path, types, variables: [], depth: 0 });
  return (line, card) => {
    const steps = STEPS_FOR_TEN_CARDS * Math.max(1, line.length / 10) ** 3;
    try {
      return verdict({ line, card, variables: new Map(), steps }) !== false;
    } catch (cause) {
      if (cause instanceof DeckError) throw cause;
      throw new DeckError(`the deck is damaged: the rule \`${rule}\` cannot be run`, { cause });
    }
  };
}

const sizeOf = (node) => (node.args ?? []).reduce((total, arg) => total + sizeOf(arg), 1);

function compile(node, { path, types, variables, depth }) {
  demand(isObject(node) && Array.isArray(node.args ?? []), path, "should be a node");
  demand(depth <= MOST_DEPTH, path, "is nested too deeply");
  const { op, value } = node;
  const args = (node.args ?? []).map((arg, i) =>
    compile(arg, {
      path: `${path}.args[${i}]`,
      types,
      variables: op === "each" && i > 0 ? [...variables, value] : variables,
      depth: depth + 1,
    }),
  );
  const takes = (number, sound = true) =>
    demand(args.length === number && sound, path, `is not a sound \`${op}\``);
  const strict = (operation) => (scope) => {
    const values = args.map((arg) => arg(scope));
    return isKnown(values) ? operation(...values) : null;
  };
  const [first, second, third] = args;

  if (STRICT.has(op)) {
    takes(STRICT.get(op).length);
    return strict(STRICT.get(op));
  }
  switch (op) {
    case "const":
      takes(0, isWhole(value) || typeof value === "boolean");
      return () => value;
    case "text": {
      const text = readText(value, `${path}.value`);
      return () => text;
    }
    case "line":
    case "card":
      return (scope) => scope[op];
    case "var":
      takes(0, variables.includes(value));
      return (scope) => scope.variables.get(value);
    case "field":
      takes(1, types.has(value));
      return strict((card) => card.get(value));
    case "slice":
      takes(3, isWhole(value) && value !== 0);
      return strict((sequence, start, stop) => slice(sequence, start, stop, value));
    case "list":
      return (scope) => args.map((arg) => arg(scope));
    case "and":
    case "or":
      return connective(args, op === "or");
    case "in":
      takes(2);
      return (scope) => isIn(first(scope), second(scope));
    case "if":
      takes(3);
      return (scope) => {
        const holds = first(scope);
        return holds === null ? null : holds ? second(scope) : third(scope);
      };
    case "each":
      takes(3, isString(value));
      return each(value, sizeOf(node.args[1]) + sizeOf(node.args[2]), ...args);
    default:
      return demand(false, `${path}.op`, "should be an operation");
  }
}

const connective = (args, deciding) => (scope) => {
  let result = !deciding;
  for (const arg of args) {
    const value = arg(scope);
    if (value === deciding) return deciding;
    if (value === null) result = null;
  }
  return result;
};

const each = (name, steps, sequence, test, item) => (scope) => {
  const items = itemsOf(sequence(scope));
  if (items === null) return null;
  scope.steps -= steps * items.length;
  if (scope.steps < 0) throw new DeckError("a rule takes too many steps");
  const results = [];
  for (const value of items) {
    scope.variables.set(name, value);
    const wanted = test(scope);
    if (wanted === null) return null;
    if (wanted) results.push(item(scope));
  }
  return results;
};
