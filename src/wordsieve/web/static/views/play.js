// A game against the server.
import { api, panel } from "../api.js";
import { button, card, counted, el, field, fill, form, heading, select } from "../dom.js";
import { current, go } from "../place.js";
import { range, rules, settings } from "../settings.js";
import { keyboard, MEANINGS, tiles } from "../tiles.js";
import { hosted } from "./hosted.js";
import { drawReview } from "./review.js";

const HOSTS = [["random", "Random"], ["adversarial", "Adversarial"]];

export default function play() {
  const game = hosted("games", draw);
  const afterwards = panel();
  const entry = field("Your guess", "guess", "", { oninput: echo, "data-start": true });
  const input = entry.querySelector("input");
  const typing = el("div");
  let length = 5;

  function echo() {
    fill(typing, tiles(input.value.slice(0, length).padEnd(length)));
  }

  function type(text) {
    input.value = text.slice(0, length);
    echo();
  }

  async function submit() {
    const guess = input.value;
    type("");
    if (!(await game.move("/guesses", { guess })) && !input.value) type(guess);
  }

  const entryForm = form(submit, "Guess", entry);

  function draw(state) {
    length = state.length;
    echo();
    entryForm.hidden = state.over;
    const blank = state.max_guesses - state.clues.length - !state.over;
    const rows = el("div.boards", {}, el("div.board", {},
      state.clues.map(({ guess, feedback }) => tiles(guess, feedback)),
      !state.over && typing,
      range(1, blank).map(() => tiles(" ".repeat(length)))));
    if (state.over) {
      const guesses = state.clues.map(({ guess }) => guess);
      const request = { ...rules(current().params), guesses, answer: state.answer };
      const reviewable = guesses.length > 0 && guesses.length <= 12; // the server's limit
      afterwards.show(reviewable && api("review", request), (r) => r && drawReview(r));
      return [rows, drawEnd(state)];
    }
    const wide = [
      button("Enter", submit, { id: "enter" }, "key.wide"),
      button("⌫", () => type(input.value.slice(0, -1)), { "aria-label": "Delete" }, "key.wide"),
    ];
    return [
      rows,
      keyboard(state.letters, (letter) => type(input.value + letter), MEANINGS, wide),
      el("div.line", {}, game.hint(), button("Give up", () => game.move("/resignation", {}))),
    ];
  }

  return (params) => {
    const adversarial = params.host === "adversarial";
    params = { ...params, words: params.words || (adversarial ? "classic" : "nyt") };
    const request = { ...rules(params), host: params.host || "random" };
    game.open(request);
    afterwards.show(null, () => card("How to play", el("p", {},
      "A tile with a bar is in the right place, and one with a dot belongs elsewhere. ",
      "The adversarial host changes its word for as long as it can, and has no limit. A review follows the game.")));
    type("");
    return [
      heading("Play", adversarial ? "Find the word in as few guesses as you can." : "Find the word in six guesses."),
      settings(params, { game: "" },
        select("Host", "host", request.host, HOSTS, (host) => go({ host, game: "" })),
        button("New game", () => game.start(request), { id: "new" })),
      el("div.columns", {}, card("", entryForm, game.messages, game.node), afterwards.node),
    ];
  };
}

function drawEnd({ won, clues, answer, share }) {
  const grid = el("pre", {}, share);
  const copy = async ({ target }) => {
    getSelection().selectAllChildren(grid); // where the clipboard is refused, it is at least selected
    await navigator.clipboard?.writeText(share).then(() => fill(target, "Copied"), () => {});
  };
  return [
    el("p.lead", { role: "status" },
      won ? `You won in ${counted(clues.length, "guess")}: ` : "The word was ",
      el("span.word", {}, answer)),
    clues.length > 0 && [grid, button("Copy the result", copy)],
  ];
}
