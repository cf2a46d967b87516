// How one method reached one score: its formula, and the counts or words that went in.

import { byId, element, fill, percent, sentence } from "./dom.js";

// By the start of a method's name: what it measures and, where the reply has none, its formula.
const FAMILIES = {
  fused: ["A calibrated probability, from how common the sense is and how well the context fits the documents that define it.", "softmax of each sense’s evidence, against “unknown”"],
  acrodef: ["How strongly the long form’s own words hold together. P is the long form, and w1…wk are its words."],
  iadef: ["How strongly the acronym, a, goes with the long form, P."],
  cosine: ["How alike the context is to the words around the long form in its top results.", "cos(context’s word frequencies, passages’ word frequencies)"],
  iacos: ["The cosine score, kept only if iadef-dice-and ranks the sense within the number in the method’s name. These are that measure’s counts.", "cosine, if rank by iadef-dice-and ≤ i"],
  uad: ["How close the sense’s own word vector is to the context.", "cos(sense vector, mean context vector)"],
  frequency: ["How often the sense occurs, whatever the context.", "number of training examples"],
  sbe: ["The sense is the sum of the skip-gram vectors of the words seen around it.", "cos(Σ word vectors, mean context vector)"],
  tbe: ["The sense is the TF-IDF-weighted mean of the CBOW vectors of its top context words.", "cos(Σ tf · idf · word vector, mean context vector)"],
  distr: ["The sense is the IDF-weighted mean of the CBOW vectors of its top context words.", "cos(Σ idf · word vector, mean context vector)"],
};

export function formatScore(value, method) {
  if (value === null) return "–";
  if (method === "fused") return percent(value);
  const size = Math.abs(value);
  if (size >= 1e6 || (size > 0 && size < 0.001)) return value.toExponential(1);
  return size >= 100 || Number.isInteger(value) ? Math.round(value).toLocaleString("en") : value.toFixed(3);
}

function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((text) => element(tag, {}, text)));
  return rows.length > 0 && element("table", {}, row("th", headings), rows.map((cells) => row("td", cells)));
}

export function showWorking(score, sense, method) {
  const family = method.split("-")[0];
  const [description, formula] = FAMILIES[family] ?? [];
  const counting = family === "iacos" ? "iadef-dice-and" : method;
  const working = score.explanation.workings.find((one) => one.method === counting && one.long_form === sense.long_form);
  const value = sense.scores[method];
  const words = method === "fused" ? score.explanation.words : [];
  const oneWord = family === "acrodef" && value === null && !score.notes[method];
  const note = oneWord ? "AcroDef needs a long form of two or more words" : score.notes[method];
  const result = value === null ? ": no score" : ` = ${formatScore(value, method)}`;

  byId("working-title").textContent = `${method}: ${sense.long_form}`;
  fill(
    byId("working-body"),
    description && element("p", {}, description),
    element("p", { className: "formula" }, (formula ?? working?.formula ?? method) + result),
    table(["Query", "Documents, nb"], (working?.counts ?? []).map(({ query, documents }) => [query, documents.toLocaleString("en")])),
    table(["Word", "For the first sense over the second"], words.map(({ word, weight }) => [word, (weight > 0 ? "+" : "") + weight.toFixed(2)])),
    note && element("small", {}, sentence(note)),
    sense.variants.length > 1 &&
      element("small", {}, `Also written: ${sense.variants.slice(1, 7).join("; ")}${sense.variants.length > 7 ? "; …" : "."}`),
  );
  byId("working").showModal();
}
