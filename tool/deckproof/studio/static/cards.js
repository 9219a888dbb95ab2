// Searches and filters the cards, and enlarges one.

const view = document.querySelector("#cards");
const search = view.querySelector("#search");
const sections = [...view.querySelectorAll(".tiles")];
const zoom = document.querySelector("#zoom");
const captions = new WeakMap();
let enlarged;

function folded(text) {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

function caption(tile) {
  if (!captions.has(tile)) captions.set(tile, folded(tile.querySelector("figcaption").textContent));
  return captions.get(tile);
}

// A term must begin a word, so that "red" does not find Fred.
function pattern(term) {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp((/^[a-z]/.test(term) ? "(?<![a-z])" : "") + literal);
}

function filter() {
  const terms = folded(search.value).split(/\s+/).filter(Boolean).map(pattern);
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
    for (const tile of tiles)
      tile.hidden = !isChosen || !terms.every((term) => term.test(caption(tile)));
    const shown = tiles.filter((tile) => !tile.hidden).length;
    section.hidden = !shown;
    found += shown;
  }
  const matches =
    found === 1 ? "1 card matches" : found ? `${found} cards match` : "No card matches";
  view.querySelector("#matches").textContent = terms.length ? matches : "";
  document.dispatchEvent(new Event("filtered"));
}

function enlarge(tile) {
  enlarged = { tile, section: tile.parentElement };
  const back = enlarged.section.querySelectorAll(".back")[tile.dataset.back];
  const sides = [tile, back].filter(Boolean).map((each) => {
    const side = Object.assign(document.createElement("div"), { className: "face", role: "img" });
    side.ariaLabel = each.matches(".back") ? "Back" : "Front";
    side.append(each.querySelector(".card-face").cloneNode(true));
    return side;
  });
  zoom.querySelector(".sides").replaceChildren(...sides);
  zoom
    .querySelector(".caption")
    .replaceChildren(...tile.querySelector("figcaption").cloneNode(true).childNodes);
  Object.assign(zoom.querySelector("a"), {
    hidden: !tile.dataset.bench,
    href: tile.dataset.bench ?? "#",
  });
  if (zoom.open) return;
  zoom.showModal();
  zoom.querySelector(".close").focus();
}

function step(by) {
  const tiles = [...view.querySelectorAll(".tile:not([hidden])")];
  const next = tiles.at((tiles.indexOf(enlarged.tile) + by) % tiles.length);
  if (next) enlarge(next);
}

view.addEventListener("input", filter);

view.addEventListener("click", ({ target }) => {
  if (target.closest(".face")) enlarge(target.closest(".tile"));
});

zoom.addEventListener("click", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = zoom.getBoundingClientRect();
  const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  if (target.dataset.step) step(Number(target.dataset.step));
  else if (target.matches(".close, a") || (target === zoom && isOutside)) zoom.close();
});

zoom.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
});

zoom.addEventListener("close", () => enlarged.tile.querySelector("button").focus());

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !view.hidden && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

document.addEventListener("redrawn", () => {
  filter();
  if (!zoom.open) return;
  const { tile, section } = enlarged;
  const same = [...section.querySelectorAll(".tile")].find(
    (each) => each.dataset.card === tile.dataset.card,
  );
  if (same) enlarge(same);
  else zoom.close();
});

filter();
