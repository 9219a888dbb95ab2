// The page that starts a deck.

import { filePicker, fill, h, note, takeDrops } from "./dom.js";
import { post } from "./requests.js";
import { dropSpreadsheet, SPREADSHEETS } from "./spreadsheet.js";
import { LANGUAGES } from "./values.js";

const [title, language, problem, survey] = ["title", "language", "problem", "survey"].map((id) => document.getElementById(id));

async function start(route, data, view) {
  document.body.ariaBusy = "true";
  try {
    await post(route, { ...data, title: title.value, language: language.value });
  } finally {
    document.body.ariaBusy = null;
  }
  location.hash = view;
  scrollTo(0, 0);
  location.reload();
}

function take(file) {
  title.value ||= file.name.replace(/\.\w+$/, "");
  dropSpreadsheet(survey, file, (data) => start("use-spreadsheet", data, "cards"));
}

for (const way of document.querySelectorAll("[data-from]")) {
  const { from } = way.dataset;
  way.onclick = () => start("start", { from }, from === "empty" ? "edit" : "cards").catch((error) => fill(problem, note(error)));
}

const spoken = navigator.language.split("-")[0];
language.append(...LANGUAGES.map(([value, name]) => h("option", { value }, name)));
language.value = LANGUAGES.some(([tag]) => tag === spoken) ? spoken : "en";
document.querySelector("#drop").append(...filePicker("Choose a spreadsheet…", SPREADSHEETS, take));
takeDrops(document.documentElement, take);
