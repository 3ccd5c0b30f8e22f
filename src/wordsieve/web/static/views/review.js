// Skill and luck in a finished game.
import { api } from "../api.js";
import { el } from "../dom.js";
import { bar, button, card, field, filePicker, form, line, note, outcome, soft, toggle } from "../parts.js";
import { PICTURES, readPicture } from "../screenshot.js";
import { gameSettings, isToday, lookSettings, rules, RULES, summary, toolbar } from "../settings.js";
import { tiles } from "../tiles.js";
import { complain, journalChanged, page, reveal, say, View } from "../view.js";
import { counted } from "../wording.js";

const FIELDS = ["guesses", "answer", "share", "day"]; // each is typed as typed-NAME, and then sent
const view = new View("review", [...RULES, "familiar", ...FIELDS], FIELDS.map((name) => `typed-${name}`));
const { state } = view;
export default view;

view.moved = () => {
  view.set(Object.fromEntries(FIELDS.map((name) => [`typed-${name}`, state[name]])));
  if (state.guesses || state.share) reveal("#reviewed");
};

function submit() {
  view.set(Object.fromEntries(FIELDS.map((name) => [name, state[`typed-${name}`]])));
  if (state.guesses || state.share) reveal("#reviewed");
  else say("Type your guesses, or paste a shared result.");
}

view.take = (file) => readPicture(file, state, (clues, doubt) => {
  const won = /^G+$/.test(clues.at(-1)?.feedback);
  const text = doubt ? `${doubt} Add it to the guesses.` : won ? `Read ${counted(clues.length, "row")}.`
    : "This game was not won, so add its answer.";
  const guesses = clues.map(({ guess }) => guess).join(" ");
  view.setWithUndo(text, { "typed-guesses": guesses, "typed-answer": "", "typed-share": "", guesses: "", share: "" });
  if (won && !doubt) submit();
});

const request = () => ({
  ...rules(state),
  guesses: (state.guesses ?? "").split(/[\s,]+/).filter(Boolean),
  answer: state.answer?.trim(),
  share: state.share?.trim(),
  day: state.day || null,
  familiar: Boolean(state.familiar),
});

async function save() {
  view.set({ saving: true });
  await api("review", { ...request(), save: true })
    .then(({ saved }) => journalChanged(say(saved)), (error) => complain(error, save));
  view.set({ saving: false });
}

function drawResult() {
  const asked = request();
  const result = page.journal === undefined ? { busy: true } : view.want("review", asked, (signal) => api("review", asked, signal));
  return el("section.card", { id: "reviewed" }, outcome(result, "Reviewing…", (reply) => [
    drawReview(reply),
    reply.review && page.journal && isToday(state)
      && line(button(state.saving ? "Saving…" : "Save to my history", save, { disabled: state.saving }, "primary")),
  ]));
}

view.draw = () => el("div.pages", {},
  toolbar(view, summary(state, state.familiar && "familiar"), filePicker("Screenshot", PICTURES, view.take)),
  el("div.columns", {},
    card("A game that you played", form(submit, "Review", [
      field(view, "Guesses, in order", "typed-guesses", { placeholder: "crane moist vivid" }),
      line(field(view, "The answer, if you lost", "typed-answer"),
        page.journal && isToday(state) && field(view, "Its day, if not today", "typed-day", { type: "date" })),
      field(view, "Shared result, if you have one", "typed-share", { rows: 4 }, "textarea"),
    ], "stack")),
    state.guesses || state.share ? drawResult() : card("What you get", soft(
      "For each turn, skill compares your guess with the best one, and luck compares its colours with ",
      "those that it might have had. From a grid and its answer alone, you get the words that were probably played."))));

view.sheets = {
  settings: () => ["Settings", gameSettings(state, (changes) => view.set(changes)),
    toggle("Compare with familiar words only", state.familiar, (on) => view.set({ familiar: on ? "1" : "" })),
    lookSettings()],
};

export function drawReview({ review, likely, notices }) {
  if (!review) {
    const drawRow = ([feedback, [first, ...others]]) =>
      line(tiles(first, feedback, "small"), others.length > 0 && soft(`or ${others.slice(0, 3).join(", ")}`));
    return [el("h2", {}, "The likeliest game"), likely.map(drawRow),
      soft(`This game was ${/^G+$/.test(likely.at(-1)[0]) ? "won" : "lost"}.`)];
  }
  const { won, answer, turns, program } = review;
  const drawTurn = (turn) => el("div", {},
    line(tiles(turn.guess, turn.feedback, "small"), soft(`${counted(turn.remaining, "word")} left; `,
      turn.best === turn.guess ? "the best guess" : `${turn.best} was best`)),
    bar("Skill", (turn.skill ?? 0) / 99, turn.skill ?? "–"),
    bar("Luck", turn.luck / 99, turn.luck, "div.luck"));
  const route = program.turns.map(({ guess }) => guess);
  return [
    el("p.lead", {}, won ? `Won in ${counted(turns.length, "guess")}.` : `Lost: the answer was ${answer}.`),
    el("h2", {}, "Skill and luck, from 0 to 99"), turns.map(drawTurn),
    el("p", {}, `The program takes ${counted(route.length, "guess")}: ${route.join(", ")}.`),
    notices.map(note),
  ];
}
