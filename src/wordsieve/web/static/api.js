// Talking to the server.
import { el, fill, problem } from "./dom.js";

/** The reply; or else an error that carries what the server said. With `body`, a POST. */
export async function api(path, body) {
  const headers = { "content-type": "application/json" };
  const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error("The server does not answer. Is wordsieve serve still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(reply.error), reply);
  return reply;
}

/** A part of the page that shows replies. Only the newest request may draw in it. */
export function panel() {
  const node = el("div.stack");
  let newest = 0;
  async function show(request, draw, fail = (error) => problem(error.message)) {
    const mine = ++newest;
    node.setAttribute("aria-busy", "true");
    const content = await Promise.resolve(request).then(
      (reply) => () => draw(reply),
      (error) => () => fail(error),
    );
    if (mine !== newest) return;
    fill(node, content());
    node.setAttribute("aria-busy", "false");
  }
  return { node, show };
}

/** Make requests in turn, so that a game's moves reach the server in the order they were made. */
export function inTurn() {
  let last = Promise.resolve();
  return (work) => (last = last.then(work, work));
}
