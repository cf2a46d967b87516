import { ask, keepToken } from "./api.js";
import { openCompare, prepareCompare } from "./compare.js";
import { byId, showProblem } from "./dom.js";
import { openRead } from "./read.js";

let service = null;

// The question is in the fragment, which a browser sends to no server and no log.
function route() {
  if (!service) return;
  const current = location.hash === "#read" ? "read" : "compare";
  for (const view of ["compare", "read"]) {
    byId(view).hidden = view !== current;
    byId(`${view}-link`).ariaCurrent = view === current ? "page" : null;
  }
  showProblem("");
  if (current === "read") openRead();
  else openCompare(new URLSearchParams(location.hash.slice(1) || location.search));
}

async function start() {
  try {
    service = await ask("api/about");
  } catch (error) {
    showProblem(error.message);
    return;
  }
  byId("unlock").hidden = true;
  byId("corpus").textContent = `webacro ${service.version} · ${service.corpus}`;
  prepareCompare(service);
  route();
}

byId("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  keepToken(byId("token").value);
  start();
});
addEventListener("hashchange", route);
start();
