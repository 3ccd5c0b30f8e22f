// A game of Hangman against a host, or on a friend's phrase.
import { api } from "../api.js";
import { el } from "../dom.js";
import { term } from "../meanings.js";
import { button, field, form, line, select, soft } from "../parts.js";
import { keyboard, panel, stage } from "../tiles.js";
import { complain } from "../view.js";
import { capitals } from "../wording.js";
import { drawGallows, drawPattern, MEANINGS } from "./gallows.js";
import { hosted } from "./hosted.js";

const HOSTS = { random: "Random", hard: "Hard", adversarial: "Adversarial" };

export default function opponent(view, rules, settings) {
  const { state } = view;
  const game = hosted(view, "hangman/games", (each) => ({ ...rules(each), host: each.host || "random" }));
  const sent = new Set(); // guesses that are on their way
  const isOn = () => game.current().reply?.over === false;
  const hasBegun = () => isOn() && (game.current().reply.guesses.length > 0 || game.current().reply.is_friends);

  async function guess(text) {
    if (!isOn() || sent.has(text) || game.current().reply.guesses.includes(text)) return;
    sent.add(text);
    await game.move("/guesses", { guess: text });
    sent.delete(text);
  }

  function guessAll() {
    guess(state.whole);
    view.set({ sheet: "" });
  }

  async function hide() {
    const [goal, isWorthKeeping] = [state.secret ?? "", hasBegun()];
    await api("hangman/games", { ...rules({ ...state, ...state.next }), goal }).then(({ id }) => {
      view.set({ secret: "" });
      game.restart(isWorthKeeping, { game: id });
    }, (error) => complain(error, hide));
  }

  function drawStatus({ over, won, answer, wrong, lives_left: lives }) {
    const shown = (text) => capitals(text, rules().language);
    if (over) {
      return [
        el("p.lead", { role: "status" }, won ? "You won: " : "You lost. It was ", /^\p{L}+$/u.test(answer) ? term(view, answer, shown(answer), "term.word") : el("b.word", {}, shown(answer))),
        line(button("Play again", () => game.restart(false), {}, "primary")),
      ];
    }
    return [
      el("p.lead", { role: "status" }, `Lives: ${lives}`, wrong.length > 0 && `. Wrong: ${shown(wrong.join(" "))}`),
      line(button("Hint", game.hint), button("Guess it all", () => view.set({ sheet: "whole", whole: "" }))),
    ];
  }

  function draw() {
    const result = game.current(), { reply } = result;
    const marks = Object.fromEntries((reply?.guesses ?? []).map((each) => [each, reply.wrong.includes(each) ? "B" : "G"]));
    return [
      stage({}, "", el("div.scene", {}, reply
        ? [drawGallows(reply.wrong.length / (reply.lives || Infinity)), drawPattern(reply.pattern, rules().language)]
        : game.placeholder(result, "Choosing a word…"))),
      panel(reply && drawStatus(reply)),
      keyboard(rules().language, marks, guess, { meanings: MEANINGS, ends: false, disabled: !reply }),
    ];
  }

  function drawSettings() {
    const next = { ...state, ...state.next }, change = (changes) => game.change(hasBegun(), changes);
    return [
      settings(next, change),
      select("Host", next.host || "random", HOSTS, (host) => change({ host })),
      game.pending(),
    ];
  }

  const whole = () => ["Guess it all",
    form(guessAll, "Guess", field(view, "The word or phrase", "whole", { "data-start": true })),
    soft("A wrong guess costs a life. One letter that the keyboard lacks works here too.")];

  return {
    draw, settings: drawSettings, sheets: { whole },
    press: (key) => /^\p{L}$/u.test(key) && guess(key),
    more: () => [
      line(button("New word", () => game.restart(hasBegun()))),
      form(hide, "Hide it", field(view, "Or let a friend set a word or a phrase", "secret", { required: true, class: "secret" })),
    ],
  };
}
