// The controls that choose a game.
import { el, select } from "./dom.js";
import { go } from "./place.js";

export const LANGUAGES = Object.entries({
  nl: "Dutch", fr: "French", de: "German", it: "Italian",
  pt: "Portuguese", ru: "Russian", es: "Spanish", tr: "Turkish",
});
const LISTS = Object.entries({
  nyt: "Today’s Wordle", classic: "Classic Wordle", english: "English", digits: "Digits",
});
const MODES = Object.entries({ normal: "Normal", hard: "Hard", "ultra-hard": "Ultra hard" });

export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);

const isList = (name) => LISTS.some(([key]) => key === name);

/** The part of a request that names the game. */
export function rules({ words = "nyt", length, mode }) {
  const fixed = words === "nyt" || words === "classic";
  return {
    [isList(words) ? "words" : "language"]: words,
    length: fixed ? 5 : Number(length) || (words === "digits" ? 4 : 5),
    mode: mode || "normal",
  };
}

/** `stale` is what a change of words makes meaningless. */
export function settings(params, stale, ...more) {
  const { words = "nyt" } = params;
  const { length, mode } = rules(params);
  const lengths = words === "digits" ? range(2, 4) : range(3, 12);
  return el("div.line", {},
    select("Words", "words", words, [...LISTS, ...LANGUAGES],
      (value) => go({ ...stale, words: value, length: "" })),
    !["nyt", "classic"].includes(words)
      && select("Length", "length", length, lengths, (value) => go({ ...stale, length: value })),
    !(params.boards > 1) && select("Mode", "mode", mode, MODES,
      (value) => go({ mode: value, game: "" })),
    more,
    !isList(words) && el("p.soft", {}, "A frequency list, not any game’s own."));
}
