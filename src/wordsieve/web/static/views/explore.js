// Every guess of a position, the buckets of one, and the way down the strategy tree.
import { api, panel } from "../api.js";
import { bar, button, card, counted, el, field, form, heading, number, table } from "../dom.js";
import { go, readClues, writeClues } from "../place.js";
import { rules, settings } from "../settings.js";
import { tiles } from "../tiles.js";

const PAGE = 15;
const COLUMNS = Object.entries({
  entropy: "Bits", buckets: "Buckets", min: "Min", mean: "Mean", max: "Max", singletons: "Alone",
  expected_remaining: "Left", greens: "Greens", yellows: "Yellows",
});
const LEAST_FIRST = ["min", "mean", "max", "expected_remaining"];
const COUNTS = ["buckets", "min", "max", "singletons"];

const moveTo = (clues) => go({ clues: writeClues(clues), guess: "", offset: "", prefix: "" });

export default function explore() {
  const buckets = panel();
  const guesses = panel();
  return (params) => {
    const clues = readClues(params.clues);
    const at = { ...rules(params), clues };
    const order = {
      sort: params.sort ?? "entropy",
      reverse: Boolean(params.reverse),
      prefix: params.prefix ?? "",
      offset: Number(params.offset) || 0,
    };
    buckets.show(explained(at, params.guess), (reply) => drawBuckets(reply, clues));
    guesses.show(api("rank", { ...at, ...order, limit: PAGE }), (page) => drawTable(page, order));
    return [
      heading("Explore", "Choose a guess to see its buckets, and a bucket to go down the tree."),
      settings(params, { clues: "", guess: "", offset: "" }),
      clues.length > 0 && el("div.line", { role: "group", "aria-label": "The way here" },
        button("Start", () => moveTo([])),
        clues.map(({ guess, feedback }, turn) =>
          button(tiles(guess, feedback, "small"), () => moveTo(clues.slice(0, turn + 1))))),
      el("div.columns.wide", {}, buckets.node, card("All guesses",
        form(({ prefix }) => go({ prefix, offset: "" }), "Find",
          field("Words that start with", "prefix", order.prefix)),
        guesses.node)),
    ];
  };
}

/** The buckets of the chosen guess, or else of the strategy's. */
async function explained(at, chosen) {
  const [best] = (await api("solve", { ...at, thorough: true })).suggestions;
  if (!best) return null;
  return { ...(await api("explain", { ...at, guess: chosen ?? best.word })), best: best.word };
}

function drawBuckets(reply, clues) {
  if (!reply) return card("Solved", el("p", {}, `That took ${counted(clues.length, "guess")}.`));
  const { guesses: [guess], buckets, best } = reply;
  const drawBucket = ({ feedback, words }, place) => bar(
    tiles(guess, feedback, "small"), words.length / buckets[0].words.length,
    words.length > 1 ? number(words.length) : words[0], "button",
    { id: `bucket-${place}`, title: words.slice(0, 12).join(", "), onclick: () => moveTo([...clues, { guess, feedback }]) });
  return card(`${guess}: ${counted(buckets.length, "bucket")}`,
    el("p", { role: "status" }, "The strategy plays",
      button(best, () => go({ guess: "" }), {}, "plain.word"), "here."),
    el("div.chart", {}, buckets.map(drawBucket)));
}

function drawTable({ total, ranking }, { sort, reverse, offset }) {
  const header = COLUMNS.map(([key, name]) => {
    const direction = LEAST_FIRST.includes(key) === reverse ? "descending" : "ascending";
    const resort = () => go({ sort: key, reverse: key === sort && !reverse ? "1" : "", offset: "" });
    return el("th", { scope: "col", "aria-sort": key === sort && direction },
      button(name, resort, { id: `sort-${key}` }, "plain"));
  });
  const rows = ranking.guesses.map((each) => [
    button(each.word, () => go({ guess: each.word }), { id: `word-${each.word}` }, "plain.word"),
    ...COLUMNS.map(([key]) => each[key].toFixed(COUNTS.includes(key) ? 0 : 2)),
  ]);
  const turn = (name, to) =>
    button(name, () => go({ offset: Math.max(to, 0) }), { id: name, disabled: to <= -PAGE || to >= total });
  return [
    table("All guesses", ["Guess", ...header], rows),
    el("div.line", {}, turn("Previous", offset - PAGE), turn("Next", offset + PAGE),
      el("p.soft", {}, `${number(offset + rows.length)} of ${counted(total, "guess")}`)),
  ];
}
