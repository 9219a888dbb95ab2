// Builds elements. Texts only ever become text nodes and attributes, so no deck can add markup.

/** `h("p.note.big", {title: "…", onclick() {}}, "text", child)`. What is false or null is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (name === "key" && value) element.dataset.key = value;
    else if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Only for markup that deckproof drew. */
export function drawn(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const svg = template.content.firstElementChild;
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

const ICONS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19v.1",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  quiet: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
  tick: "M5 13l5 5 9-11",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  trade: "M16 4l4 4-4 4M20 8H5M8 12l-4 4 4 4M4 16h15",
  robot: "M5 9h14v10H5zM12 9V5M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20a7 6 0 0 1 14 0",
  pawn: "M12 3a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M10 10L6 21h12l-4-11",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
};

export const icon = (name) =>
  drawn(`<svg class="icon ${name}" viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`);

export const button = (key, label, onclick, attributes = {}) =>
  h("button.button", { type: "button", key, onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, attributes = {}) =>
  h(
    "button.round",
    { type: "button", key: name, onclick, "aria-label": label, title: label, ...attributes },
    icon(name),
  );

/** Replaces the screen. The keyboard's place and each scrolled part stay where they were. */
export function show(name, ...children) {
  const main = document.querySelector("main");
  const same = main.className === name;
  const focused = document.activeElement?.dataset.key;
  const keyed = () => [...main.querySelectorAll("[data-key]")];
  const scrolls = new Map(
    same ? keyed().map((it) => [it.dataset.key, [it.scrollLeft, it.scrollTop]]) : [],
  );
  main.className = name;
  main.replaceChildren(...h("", null, children).childNodes);
  for (const it of keyed()) {
    const [left, top] = scrolls.get(it.dataset.key) ?? [];
    if (left || top) it.scrollTo(left, top);
  }
  const kept = same && keyed().find((it) => it.dataset.key === focused && !it.disabled);
  (kept || main.querySelector("[data-first]:enabled"))?.focus({ preventScroll: true });
}

// A ring round the focused button would only puzzle someone who taps.
addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
addEventListener("keydown", (event) => {
  document.body.classList.add("keyboard");
  // A key that is held down would go on to press the next screen's button.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** Reads a text to those who use a screen reader. */
export function announce(text) {
  document.getElementById("spoken").textContent = text;
}

/** Opens a dialog over the screen. */
export function dialog(name, label, ...children) {
  const element = h("dialog", { class: name, "aria-label": label }, children);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** The arrow keys move along the buttons of a row or a grid. */
export function arrowKeys(event) {
  const forward = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
  if (!event.key.startsWith("Arrow")) return;
  const buttons = [...event.currentTarget.querySelectorAll("button:enabled")];
  const across = buttons.filter((it) => it.offsetTop === buttons[0].offsetTop).length;
  const step = { [forward]: 1, ArrowDown: across, ArrowUp: -across }[event.key] ?? -1;
  buttons[buttons.indexOf(event.target) + step]?.focus();
  event.preventDefault();
}
