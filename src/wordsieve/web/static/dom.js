// Building the page. Strings always become text, never markup.

/** An element, such as el("p.note", {role: "status"}, "text"). Empty children are left out. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "value") node.value = value ?? "";
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, children);
}

/** Replace a node's children. The focus stays with the element of the same id, if there is one. */
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement.id;
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return node;
}

export const card = (title, ...children) =>
  el("section.card", {}, title && el("h2", {}, title), children);

export const heading = (title, text) =>
  el("div", {}, el("h1", {}, title), el("p.soft", {}, text));

export const button = (text, onclick, attributes = {}, look = "") =>
  el(`button.${look}`, { type: "button", onclick, ...attributes }, text);

export const problem = (text) => el("p.problem", { role: "alert" }, text);

export function field(label, id, value = "", attributes = {}) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return el("label.grow", {}, label, el("input", { id, name: id, value, ...plain, ...attributes }));
}

export function select(label, id, value, options, choose) {
  const items = options.map(([key, text]) =>
    el("option", { value: key, selected: String(key) === String(value) }, text));
  const onchange = (event) => choose(event.target.value);
  return el("div.line", {}, el("label", {}, label, el("select", { id, onchange }, items)));
}

/** A form whose `submit` gets the fields by name. */
export function form(submit, action, fields, look = "line") {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return el(`form.${look}`, { onsubmit }, fields, el("button.primary", {}, action));
}

export function table(label, header, rows) {
  const head = header.map((cell) => (cell.tagName ? cell : el("th", { scope: "col" }, cell)));
  const body = rows.map((row) => el("tr", {}, row.map((cell) => el("td", {}, cell))));
  return el("div.scroll", { role: "region", "aria-label": label, tabindex: 0 },
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)));
}

/** A line of a bar chart, `share` from 0 to 1. */
export function bar(label, share, text, name = "div", attributes = {}) {
  const filled = el("span.fill");
  filled.style.width = `${100 * share}%`;
  return el(`${name}.bar`, attributes, el("span", {}, label), filled, el("span", {}, text));
}

export const number = (value) => value.toLocaleString("en");

export const counted = (count, noun) =>
  `${number(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

/** Never 0% for what can happen, nor 100% for what can fail. */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return chance < 0.001 ? "<0.1%" : chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
