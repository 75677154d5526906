// Calls as requests to `checkers play`.

import { pause } from "./calls.js";

const PATIENCE_MS = 30_000;

/** @type {import("./calls.js").Transport} */
async function send(route, body, signal) {
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(`api/${route}`, { method, body, signal });
  return { status: response.status, answer: await response.json() };
}

/** @type {import("./calls.js").Transport} */
export function askServer(route, body, signal) {
  // Analysis takes as long as it is asked to.
  if (route === "analyze") return send(route, body, signal);
  const patience = pause(PATIENCE_MS).then(() => Promise.reject(new Error("No answer came.")));
  return Promise.race([send(route, body, signal), patience]);
}
