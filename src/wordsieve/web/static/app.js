// The frame: which view is shown, the colours, and the notice that the solver is warming up.
import { api } from "./api.js";
import { fill } from "./dom.js";
import { current, link } from "./place.js";
import explore from "./views/explore.js";
import hangman from "./views/hangman.js";
import play from "./views/play.js";
import review from "./views/review.js";
import solve from "./views/solve.js";

// Calling a view gives a function that draws it for the parameters of the URL.
const VIEWS = new Map(Object.entries({ solve, play, review, explore, hangman }));
let shown = {};

function route() {
  const { view, params } = current();
  const name = VIEWS.has(view) ? view : "solve";
  if (shown.name !== name) shown = { name, draw: VIEWS.get(name)() };
  const { words, length, mode } = name === "hangman" ? {} : params;
  for (const tab of document.querySelectorAll("nav a")) {
    const target = tab.textContent.toLowerCase();
    tab.href = link(target, target === "hangman" ? {} : { words, length, mode });
    tab.ariaCurrent = target === name ? "page" : null;
    if (target === name) document.title = `${tab.textContent} · Wordsieve`;
  }
  const root = document.getElementById("view");
  const focused = document.activeElement.id;
  fill(root, shown.draw(params));
  if (document.activeElement === document.body) {
    (document.getElementById(focused) ?? root.querySelector("[data-start]"))
      ?.focus({ preventScroll: true });
  }
}

function remembered(id, usual) {
  const toggle = document.getElementById(id);
  const set = (on) => {
    toggle.ariaPressed = document.documentElement.classList.toggle(id, on);
  };
  set((localStorage.getItem(id) ?? String(usual)) === "true");
  toggle.onclick = () => {
    set(toggle.ariaPressed !== "true");
    localStorage.setItem(id, toggle.ariaPressed);
  };
}

async function watchWarming() {
  const { ready } = await api("status").catch(() => ({ ready: true }));
  document.getElementById("warming").hidden = ready;
  if (!ready) setTimeout(watchWarming, 700);
}

remembered("dark", matchMedia("(prefers-color-scheme: dark)").matches);
remembered("colour-blind", false);
addEventListener("hashchange", route);
addEventListener("moved", route);
route();
watchWarming();
