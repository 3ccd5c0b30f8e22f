// The journal: saved games in figures and charts, past answers, and a group's table.
import { api, upload } from "../api.js";
import { el } from "../dom.js";
import { bar, button, card, field, filePicker, form, line, outcome, soft, table } from "../parts.js";
import { lookSettings, toolbar } from "../settings.js";
import { complain, journalChanged, page, reveal, say, View } from "../view.js";
import { counted, figure, number } from "../wording.js";
import { drawBackup } from "./backup.js";
import { pastAnswers, savedPast } from "./past.js";

const LOSS = 7, LISTED = 10, OPPONENTS = 8;
const view = new View("history", []);
const { state } = view;
export default view;

const change = (path, body, done) =>
  api(`journal/${path}`, body).then(() => journalChanged(done()), (error) => complain(error, () => change(path, body, done)));

/** Two lines over the games. Each point is an average, the wider the more games there are. */
function chart(title, days, [low, high], lines) {
  const span = Math.min(Math.floor(days.length / 10) + 1, 30);
  const y = (value) => 95 - (85 * (value - low)) / (high - low);
  const path = (values) => {
    const means = values.slice(span - 1).map((_, n) => values.slice(n, n + span).reduce((a, b) => a + b) / span);
    return `M${means.map((mean, n) => `${22 + (275 * n) / (means.length - 1)} ${y(mean).toFixed(1)}`).join("L")}`;
  };
  const label = `${title}${span > 1 ? `, averaged over ${span} games` : ""}`;
  return el("figure", {},
    el("figcaption", {}, `${label}: `, Object.keys(lines).map((name, n) => el(`span.legend.line-${n}`, {}, name))),
    el("svg.lines", { viewBox: "0 0 300 115", role: "img", "aria-label": label },
      el("path", { d: `M22 ${y(high)}h275M22 ${y(low)}h275` }),
      [low, high].map((value) => el("text", { x: 0, y: y(value) + 3 }, value)),
      el("text", { x: 22, y: 111 }, days[span - 1].date), el("text", { x: 297, y: 111, "text-anchor": "end" }, days.at(-1).date),
      Object.values(lines).map((values, n) => el(`path.line-${n}`, { d: path(values) }))));
}

function drawGames(stats) {
  const { games, wins, days, distribution, habits, against_program: duel } = stats;
  if (!games) return card("Your games", el("p", {}, "No game is saved yet. Review one, and press “Save to my history”."));
  const figures = {
    Played: number(games), Won: number(wins), Average: figure(stats.average_guesses),
    Streak: stats.current_streak, "Best streak": stats.longest_streak,
  };
  const counts = Object.entries({ ...distribution, Lost: games - wins }), most = Math.max(...counts.map(([, n]) => n));
  const drawDay = ({ date, answer, won, guesses }) => [date, answer, won ? guesses : "lost",
    button("✕", () => view.set({ sheet: "forget", day: date }), { "aria-label": `Remove the game of ${date}` }, "plain")];
  return [
    card("Your games",
      el("div.figures", {}, Object.entries(figures).map(([name, value]) => el("p", {}, el("b", {}, value), name))),
      el("div", {}, counts.map(([name, count]) => bar(name, count / most, number(count)))),
      el("p", {}, `On the same days the program averages ${figure(stats.program_average_guesses)}. `,
        `You beat it on ${counted(duel.better, "day")}, tied on ${number(duel.same)} and trailed on ${number(duel.worse)}.`)),
    games > 1 && card("Over time",
      chart("Guesses, with a loss as 7", days, [1, LOSS], {
        you: days.map((day) => (day.won ? day.guesses : LOSS)),
        "the program": days.map((day) => Math.min(day.program_guesses, LOSS)),
      }),
      chart("Skill and luck", days, [0, 99], { skill: days.map((day) => day.skill ?? stats.skill), luck: days.map((day) => day.luck) })),
    habits.length > 0 && card("Costliest habits",
      table("Habits", ["Habit", "Times", "Guesses wasted"], habits.slice(0, 5).map(({ habit, times, cost }) => [habit, number(times), figure(cost)]))),
    card("Latest games", table("Latest games", ["Day", "Answer", "Guesses", "Remove"], days.slice(-LISTED).reverse().map(drawDay))),
  ];
}

function drawPast() {
  const add = (word, day) => change("past", { word, day: day || null }, () => view.set({ word: "" }));
  const forget = ({ word, date }) =>
    change("past/forget", { word, day: date }, () => say(`${word} is forgotten.`, "Undo", () => add(word, date)));
  const sought = state.word?.trim().toLowerCase() ?? "";
  const listed = (savedPast(view).reply?.answers ?? []).filter(({ word }) => word.startsWith(sought)).slice(-LISTED).reverse();
  return card("Past answers", pastAnswers(view),
    form(() => add(state.word ?? "", state.date), "Add", [field(view, "An answer", "word"), field(view, "Its day", "date", { type: "date" })]),
    el("div.chips", {}, listed.map((each) =>
      button([each.word, " ", el("small", {}, each.date), " ✕"], () => forget(each), { "aria-label": `Forget ${each.word}` }))));
}

view.take = (chat) => {
  view.set({ chat, chats: (state.chats ?? 0) + 1 });
  reveal("#players");
};

function drawPlayers({ players, puzzles }) {
  const beaten = (each) => Object.values(each.head_to_head).reduce((sum, { wins }) => sum + wins, 0);
  const record = (duel) => (duel ? `${duel.wins}–${duel.ties}–${duel.losses}` : "");
  return [
    table("Players", ["Player", "Games", "Won", "Average", "Streak", "Best streak", "Beat others"], players.map((each) =>
      [each.name, each.games, each.wins, figure(each.average_guesses), each.current_streak, each.longest_streak, beaten(each)])),
    soft(`${counted(puzzles, "puzzle")}. The average is of the guesses in games won. To beat another player is to take fewer guesses on the same puzzle.`),
    players.length > 1 && players.length <= OPPONENTS && table("Head to head", ["Won–tied–lost", ...players.map(({ name }) => name)],
      players.map((each) => [each.name, ...players.map(({ name }) => record(Object.hasOwn(each.head_to_head, name) && each.head_to_head[name]))])),
  ];
}

const drawGroup = () => card("Your group",
  form(() => view.take(new Blob([state.pasted ?? ""])), "Compare",
    field(view, "Paste results, each after its player’s name", "pasted", { rows: 3, placeholder: "Ann: Wordle 1,234 4/6" }, "textarea"), "stack"),
  line(filePicker("Open a WhatsApp export", ".txt,.zip", view.take), soft("Nothing of it is stored.")),
  state.chat && el("div.stack", { id: "players" },
    outcome(view.want("chat", state.chats, () => upload("chat", state.chat)), "Reading the chat…", drawPlayers)));

view.draw = () => {
  const stats = page.journal && view.want("stats", page.journalVersion, (signal) => api("journal/stats", null, signal));
  return el("div.pages", {}, toolbar(view, "Colours"), el("div.columns", {},
    el("div.stack", {}, page.journal === false
      ? card("Your games", el("p", {}, "The journal is private. To see it, open the address or the QR code that wordsieve serve prints."))
      : outcome(stats || { busy: true }, "Opening the journal…", drawGames)),
    el("div.stack", {}, el("div.stack", {}, page.journal && [drawPast(), drawBackup()]), drawGroup(),
      page.site && el("p.soft", {}, el("a", { href: "licences.txt" }, "Licences")))));
};

view.sheets = {
  settings: () => ["Settings", lookSettings()],
  forget: () => [`Remove the game of ${state.day}?`, line(button("Keep it", () => view.set({ sheet: "" }), {}, "primary"),
    button("Remove it", () => change("games/forget", { day: state.day }, () => view.set({ sheet: "" }))))],
};
