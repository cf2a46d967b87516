// The Read view: a text with its mentions marked.

import { load } from "./api.js";
import { byId, element, fill, percent, sentence } from "./dom.js";
import { showGlossary, sourceLabel } from "./glossary.js";

// Model-written.
const EXAMPLE =
  "Polycystic kidney disease (PKD) is a common inherited cause of renal failure. We followed 212 " +
  "adults with PKD for five years, measuring total kidney volume (TKV) by MRI and renal function " +
  "by eGFR. Patients whose TKV grew fastest had higher BP and BMI, and reached ESRD sooner " +
  "(HR 2.4, 95% CI 1.6 to 3.5). DNA from each patient is stored in the KQVB biobank.";

const mentionOf = new WeakMap();
let described = null;

export function openRead() {
  if (byId("text").value) return;
  byId("text").value = EXAMPLE;
  read();
}

function read() {
  const text = byId("text").value;
  load(byId("read"), "api/expand", { text }, (expansion) => {
    hideTip();
    byId("reading").hidden = !expansion;
    if (!expansion) return;
    const { mentions } = expansion;
    const bySource = Map.groupBy(mentions, ({ source }) => source);
    const tally = ["defined", "inferred", "unknown"].map((source) =>
      sourceLabel(source, `${(bySource.get(source)?.length ?? 0).toLocaleString("en")} `),
    );
    fill(byId("tally"), mentions.length ? tally : "No acronyms were found.");
    fill(byId("marked"), marked(text, mentions));
    showGlossary(mentions);
  });
}

// Offsets count code points, and a string's own indexes count UTF-16 units.
function marked(text, mentions) {
  const points = Array.from(text);
  const between = (start, end) => points.slice(start, end).join("");
  const parts = [];
  let position = 0;
  for (const mention of mentions) {
    if (mention.start < position) continue;
    const mark = element("mark", { className: mention.source, tabIndex: 0 }, between(mention.start, mention.end));
    mentionOf.set(mark, mention);
    parts.push(between(position, mention.start), mark);
    position = mention.end;
  }
  return [...parts, between(position)];
}

function showTip({ target }) {
  const mention = mentionOf.get(target);
  if (!mention) return;
  hideTip();
  const { long_form, source, confidence, reason, alternatives } = mention;
  const tip = fill(
    byId("tip"),
    element("b", {}, long_form ?? "Unknown"),
    long_form ? [sourceLabel(source), ` ${percent(confidence)} confidence`] : reason && sentence(reason),
    alternatives.length > 0 && element("small", {}, long_form ? "Runners-up" : "Nearest senses"),
    alternatives.map((other) =>
      element("div", { className: "runner" }, other.long_form, element("span", {}, percent(other.confidence))),
    ),
  );
  tip.hidden = false;
  const box = target.getBoundingClientRect();
  const fitsBelow = box.bottom + tip.offsetHeight < innerHeight || box.top < tip.offsetHeight;
  const left = Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
  tip.style.left = `${scrollX + Math.max(left, 8)}px`;
  tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 6 : box.top - tip.offsetHeight - 6)}px`;
  described = target;
  described.setAttribute("aria-describedby", "tip");
}

function hideTip() {
  byId("tip").hidden = true;
  described?.removeAttribute("aria-describedby");
}

byId("passage").addEventListener("submit", (event) => {
  event.preventDefault();
  read();
});
byId("text").addEventListener("paste", () => setTimeout(read));
byId("marked").addEventListener("mouseover", showTip);
byId("marked").addEventListener("focusin", showTip);
byId("marked").addEventListener("mouseout", () => described !== document.activeElement && hideTip());
byId("marked").addEventListener("focusout", hideTip);
addEventListener("keydown", ({ key }) => key === "Escape" && hideTip());
addEventListener("hashchange", hideTip);
addEventListener("resize", () => byId("tip").hidden || showTip({ target: described }));
