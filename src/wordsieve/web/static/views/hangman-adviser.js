// Advice on a game of Hangman that someone else has set.
import { api } from "../api.js";
import { el } from "../dom.js";
import { term } from "../meanings.js";
import { bar, button, field, form, line, notice, outcome, range, soft } from "../parts.js";
import { keyboard, panel, stage } from "../tiles.js";
import { say } from "../view.js";
import { capitals, number, percent } from "../wording.js";
import { drawGallows, drawPattern, marks, MEANINGS } from "./gallows.js";

export default function adviser(view, rules, settings) {
  const { state } = view;
  const shown = (text) => capitals(text, rules().language);
  const move = (changes) => view.set({ ...changes, turn: undefined, sheet: "" });
  const startAgain = () => {
    view.set({ sheet: "" });
    view.setWithUndo("The game is cleared.", { pattern: "", wrong: "", exact: "" });
  };
  const edit = () => view.set({ sheet: "pattern", "typed-pattern": state.pattern, "typed-wrong": state.wrong });

  function current() {
    const asked = { ...rules(), pattern: state.pattern, wrong: state.wrong ?? "", exact: Boolean(state.exact) };
    return state.pattern ? view.want("advice", asked, (signal) => api("hangman/solve", asked, signal)) : {};
  }

  /** The letter that is being guessed, and the blanks that were tapped for it. */
  function turn({ advice }) {
    const at = `${state.pattern} ${state.wrong}`;
    return state.turn?.at === at ? state.turn : { at, letter: advice.letter, places: [] };
  }

  function hit(reply) {
    const { letter, places } = turn(reply);
    if (!places.length) return say(`First tap the blanks where ${shown(letter)} is.`);
    move({ pattern: [...reply.shown].map((tile, place) => (places.includes(place) ? letter : tile)).join(""), exact: 1 });
  }

  function press(key) {
    const { reply } = current();
    if (!reply?.advice) return;
    if (key === "Enter") hit(reply);
    else if (marks(reply.pattern, reply.wrong)[key]) say(`${shown(key)} was already guessed.`);
    else if (/^\p{L}$/u.test(key)) view.set({ turn: { ...turn(reply), letter: key } });
  }

  function drawBoard(reply) {
    const { lives } = rules(), now = reply.advice && turn(reply);
    const blank = (place) => {
      const isOn = now.places.includes(place);
      const places = isOn ? now.places.filter((each) => each !== place) : [...now.places, place];
      return button(isOn && shown(now.letter), () => view.set({ turn: { ...now, places } }),
        { id: `blank-${place}`, "aria-label": `${now.letter} in place ${place + 1}`, "aria-pressed": String(isOn) }, "slot.quick");
    };
    return [
      drawGallows(1 - (reply.lives_left ?? lives) / lives),
      drawPattern(reply.shown, rules().language, now && blank),
      soft(`Lives: ${reply.lives_left}`, reply.wrong.length > 0 && `. Wrong: ${shown(reply.wrong.join(" "))}`),
    ];
  }

  function drawAdvice(reply) {
    const { advice, notices, lives_left: lives } = reply;
    const again = line(button("Start again", startAgain, {}, "primary"));
    if (!advice) {
      return [el(lives === 0 ? "p.problem" : "p.lead", { role: "status" },
        lives === 0 ? "The word is found, but the game was lost." : "Solved: you won."), again];
    }
    const { letter } = turn(reply), word = el("b.word", {}, shown(letter));
    const winning = advice.is_exact ? percent(advice.win_probability)
      : `about ${Math.min(Math.round(100 * advice.win_probability), 99)}%`;
    return [
      notices.map(notice),
      lives === 0 ? el("p.problem", { role: "status" }, "The game is lost. To find the word anyway, guess ", word, ".")
        : el("p.lead", { role: "status" }, "Guess ", word, ", and tap its blanks. ", letter === advice.letter
          ? `The chance of winning is ${winning}.` : `The advice was ${shown(advice.letter)}.`),
      line(button("It is there", () => hit(reply), { id: "hit" }, "primary"),
        button("It missed", () => move({ wrong: reply.wrong.join("") + letter }), { id: "missed" }),
        button("Words", () => view.set({ sheet: "words" }), { "aria-haspopup": "dialog" })),
    ];
  }

  function drawWords({ advice, remaining }) {
    const words = ({ probabilities, imagined }, part) => el("div.chips", {},
      Object.entries(remaining[part] ? probabilities : imagined).slice(0, 8).map(([each, chance]) =>
        term(view, each, [each, " ", el("small", {}, percent(chance))], "chip")),
      soft(remaining[part] ? `${number(remaining[part])} in all` : "No known word fits, so these are imagined."));
    return [
      advice.words.map(words),
      advice.unknown_probability >= 0.01 && soft(`The chance of a word that we do not know is ${percent(advice.unknown_probability)}.`),
      el("h2", {}, "Chance that a letter is in it"),
      el("div", {}, advice.letters.slice(0, 6).map((each) => bar(shown(each.letter), each.probability, percent(each.probability)))),
    ];
  }

  const askForLength = () => [
    el("p.lead", {}, "How many letters does the word have?"),
    el("div.lengths", {}, range(3, 14).map((length) => button(length, () => move({ pattern: "_".repeat(length) })))),
    button("A phrase, or a game under way", edit),
  ];

  function draw() {
    const result = current();
    if (result.reply || !result.busy) state.board = result.reply; // it stays while the next advice loads
    const { board } = state, chosen = result.reply?.advice && { [turn(result.reply).letter]: "chosen" };
    return [
      stage({}, "", el("div.scene", { inert: result.busy },
        !state.pattern ? askForLength() : board ? drawBoard(board) : result.error && button("Change the pattern", edit))),
      panel(state.pattern ? outcome(result, "Thinking…", drawAdvice)
        : soft("Someone has set you a word, and Wordsieve suggests letters. The keys let you guess your own.")),
      keyboard(rules().language, { ...marks(board?.pattern ?? "", board?.wrong ?? []), ...chosen }, press,
        { meanings: MEANINGS, ends: false, disabled: !board }),
    ];
  }

  const pattern = () => ["Your game", form(
    () => move({ pattern: state["typed-pattern"], wrong: state["typed-wrong"], exact: "" }), "Advise", [
      field(view, "Pattern, with _ for each blank", "typed-pattern", { placeholder: "_a__a_ ___", "data-start": true }),
      field(view, "Wrong letters", "typed-wrong"),
    ], "stack")];

  return {
    draw, press, sheets: { pattern, words: () => current().reply?.advice && ["Likeliest words", drawWords(current().reply)] },
    settings: () => settings(state, (changes) => view.set(changes)),
    more: () => line(button("Change the pattern", edit), button("Start again", startAgain, { disabled: !state.pattern })),
  };
}
