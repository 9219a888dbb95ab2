// An entry's data. What was read from a file is all text, and a form adds numbers and flags.

export function isMapping(value) {
  return value?.constructor === Object;
}

export function asList(value) {
  return Array.isArray(value) ? value : [];
}

export function asFlag(value) {
  if (typeof value === "boolean") return value;
  return { true: true, yes: true, false: false, no: false }[String(value).toLowerCase()];
}

// What is no number stays as it was typed, so that a finding can say so.
export function asNumber(text) {
  const typed = text.trim().replace(/^(-?\d*),(\d{1,2})$/, "$1.$2");
  return /^-?(\d{1,15}|\d{0,9}\.\d{1,6})$/.test(typed) ? Number(typed) : text || undefined;
}

export function isSame(one, other) {
  if (typeof one === "boolean" || typeof other === "boolean") return asFlag(one) === asFlag(other);
  if (one == null || other == null) return one == null && other == null;
  if (typeof one !== "object" || typeof other !== "object") {
    return typeof one !== "object" && typeof other !== "object" && String(one) === String(other);
  }
  const keys = Object.keys({ ...one, ...other });
  return (
    Array.isArray(one) === Array.isArray(other) && keys.every((key) => isSame(one[key], other[key]))
  );
}

export function valueAt(value, path) {
  const inside = (it, key) => (typeof it === "object" && it && Object.hasOwn(it, key) ? it[key] : undefined);
  return path.reduce(inside, value);
}

// A copy with another value at the path. A mapping that this empties goes too.
export function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  let inner = withValue(valueAt(whole, [key]), rest, value);
  const isEmptied = rest.length && isMapping(inner) && Object.values(inner).every((it) => it === undefined);
  if (isEmptied && !Array.isArray(whole)) inner = undefined;
  if (Array.isArray(whole)) return Object.assign([...whole], { [key]: inner });
  return { ...(isMapping(whole) ? whole : {}), [key]: inner };
}

// A text may be a mapping by language. A plain one is in the deck's `own`.
export function inLanguage(text, language, own) {
  return isMapping(text) ? text[language] : language === own ? text : undefined;
}

export function withLanguage(text, language, own, value) {
  const all = { ...(isMapping(text) ? text : { [own]: text }), [language]: value };
  const given = Object.keys(all).filter((tag) => all[tag] != null);
  return given.every((tag) => tag === own) ? all[own] : all;
}

export function shown(value, own) {
  if (Array.isArray(value)) return value.map((item) => shown(item, own)).join(", ");
  if (isMapping(value)) return shown(value[own] ?? Object.values(value), own);
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}

export function slug(text, gap) {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(gap);
}

const NAMES = new Intl.DisplayNames(["en"], { type: "language" });

export function languageName(tag) {
  try {
    return NAMES.of(tag);
  } catch {
    return tag;
  }
}

export const LANGUAGES = "ar ca cs cy da de el en es fi fr ga he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh"
  .split(" ")
  .map((tag) => [tag, languageName(tag)])
  .sort((one, other) => one[1].localeCompare(other[1]));
