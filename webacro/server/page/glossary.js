// A text's glossary, as a table and as a CSV file.

import { byId, element, fill, percent } from "./dom.js";

const COLUMNS = ["acronym", "long_form", "source", "confidence", "mentions"];
// A spreadsheet would run a cell that starts like this as a formula.
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

let entries = [];

export const sourceLabel = (source, prefix) => element("span", { className: `source ${source}` }, prefix, source);

export function showGlossary(mentions) {
  const groups = Map.groupBy(mentions, ({ acronym, long_form }) => JSON.stringify([acronym, long_form]));
  entries = [...groups.values()]
    .map((group) => ({ ...group[0], mentions: group.length }))
    .sort((a, b) => a.acronym.localeCompare(b.acronym));
  byId("glossary-card").hidden = byId("download").hidden = !entries.length;
  fill(byId("glossary").tBodies[0], entries.map(row));
}

function row({ acronym, long_form, source, confidence, reason, mentions }) {
  const cells = [
    long_form ?? element("small", {}, reason),
    sourceLabel(source),
    long_form ? percent(confidence) : "–",
    mentions.toLocaleString("en"),
  ];
  return element("tr", {}, element("th", { scope: "row" }, acronym), cells.map((cell) => element("td", {}, cell)));
}

// Every cell is quoted, as some spreadsheets also split at semicolons and tabs.
function csvCell(value) {
  const text = String(value ?? "");
  return `"${(FORMULA.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

byId("download").addEventListener("click", () => {
  const rows = [COLUMNS, ...entries.map((entry) => COLUMNS.map((column) => entry[column]))];
  const lines = rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`);
  // Without the byte-order mark, Excel misreads Greek letters.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  element("a", { href, download: "glossary.csv" }).click();
  URL.revokeObjectURL(href);
});
