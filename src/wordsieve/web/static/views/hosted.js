// A game that the server holds, whose name is `game` in the view's state.
import { api } from "../api.js";
import { button, line, note, outcome } from "../parts.js";
import { complain, say } from "../view.js";

/** `request` gives what starts a game under the settings in a state. */
export function hosted(view, path, request) {
  const { state } = view;
  let queue = Promise.resolve(); // moves reach the server in the order they were made
  let hintsGiven = 0;
  const at = (game, rest = "") => `${path}/${encodeURIComponent(game)}${rest}`;

  /** The game of the URL, or else a new one. */
  function current() {
    if (state.game) return view.want("game", state.game, (signal) => api(at(state.game), null, signal));
    const asked = request(state);
    const started = view.want("start", [asked, state.starts], async (signal) => {
      const { id } = await api(path, asked, signal);
      view.set({ game: state.game || id, starts: (state.starts ?? 0) + 1 }, true);
    });
    return started.error ? started : { busy: true };
  }

  /** If a reply is lost, the server may still have taken the move, so a retry looks first. */
  function move(rest, body) {
    const [shown, address] = [current(), at(state.game, rest)];
    const accept = (reply) => {
      hintsGiven = 0;
      shown.reply = reply;
      view.set({ typed: "" });
      say(null);
    };
    const retry = async () => {
      const reply = await api(at(shown.reply.id)).catch(() => shown.reply);
      if (JSON.stringify(reply) === JSON.stringify(shown.reply)) move(rest, body);
      else accept(reply);
    };
    const send = () => api(address, body).then(accept, (error) => complain(error, retry));
    return (queue = queue.then(send));
  }

  /** Start another game, under the settings that were waiting. The old one can be had back. */
  function restart(isWorthKeeping, more = {}) {
    const changes = { ...state.next, next: undefined, game: "", typed: "", sheet: "", open: false, ...more };
    hintsGiven = 0;
    if (isWorthKeeping) view.setWithUndo("This is a new game.", changes);
    else view.set(changes);
  }

  /** A game that has begun keeps its settings. */
  function change(hasBegun, changes) {
    view.set({ next: { ...state.next, ...changes } });
    if (!hasBegun) restart(false, { sheet: state.sheet });
  }

  /** What stands under settings that are waiting for the next game. */
  const pending = () => state.next &&
    [note("These are for your next game."), line(button("Start it now", () => restart(true)))];

  const hint = () => api(at(state.game, "/hints")).then((hints) => {
    say([...hints, "Any more would give it away."][Math.min(hintsGiven++, hints.length)]);
  }, (error) => complain(error, hint));

  /** What stands in for the board until there is a game. */
  const placeholder = (result, waiting) => [
    outcome(result, waiting),
    result.error && !result.error.passing && line(button("New game", () => restart(false), {}, "primary")),
  ];

  return { current, move, restart, change, pending, hint, placeholder };
}
