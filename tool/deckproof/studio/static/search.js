// Searches and filters the cards.

const view = document.querySelector("#cards");
const search = view.querySelector("#search");
const sections = [...view.querySelectorAll(".tiles")];
const texts = new WeakMap();
const NUMBER = /^-?\d+$/;

function folded(text) {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

function textOf(tile) {
  if (!texts.has(tile)) {
    const { has = "", lacks = "" } = tile.dataset;
    const parts = [...tile.querySelectorAll("figcaption > :not(.tag)")];
    const caption = parts.map((part) => part.textContent.replaceAll(" · ", "|")).join("|");
    texts.set(tile, { has: folded(`|${caption}|${has}`), lacks: folded(lacks) });
  }
  return texts.get(tile);
}

// A term must begin a word, so that "red" does not find Fred, and a number must be whole.
function pattern(term) {
  if (NUMBER.test(term)) return `(?<!\\d)${term}(?!\\d)`;
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return (/^[a-z]/.test(term) ? "(?<![a-z])" : "") + literal;
}

// "no hat", "age 2" and "2 stars" are each one test.
function tests(terms, cards) {
  const found = [];
  while (terms.length) {
    const [term, next] = terms;
    const [name, number] = NUMBER.test(term) ? [next, term] : [term, next];
    const isPair = name && NUMBER.test(number) && !NUMBER.test(name);
    const counted = (digits) => new RegExp(`${pattern(name)}[^|]* ${digits}\\|`);
    if (next && ["no", "not", "without"].includes(term)) {
      const [lacked, said] = [pattern(next), pattern(`${term} ${next}`)].map((it) => RegExp(it));
      found.push(({ has, lacks }) => lacked.test(lacks) || said.test(has));
      terms.splice(0, 2);
    } else if (isPair && cards.some(({ has }) => counted("-?\\d+").test(has))) {
      const [stated, said] = [counted(number), RegExp(`${pattern(term)} ${pattern(next)}`)];
      found.push(({ has }) => stated.test(has) || said.test(has));
      terms.splice(0, 2);
    } else {
      const wanted = RegExp(pattern(terms.shift()));
      found.push(({ has }) => wanted.test(has));
    }
  }
  return found;
}

function filter() {
  const terms = folded(search.value).split(" ").filter(Boolean);
  const wanted = terms.length ? tests(terms, [...view.querySelectorAll(".tile")].map(textOf)) : [];
  const choice = (kind) => view.querySelector(`[name=kind][value="${kind}"]`);
  for (const section of sections) {
    const input = choice(section.dataset.region);
    input.parentElement.hidden = !section.children.length;
    if (input.checked && !section.children.length) choice("").checked = true;
  }
  let found = 0;
  for (const section of sections) {
    const isChosen = choice("").checked || choice(section.dataset.region).checked;
    const tiles = [...section.querySelectorAll(".tile")];
    for (const tile of tiles) tile.hidden = !isChosen || !wanted.every((is) => is(textOf(tile)));
    const shown = tiles.filter((tile) => !tile.hidden).length;
    section.hidden = !shown;
    found += shown;
  }
  const matches =
    found === 1 ? "1 card matches" : found ? `${found} cards match` : "No card matches";
  view.querySelector("#matches").textContent = wanted.length ? matches : "";
  document.dispatchEvent(new Event("filtered"));
}

view.addEventListener("input", () => {
  filter();
  const above = document.querySelector(".masthead").getBoundingClientRect().bottom;
  scrollBy(0, Math.min(view.getBoundingClientRect().top - Math.max(above, 0), 0));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !view.hidden && !event.target.matches("input[type=search], textarea")) {
    event.preventDefault();
    search.focus();
  }
});

document.addEventListener("redrawn", filter);
filter();
