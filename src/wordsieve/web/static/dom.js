// Building elements, and bringing the page in line with them. Strings are text, never markup.

const SVG = ["svg", "path", "text"];
const PROPERTIES = ["value", "checked"];

/** An element, such as el("p.note", {role: "status"}, "text"). Empty children are left out. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = SVG.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  for (const each of classes.filter(Boolean)) node.classList.add(each);
  node.given = {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node[key] = node.given[key] = (event) => void value(event); // false would cancel it
    else if (PROPERTIES.includes(key)) node[key] = node.given[key] = value;
    else if (key === "style") Object.entries(value).forEach((pair) => node.style.setProperty(...pair));
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return node;
}

/** Make `old` look like `fresh`. Nodes stay where they can, and so do focus and scrolling. */
export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (!old.attributes) return void (old.data === fresh.data || (old.data = fresh.data));
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  after.forEach((child, place) => (before[place] ? patch(before[place], child) : old.append(child)));
  before.slice(after.length).forEach((child) => child.remove());
  for (const key of Object.keys({ ...old.given, ...fresh.given })) {
    if (old[key] !== fresh.given[key]) old[key] = fresh.given[key] ?? null;
  }
  old.given = fresh.given;
}
