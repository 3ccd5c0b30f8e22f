// Rows of tiles, and the keyboard.
import { el } from "./dom.js";
import { button } from "./parts.js";
import { capitals } from "./wording.js";

export const MEANINGS = { G: "right place", Y: "wrong place", B: "not in the word" };
const LAYOUTS = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  digits: "123 456 7890",
};

/** A row that is only looked at. A screen reader hears each letter with its meaning. */
export function tiles(word, feedback = "", look = "", language = "en") {
  const letters = [...word];
  const said = letters.map((letter, place) => `${letter} ${MEANINGS[feedback[place]] ?? ""}`.trim());
  const state = (letter, place) => (feedback[place] in MEANINGS ? feedback[place] : letter.trim() && "typed");
  return el(`span.row.${look}`, { role: "img", "aria-label": said.filter(Boolean).join(", ") || "empty row" },
    letters.map((letter, place) => el(`span.tile.${state(letter, place)}`, {}, capitals(letter, language))));
}

/** Each letter's best feedback in some clues. */
export function lettersOf(clues) {
  const pairs = clues.flatMap(({ guess, feedback }) => [...guess].map((letter, place) => [letter, feedback[place]]));
  return Object.fromEntries(pairs.sort(([, a], [, b]) => "BYG".indexOf(a) - "BYG".indexOf(b)));
}

/** `states` has the feedback of letters. Without `ends`, it has no Enter and no Delete. */
export function keyboard(layout, states, press, { meanings = MEANINGS, ends = true } = {}) {
  const rows = (LAYOUTS[layout] ?? LAYOUTS.en).split(" ");
  const key = (letter) => {
    const state = states[letter] ?? "";
    return button(capitals(letter, layout === "tr" ? "tr" : "en"), () => press(letter),
      { id: `key-${letter}`, "aria-label": state ? `${letter}, ${meanings[state]}` : letter }, `key.quick.${state}`);
  };
  const [enter, erase] = ends ? [
    button("Enter", () => press("Enter"), { id: "enter" }, "key.wide"),
    button("⌫", () => press("Backspace"), { "aria-label": "Delete" }, "key.wide.quick"),
  ] : [];
  const style = { "--keys": Math.max(rows[0].length, rows[1].length, rows[2].length + (ends ? 3 : 0)) };
  return el("div.keyboard", { role: "group", "aria-label": "Keyboard", style },
    rows.map((row, number) => el("div", {}, number === 2 && enter, [...row].map(key), number === 2 && erase)));
}

/** The word being typed, after one more key. */
export const typedAfter = (typed, key, length, language) =>
  key === "Backspace" ? typed.slice(0, -1) : (typed + key.toLocaleLowerCase(language)).slice(0, length);

/** Where the board stands. Its tiles take what room there is, so it never scrolls. */
export const stage = (style, look, ...children) => el(`div.stage.${look}`, { role: "region", "aria-label": "Board", style }, children);

/** The most rows that stand on one board. Older ones give way. */
export const MOST_ROWS = 8;

export const panel = (...children) => el("section.panel", { "aria-label": "Advice" }, children);
