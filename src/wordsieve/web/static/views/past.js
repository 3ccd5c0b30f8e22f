// The journal's past answers in a line, with the button that fetches the missing ones.
import { api } from "../api.js";
import { button, line, outcome, soft, working } from "../parts.js";
import { complain, journalChanged, page, redraw, say } from "../view.js";
import { counted, number } from "../wording.js";

let progress = {};

async function update() {
  try {
    progress = await api("journal/update", {});
    while (progress.running) {
      redraw();
      await new Promise((resolve) => setTimeout(resolve, 400));
      progress = await api("journal/update");
    }
    const sentences = [`Added ${counted(progress.added, "answer")}.`, ...progress.corrections, progress.error ?? ""];
    say(sentences.join(" "), progress.error && "Try again", update);
  } catch (error) {
    complain(error, update);
  }
  progress = {};
  journalChanged();
}

export const savedPast = (view) => view.want("past", page.journalVersion, (signal) => api("journal/past", null, signal));

export const pastAnswers = (view) => outcome(savedPast(view), "Opening the journal…", ({ summary, built_in: builtIn }) => line(
  soft(builtIn ? `This site knows ${builtIn}. You have saved ${summary}.` : `You have ${summary}.`),
  page.site ? null : progress.running ? working(`Fetching day ${number(progress.done + 1)} of ${number(progress.total)}…`)
    : button("Fetch the missing days", update)));
