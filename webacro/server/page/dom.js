// Every string reaches the page as a text node, so markup in a document stays text.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

export function element(tag, properties, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill(parent, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of present(children)) fragment.append(child);
  parent.replaceChildren(fragment);
  return parent;
}

export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (text) => text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");

// Rounding must not turn a doubt into a certainty.
export function percent(share) {
  if (share > 0.99 && share < 1) return ">99%";
  return share > 0 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}

export function showProblem(message) {
  byId("problem").hidden = !message;
  byId("problem").textContent = message ? sentence(message) : "";
}
