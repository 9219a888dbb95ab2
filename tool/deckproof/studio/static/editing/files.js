// The Print view: makes the PDFs, the report and the exports, and shows the sheets.

import { counted, filePicker, fill, h, labelled, menu, note, prose, tick } from "./dom.js";
import { get, post, upload } from "./requests.js";
import { complain, load, store } from "./store.js";

const POLL_MS = 200;
const MOST_LINKS = 8;
const NAMES = {
  build: "Sheets to print and cut",
  report: "A report to send",
  web: "A page to play in a browser",
  box: "A fold-up box",
  tts: "Tabletop Simulator",
  "game-crafter": "The Game Crafter",
  mpc: "MakePlayingCards",
  "pdf-singles": "A print shop: one face a page",
  "pdf-x": "A print shop: CMYK PDF/X",
};
const ABOUT = { build: "a PDF for each game, with its rules and holders", report: "the cards, findings and charts in one file" };
const LAYOUTS = [["duplex", "Two-sided"], ["fold", "One-sided, folded over"], ["fronts", "Fronts only"]];
const view = document.querySelector("#files");
const [form, result] = [h("form.panel.stack"), h("div.result")];
const chosen = { target: "build", paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4", layout: "duplex", flip: "long", only: [] };
let menus;

function drawForm() {
  const used = new Set();
  const bound = (key, redraws) => {
    used.add(key);
    const onchange = ({ target }) => {
      chosen[key] = target.type === "checkbox" ? target.checked : target.value;
      if (redraws) drawForm();
    };
    return { onchange, "data-focus": key };
  };
  const pick = (label, key, choices, help) => labelled(label, menu(choices, chosen[key], bound(key, true)), help);
  const text = (label, key, placeholder, help) => labelled(label, h("input", { type: "text", value: chosen[key] ?? "", placeholder, ...bound(key) }), help);
  const flag = (label, key) => tick(label, { checked: Boolean(chosen[key]), ...bound(key) });
  const paper = () => pick("Paper", "paper", Object.entries(menus.papers));
  const size = () => text("Card size", "size", "The deck's own", "poker, bridge, mini, tarot, or such as 63x88mm");
  const margin = () => text("Margin, in mm", "margin", "6.35");
  const only = () => {
    used.add("only");
    const boxes = menus.kinds.map((kind) => {
      const onchange = ({ target }) => (chosen.only = target.checked ? [...chosen.only, kind] : chosen.only.filter((it) => it !== kind));
      return tick(kind, { checked: chosen.only.includes(kind), onchange });
    });
    return h("fieldset.ticks", h("legend", "Only these (tick none for all)"), boxes);
  };
  const more = (...controls) =>
    h("details", { open: chosen.isOpen, ontoggle: ({ target }) => (chosen.isOpen = target.open) }, h("summary", "More options"), h("div.stack", controls));
  const profile = () => {
    const name = h("span", chosen.profile ?? "None yet");
    const take = (file) => upload("profile", file).then(() => (name.textContent = chosen.profile = file.name), complain);
    return h("fieldset", h("legend", "The shop's colour profile"), h("div.row", filePicker("Choose an .icc file…", ".icc,.icm", take), name));
  };
  const isDuplex = chosen.layout === "duplex";
  const shop = () => [flag("Add the reference cards", "references"), more(size(), only())];
  const options = {
    build: () => [
      paper(),
      pick("Backs", "layout", LAYOUTS),
      isDuplex && pick("The printer turns the paper on its", "flip", [["long", "Long edge"], ["short", "Short edge"]]),
      flag("Save ink", "low_ink"),
      more(
        size(),
        flag("Paint past the cuts (bleed)", "bleed"),
        flag("Draw lines to cut along", "cut_lines"),
        text("Gap between cards, in mm", "gap", "0"),
        margin(),
        isDuplex && [text("Move the backs right and down, in mm", "back_offset", "0,0"), flag("Add a sheet that measures that", "calibration")],
        only(),
      ),
    ],
    report: () => [],
    web: () => [],
    box: () => [paper(), flag("The cards are in sleeves", "sleeved"), flag("Save ink", "low_ink"), more(size(), text("Thickness of a card, in mm", "thickness", "0.3"), margin())],
    tts: () => [text("Where you will upload the sheets", "url", "https://", "Leave it empty to play on this computer alone."), shop()],
    "pdf-x": () => [profile(), text("Most ink, in percent", "ink_limit", "240"), shop()],
  };
  const targets = ["build", "report", ...Object.keys(menus.exports)].map((name) => [name, NAMES[name] ?? name]);
  const about = ABOUT[chosen.target] ?? menus.exports[chosen.target];
  const controls = [pick("What to make", "target", targets, about), (options[chosen.target] ?? shop)()];
  form.onsubmit = (event) => {
    event.preventDefault();
    const given = Object.fromEntries([...used].map((key) => [key, chosen[key]]));
    post("make", { target: chosen.target, options: given }).then(follow, complain);
  };
  const message = `${counted(store.drafts.length, "change")} not saved yet will be left out`;
  fill(form, controls, store.drafts.length > 0 && note({ severity: "warning", message }), h("button.primary", { "data-focus": "make" }, "Make the files"));
}

function drawResult(job) {
  if (!job.number) return fill(result, h("p.nothing", "The files show here once they are made."));
  if (job.failure) return fill(result, h("div", { role: "alert" }, note(job.failure)));
  const names = Object.keys(job.pages);
  const link = (label, query) => h("a.button", { href: `download?${new URLSearchParams(query)}`, download: "" }, label);
  const pdfs = names.filter((name) => job.pages[name]);
  const sheets = pdfs.map((name) => {
    const pages = Array.from({ length: job.pages[name] }, (_, page) => {
      const src = `sheet?${new URLSearchParams({ name, page, job: job.number })}`;
      return h("a", { href: src, target: "_blank" }, h("img", { loading: "lazy", src, alt: `Page ${page + 1} of ${name}` }));
    });
    return h("section", h("div.row", h("h3", `${name}, ${counted(pages.length, "page")}`), link(`Download ${name}`, { name })), h("div.sheets", { "data-grid": "" }, pages));
  });
  const others = names.length > MOST_LINKS ? [] : names.filter((name) => !job.pages[name] && !name.startsWith("deck."));
  fill(
    result,
    h("div.note.sound", { role: "status" }, job.lines.map((line) => h("p", prose(line)))),
    h("div.buttons", others.map((name) => link(`Download ${name}`, { name })), names.length > 1 && link("Download everything as a zip", {})),
    sheets,
  );
}

async function follow(first) {
  const [label, bar] = [h("span"), h("progress")];
  let job = first;
  if (job.is_running) fill(result, h("label.progress", label, bar));
  while (job.is_running) {
    label.textContent = job.total ? `${job.label}: ${job.done} of ${job.total}` : `${job.label}…`;
    if (job.total) Object.assign(bar, { max: job.total, value: job.done });
    else bar.removeAttribute("value");
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await get("job");
  }
  drawResult(job);
}

async function openAddress() {
  if (location.hash !== "#files") return;
  const isFirst = !menus;
  [menus] = await Promise.all([get("job"), load()]);
  drawForm();
  if (isFirst) await follow(menus);
}

view.append(form, result);
addEventListener("hashchange", () => openAddress().catch(complain));
openAddress().catch(complain);
