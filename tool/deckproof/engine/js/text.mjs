// When two texts are the same, as in the Python engine's text.py. Each key takes more texts for the
// same than the one before it: `spelling`, `caseless`, `loose`.

// Python's white space, which is not quite that of `\s`.
const SPACES = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/;
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", ı: "i", ё: "е" };
const ATTACHES = /[\p{M}\u200c\u200d\u{1f3fb}-\u{1f3ff}]/u;
// Python goes by a letter's name, and that of the turned F does not give its script.
const LOSES_ACCENTS = /^(?!ⅎ)[\p{Script=Latin}\p{Script=Greek}]/u;

const INVISIBLE =
  "\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f" +
  "\ufe00-\ufe0f\ufeff\ufff0-\ufff8\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}";
const JOINING = "\u0600-\u1cff\ua800-\uabff";
const SIGNS = "\u203c-\u2bff\u3030-\u3299\u{1f000}-\u{1faff}";
const SHAPING = [
  `(?<=[${JOINING}])[\u180b-\u180f\u200c\u200d](?=[${JOINING}])`,
  "(?<=[\u0900-\u0dff])\u200d",
  `(?<=[${SIGNS}\ufe0f])\u200d(?=[${SIGNS}])`,
  "(?<=\u{1f3f4})[\u{e0020}-\u{e007f}]+",
  "(?<=[\u3400-\u9fff\u{20000}-\u{3ffff}])[\ufe00-\ufe02\u{e0100}-\u{e01ef}]",
];
const SHAPING_OR_INVISIBLE = new RegExp(`(${SHAPING.join("|")})|[${INVISIBLE}]`, "gu");

/** Without the invisible characters, but for those that change their neighbours' shapes. */
const visible = (text) => text.replace(SHAPING_OR_INVISIBLE, "$1");

/** With single spaces, and none at the ends. */
export const tidy = (text) => text.split(SPACES).filter(Boolean).join(" ");
export const plainApostrophes = (text) => text.replace(/[’‘ʼ`´]/g, "'");

/** `Maße` and `Masse` are two words. */
export const spelling = (text) => keepingSharpS(tidy(visible(text)), casefold);
export const caseless = (text) => casefold(tidy(visible(text)));
export const loose = (text) => caseless(unaccented(text));

/** A `spelling` in plain letters. */
export function unaccented(text) {
  if (/^[\0-\x7f]*$/.test(text)) return spelling(text);
  const bare = spelling(keepingSharpS(plainApostrophes(text).normalize("NFKC"), folded));
  return bare.replace(/[æœøłıё]/g, (letter) => PLAIN_LETTERS[letter]);
}

/** The choices that are the same as `typed`, by the strictest key that finds any. */
export function meant(typed, choices) {
  for (const key of [spelling, caseless, loose]) {
    const wanted = key(typed);
    const found = choices.filter((choice) => key(choice) === wanted);
    if (found.length) return found;
  }
  return [];
}

/** JavaScript's own `<` orders texts by UTF-16 unit, and the format orders them by code point. */
export function byCodePoint(left, right) {
  const [a, b] = [left, right].map((text) => Array.from(text, (point) => point.codePointAt(0)));
  const place = a.findIndex((point, i) => point !== b[i]);
  return place < 0 ? a.length - b.length : a[place] - (b[place] ?? -1);
}

const keepingSharpS = (text, fold) => text.split(/[ßẞ]/).map(fold).join("ß");
const casefold = (text) => Array.from(text, casefoldPoint).join("");

// JavaScript has no case folding. A trip through upper case gives it, but for these.
function casefoldPoint(point) {
  if (point === "ı") return point;
  if (/\p{Script=Cherokee}/u.test(point)) return point.toUpperCase();
  return Array.from(point.toLowerCase().toUpperCase(), (part) => part.toLowerCase()).join("");
}

const folded = (text) => letters(text).map(foldedLetter).join("");

function letters(text) {
  const found = [];
  for (const point of text.normalize("NFC")) {
    const joins = found.length && (ATTACHES.test(point) || found.at(-1).endsWith("\u200d"));
    found.push(joins ? found.pop() + point : point);
  }
  return found;
}

// In other scripts a mark makes another letter, as in Cyrillic й or Japanese が.
function foldedLetter(letter) {
  const points = casefold(letter).normalize("NFD");
  if (!LOSES_ACCENTS.test(points)) return points.normalize("NFC");
  const [bare] = letter.normalize("NFD");
  return casefold(bare).replace(/\p{M}/gu, "");
}
