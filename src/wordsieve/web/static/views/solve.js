// Advice on a real game: the rows that are typed in, and the tools around them.
import { api } from "../api.js";
import { el } from "../dom.js";
import { button, field, filePicker, form, line, outcome, range, select, soft, toggle } from "../parts.js";
import { readClues, writeClues } from "../place.js";
import { PICTURES, readPicture } from "../screenshot.js";
import { gameSettings, isToday, languageOf, lookSettings, rules, RULES, summary, toolbar } from "../settings.js";
import { keyboard, lettersOf, MEANINGS, panel, stage, tiles, typedAfter } from "../tiles.js";
import { page, reveal, say, View } from "../view.js";
import { capitals, counted, small } from "../wording.js";
import { drawAdvice, suspects } from "./advice.js";
import { pastAnswers } from "./past.js";

const NEXT = { B: "Y", Y: "G", G: "B" };
const KNOWN = ["pattern", "has", "lacks"];
// `last` is "new" for a last row that is still to be coloured, and "tapped" until it is confirmed.
const view = new View("solve",
  [...RULES, "boards", "clues", "last", "familiar", "streak", "hints", "reject", ...KNOWN], ["typed"]);
const { state } = view;
export default view;

const boardCount = () => Math.min(Math.max(parseInt(state.boards) || 1, 1), 32);
let judged = { boards: [] }; // the latest reply, which stands in while the next one is on its way

/** Each row has its colours for every board. */
function allRows() {
  return readClues(state.clues).map(({ guess, feedback }) => {
    const given = feedback.split(",");
    const colours = (board) => [...guess].map((_, n) => (given[board]?.[n] in NEXT ? given[board][n] : "B")).join("");
    return { guess, colours: range(0, boardCount() - 1).map(colours) };
  });
}

const written = (rows) => writeClues(rows.map(({ guess, colours }) => ({ guess, feedback: colours.join(",") })));

/** The rows that have their colours, as the server takes them. */
export const judgedClues = () => allRows().slice(0, state.last === "new" ? -1 : undefined)
  .map(({ guess, colours }) => ({ guess, feedback: colours[1] ? colours : colours[0] }));

const rejected = () => state.reject?.split(",").filter(Boolean) ?? [];

function request() {
  const known = Object.fromEntries(KNOWN.map((name) => [name, (boardCount() === 1 && state[name]) || ""]));
  const objective = state.streak && boardCount() === 1 ? "wins" : "average";
  const player = { familiar: Boolean(state.familiar), objective, reject: rejected() };
  return { ...rules(state), ...known, ...player, boards: boardCount(), clues: judgedClues() };
}

/** A new row, with the greens that are already known. */
function add(guess) {
  const rows = allRows();
  const isGreen = (board, place) =>
    rows.some((row) => row.colours[board][place] === "G" && row.guess[place] === guess[place]);
  const colours = range(0, boardCount() - 1).map((board) =>
    [...guess].map((_, place) => (isGreen(board, place) ? "G" : "B")).join(""));
  view.set({ clues: written([...rows, { guess, colours }]), last: "new", typed: "", open: false });
  reveal(".row.newest");
}

/** Rows and tiles count from 1. */
function paint(board, changes, last) {
  const rows = allRows();
  for (const { row, tile, feedback } of changes) {
    rows[row - 1].colours[board] = [...rows[row - 1].colours[board]].with(tile - 1, feedback).join("");
  }
  view.set({ clues: written(rows), last }, Boolean(state.last));
}

function without(turn) {
  const rows = allRows();
  return { clues: written(rows.toSpliced(turn, 1)), last: turn === rows.length - 1 ? "" : state.last, sheet: "" };
}

function refuse(word) {
  const rows = allRows(), isTyped = state.last && rows.at(-1).guess === word;
  view.setWithUndo(`${word} is left out from now on.`,
    { reject: [...rejected(), word].join(), ...(isTyped && without(rows.length - 1)) });
}

const confirm = () => view.set({ last: "" }, true);

/** The row, from 1, in which a board was won; or else 0. */
function wonIn(board) {
  const row = judged.boards[board]?.won_in ?? 0;
  return row <= allRows().length ? row : 0;
}

const isOver = () => !state.last && range(0, boardCount() - 1).every(wonIn);

const startAgain = () => view.setWithUndo("The board is cleared.",
  { clues: "", last: "", typed: "", pattern: "", has: "", lacks: "", sheet: "", open: false });

view.press = (key) => {
  const typed = state.typed ?? "", { length } = rules(state), rows = allRows();
  if (key === "Backspace" && !typed && state.last === "new") {
    view.set({ ...without(rows.length - 1), typed: rows.at(-1).guess.slice(0, -1) });
  } else if (key === "Enter") {
    if (typed.length === length) add(typed);
    else if (typed) say(`A word has ${length} letters.`);
    else if (state.last) confirm();
  } else if (state.last === "new" && key !== "Backspace") {
    say("First colour the last row, or press Enter if it is right as it is.");
  } else {
    if (state.last && key !== "Backspace") confirm();
    if (!isOver()) view.set({ typed: typedAfter(typed, key, length, languageOf(state)), open: false });
  }
};

view.take = (file) => readPicture(file, state, (clues, doubt) => {
  const text = doubt ? `${doubt} It is left out, so type it in.` : `Read ${counted(clues.length, "row")}.`;
  view.setWithUndo(text, { clues: writeClues(clues), boards: "", last: "", typed: "", sheet: "" });
});

/** A first reply comes at once. If the position then rests, a thorough one follows. */
function advice() {
  if (page.journal === undefined) return { busy: true };
  const asked = { ...request(), hint: Boolean(state.hints) }, key = [asked, page.journalVersion];
  const first = view.want("first", key, (signal) => api("solve", asked, signal));
  judged = first.reply ?? judged;
  if (first.reply?.final !== false) return first;
  const rest = () => new Promise((resolve) => setTimeout(resolve, 250));
  const thorough = view.want("thorough", key, (signal) => rest().then(() => api("solve", { ...asked, thorough: true }, signal)));
  return thorough.busy ? first : thorough;
}

function drawRow(rows, turn, board, suspected) {
  const { guess, colours } = rows[turn], isOne = boardCount() === 1;
  const where = `${isOne ? "Row" : `Board ${board + 1}, row`} ${turn + 1}`;
  const isLast = turn === rows.length - 1;
  const tile = (letter, place) => {
    const colour = colours[board][place], isSuspect = suspected.includes(`${board}-${turn}-${place}`);
    const isBlank = isLast && state.last === "new" && colour === "B";
    const label = `${where}, tile ${place + 1}: ${letter}, ${isBlank ? "not coloured yet" : MEANINGS[colour]}`;
    const cycle = () => paint(board, [{ row: turn + 1, tile: place + 1, feedback: NEXT[colour] }], state.last && (isLast ? "tapped" : state.last));
    return button(capitals(letter, languageOf(state)), cycle,
      { id: `tile-${board}-${turn}-${place}`, "aria-label": label + (isSuspect ? ", probably a mistake" : "") },
      `tile.quick.${isBlank ? "typed" : colour}.${isSuspect ? "suspect" : ""}`);
  };
  const edit = () => view.set({ sheet: "edit", editing: turn, edited: guess });
  const remove = () => view.setWithUndo(`${guess} is removed.`, without(turn));
  return el(`div.row.${isLast ? "newest" : ""}`, {},
    isOne && button("✎", edit, { "aria-label": `Edit row ${turn + 1}` }, "beside"),
    [...guess].map(tile),
    isOne && button("✕", remove, { "aria-label": `Remove row ${turn + 1}` }, "beside"));
}

function drawBoard(board, suspected) {
  const rows = allRows(), { length } = rules(state), isOne = boardCount() === 1;
  const won = wonIn(board) - 1;
  const isSettled = !isOne && won >= 0 && !(state.last && won === rows.length - 1);
  if (isSettled && state.unfolded !== board) {
    return button(`Board ${board + 1}: ${capitals(rows[won].guess, languageOf(state))} ✓`,
      () => view.set({ unfolded: board }), { "aria-expanded": "false" }, "folded");
  }
  const count = isSettled ? won + 1 : rows.length;
  const types = !isSettled && !isOver() && (isOne ? rows.length < 6 || !state.last : !state.last);
  return el("div.board", {},
    !isOne && el("h2", {}, `Board ${board + 1}`),
    range(0, count - 1).map((turn) => drawRow(rows, turn, board, suspected)),
    types && tiles((state.typed ?? "").padEnd(length), "", "", languageOf(state)),
    isOne && range(rows.length + types + 1, 6).map(() => tiles(" ".repeat(length))));
}

view.draw = () => {
  const result = advice(), rows = allRows(), boards = boardCount();
  const past = result.reply?.notices.find(({ kind }) => kind === "past-answers");
  const text = summary(state, boards > 1 && `${boards} boards`, past && counted(past.data.count, "past answer"),
    state.familiar && "familiar", state.streak && "streak", state.hints && "hints",
    KNOWN.some((name) => state[name]) && "known letters");
  const suspected = state.last ? [] : suspects(result.error);
  const fix = (board, changes) => paint(board, changes, "");
  const actions = { add, confirm, refuse, fix, startAgain, newest: rows.at(-1)?.guess };
  return el("div.screen", {},
    toolbar(view, text, boards === 1 && filePicker("Screenshot", PICTURES, view.take),
      button("More", () => view.set({ sheet: "more" }), { id: "more", "aria-haspopup": "dialog" })),
    stage(rules(state).length, Math.max(6, rows.length + !(isOver() || state.last)), boards > 1 ? "several" : "editable",
      range(0, boards - 1).map((board) => drawBoard(board, suspected))),
    panel(view, "tall", drawAdvice(view, result, actions, judgedClues())),
    keyboard(state.words, boards > 1 ? {} : lettersOf(judgedClues()), view.press));
};

/** Rows cannot outlive a change of length or of boards. */
function change(changes) {
  const next = { ...state, ...changes };
  const isOtherGame = rules(next).length !== rules(state).length || next.boards !== state.boards;
  const cleared = { ...changes, clues: "", last: "", typed: "", reject: "", pattern: "" };
  if (isOtherGame && state.clues) view.setWithUndo("The board is cleared.", cleared);
  else view.set(isOtherGame ? cleared : changes);
}

const option = (label, name) => toggle(label, state[name], (on) => view.set({ [name]: on ? "1" : "" }));

function tried() {
  const asked = { ...request(), guess: state.tried };
  const result = view.want("tried", asked, (signal) => api("consider", asked, signal));
  return outcome(result, "Scoring it…", ({ verdict }) => el("p", { role: "status" }, verdict));
}

function saveWord() {
  const word = small(state.edited, languageOf(state)), { length } = rules(state), rows = allRows();
  if (word.length !== length || /[\s:]/.test(word)) return say(`“${word}” is not a word of ${length} letters.`);
  rows[state.editing].guess = word;
  view.set({ clues: written(rows), sheet: "" });
}

view.sheets = {
  settings: () => ["Settings",
    gameSettings(state, change),
    page.journal && isToday(state) && pastAnswers(view),
    select("Boards", boardCount(), range(1, 32), (boards) => change({ boards, mode: "" })),
    option("Familiar words only", "familiar"),
    boardCount() === 1 && option("Play for a streak: never risk a loss", "streak"),
    option("Hints only: keep the words secret", "hints"),
    lookSettings()],
  more: () => ["More",
    form(() => view.set({ tried: state.trying }), "Score it", field(view, "Try your own guess", "trying")),
    state.tried && tried(),
    boardCount() === 1 && line(button("Letters I know",
      () => view.set({ sheet: "known", ...Object.fromEntries(KNOWN.map((name) => [`typed-${name}`, state[name]])) }))),
    rejected().length > 0 && line(soft(`Your game refused ${rejected().join(", ")}.`),
      button("Allow again", () => view.set({ reject: "" }))),
    state.clues && line(button("Start again", startAgain), button("Remove the last row",
      () => view.setWithUndo("The row is removed.", without(allRows().length - 1))))],
  known: () => ["Letters I know",
    form(() => view.set({ sheet: "", ...Object.fromEntries(KNOWN.map((name) => [name, state[`typed-${name}`]])) }), "Use these", [
      field(view, "In their places", "typed-pattern", { placeholder: "_o_en", "data-start": true }),
      field(view, "In the word", "typed-has"),
      field(view, "Not in the word", "typed-lacks"),
    ], "stack")],
  edit: () => [`Row ${state.editing + 1}`, form(saveWord, "Save", field(view, "Its word", "edited", { "data-start": true }))],
};
