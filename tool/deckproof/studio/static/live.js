// Waits for each save, and replaces only the pieces of the page that it changed.

const RETRY_MS = 1000;
const FEW_CARDS = 3;
const HEADER_PIXELS = 120;
const PROGRAM = document.body.matches(".studio") ? "Studio" : "Preview";
const connection = document.querySelector("#connection");
const faces = new CSSStyleSheet();
let revision = document.querySelector("meta[name=revision]").content;

// The server has escaped all content. A range parses it as SVG or HTML, as the region needs.
function parsed(region, markup) {
  const range = document.createRange();
  range.selectNodeContents(region);
  return range.createContextualFragment(markup).firstElementChild;
}

function patch(region, pieces) {
  const old = [...region.children];
  const wanted = pieces.map((piece) =>
    typeof piece === "number" ? old[piece] : parsed(region, piece),
  );
  const focused = old.find((child) => child.contains(document.activeElement));
  const { name } = document.activeElement;
  const kept = new Set(wanted);
  for (const child of old) if (!kept.has(child)) child.remove();
  let next = region.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else region.insertBefore(child, next);
  }
  if (focused && !focused.contains(document.activeElement)) {
    const heir = focused.isConnected ? focused : (wanted[old.indexOf(focused)] ?? wanted.at(-1));
    const named = name && heir?.querySelector(`[name="${name}"]`);
    (named || (heir?.querySelector("button, a") ?? heir))?.focus({ preventScroll: true });
  }
  return wanted.filter((_, place) => typeof pieces[place] === "string");
}

// An edit to a card or two is brought into sight, and an edit to many leaves the page where it is.
// One character may redraw many rule cards, so the cards whose own entries changed come first.
function pointOut(tiles, edited) {
  const shown = tiles.filter((tile) => tile.checkVisibility());
  for (const tile of shown) tile.classList.add("redrawn");
  const isEdited = (tile) =>
    edited.some(
      ([kind, id]) =>
        tile.parentElement.dataset.region === kind &&
        JSON.parse(tile.dataset.entries ?? "[]").includes(id),
    );
  const own = edited.length <= FEW_CARDS ? shown.find(isEdited) : null;
  const tile = own ?? (tiles.length <= FEW_CARDS ? shown[0] : null);
  const { top, bottom } = tile?.getBoundingClientRect() ?? {};
  if (top < HEADER_PIXELS || bottom > innerHeight) tile.scrollIntoView({ block: "center" });
}

function redraw(changes) {
  if (changes.css !== null) faces.replaceSync(changes.css);
  const added = Object.entries(changes.regions).flatMap(([name, pieces]) =>
    patch(document.querySelector(`[data-region="${name}"]`), pieces),
  );
  document.title = changes.title;
  const news = document.querySelector(".notice")?.textContent ?? "Redrawn.";
  document.querySelector("#announcer").textContent =
    `${news} ${document.querySelector("#tally").textContent}`;
  document.dispatchEvent(new Event("redrawn"));
  const tiles = added.filter((piece) => piece.matches(".tile"));
  pointOut(tiles, changes.edited);
}

function showConnection(isLive) {
  if (isLive === connection.classList.contains("lost")) {
    connection.classList.toggle("lost", !isLive);
    connection.textContent = isLive ? "Live" : `${PROGRAM} stopped`;
  }
}

// A browser opens only six connections to one server, so a hidden tab gives its own up.
async function nextChanges() {
  const hiding = new AbortController();
  document.addEventListener("visibilitychange", () => hiding.abort(), { signal: hiding.signal });
  try {
    const response = await fetch(`changes?after=${revision}`, { signal: hiding.signal });
    return await response.json();
  } catch {
    if (hiding.signal.aborted) return null;
    showConnection(false);
    revision = "";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return null;
  } finally {
    hiding.abort();
  }
}

async function follow() {
  for (;;) {
    if (document.hidden) {
      await new Promise((resolve) =>
        document.addEventListener("visibilitychange", resolve, { once: true }),
      );
    }
    const changes = await nextChanges();
    if (!changes) continue;
    showConnection(true);
    if (changes.revision !== revision) redraw(changes);
    revision = changes.revision;
  }
}

document.querySelector("#choice").addEventListener("change", ({ currentTarget }) => {
  const menus = [...currentTarget.querySelectorAll("select")];
  const body = JSON.stringify(Object.fromEntries(menus.map(({ name, value }) => [name, value])));
  const headers = { "Content-Type": "application/json" };
  fetch("choice", { method: "POST", headers, body }).catch(() => showConnection(false));
});

document.adoptedStyleSheets = [faces, ...document.adoptedStyleSheets];
document.addEventListener("animationend", ({ target }) => target.classList.remove("redrawn"));
follow();
