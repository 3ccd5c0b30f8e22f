// Rows of tiles, and the keyboard.
import { button, el } from "./dom.js";

export const MEANINGS = { G: "right place", Y: "wrong place", B: "not in the word" };
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** A row that is only looked at. A screen reader hears each letter with its meaning. */
export function tiles(word, feedback = "", look = "") {
  const letters = [...word];
  const said = letters.map((letter, place) => `${letter} ${MEANINGS[feedback[place]] ?? ""}`.trim());
  const label = said.filter(Boolean).join(", ") || "empty row";
  return el(`span.row.${look}`, { role: "img", "aria-label": label },
    letters.map((letter, place) =>
      el(`span.tile.${feedback[place] in MEANINGS ? feedback[place] : ""}`, {}, letter)));
}

/** `states` has each letter's feedback; `extra` has keys for each end of the last row. */
export function keyboard(states, press, meanings = MEANINGS, extra = []) {
  const letters = Object.keys(states);
  const latin = letters.includes("e");
  const rest = letters.filter((letter) => !latin || !/[a-z]/.test(letter)).join("");
  const rows = [...(rest.match(/.{1,11}/gu) ?? []), ...(latin ? QWERTY : [])];
  const key = (letter) => {
    const state = states[letter] ?? "";
    const label = state ? `${letter}, ${meanings[state]}` : letter;
    return button(letter, () => press(letter), { id: `key-${letter}`, "aria-label": label },
      `key.${state}`);
  };
  return el("div.keyboard", { role: "group", "aria-label": "Keyboard" },
    rows.map((row, number) => {
      const [first, last] = number === rows.length - 1 ? extra : [];
      return el("div", {}, first, [...row].map(key), last);
    }));
}
