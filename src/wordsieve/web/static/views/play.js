// A game against the server.
import { api } from "../api.js";
import { el } from "../dom.js";
import { button, line, outcome, range, select, soft } from "../parts.js";
import { gameSettings, languageOf, lookSettings, rules, RULES, summary, toolbar } from "../settings.js";
import { keyboard, panel, stage, tiles, typedAfter } from "../tiles.js";
import { page, reveal, say, View } from "../view.js";
import { capitals, counted } from "../wording.js";
import { hosted } from "./hosted.js";
import { drawReview } from "./review.js";

const HOSTS = { random: "Random", adversarial: "Adversarial" };
const MOST_REVIEWED = 12; // guesses, which is the server's limit
const view = new View("play", [...RULES, "host", "game"], ["typed"]);
const { state } = view;
export default view;

const withWords = (each) => ({ ...each, words: each.words || (each.host === "adversarial" ? "classic" : "nyt") });
const game = hosted(view, "games", (each) => ({ ...rules(withWords(each)), host: each.host || "random" }));
const current = () => (page.journal === undefined ? { busy: true } : game.current());
const hasBegun = ({ reply } = current()) => Boolean(reply?.clues.length) && !reply.over;

async function submit(guess) {
  view.set({ sending: true });
  await game.move("/guesses", { guess });
  view.set({ sending: false });
  reveal(".row.newest");
}

view.press = (key) => {
  const { reply } = current();
  const typed = state.typed ?? "";
  if (!reply || reply.over) return;
  if (state.sending) return void (state.ahead = [...(state.ahead ?? []), key]);
  if (key !== "Enter") view.set({ typed: typedAfter(typed, key, reply.length, languageOf(state)), open: false });
  else if (typed.length === reply.length) submit(typed).then(() => typeAhead(state.ahead ?? []));
  else if (typed) say(`A word has ${reply.length} letters.`);
};

/** Keys that were pressed while a guess was on its way. */
function typeAhead(keys) {
  state.ahead = [];
  if (!state.typed) keys.forEach(view.press);
}

async function copy() {
  const text = document.getElementById("result");
  text.select(); // over plain http there is no clipboard, but the text is then ready to copy
  const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
  say(copied || document.execCommand("copy") ? "Copied." : "The result is selected: copy it from there.");
}

const drawEnd = ({ won, clues, answer }) => [
  el("p.lead", { role: "status" }, won ? `You won in ${counted(clues.length, "guess")}: ` : "You lost. The word was ",
    el("b.word", {}, capitals(answer, languageOf(state)))),
  line(button("Play again", () => game.restart(false), {}, "primary"),
    clues.length > 0 && button("Share and review", () => view.set({ sheet: "result" }))),
];

function drawResult({ clues, answer, share }) {
  const asked = { ...rules(withWords(state)), guesses: clues.map(({ guess }) => guess), answer };
  return [
    el("textarea", { id: "result", readonly: true, rows: Math.min(clues.length + 2, 9), value: share, "aria-label": "The result" }),
    line(button("Copy the result", copy)),
    clues.length <= MOST_REVIEWED
      && outcome(view.want("review", asked, (signal) => api("review", asked, signal)), "Reviewing…", drawReview),
  ];
}

function drawBoard({ clues, length, max_guesses: limit, over }) {
  const language = languageOf(state), rows = Math.max(limit || 6, clues.length + !over);
  return stage(length, rows, "", el("div.board", {},
    clues.map(({ guess, feedback }) => tiles(guess, feedback, "", language)),
    !over && tiles((state.typed ?? "").padEnd(length), "", "newest", language),
    range(clues.length + !over + 1, rows).map(() => tiles(" ".repeat(length)))));
}

view.draw = () => {
  const result = current(), { reply } = result, isOn = reply && !reply.over;
  const adversarial = state.host === "adversarial";
  return el("div.screen.short", {},
    toolbar(view, summary(withWords(state), adversarial && "adversarial"),
      button("Hint", game.hint, { disabled: !isOn }),
      button("More", () => view.set({ sheet: "more" }), { id: "more", "aria-haspopup": "dialog" })),
    reply ? drawBoard(reply) : stage(5, 6, "", game.placeholder(result, "Choosing a word…")),
    panel(view, "plain", reply?.over ? drawEnd(reply) : [
      el("p", {}, adversarial ? "The host changes its word for as long as it can." : "Find the word in six guesses."),
      soft("A tile with a bar is in the right place, and one with a dot belongs elsewhere."),
    ]),
    keyboard(state.words, reply?.letters ?? {}, view.press));
};

const giveUp = () => game.move("/resignation", {}).then(() => view.set({ sheet: "", typed: "" }));

view.sheets = {
  settings() {
    const next = withWords({ ...state, ...state.next }), change = (changes) => game.change(hasBegun(), changes);
    return ["Settings",
      gameSettings(next, change),
      select("Host", next.host || "random", HOSTS, (host) => change({ host })),
      game.pending(),
      lookSettings()];
  },
  more: () => ["More", line(button("New game", () => game.restart(hasBegun())),
    button("Give up", () => view.set({ sheet: "resign" }), { disabled: current().reply?.over !== false }))],
  resign: () => ["Give up?",
    line(button("Play on", () => view.set({ sheet: "" }), {}, "primary"), button("Show the word", giveUp))],
  result: () => current().reply?.over && ["Your game", drawResult(current().reply)],
};
