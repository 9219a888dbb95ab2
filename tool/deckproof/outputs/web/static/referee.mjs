// Refuses the clues that the export found to be forbidden. What is only doubtful is for the players.

import { plainApostrophes, spelling, unaccented } from "../../../engine/js/text.mjs";

const LONGEST_RUN = 4;
const LONGEST_SET_PHRASE = 5;
const SYMBOL = /(?![`´])[\p{S}#%&*@§¶†‡‰]|[:;]-?[()DP](?![\p{L}\p{N}_])|-+>|<-+/u;
const DOTTED_LETTERS = /(?<![\p{L}\p{N}_])\p{L}(?:\.\p{L}(?![\p{L}\p{N}_]))+/u;

/**
 * Gives a function of a clue, the word that it is for (or null), the other words that its writer
 * can read, and whether proper nouns are allowed. That gives the fault's name, or null.
 */
export function referee(words, forbidden) {
  const lists = new Map(words.map(({ word }, place) => [word, forbidden.words[place]]));
  const kinds = new Map(
    Object.entries(forbidden.kinds ?? {}).flatMap(([kind, all]) =>
      all.split("|").map((word) => [word, kind]),
    ),
  );
  const wordsOf = (text) =>
    forbidden.kinds
      ? wordsIn(text).map((word) => unaccented(word).replace(/'s$/, ""))
      : wordsIn(text).flatMap((word) => spelling(word).split("'").filter(Boolean));

  const holdsWord = (clue, word) =>
    runs(wordsOf(clue)).some((run) => run.join("") === wordsOf(word).join(""));

  function holdsListed(clue, word, key) {
    const { [key]: listed, little } = lists.get(word);
    const whole = wordsOf(clue).join(" ");
    // A little word counts only when it is the whole clue.
    const counts = (run) => listed.includes(run) && (run === whole || !little.includes(run));
    return runs(wordsOf(clue)).some((run) => counts(run.join(" ")));
  }

  function holdsTranslation(clue, word) {
    const bare = wordsIn(clue).flatMap((part) => unaccented(part).split("'").filter(Boolean));
    const isListed = (run) => run !== "" && lists.get(word).translations.includes(run);
    return runs(bare)
      .map((run) => run.join(" "))
      .some((run) => isListed(run) || isListed(run.replace(/s$/, "")));
  }

  return (clue, target, readable, properNouns) => {
    if (target !== null) {
      if (holdsWord(clue, target)) return "same-word";
      if (holdsListed(clue, target, "family")) return "same-family";
      if (holdsTranslation(clue, target)) return "translation";
    }
    if (readable.some((word) => holdsWord(clue, word) || holdsListed(clue, word, "beside")))
      return "on-table";
    const faults = [...writingFaults(clue), ...(forbidden.kinds ? englishFaults(clue, kinds) : [])];
    return faults.find((fault) => fault !== "proper-noun" || !properNouns) ?? null;
  };
}

function wordsIn(text) {
  const plain = plainApostrophes(text)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  return plain
    .split(/[^\p{L}\p{M}\p{N}']+/u)
    .map((run) => run.replace(/^'+|'+$/g, ""))
    .filter(Boolean);
}

/** The words, and each short run of them: `ice cream van` holds `ice cream`. */
function runs(words) {
  const found = words.length > LONGEST_RUN ? [words] : [];
  words.forEach((_, start) => {
    for (let end = start + 1; end <= Math.min(start + LONGEST_RUN, words.length); end++) {
      found.push(words.slice(start, end));
    }
  });
  return found;
}

function* writingFaults(clue) {
  const words = wordsIn(clue);
  const isCode = (word) => /^[\w']*\d[\w']*$/.test(word) && !/^\d+(st|nd|rd|th|'?s)?$/.test(word);
  if (!words.length || SYMBOL.test(clue) || words.some(isCode)) yield "symbol";
  if (DOTTED_LETTERS.test(clue)) yield "acronym";
}

/** `kinds` has `A` for an acronym, `N` for a name, and `m` for what is mostly a name. */
function* englishFaults(clue, kinds) {
  const words = wordsIn(clue);
  if (words.length === 1 && /^[a-z]$/i.test(words[0])) yield "symbol";
  for (let start = 0, end; start < words.length; start = end) {
    const term = () => words.slice(start, end).join(" ");
    end = Math.min(words.length, start + LONGEST_SET_PHRASE);
    while (end > start + 1 && kindOf(unaccented(term()), kinds) === undefined) end--;
    const kind = /\d/.test(term()) ? "" : kindOf(unaccented(term()), kinds);
    if (/^[a-z]$/i.test(term())) {
      if (!"aAI".includes(term())) yield "symbol";
    } else if (kind === "A") yield "acronym";
    else if (kind === "N" || (kind === "m" && term() !== term().toLowerCase())) yield "proper-noun";
  }
}

function kindOf(headword, kinds) {
  const singulars = [
    [/ies$/, "y"],
    [/(?<!s)s$/, ""],
    [/(?<=[sxzo]|[cs]h)es$/, ""],
  ];
  const endings = [[/'s$/, ""], ...(headword.includes(" ") ? singulars : [])];
  const spellings = [headword, ...endings.map(([end, instead]) => headword.replace(end, instead))];
  return spellings.map((it) => kinds.get(it)).find((kind) => kind !== undefined);
}
