// Senses against methods, as bars.

import { byId, counted, element, fill } from "./dom.js";
import { formatScore, showWorking } from "./working.js";

const MAIN_METHODS = ["fused", "uad", "iadef-dice-and", "acrodef-dice", "cosine"];
const SENSES_SHOWN = 5;
const VERDICTS = { agrees: "✓ agrees", disagrees: "≠ disagrees", picks: "● has a pick", "": "no answer" };
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

let score;
let everySense;

export const leadingMethod = ({ winners, unavailable }) =>
  MAIN_METHODS.find((name) => name in winners && !(name in unavailable)) ?? "fused";

export function showScores(latest) {
  score = latest;
  everySense = false;
  draw();
}

function draw() {
  const main = MAIN_METHODS.filter((name) => name in score.winners);
  const asked = byId("every-method").checked ? [...new Set([...main, ...Object.keys(score.winners)])] : main;
  const methods = asked.filter((name) => !(name in score.unavailable));
  const lead = leadingMethod(score);
  const answer = score.winners[lead];
  const verdictOf = (name) => {
    const pick = score.winners[name];
    if (!pick) return "";
    return !answer ? "picks" : pick === answer ? "agrees" : "disagrees";
  };
  const picks = methods.map((name) => score.winners[name]);
  const senses = score.candidates
    .toSorted((a, b) => (b.scores[lead] ?? 0) - (a.scores[lead] ?? 0))
    .filter((sense, rank) => everySense || rank < SENSES_SHOWN || picks.includes(sense.long_form));

  const headings = methods.map((name) => {
    const verdict = name === lead && answer ? "✓ the answer" : VERDICTS[verdictOf(name)];
    return element("th", { scope: "col", className: verdictOf(name) }, name, element("small", {}, verdict));
  });
  const rows = senses.map((sense) =>
    element(
      "tr",
      { className: sense.long_form === answer ? "chosen" : "" },
      element("th", { scope: "row" }, sense.long_form, element("small", {}, `defined in ${counted(sense.documents, "document")}`)),
      methods.map((name) => cell(sense, name, score.winners[name] === sense.long_form ? verdictOf(name) : "")),
    ),
  );
  fill(
    byId("scores"),
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Sense"), headings)),
    element("tbody", {}, rows),
  );
  byId("scores").querySelector("button")?.setAttribute("tabindex", 0);

  const folded = score.candidates.length - senses.length;
  byId("every-sense").hidden = !folded && !everySense;
  byId("every-sense").textContent = everySense ? "Show fewer senses" : `Show ${counted(folded, "more sense")}`;
  fill(byId("remarks"), remarks(asked).map((remark) => element("li", {}, remark)));
}

// The methods' scales differ by many powers of ten, so a bar is a share of its column's best.
function cell(sense, method, verdict) {
  const value = sense.scores[method];
  const best = method === "fused" ? 1 : Math.max(...score.candidates.map((other) => other.scores[method] ?? 0));
  const bar = element("i", {});
  bar.style.width = value > 0 ? `${(100 * value) / best}%` : "0";
  const number = formatScore(value, method);
  const button = element(
    "button",
    {
      className: verdict,
      tabIndex: -1,
      ariaLabel: `${method}, ${sense.long_form}: ${value === null ? "no score" : number}${verdict && `, ${verdict}`}`,
      onclick: () => showWorking(score, sense, method),
    },
    element("span", { className: "method" }, method),
    element("span", { className: "number" }, verdict && `${VERDICTS[verdict][0]} `, number),
    element("span", { className: "track" }, bar),
  );
  return element("td", {}, button);
}

function remarks(methods) {
  const remarkOn = (name) => (name in score.unavailable ? `unavailable: ${score.unavailable[name]}` : score.notes[name]);
  const context = score.context.length ? `, in documents with ${score.context.join(" and ")}` : "";
  const grouped = [...Map.groupBy(methods.filter(remarkOn), remarkOn)];
  return [
    `Counts: ${score.corpus}${context}.`,
    ...grouped.map(([remark, names]) => `${names.join(", ")}: ${remark.replace("give --context or --text", "type one above")}.`),
  ];
}

// The table is one stop for the Tab key, and the arrow keys move within it.
byId("scores").addEventListener("keydown", (event) => {
  const from = event.target.closest("td");
  if (!from || !(event.key in STEPS) || event.altKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const row = byId("scores").rows[from.parentElement.rowIndex + down];
  const to = row?.cells[from.cellIndex + across]?.querySelector("button");
  if (!to) return;
  byId("scores").querySelector("[tabindex='0']").tabIndex = -1;
  to.tabIndex = 0;
  to.focus();
});
byId("every-method").addEventListener("change", draw);
byId("every-sense").addEventListener("click", () => {
  everySense = !everySense;
  draw();
});
