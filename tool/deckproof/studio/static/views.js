// Shows the one view that the address names. With scripts off, they all follow one another.

const views = [...document.querySelectorAll(".view")];
const scrolled = new Map();
let current;

function show() {
  const [name, query] = location.hash.slice(1).split("?");
  const view = views.find((each) => each.id === name) ?? views[0];
  if (view !== current) change(view);
  if (query && name === "bench") document.querySelector("main").scrollIntoView();
}

function change(view) {
  const isFirst = !current;
  scrolled.set(current, scrollY);
  current = view;
  for (const each of views) each.hidden = each !== view;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  }
  if (!isFirst && !document.activeElement.closest("nav")) {
    view.tabIndex = -1;
    view.focus({ preventScroll: true });
  }
  scrollTo(0, scrolled.get(view) ?? 0);
}

// On a narrow window the findings stand above the view, so each is folded to its heading.
const findings = document.querySelector("#findings");
const narrow = matchMedia("screen and (max-width: 859px)");
const seen = new WeakSet();

function fold() {
  const notes = [...findings.querySelectorAll("details")];
  for (const note of notes.filter((each) => !seen.has(each))) {
    note.open = !narrow.matches || notes.length === 1;
    seen.add(note);
  }
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#more-findings")) findings.classList.add("whole");
  if (!event.target.closest("a[href='#findings']")) return;
  event.preventDefault();
  if (!findings.checkVisibility() && findings.querySelector(".finding")) {
    history.pushState(null, "", "#cards");
    show();
  }
  findings.focus();
});

document.addEventListener("redrawn", fold);
fold();

// Following the link would scroll to it before the place in the old view is noted.
document.querySelector("nav").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.hash);
  dispatchEvent(new Event("hashchange"));
});

document.documentElement.classList.add("has-scripts");
addEventListener("hashchange", show);
show();
