// Numbers and words as they stand in a sentence.

export const number = (value) => value.toLocaleString("en");

export const counted = (count, noun) =>
  `${number(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

export const figure = (value, digits = 2) => value?.toFixed(digits) ?? "–";

/** Never 0% for what can happen, nor 100% for what can fail. */
export function percent(chance, digits = 1) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const least = 10 ** -(digits + 2);
  const shown = Math.min(Math.max(chance, least), 1 - least);
  return `${chance < shown ? "<" : chance > shown ? ">" : ""}${(100 * shown).toFixed(digits)}%`;
}

/** A risk, with as many digits as it needs. */
export const chance = (value) => percent(value, [0.1, 0.01, 0.001].filter((least) => value < least).length);

/** Letter for letter: ß stays one, and Turkish has its İ. */
export const capitals = (word, language = "en") =>
  [...word].map((letter) => (letter === "ß" ? letter : letter.toLocaleUpperCase(language))).join("");

export const small = (text, language = "en") => text.trim().normalize("NFC").toLocaleLowerCase(language);
