import { byId, showProblem } from "./dom.js";

const pending = new Map();

// The token lasts as long as the tab, and is never part of an address that could be shared.
export const keepToken = (token) => sessionStorage.setItem("token", token.trim());

const wellFormed = (_key, value) => (typeof value === "string" ? value.toWellFormed() : value);

export async function ask(path, body, signal) {
  const token = sessionStorage.getItem("token");
  const headers = { "Content-Type": "application/json" };
  if (token && /^[ -~]+$/.test(token)) headers.Authorization = `Bearer ${token}`;
  const posted = body && { method: "POST", body: JSON.stringify(body, wellFormed) };
  let reply;
  try {
    reply = await (await fetch(path, { headers, signal, ...posted })).json();
  } catch {
    throw new Error("the service did not answer: check that it is still running");
  }
  if (!reply.error) return reply;
  if (reply.error.code !== "unauthorized") throw Object.assign(new Error(), reply.error);
  byId("unlock").hidden = false;
  byId("token").select();
  throw new Error(token ? "that is not the token" : "");
}

// Shows the reply to a view's latest request. On a failure `show` gets null, and clears the view.
export async function load(view, path, body, show) {
  pending.get(view)?.abort();
  const controller = new AbortController();
  pending.set(view, controller);
  view.ariaBusy = "true";
  let reply = null;
  let problem = "";
  try {
    reply = await ask(path, body, controller.signal);
  } catch (error) {
    problem = error.message.replace("with --candidate", "under Options");
  }
  if (controller.signal.aborted) return;
  showProblem(problem);
  show(reply);
  view.ariaBusy = "false";
}
