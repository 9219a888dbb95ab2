// Waits for each save, and replaces only the pieces of the page that it changed.

const RETRY_MS = 1000;
const FEW_CARDS = 3;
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
  const kept = new Set(wanted);
  for (const child of old) if (!kept.has(child)) child.remove();
  let next = region.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else region.insertBefore(child, next);
  }
  if (focused && !focused.contains(document.activeElement)) {
    const heir = focused.isConnected ? focused : (wanted[old.indexOf(focused)] ?? wanted.at(-1));
    (heir?.querySelector("button, a") ?? heir)?.focus({ preventScroll: true });
  }
  return wanted.filter((_, place) => typeof pieces[place] === "string");
}

// An edit to a card or two is brought into sight, and an edit to many leaves the page where it is.
function pointOut(tiles) {
  const shown = tiles.filter((tile) => tile.checkVisibility());
  for (const tile of shown) tile.classList.add("redrawn");
  if (tiles.length <= FEW_CARDS) shown[0]?.scrollIntoView({ block: "nearest" });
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
  pointOut(added.filter((piece) => piece.matches(".tile")));
}

function showConnection(isLive) {
  if (isLive === connection.classList.contains("lost")) {
    connection.classList.toggle("lost", !isLive);
    connection.textContent = isLive ? "Live" : "Preview stopped";
  }
}

// A browser opens only six connections to one server, so a hidden tab gives its own up.
async function nextChanges() {
  const hiding = new AbortController();
  document.addEventListener("visibilitychange", () => hiding.abort(), { signal: hiding.signal });
  try {
    const response = await fetch(`/changes?after=${revision}`, { signal: hiding.signal });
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

document.adoptedStyleSheets = [faces];
document.addEventListener("animationend", ({ target }) => target.classList.remove("redrawn"));
follow();
