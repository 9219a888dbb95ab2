// Each grid is one stop for the Tab key, and the arrow keys move within it.

const ITEMS = "button, a";

function items(grid) {
  return [...grid.querySelectorAll(ITEMS)].filter((item) => !item.closest(".tile")?.hidden);
}

function setStop(grid, chosen) {
  const all = items(grid);
  const stop = chosen ?? all.find((item) => item.getAttribute("tabindex") === "0") ?? all[0];
  for (const item of grid.querySelectorAll(ITEMS)) item.tabIndex = item === stop ? 0 : -1;
}

function setStops() {
  for (const grid of document.querySelectorAll("[data-grid]")) setStop(grid);
}

document.addEventListener("focusin", ({ target }) => {
  const grid = target.closest("[data-grid]");
  if (grid && target.matches(ITEMS)) setStop(grid, target);
});

document.addEventListener("keydown", (event) => {
  const grid = event.target.closest("[data-grid]");
  if (!grid || event.altKey || event.ctrlKey || event.metaKey) return;
  const all = items(grid);
  const at = all.indexOf(event.target);
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const places = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    Home: 0,
    End: all.length - 1,
  };
  if (event.key in places) {
    event.preventDefault();
    all[places[event.key]]?.focus();
  }
});

document.addEventListener("filtered", setStops);
setStops();
