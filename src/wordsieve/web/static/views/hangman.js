// Hangman, with the server as adviser or as opponent.
import { api, panel } from "../api.js";
import { bar, button, card, el, field, form, heading, number, percent, select } from "../dom.js";
import { go } from "../place.js";
import { LANGUAGES, range } from "../settings.js";
import { keyboard } from "../tiles.js";
import { hosted } from "./hosted.js";

const ROLES = [["adviser", "Adviser"], ["opponent", "Opponent"]];
const HOSTS = [["random", "Random"], ["hard", "Hard"], ["adversarial", "Adversarial"]];
const GALLOWS = "M10 95h50M25 95V5h45v12";
const LIMBS = [
  "M70 17a10 10 0 1 0 .01 0", "M70 37v27", "M70 44 56 55", "m70 44 14 11", "M70 64 58 83", "m70 64 12 19",
];

export default function hangman() {
  const advice = panel();
  const game = hosted("hangman/games", (state) => drawGame(state, game));
  return (params) => {
    const { role = "adviser", language = "en", lives = 6 } = params;
    const rules = { language, lives: Number(lives) };
    const choose = (name) => (value) => go({ [name]: value, game: "" });
    const opposes = role === "opponent";
    return [
      heading("Hangman", "Get the best letter for a word or a phrase, or guess one yourself."),
      el("div.line", {},
        select("Wordsieve is your", "role", role, ROLES, choose("role")),
        select("Language", "language", language, [["en", "English"], ...LANGUAGES], choose("language")),
        select("Lives", "lives", lives, range(1, 12), choose("lives")),
        opposes && select("Host", "host", params.host, HOSTS, choose("host"))),
      el("div.columns", {}, opposes ? opponent(game, rules, params) : adviser(advice, rules, params)),
    ];
  };
}

function adviser(results, rules, { pattern = "", wrong = "", exact }) {
  results.show(pattern && api("hangman/solve", { ...rules, pattern, wrong, exact: Boolean(exact) }), (reply) =>
    reply ? drawAdvice(reply, wrong) : card("How to ask", el("p", {},
      "Write _ for each hidden letter, as in _a__a_, or give the length. Spaces and punctuation stay as they are.")));
  return [
    card("Your game", form((typed) => go({ ...typed, exact: "" }), "Advise", [
      field("Pattern", "pattern", pattern, { placeholder: "_a__a_", "data-start": true }),
      field("Wrong letters", "wrong", wrong),
    ], "stack")),
    results.node,
  ];
}

/** With `blank`, each blank is what that makes of its place. */
function drawPattern(pattern, blank) {
  let place = 0;
  const slot = (tile) => {
    place += 1;
    if (tile === "_" && blank) return blank(place - 1);
    return el(/[\p{L}_]/u.test(tile) ? "span.slot" : "span", {}, tile !== "_" && tile);
  };
  const words = pattern.split(" ").map((word) => el("span", {}, [...word, " "].map(slot).slice(0, -1)));
  const label = [...pattern].map((tile) => ({ _: "blank", " ": "space" })[tile] ?? tile).join(" ");
  return el("div.pattern", { role: blank ? "group" : "img", "aria-label": label }, words);
}

function drawAdvice({ shown: pattern, lives_left: lives, remaining, advice, notices }, wrong) {
  if (!advice) {
    return card(lives === 0 ? "Found, but the game was lost" : "Solved",
      drawPattern(pattern), el("p", {}, "No blank is left."));
  }
  const { letter } = advice;
  const shown = [...pattern];
  const hit = button("It is there", () => go({ pattern: shown.join(""), exact: 1 }), { disabled: true }, "primary");
  const blank = (place) => button("", ({ target }) => {
    shown[place] = shown[place] === "_" ? letter : "_";
    target.textContent = shown[place].replace("_", "");
    target.ariaPressed = shown[place] === letter;
    hit.disabled = !shown.includes(letter);
  }, { "aria-label": `${letter} in place ${place + 1}`, "aria-pressed": "false" }, "slot");
  const winning = advice.is_exact ? percent(advice.win_probability)
    : `about ${Math.min(Math.round(100 * advice.win_probability), 99)}%`;
  const words = (chances, part) => el("div.chips", { tabindex: 0, role: "group", "aria-label": `Word ${part + 1}` },
    Object.entries(remaining[part] ? chances : advice.imagined[part]).slice(0, 8).map(([word, chance]) =>
      el("span", {}, word, " ", el("small", {}, percent(chance)))),
    el("span.soft", {}, remaining[part] ? `${number(remaining[part])} in all` : "no known word fits"));
  return [
    card("Best next letter",
      el("p.lead", { role: "status" }, "Guess ", el("span.word", {}, letter),
        lives === 0 ? " to find the word. The game is lost: no life is left."
          : `. Lives: ${lives}. The chance of winning is ${winning}.`),
      notices.map((text) => el("p.note", {}, text)),
      drawPattern(pattern, blank),
      el("div.line", {}, hit, button("It missed", () => go({ wrong: wrong + letter }), { id: "missed" }),
        el("p.soft", {}, "For a hit, first tap its blanks.")),
      el("div", {}, Object.entries(advice.letters).slice(0, 6).map(([each, chance]) =>
        bar(each.toUpperCase(), chance, percent(chance))))),
    card("Likeliest words", advice.words.map(words),
      advice.unknown >= 0.01 && el("p.soft", {}, `Not in the dictionary: ${percent(advice.unknown)}.`)),
  ];
}

function opponent(game, rules, { host = "random" }) {
  game.open({ ...rules, host });
  return [
    card("", game.node, game.messages),
    card("Another game",
      button("New word", () => game.start({ ...rules, host }), { id: "new" }),
      form(({ goal }) => game.start({ ...rules, goal }), "Hide it",
        field("Or let a friend set a word or a phrase", "goal", "", { required: true }))),
  ];
}

function drawGame(state, game) {
  const guess = (text) => game.move("/guesses", { guess: text });
  const mark = (letter) => (state.wrong.includes(letter) ? "B" : state.guesses.includes(letter) ? "G" : "");
  const states = Object.fromEntries([...state.letters].map((letter) => [letter, mark(letter)]));
  return [
    drawGallows(state.wrong.length / (state.lives || Infinity)),
    drawPattern(state.pattern),
    el("p.lead", { role: "status" }, state.over
      ? [state.won ? "You won: " : "It was ", el("span.word", {}, state.answer)]
      : `Lives: ${state.lives_left}${state.wrong.length ? `. Wrong: ${state.wrong.join(" ")}` : ""}`),
    !state.over && [
      keyboard(states, guess, { G: "a hit", B: "a miss" }),
      form(({ letter }) => guess(letter), "Guess",
        [field("A letter, or all of it", "letter"), game.hint()]),
    ],
  ];
}

function drawGallows(lost) {
  const shape = (name) => document.createElementNS("http://www.w3.org/2000/svg", name);
  const [picture, path] = [shape("svg"), shape("path")];
  const limbs = LIMBS.slice(0, Math.floor(lost * LIMBS.length)).map((limb) => `M0 0${limb}`);
  path.setAttribute("d", GALLOWS + limbs.join(""));
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.classList.add("gallows");
  picture.ariaHidden = true;
  picture.append(path);
  return picture;
}
