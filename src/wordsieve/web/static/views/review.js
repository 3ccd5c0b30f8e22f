// Skill and luck in a finished game.
import { api, panel } from "../api.js";
import { bar, card, counted, el, field, form, heading } from "../dom.js";
import { go } from "../place.js";
import { rules, settings } from "../settings.js";
import { tiles } from "../tiles.js";

export default function review() {
  const results = panel();
  return (params) => {
    const { guesses = "", answer, share } = params;
    const request = { ...rules(params), guesses: guesses.split(/[\s,]+/).filter(Boolean), answer, share };
    results.show((guesses || share) && api("review", request), (reply) =>
      reply ? drawReview(reply) : card("What you get", el("p", {},
        "For each turn, skill compares your guess with the best one, and luck compares its ",
        "colours with those that it might have had. From a grid and its answer alone, ",
        "you get the words that were probably played.")));
    return [
      heading("Review", "Type the words that you played, or paste a shared result."),
      settings(params, {}),
      el("div.columns", {},
        card("The game", form(go, "Review", [
          field("Guesses, in order", "guesses", guesses, { placeholder: "crane moist vivid" }),
          field("The answer, if it is not the last guess", "answer", answer),
          el("label", {}, "Shared result, if you have one",
            el("textarea", { id: "share", name: "share", rows: 6 }, share)),
        ], "stack")),
        results.node),
    ];
  };
}

export function drawReview({ review, likely, notices = [] }) {
  if (!review) {
    return card("The likeliest guesses", likely.map(([feedback, words]) =>
      el("div.line", {}, tiles(" ".repeat(feedback.length), feedback, "small"), words.join(", "))));
  }
  const drawTurn = (turn) => el("div", {},
    el("div.line", {}, tiles(turn.guess, turn.feedback, "small"), el("span.soft", {},
      `${counted(turn.remaining, "word")} left; `,
      turn.best === turn.guess ? "the best guess" : `${turn.best} was best`,
      !turn.exact && " (an estimate)")),
    bar("Skill", (turn.skill ?? 0) / 99, turn.skill ?? "–"),
    bar("Luck", turn.luck / 99, turn.luck, "div.luck"));
  const route = review.program.turns.map(({ guess }) => guess);
  return card("Skill and luck, from 0 to 99", review.turns.map(drawTurn),
    notices.map((text) => el("p.note", {}, text)),
    el("p", {}, `The program takes ${counted(route.length, "guess")}: ${route.join(", ")}.`));
}
