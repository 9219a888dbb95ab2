// Lays the trim, the safe zone and the template's boxes over a card.

const zoom = document.querySelector("#zoom");
const checkbox = zoom.querySelector("#show-guides");
let enlarged;

export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function rectangle([x, y, width, height], kind) {
  return shape("rect", { x, y, width: Math.max(width, 0), height: Math.max(height, 0), class: kind });
}

// The face then shows its bleed too.
export function addGuides(face, guides, side) {
  const group = shape("g", { class: "guides" });
  group.append(...guides.sides[side].map(({ box }) => rectangle(box, "box")));
  group.append(rectangle(guides.safe, "safe"), rectangle(guides.trim, "trim"));
  face.querySelector(".guides")?.remove();
  face.setAttribute("viewBox", guides.bleed.join(" "));
  face.append(group);
  return group;
}

async function show() {
  const tile = enlarged;
  const faces = [...zoom.querySelectorAll(".card-face")];
  zoom.querySelector(".legend").hidden = !checkbox.checked;
  if (!checkbox.checked) {
    for (const face of faces) {
      face.querySelector(".guides")?.remove();
      face.setAttribute("viewBox", tile.querySelector(".card-face").getAttribute("viewBox"));
    }
    return;
  }
  const isBack = tile.matches(".back");
  const backs = [...tile.parentElement.querySelectorAll(".back")];
  const front = tile.parentElement.querySelector(`[data-back="${backs.indexOf(tile)}"]`) ?? tile;
  const card = { kind: tile.parentElement.dataset.region, card: front.dataset.card };
  const response = await fetch(`guides?${new URLSearchParams(card)}`).catch(() => null);
  const guides = response?.ok && (await response.json());
  if (!guides || !checkbox.checked) return;
  faces.forEach((face, side) => addGuides(face, guides, isBack ? 1 : side));
}

zoom.addEventListener("enlarged", ({ detail }) => {
  enlarged = detail;
  show();
});
checkbox.addEventListener("change", show);
