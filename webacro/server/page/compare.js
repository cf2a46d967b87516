// The Compare view: its form, its address and the answer.

import { load } from "./api.js";
import { byId, counted, element, fill, percent, sentence } from "./dom.js";
import { leadingMethod, showScores } from "./scores.js";

// Every count is taken with all the context words, so more than a few would match nothing.
const MOST_CONTEXT_WORDS = 4;

let service;

export function prepareCompare(offered) {
  service = offered;
  fill(byId("backend"), service.backends.map((name) => new Option(name)));
  byId("backend").parentElement.hidden = service.backends.length < 2;
}

export function openCompare(address) {
  if (!address.has("acronym") && service.example) {
    const { acronym, context } = service.example;
    address = new URLSearchParams({ acronym, context: context.join(" ") });
  }
  const backend = address.get("backend");
  byId("acronym").value = address.get("acronym") ?? "";
  byId("context").value = address.get("text") ?? address.getAll("context").join(" ");
  byId("candidates").value = address.getAll("candidate").join("\n");
  byId("backend").value = service.backends.includes(backend) ? backend : service.backends[0];
  byId("options").open ||= address.has("candidate") || address.has("backend");
  if (byId("acronym").value) compare();
}

function question() {
  const given = byId("context").value.trim();
  const words = given.split(/[\s,;]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  return {
    acronym: byId("acronym").value.trim(),
    ...(words.length > MOST_CONTEXT_WORDS ? { text: given } : { context: words }),
    candidates: byId("candidates").value.split("\n").map((line) => line.trim()).filter(Boolean),
    backend: byId("backend").value,
  };
}

function addressOf({ acronym, text, context = [], candidates, backend }) {
  const address = new URLSearchParams({ acronym });
  if (text) address.set("text", text);
  for (const word of context) address.append("context", word);
  for (const candidate of candidates) address.append("candidate", candidate);
  if (backend !== service.backends[0]) address.set("backend", backend);
  return `#${address}`;
}

function compare() {
  const asked = question();
  byId("compare-link").href = addressOf(asked);
  byId("share").textContent = "Copy link";
  load(byId("compare"), "api/score", { ...asked, explain: true }, (score) => {
    byId("answer").hidden = byId("comparison").hidden = !score;
    if (!score) return;
    showAnswer(score, asked);
    showScores(score);
  });
}

function showAnswer(score, asked) {
  const method = leadingMethod(score);
  const winner = score.candidates.find((sense) => sense.long_form === score.winners[method]);
  const where = asked.text ? " in this passage" : score.context.length ? ` near ${score.context.join(", ")}` : "";
  const picks = Object.values(score.winners).filter(Boolean);
  const agreeing = picks.filter((pick) => pick === winner?.long_form).length;
  const verdict = winner
    ? `Chosen by ${agreeing} of the ${counted(picks.length, "method")} with an answer.`
    : sentence(score.notes[method] ?? score.unavailable[method] ?? "no sense stands out");
  const words = score.explanation.words.filter(({ weight }) => winner && weight > 0).slice(0, 6);
  fill(
    byId("answer"),
    element(
      "div",
      {},
      element("p", {}, score.acronym + where),
      element("h2", {}, winner?.long_form ?? "Unknown"),
      element("p", {}, verdict),
      words.length > 0 &&
        element("p", { className: "words" }, "Decided by", words.map(({ word }) => element("span", { className: "word" }, word))),
      score.warnings.map((warning) => element("p", { className: "warning" }, sentence(warning))),
    ),
    winner && method === "fused" &&
      element("p", { className: "probability" }, element("b", {}, percent(winner.scores.fused)), "probability"),
  );
}

byId("question").addEventListener("submit", (event) => {
  event.preventDefault();
  const address = addressOf(question());
  if (address !== location.hash) history.pushState(null, "", location.pathname + address);
  compare();
});

byId("context").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("question").requestSubmit();
});

byId("share").addEventListener("click", async () => {
  history.replaceState(null, "", location.pathname + byId("compare-link").hash);
  try {
    await navigator.clipboard.writeText(location.href);
    byId("share").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
    byId("share").textContent = "Copy it from the address bar";
  }
});
