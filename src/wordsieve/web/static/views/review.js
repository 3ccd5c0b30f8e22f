// Skill and luck in a finished game.
import { api } from "../api.js";
import { el } from "../dom.js";
import { bar, button, card, field, filePicker, form, line, notice, outcome, soft, toggle } from "../parts.js";
import { writeClues } from "../place.js";
import { PICTURES, readPicture } from "../screenshot.js";
import { gameSettings, isToday, lookSettings, rules, RULES, summary, toolbar } from "../settings.js";
import { tiles } from "../tiles.js";
import { saySaved } from "./backup.js";
import { complain, journalChanged, page, reveal, say, View } from "../view.js";
import { counted } from "../wording.js";

const FIELDS = ["guesses", "answer", "share", "day"]; // each is typed as typed-NAME, and then sent
const BLANK = Object.fromEntries(FIELDS.flatMap((name) => [[name, ""], [`typed-${name}`, ""]]));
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

// The colours stay beside the words, so that the answer is held to them.
view.take = (file) => readPicture(file, state, (clues, doubt) => {
  const text = doubt ? `${doubt} Add it to the guesses.` : `Read ${counted(clues.length, "row")}.`;
  view.setWithUndo(text, { ...BLANK, "typed-guesses": writeClues(clues) });
  if (clues.length && !doubt) submit();
});

view.takeResult = (text) => {
  view.set({ ...BLANK, "typed-share": text });
  setTimeout(say, 100, "Add your guesses, or the answer, and press Review.");
};

const isEdited = () => FIELDS.some((name) => (state[name] ?? "") !== (state[`typed-${name}`] ?? ""));

const request = () => ({
  ...rules(state),
  guesses: (state.guesses ?? "").split(/[\s,]+/).filter(Boolean),
  answer: state.answer?.trim(),
  share: state.share?.trim(),
  day: state.day || null,
  familiar: Boolean(state.familiar),
});

async function save(reply) {
  view.set({ saving: true });
  await api("review", { ...request(), answer: reply.review.answer, day: reply.day, save: true })
    .then(({ notices }) => journalChanged(saySaved(notices.find(({ kind }) => kind === "saved").text)), (error) => complain(error, () => save(reply)));
  view.set({ saving: false });
}

function askForAnswer(word) {
  function won() {
    view.set({ "typed-answer": word });
    submit();
  }
  function lost() {
    say("Type the real answer, and press Review.");
    document.getElementById("typed-answer").focus();
  }
  return [el("p.lead", {}, `Was ${word.toUpperCase()} the answer?`), soft("Six guesses may be a win or a loss."),
    line(button("Yes, I won", won, {}, "primary"), button("No, I lost", lost))];
}

const drawReply = (reply) => (reply.assumed ? askForAnswer(reply.review.answer) : [
  reply.day && page.journal && el("h2", {}, `The game of ${reply.day}`),
  drawReview(reply),
  reply.day && page.journal && line(button(state.saving ? "Saving…" : "Save to my history", () => save(reply), { disabled: state.saving }, "primary")),
]);

function drawResult() {
  if (isEdited()) return card("", soft("You have changed the game. Press Review to see it, and to save it."));
  const asked = request();
  const result = page.journal === undefined ? { busy: true } : view.want("review", asked, (signal) => api("review", asked, signal));
  return el("section.card", { id: "reviewed" }, outcome(result, "Reviewing…", drawReply));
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
    const drawRow = ({ feedback, likely: [first, ...others] }) =>
      line(tiles(first, feedback, "small"), others.length > 0 && soft(`or ${others.slice(0, 3).join(", ")}`));
    return [el("h2", {}, "The likeliest game"), likely.turns.map(drawRow),
      soft(`This game was ${likely.won ? "won" : "lost"}.`)];
  }
  const { won, answer, turns, program } = review;
  const drawTurn = (turn) => el("div", {},
    line(tiles(turn.guess, turn.feedback, "small"), soft(`${counted(turn.remaining, "word")} left; `,
      turn.best === turn.guess ? "the best guess" : `${turn.best} was best`)),
    bar("Skill", (turn.skill ?? 0) / 99, turn.skill ?? "–"),
    bar("Luck", turn.luck / 99, turn.luck, "div.luck"));
  return [
    el("p.lead", {}, won ? `Won in ${counted(turns.length, "guess")}.` : `Lost: the answer was ${answer}.`),
    el("h2", {}, "Skill and luck, from 0 to 99"), turns.map(drawTurn),
    el("p", {}, `The program takes ${counted(program.length, "guess")}: ${program.join(", ")}.`),
    notices.map(notice),
  ];
}
