// A view's position lives in the URL, as #/view?name=value.

export function current() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(view, params) {
  const given = Object.entries(params).filter(([, value]) => value);
  const query = String(new URLSearchParams(given)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return `#/${view}${query && "?"}${query}`;
}

/** Clues are written crane:BBYBY,GBBBB, with spaces between. */
export const readClues = (text = "") =>
  text.split(" ").filter(Boolean).map((clue) => {
    const [guess, feedback = ""] = clue.split(":");
    return { guess, feedback: feedback.toUpperCase() };
  });

export const writeClues = (clues) =>
  clues.map(({ guess, feedback }) => `${guess}:${feedback}`).join(" ");
