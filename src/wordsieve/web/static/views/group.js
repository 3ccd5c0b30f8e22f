// A group's table, from its chat. Nothing of it is stored.
import { upload } from "../api.js";
import { el } from "../dom.js";
import { card, field, filePicker, form, line, outcome, soft, table } from "../parts.js";
import { reveal } from "../view.js";
import { counted, figure } from "../wording.js";

const OPPONENTS = 8; // with more, the pairs are too many to list

export function takeChat(view, chat) {
  view.set({ chat, chats: (view.state.chats ?? 0) + 1 });
  reveal("#players");
}

function drawPlayers({ players, puzzles }) {
  const beaten = (each) => Object.values(each.head_to_head).reduce((sum, { wins }) => sum + wins, 0);
  const drawPlayer = (each) =>
    [each.name, `${each.wins}/${each.games}`, figure(each.average_guesses), `${each.current_streak}/${each.longest_streak}`, beaten(each)];
  const drawPairs = (each, place) => players.slice(place + 1).filter(({ name }) => Object.hasOwn(each.head_to_head, name))
    .map(({ name }) => [`${each.name} against ${name}`, ...Object.values(each.head_to_head[name])]);
  return [
    table("Players", ["Player", "Won/ played", "Average", "Streak/ best", "Beat others"], players.map(drawPlayer)),
    soft(`${counted(puzzles, "puzzle")}. The average is of the guesses in games won. To beat another player is to take fewer guesses on the same puzzle.`),
    players.length > 1 && players.length <= OPPONENTS && table("Head to head", ["Head to head", "Won", "Tied", "Lost"], players.flatMap(drawPairs)),
  ];
}

export function drawGroup(view) {
  const { state } = view;
  return card("Your group",
    form(() => takeChat(view, new Blob([state.pasted ?? ""])), "Compare",
      field(view, "Paste results, each after its player’s name", "pasted", { rows: 3, placeholder: "Ann: Wordle 1,234 4/6" }, "textarea"), "stack"),
    line(filePicker("Open a WhatsApp export", ".txt,.zip", (chat) => takeChat(view, chat)), soft("Nothing of it is stored.")),
    state.chat && el("div.stack", { id: "players" },
      outcome(view.want("chat", state.chats, () => upload("chat", state.chat)), "Reading the chat…", drawPlayers)));
}
