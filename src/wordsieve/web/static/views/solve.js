// Advice on a real game.
import { api, panel } from "../api.js";
import {
  button, card, counted, el, field, fill, form, heading, percent, problem, select, table,
} from "../dom.js";
import { current, go, readClues, writeClues } from "../place.js";
import { range, rules, settings } from "../settings.js";
import { MEANINGS, tiles } from "../tiles.js";

const NEXT = { B: "Y", Y: "G", G: "B" };

/** The rows of the URL, each with a feedback for every board. */
function position() {
  const { params } = current();
  const boards = Math.min(Math.max(parseInt(params.boards) || 1, 1), 32);
  const { length } = rules(params);
  const rows = readClues(params.clues).map(({ guess, feedback }) => {
    const given = feedback.split(",");
    return { guess, colours: range(1, boards).map(([n]) => given[n - 1] || "B".repeat(length)) };
  });
  return { params, boards, length, rows };
}

function change(edit) {
  const at = position();
  edit(at.rows, at);
  const clues = at.rows.map(({ guess, colours }) => ({ guess, feedback: colours.join(",") }));
  go({ clues: writeClues(clues) });
}

const add = (guess) => change((rows) => rows.push({ guess, colours: [] }));

const paint = (row, board, place, colour) => {
  row.colours[board] = [...row.colours[board]].with(place, colour).join("");
};

const solvedBefore = (rows, turn, board) =>
  rows.slice(0, turn).some(({ colours }) => /^G+$/.test(colours[board]));

export default function solve() {
  const results = panel();
  const messages = el("div.stack");
  let resting;

  /** A first reply comes at once. If the position then rests, a thorough one follows. */
  function advise(request) {
    clearTimeout(resting);
    const draw = (reply) => {
      if (!reply.final) resting = setTimeout(() => advise({ ...request, thorough: true }), 250);
      return drawAdvice(reply);
    };
    results.show(api("solve", request), draw, drawContradiction);
  }

  /** Pass on a typed word if it can be a row. */
  function checked(text, use) {
    const word = text.trim().normalize("NFC");
    const { length, params } = position();
    if ([...word].length === length && !/[\s:]/.test(word)) {
      use(word.toLocaleLowerCase(params.words === "tr" ? "tr" : "en"));
    } else fill(messages, problem(`“${word}” is not a word of ${length} letters.`));
  }

  function editor(turn, guess) {
    const save = ({ edited }) =>
      checked(edited, (word) => change((rows) => { rows[turn].guess = word; }));
    return form(save, "Save", field(`Word of row ${turn + 1}`, "edited", guess));
  }

  function drawRow({ rows, boards }, turn, board) {
    const { guess, colours } = rows[turn];
    const where = `${boards > 1 ? `Board ${board + 1}, row` : "Row"} ${turn + 1}`;
    const idle = boards > 1 && solvedBefore(rows, turn, board);
    const tile = (letter, place) => {
      const colour = colours[board][place] in NEXT ? colours[board][place] : "B";
      const cycle = () => change((all) => paint(all[turn], board, place, NEXT[colour]));
      const label = `${where}, tile ${place + 1}: ${letter}, ${MEANINGS[colour]}`;
      const attributes = { id: `tile-${board}-${turn}-${place}`, "aria-label": label };
      return idle ? el("span.tile.soft", {}, letter) : button(letter, cycle, attributes, `tile.${colour}`);
    };
    const edit = () => {
      row.replaceWith(editor(turn, guess));
      document.getElementById("edited").select();
    };
    const remove = () => change((all) => all.splice(turn, 1));
    const row = el("div.row", {}, [...guess].map(tile),
      button("✎", edit, { "aria-label": `Edit ${where.toLowerCase()}` }, "plain"),
      button("✕", remove, { "aria-label": `Remove ${where.toLowerCase()}` }, "plain"));
    return row;
  }

  return () => {
    const at = position();
    const { params, boards, rows, length } = at;
    const clues = rows.map(({ guess, colours }, turn) => ({
      guess,
      feedback: colours.map((c, b) => (boards > 1 && solvedBefore(rows, turn, b) ? "" : c)).join(),
    }));
    advise({ ...rules(params), boards, clues });
    fill(messages);
    const drawBoard = ([number]) => el("div.board", {},
      boards > 1 && el("h2", {}, `Board ${number}`),
      rows.map((_, turn) => drawRow(at, turn, number - 1)),
      !rows.length && tiles(" ".repeat(length)));
    return [
      heading("Solve", "Type each guess, then tap its tiles until they match your game."),
      settings(params, { clues: "" }, select("Boards", "boards", boards, range(1, 32),
        (value) => go({ boards: value, mode: "", clues: "" }))),
      el("div.columns", {},
        card("Your game",
          el("div.boards", {}, range(1, boards).map(drawBoard)),
          form(({ guess }) => checked(guess, add), "Add",
            field("Your guess", "guess", "", { "data-start": true })),
          messages,
          rows.length > 0 && button("Start again", () => go({ clues: "" }))),
        results.node),
    ];
  };
}

function risk(chance) {
  if (chance == null) return "–";
  return chance === 0 ? "0%" : chance < 1e-5 ? "<0.001%" : `${(100 * chance).toFixed(3)}%`;
}

function drawAdvice({ boards, suggestions, proof, final, reason, notices }) {
  const playable = (word, id) => button(word, () => add(word), { id }, "plain.word");
  const [best] = suggestions;
  const figures = (each) => [
    playable(each.word, `word-${each.word}`), each.score?.toFixed(3) ?? "–", risk(each.loss_probability),
    percent(each.probability), each.is_familiar ? "yes" : "no",
  ];
  const chip = ([word, chance]) =>
    button([word, " ", el("small", {}, chance ? percent(chance) : "unlikely")], () => add(word));
  const drawBoard = ({ solved, remaining, candidates, unlikely }, board) => !solved && card(
    `${boards.length > 1 ? `Board ${board + 1}: ` : ""}${counted(remaining, "candidate")}`,
    el("div.chips", {}, Object.entries(candidates).sort((a, b) => b[1] - a[1]).map(chip)),
    remaining < 20 && unlikely.length > 0
      && el("p.soft", {}, `Unlikely, but legal: ${unlikely.slice(0, 20).join(", ")}`));
  return [
    notices.map((text) => el("p.note", {}, text)),
    card(!best ? "Solved" : final ? "Best next guess" : "Best next guess, so far",
      el("p.lead", { role: "status" }, best
        ? [playable(best.word, "best"), reason && `${reason}. `, proof && el("span.badge", {}, proof)]
        : "Well done."),
      best && table("Suggestions", ["Guess", "Score", "Loses", "Is the answer", "Familiar"],
        suggestions.map(figures)),
      best?.score != null && el("p.soft", {},
        "The score is the guesses expected from now, plus a price for the chance of losing. Lower is better.")),
    boards.map(drawBoard),
  ];
}

function drawContradiction({ message, corrections = [], board = 1 }) {
  for (const [row, tile] of corrections[0]?.changes ?? []) {
    const suspect = document.getElementById(`tile-${board - 1}-${row - 1}-${tile - 1}`);
    suspect?.classList.add("suspect");
    suspect?.setAttribute("aria-label", `${suspect.ariaLabel}, probably a mistake`);
  }
  const offer = ({ text, changes, words }) => button(`${text} (${words.join(", ")})`, () =>
    change((rows) => {
      for (const [row, tile, colour] of changes) paint(rows[row - 1], board - 1, tile - 1, colour);
    }));
  return card("Check your rows", problem(message),
    corrections.length > 0 && el("p", {}, "Choose a correction, or tap the tiles:"),
    corrections.map(offer));
}
