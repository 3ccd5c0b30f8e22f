// Reading a board from a picture.
import { upload } from "./api.js";
import { readClues } from "./place.js";
import { rules } from "./settings.js";
import { complain, say } from "./view.js";

export const PICTURES = "image/png,image/jpeg,image/webp";

/** `use` gets the clues, and a sentence if some rows are in doubt. */
export async function readPicture(file, state, use) {
  const { past, ...game } = rules(state);
  say("Reading the picture…");
  try {
    const { clues, doubtful_rows: rows, miscoloured_rows: [odd] } = await upload(`screenshot?${new URLSearchParams(game)}`, file);
    const fault = odd ? "has colours that fit no answer, as some clones give" : "could not be read for sure";
    use(readClues(clues.join(" ")), rows.length ? `Row ${rows.join(" and ")} ${fault}.` : "");
  } catch (error) {
    complain(error, () => readPicture(file, state, use));
  }
}
