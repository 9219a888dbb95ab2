// Shows the one view that the address names. With scripts off, they all follow one another.

const views = [...document.querySelectorAll(".view")];
const scrolled = new Map();
let current;

function show() {
  const [name, query] = location.hash.slice(1).split("?");
  const view = views.find((each) => each.id === name) ?? views[0];
  if (view !== current) change(view);
  if (query) document.querySelector("main").scrollIntoView();
}

function change(view) {
  const isFirst = !current;
  scrolled.set(current, scrollY);
  current = view;
  for (const each of views) each.hidden = each !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  }
  if (!isFirst && !document.activeElement.closest("nav")) {
    view.tabIndex = -1;
    view.focus({ preventScroll: true });
  }
  scrollTo(0, scrolled.get(view) ?? 0);
}

document.querySelector("#tally").addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("#findings").focus();
});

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
