// The controls that choose a game, and the line that sums them up.
import { el } from "./dom.js";
import { button, range, select, soft, toggle } from "./parts.js";
import { page, redraw } from "./view.js";

export const LANGUAGES = {
  nl: "Dutch", fr: "French", de: "German", it: "Italian",
  pt: "Portuguese", ru: "Russian", es: "Spanish", tr: "Turkish",
};
const LISTS = { nyt: "Today’s Wordle", classic: "Classic Wordle", english: "English", digits: "Digits" };
const MODES = { normal: "Normal", hard: "Hard", "ultra-hard": "Ultra hard" };
export const RULES = ["words", "length", "mode", "past"];

export const languageOf = ({ words }) => (words in LANGUAGES ? words : "en");

export const isToday = ({ words }) => (words || "nyt") === "nyt";

/** The part of a request that names the game. */
export function rules(state) {
  const words = state.words || "nyt";
  const fixed = words === "nyt" || words === "classic";
  return {
    [words in LISTS ? "words" : "language"]: words,
    length: fixed ? 5 : Number(state.length) || (words === "digits" ? 4 : 5),
    mode: state.mode || "normal",
    past: Boolean(page.journal) && isToday(state) && state.past !== "no",
  };
}

/** `today` names today's list. */
export function summary(state, more = [], today = LISTS.nyt) {
  const words = state.words || "nyt", { length, mode } = rules(state);
  const parts = [{ ...LISTS, nyt: today }[words] ?? LANGUAGES[words] ?? words, length !== 5 && `length ${length}`];
  return [...parts, mode !== "normal" && MODES[mode], ...more].filter(Boolean).join(" · ");
}

/** The line under the tabs: the settings folded into one button, and the view's own buttons. */
export const toolbar = (view, text, ...buttons) =>
  el("div.toolbar", {},
    button(el("span", {}, text), () => view.set({ sheet: "settings" }),
      { id: "settings", "aria-label": `Settings: ${text}`, "aria-haspopup": "dialog" }, "summary"),
    buttons);

export function gameSettings(state, change, today = LISTS.nyt) {
  const words = state.words || "nyt", { length, mode } = rules(state);
  const isFixed = words === "nyt" || words === "classic";
  return [
    select("Words", words, { ...LISTS, nyt: today, ...LANGUAGES }, (value) => change({ words: value, length: "" })),
    !isFixed && select("Length", length, words === "digits" ? range(2, 4) : range(3, 12),
      (value) => change({ length: value })),
    !(words in LISTS) && soft("These words are from a frequency list, not any game’s own."),
    !(state.boards > 1) && select("Mode", mode, MODES, (value) => change({ mode: value })),
    page.journal && isToday(state) && !(state.boards > 1)
      && toggle("Use my past answers", state.past !== "no", (on) => change({ past: on ? "" : "no" })),
  ];
}

/** Advice keeps to familiar words, unless the state has `rare`. */
export const rareSetting = (view) => toggle("Allow rare words, such as tarse", view.state.rare, (on) => view.set({ rare: on ? "1" : "" }));

const LOOKS = {
  dark: ["Dark", matchMedia("(prefers-color-scheme: dark)").matches],
  "colour-blind": ["Colour-blind: orange and blue", false],
};
const { classList } = document.documentElement;
for (const [name, [, usual]] of Object.entries(LOOKS)) {
  classList.toggle(name, (localStorage.getItem(name) ?? String(usual)) === "true");
}

export const lookSettings = () => Object.entries(LOOKS).map(([name, [label]]) =>
  toggle(label, classList.contains(name), (on) => redraw(localStorage.setItem(name, classList.toggle(name, on)))));
