// The types of deck.mjs. Options, moves, views and results have the Python engine's keys.

export class EngineError extends Error {}
/** The deck is damaged, or of a later format. */
export class DeckError extends EngineError {}
/** A call names a rule, a card or a seat that is not there. */
export class UnknownId extends EngineError {}
/** No game can be set up from this deck with these options. */
export class CannotStart extends EngineError {}
/** The move is malformed or against the rules. The game is as it was. */
export class IllegalMove extends EngineError {}

/** Takes the parsed JSON of a deck.json. */
export function loadDeck(json: unknown): Deck;

export interface Deck {
  readonly title: string;
  readonly language: string;
  readonly digest: string;
  /** These four hold the entries of deck.json by id, in the deck's order. */
  readonly traits: ReadonlyMap<string, Trait>;
  readonly characters: ReadonlyMap<string, Character>;
  readonly rules: ReadonlyMap<string, Rule>;
  readonly words: ReadonlyMap<string, Word>;
  /** May `card` be laid at the end of `line`? All three are given by id. */
  fits(rule: string, line: readonly string[], card: string): boolean;
  newGame(game: "i-know-you-dont", options?: IKnowOptions): IKnowGame;
  newGame(game: "to-me", options?: ToMeOptions): ToMeGame;
}

export type Level = "basic" | "medium" | "hard";

export interface Trait {
  type: "choice" | "number" | "flag" | "set";
  label: string;
  hidden: boolean;
  values?: string[];
  min?: number;
  max?: number;
  /** These two are keyed by `String(value)`. */
  labels?: Record<string, string>;
  tints?: Record<string, string>;
}

export interface Entry {
  id: string;
  fields?: Record<string, string>;
}

export interface Character extends Entry {
  name: string;
  traits: Record<string, string | number | boolean | string[]>;
}

export interface Rule extends Entry {
  text: string;
  level: Level | null;
  predicate: string;
  /** The characters that may start the line. */
  starters?: string[];
}

export interface Word extends Entry {
  word: string;
  clues?: string[];
  family?: string[];
  translations?: Record<string, string[]>;
}

export interface Options {
  /** 4 by default. In I Know…You Don't it counts the Rule Keeper. */
  players?: number;
  /** 0 by default. Use a bigint past 2^53. */
  seed?: number | bigint;
}

// I Know…You Don't

export interface IKnowOptions extends Options {
  rule?: string | null;
  level?: Level | null;
}

export type IKnowMove = { play: readonly string[] } | { trade_in: true } | { guess: string };
export type IKnowPhase = "play" | "guess" | "over";

export interface IKnowResult {
  winner: number;
}

export interface IKnowEvent {
  seat: number;
  action: "play" | "trade_in" | "guess";
  right: boolean;
  cards: string[];
  laid: string[];
}

export interface IKnowView {
  game: "i-know-you-dont";
  seat: number;
  turn: number | null;
  phase: IKnowPhase;
  result: IKnowResult | null;
  hand: string[];
  hand_sizes: number[];
  line: string[];
  pile_size: number;
  discards_size: number;
  history: IKnowEvent[];
  tried: string[];
  /** Only for the seat that is guessing. */
  choices?: string[];
  /** Only for the Rule Keeper and the winner. */
  rule?: string;
}

export class IKnowGame {
  private constructor();
  readonly players: number;
  readonly turn: number | null;
  readonly phase: IKnowPhase;
  readonly result: IKnowResult | null;
  view(seat: number): IKnowView;
  legalMoves(): Generator<IKnowMove, void>;
  apply(move: IKnowMove): IKnowGame;
}

// To Me!

export interface ToMeOptions extends Options {
  holders?: number | null;
  pawns?: number | null;
  wild_clues?: boolean;
  proper_nouns?: boolean;
  last_answers?: boolean;
  /** A word's id for each holder. */
  words?: readonly string[] | null;
}

export type ClueCard = number | "wild";
export type ToMeMove<Text = string> =
  { clue: Text; card: ClueCard } | { pawn: number } | { guess: Text };
export type ToMePhase = "play" | "guess" | "last_answers" | "over";

export interface ToMeResult {
  won: boolean;
  unused_clues: number;
}

export type ToMeEvent =
  | { seat: number; action: "clue"; clue: string; card: ClueCard | null }
  | { seat: number; action: "pawn"; to: number }
  | { seat: number; action: "guess"; guess: string; solved: number | null };

export interface ToMeView {
  game: "to-me";
  seat: number;
  turn: number | null;
  phase: ToMePhase;
  result: ToMeResult | null;
  hand: ClueCard[];
  wild: ClueCard[];
  hand_sizes: number[];
  pawns: number;
  words: (string | null)[];
  owners: number[];
  solved: boolean[];
  history: ToMeEvent[];
  proper_nouns: boolean;
  last_answers: boolean;
}

export class ToMeGame {
  private constructor();
  readonly players: number;
  readonly turn: number | null;
  readonly phase: ToMePhase;
  readonly result: ToMeResult | null;
  view(seat: number): ToMeView;
  /** A null stands where the player has to supply a text. */
  legalMoves(): Generator<ToMeMove<null>, void>;
  apply(move: ToMeMove): ToMeGame;
}
