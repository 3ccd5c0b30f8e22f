// What Solve has to say about its position.
import { el } from "../dom.js";
import { button, line, notice, outcome, soft, table, working } from "../parts.js";
import { link } from "../place.js";
import { isToday, languageOf, RULES } from "../settings.js";
import { page } from "../view.js";
import { capitals, counted, figure, percent } from "../wording.js";

/** The tiles of the likeliest correction, each as board-row-place from 0. */
export const suspects = ({ corrections = [], board = 1 } = {}) =>
  (corrections[0]?.changes ?? []).map(({ row, tile }) => `${board - 1}-${row - 1}-${tile - 1}`);

export function drawAdvice(view, result, actions, clues) {
  const { state } = view, { error, reply } = result;
  const isUnjudged = state.last === "new" || (state.last && (result.busy || (error && !error.passing)));
  if (isUnjudged) return askForColours(actions);
  if (error?.corrections) return drawCorrections(error, actions, !state.hints);
  return outcome(result, "Thinking…", () => {
    if (reply.solved) return drawSolved(state, clues, actions);
    return state.hints ? drawHints(view, reply) : drawSuggestions(state, reply, actions);
  });
}

const askForColours = ({ confirm, refuse, newest }) => [
  el("p.lead", { role: "status" }, "Tap the tiles to match your game. The rest are grey."),
  line(button("They match", confirm, { id: "match" }, "primary"), button("It was refused", () => refuse(newest))),
];

function drawCorrections({ message, corrections, board = 1 }, { fix }, spoilers) {
  const offer = ({ text, changes, words }) => button(
    `${text[0].toUpperCase()}${text.slice(1)}${spoilers ? ` (${words.slice(0, 2).join(", ")})` : ""}`,
    () => fix(board - 1, changes), {}, "offer");
  return [el("p.problem", { role: "alert" }, message), corrections.map(offer)];
}

function drawHints(view, { hints, notices }) {
  const { clues, hintsFor, hintCount } = view.state;
  const count = (hintsFor === clues && hintCount) || 1;
  return [
    el("p.lead", { role: "status" }, hints.slice(0, count).join(" ")),
    count < hints.length ? line(button("Another hint", () => view.set({ hintsFor: clues, hintCount: count + 1 })))
      : soft("Any more would give it away."),
    notices.map(notice),
  ];
}

function drawSolved(state, clues, { startAgain }) {
  const game = Object.fromEntries(RULES.map((name) => [name, state[name]]));
  const href = link("review", { ...game, guesses: clues.map(({ guess }) => guess).join(" ") });
  return [
    el("p.lead", { role: "status" }, `Solved in ${counted(clues.length, "guess")}.`),
    line(!(state.boards > 1) && el("a.primary", { href }, page.journal && isToday(state) ? "Review and save" : "Review"),
      button("Start again", startAgain)),
  ];
}

function drawSuggestions(state, reply, { add, refuse }) {
  const { boards, suggestions, proof, final, reason, notices, guesses_left: left } = reply;
  const [best] = suggestions, shown = (word) => capitals(word, languageOf(state));
  const chip = (word, remark, look = "") => button([shown(word), " ", el("small", {}, remark)], () => add(word), {}, look);
  const figures = (each) => [
    shown(each.word), figure(each.score, 3), each.loss_probability == null ? "–" : percent(each.loss_probability, 3),
    percent(each.probability), each.is_familiar ? "yes" : "no",
  ];
  const drawBoard = ({ solved, remaining, probabilities, unlikely }, board) => !solved && [
    el("h2", {}, `${boards.length > 1 ? `Board ${board + 1}: ` : ""}${counted(remaining, "candidate")}`),
    el("div.chips", {}, Object.entries(probabilities).sort((a, b) => b[1] - a[1]).slice(0, boards.length > 1 ? 12 : 60)
      .map(([word, chance]) => chip(word, percent(chance)))),
    remaining < 20 && unlikely.length > 0 && soft(`Unlikely, but legal: ${unlikely.slice(0, 20).join(", ")}`),
  ];
  return [
    el("div.chips.best", {},
      suggestions.map((each) => chip(each.word, each.score?.toFixed(3) ?? "", each === best ? "primary" : "")),
      !final && !page.progress && el("span.working", {}, "Checking…")),
    !final && page.progress && working(""),
    el("p.lead", { role: "status" }, "Play ", el("b.word", {}, shown(best.word)), reason ? `: it ${reason}.` : "."),
    notices.map(notice),
    soft(proof, proof && " ", left != null && `You have ${counted(left, "guess")} left.`),
    table("Suggestions", ["Guess", "Score", "Loses", "Is the answer", "Familiar"], suggestions.map(figures)),
    best.score != null && soft("The score is the guesses expected from now, plus a price for the chance of losing. Lower is better."),
    line(button(`My game refused ${shown(best.word)}`, () => refuse(best.word))),
    boards.map(drawBoard),
  ];
}
