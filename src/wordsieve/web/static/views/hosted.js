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
      view.settle({ game: state.game || id, starts: (state.starts ?? 0) + 1 });
    });
    return started.error ? started : { busy: true };
  }

  /** A guess names its turn, so the server takes it once even if a reply is lost and it is sent again. */
  function move(rest, body) {
    const [shown, address] = [current(), at(state.game, rest)];
    const accept = (reply) => {
      hintsGiven = 0;
      shown.reply = reply;
      view.set({ typed: "" });
      say(null);
    };
    const turn = () => body.guess !== undefined && { turn: (shown.reply.clues ?? shown.reply.guesses).length };
    const send = () => api(address, { ...body, ...turn() }).then(accept, (error) => complain(error, () => move(rest, body)));
    return (queue = queue.then(send));
  }

  /** Start another game, under the settings that were waiting. The old one can be had back. */
  function restart(isWorthKeeping, more = {}) {
    const changes = { ...state.next, next: undefined, game: "", typed: "", puzzle: "", day: "", sheet: "", ...more };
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
