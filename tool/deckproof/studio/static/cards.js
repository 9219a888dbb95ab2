// Enlarges a card.

const view = document.querySelector("#cards");
const zoom = document.querySelector("#zoom");
let enlarged;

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
  const { width, height } = tile.querySelector(".card-face").viewBox.baseVal;
  zoom.style.setProperty("--shape", width / height);
  Object.assign(zoom.querySelector(".try"), {
    hidden: !tile.dataset.bench,
    href: tile.dataset.bench ?? "#",
  });
  zoom.dispatchEvent(new CustomEvent("enlarged", { detail: tile }));
  if (zoom.open) return;
  zoom.showModal();
  zoom.querySelector(".close").focus({ preventScroll: true });
}

function step(by) {
  const tiles = [...view.querySelectorAll(".tile:not([hidden])")];
  const next = tiles.at((tiles.indexOf(enlarged.tile) + by) % tiles.length);
  if (next) enlarge(next);
}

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

document.addEventListener("redrawn", () => {
  if (!zoom.open) return;
  const { tile, section } = enlarged;
  const same = [...section.querySelectorAll(".tile")].find(
    (each) => each.dataset.card === tile.dataset.card,
  );
  if (same) enlarge(same);
  else zoom.close();
});
