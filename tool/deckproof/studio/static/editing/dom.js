// Makes elements. Text always goes in as text.

let ids = 0;

// `h("p.note", {hidden: true, onclick}, "text", child)`. A name with a hyphen is an attribute.
export function h(tag, ...rest) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  const hasOptions = rest[0]?.constructor === Object;
  element.append(...present(rest.slice(hasOptions ? 1 : 0)));
  for (const [key, value] of Object.entries(hasOptions ? rest[0] : {})) {
    if (value === undefined) continue;
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

export function newId() {
  return `control-${++ids}`;
}

export function button(label, onclick, options = {}) {
  return h("button", { type: "button", onclick, ...options }, label);
}

// `choices` are pairs of a value and its label. A value that is not among them is still shown.
export function menu(choices, value, options) {
  const all = choices.some(([each]) => each === value) ? choices : [[value, value], ...choices];
  const items = all.map(([each, label]) => h("option", { value: each }, label));
  return h("select", { ...options, value }, items);
}

export function labelled(label, control, help) {
  control.id ||= newId();
  const notes = h("div.notes", { id: newId() });
  const about = help && h("p.help", { id: newId() }, prose(help));
  control.setAttribute("aria-describedby", `${about?.id ?? ""} ${notes.id}`.trim());
  return h("div.field", h("label", { htmlFor: control.id }, label), control, about, notes);
}

export function tick(label, options) {
  return h("label.check", h("input", { type: "checkbox", ...options }), label);
}

// A message of the program's, as a sentence, with what it has in backticks set as code.
export function prose(message) {
  const parts = message.replace(/^[a-z](?!eckproof)/, (first) => first.toUpperCase()).split("`");
  return parts.map((part, place) => (place % 2 ? h("code", h("bdi", part)) : part));
}

export function note({ severity = "error", message, hint, subject }, ...more) {
  const about = subject && h("b", { dir: "auto" }, `${subject}: `);
  const advice = hint && h("p.hint", prose(hint));
  return h(`div.note.${severity}`, h("p", about, prose(message)), advice, more);
}

// The control that had the focus keeps it, with its caret, if a new one has its `data-focus`.
export function fill(holder, ...children) {
  const old = document.activeElement;
  const key = holder.contains(old) && old.dataset.focus;
  holder.replaceChildren(...present(children));
  const heir = key && holder.querySelector(`[data-focus="${CSS.escape(key)}"]`);
  if (!heir) return;
  heir.focus({ preventScroll: true });
  if (heir.type === old.type && typeof old.selectionStart === "number") {
    heir.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

// Leaves the children alone if they would look the same, so that a click under way is not lost.
export function refill(holder, ...children) {
  const markup = h("div", children);
  if (holder.markup !== markup.innerHTML) {
    holder.markup = markup.innerHTML;
    fill(holder, [...markup.childNodes]);
  }
}

let [clicked, release] = [];

document.addEventListener("pointerdown", ({ target }) => {
  release?.();
  if (target.closest("a, button")) clicked = new Promise((resolve) => (release = resolve));
});
for (const name of ["pointerup", "pointercancel", "contextmenu"]) document.addEventListener(name, () => release && setTimeout(release));

// A link or a button that is replaced while it is held down gets no click.
export function afterClick() {
  return clicked;
}

// Runs `work` after a pause, never twice at once, and once more if it was asked for meanwhile.
export function paced(work, pause) {
  let [timer, isRunning, isWanted] = [null, false, false];
  async function run() {
    timer = null;
    if ((isWanted = isRunning)) return;
    isRunning = true;
    try {
      await work(() => isWanted || timer !== null);
    } finally {
      isRunning = false;
      if (isWanted) run();
    }
  }
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, pause);
  };
}

// Gives whether the `action` was chosen. With no action, there is only the way back.
export function ask(title, body, action, { back = "Cancel", isRisky = false } = {}) {
  const id = newId();
  const buttons = [
    action && button(action, () => dialog.close("yes"), { className: isRisky ? "danger" : "primary" }),
    button(back, () => dialog.close(), { autofocus: isRisky, className: isRisky ? "primary" : "" }),
  ];
  const dialog = h(
    "dialog.question",
    { "aria-labelledby": id },
    h("h2", { id, dir: "auto" }, title),
    body,
    h("div.buttons", buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

// A button that asks for a file. `holder` takes a dropped one too.
export function filePicker(label, accept, take, holder) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    if (input.files[0]) take(input.files[0]);
    input.value = "";
  };
  if (holder) takeDrops(holder, take);
  return [button(label, () => input.click()), input];
}

export function takeDrops(holder, take) {
  holder.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  holder.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    take(file);
  });
}
