// A game that the server holds, whose name is in the URL.
import { api, inTurn, panel } from "../api.js";
import { button, el, fill, problem } from "../dom.js";
import { current, go } from "../place.js";

/** `draw` shows a state of the game at `path`. */
export function hosted(path, draw) {
  const board = panel();
  const messages = el("div.stack", { role: "status" });
  const queued = inTurn();
  let hintsGiven = 0;
  const at = (rest = "") => `${path}/${encodeURIComponent(current().params.game)}${rest}`;
  const complain = (error) => void fill(messages, problem(error.message));

  /** Whether the server took the move. */
  function move(rest, body) {
    const hash = location.hash;
    const address = at(rest);
    return queued(() => api(address, body)).then(async (state) => {
      if (hash !== location.hash) return false;
      hintsGiven = 0;
      fill(messages);
      await board.show(state, draw);
      return true;
    }, complain);
  }

  async function start(request, replace = false) {
    const hash = location.hash;
    const state = await api(path, request).catch(complain);
    if (state && hash === location.hash) go({ game: state.id }, replace);
  }

  const hint = () => api(at("/hints")).then((hints) => {
    const given = [...hints, "Any more would give it away."].slice(0, ++hintsGiven);
    fill(messages, el("p.note", {}, given.join(" ")));
  }, complain);

  /** Show the game of the URL, or else start one. */
  function open(request) {
    fill(messages);
    hintsGiven = 0;
    board.show(current().params.game ? api(at()) : null, (state) => state && draw(state));
    if (!current().params.game) start(request, true);
  }

  return { node: board.node, messages, move, start, open, hint: () => button("Hint", hint, { id: "hint" }) };
}
