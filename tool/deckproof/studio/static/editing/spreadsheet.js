// Shows a spreadsheet's sheets and columns, and lets the designer say what each is.

import { button, counted, filePicker, fill, h, labelled, menu, note } from "./dom.js";
import { post, upload } from "./requests.js";
import { load, say, store } from "./store.js";

export const SPREADSHEETS = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt";
const HOLDS = [["words", "Words"], ["characters", "Characters"], ["rules", "Rules"], ["", "Nothing: leave it out"]];
const ROLES = {
  skip: "Leave it out",
  art: "Picture's file",
  text: "Sentence",
  field: "Field (a text that no rule reads)",
  choice: "Trait: one of some values",
  number: "Trait: a whole number",
  flag: "Trait: yes or no",
  set: "Trait: any of some values",
  family: "Words of the same family",
};

// `source` has the `file`, and its `token` if it was just dropped. `use` saves the declarations.
export async function showSurvey(holder, source, declared, use) {
  let declarations = declared;

  async function survey() {
    try {
      const language = store.deck?.language ?? document.querySelector("#language").value;
      draw(await post("survey", { ...source, declarations, language }));
    } catch (error) {
      fill(holder, note(error));
    }
  }

  function draw(sheets) {
    // Of a file that is in use, a sheet that no declaration names was left out.
    const isNamed = ({ sheet }) => declarations.some((it) => !it.sheet || it.sheet === sheet);
    if (declarations.length) for (const sheet of sheets.filter((it) => !isNamed(it))) sheet.holds = null;
    const declare = (sheet, changes) => {
      const others = sheets.filter((it) => it !== sheet).map((it) => ({ ...it.declaration, holds: it.holds }));
      declarations = [...others, { ...sheet.declaration, ...changes }];
      survey();
    };
    const sheetOf = (sheet) => {
      const setHolds = ({ target }) => declare(sheet, { holds: target.value, columns: undefined });
      const setHeader = ({ target }) => declare(sheet, { header: Number(target.value), columns: undefined });
      const roles = sheet.roles.map((role) => [role, ROLES[role] ?? role[0].toUpperCase() + role.slice(1)]);
      const rows = sheet.columns.map(({ letter, heading, role, samples, key }) => {
        const onchange = ({ target }) => declare(sheet, { columns: { ...sheet.declaration.columns, [key]: target.value } });
        const named = { onchange, ariaLabel: `Column ${heading || letter} is`, "data-focus": `${sheet.sheet}/${letter}` };
        return h("tr", h("th", { scope: "row", dir: "auto" }, h("small", letter), " ", heading), h("td.samples", { dir: "auto" }, samples.join(" · ")), h("td", menu(roles, role, named)));
      });
      return h(
        "section.panel",
        h("h3", { dir: "auto" }, sheet.sheet || source.file, sheet.holds && h("span.tag.plain", counted(sheet.cards, "card"))),
        h(
          "div.columns",
          labelled("This sheet holds", menu(HOLDS, sheet.holds ?? "", { onchange: setHolds, "data-focus": `${sheet.sheet}/holds` })),
          sheet.holds && labelled("Row of headings", h("input.number", { type: "number", min: 0, value: sheet.header, onchange: setHeader, "data-focus": `${sheet.sheet}/header` }), "0 if it has none."),
        ),
        sheet.holds && [
          h("table.cells", h("tr", ["Column", "First cells", "It is"].map((it) => h("th", { scope: "col" }, it))), rows),
          sheet.notes.map((message) => note({ severity: "plain", message })),
        ],
        (sheet.holds || !sheet.columns.length) && sheet.findings.map((it) => note({ ...it, subject: it.cell && `Cell ${it.cell}` })),
      );
    };
    const used = sheets.filter(({ holds }) => holds);
    const problem = h("div", { role: "alert" });
    const submit = () => use(used.map((it) => it.declaration)).catch((error) => fill(problem, note(error)));
    const about = source.token
      ? "A copy goes into the deck's folder. Edit that copy in your spreadsheet program, and the cards follow."
      : "The studio never rewrites this file.";
    fill(
      holder,
      h(
        "div.survey",
        h("h2", { dir: "auto" }, source.file),
        sheets.map(sheetOf),
        problem,
        h("div.actions", button("Use this spreadsheet", submit, { className: "primary", disabled: !used.length && Boolean(source.token) }), h("p.help", about)),
      ),
    );
  }

  await survey();
  holder.scrollIntoView({ block: "nearest" });
}

export async function dropSpreadsheet(holder, file, use) {
  try {
    const source = await upload("spreadsheet", file);
    await showSurvey(holder, source, [], (declarations) => use({ ...source, declarations }));
  } catch (error) {
    fill(holder, note(error));
  }
}

export function spreadsheetList(dropped) {
  const holder = h("div");
  async function use(data) {
    await post("use-spreadsheet", data);
    fill(holder);
    say("Saved.");
    await load();
  }
  const take = (file) => dropSpreadsheet(holder, file, use);
  const declared = Object.entries(Object.groupBy(store.deck.sections.sheets.map(({ value }) => value ?? {}), ({ file }) => file));
  const rows = declared.map(([file, own]) => {
    const open = () => showSurvey(holder, { file }, own, (declarations) => use({ file, declarations }));
    return h("li.row", h("code", file), button("Change its columns…", open, { ariaLabel: `Change the columns of ${file}` }));
  });
  if (dropped) take(dropped);
  return [
    h("div.tools", filePicker("Add a spreadsheet…", SPREADSHEETS, take), h("p.help", "Or drop one on this page. Its cards join those that the deck has.")),
    h("ul.values", rows),
    holder,
  ];
}
