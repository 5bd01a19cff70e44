// Building elements. Strings only ever become text nodes, so nothing that a backend wrote can become markup.

const SVG_TAGS = new Set(["svg", "g", "line", "path", "polyline", "text", "title"]);

// h("a.big", {href}, "text", [more]). Children that are null, undefined, false or "" are left out.
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

const number = (n) => n.toLocaleString("en-US");
const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const unique = (items) => [...new Set(items)];
const joined = (items, between) => items.filter(Boolean).flatMap((item, n) => (n ? [between, item] : [item]));
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const empty = (...text) => h("p.empty", ...text);
const unseen = (text) => h("span.unseen", text);

// Rounded down, so that only a whole is 100%.
const percent = (part, whole) => (whole ? `${(Math.floor((part * 1000) / whole) / 10).toFixed(part % whole ? 1 : 0)}%` : "n/a");

// A measured size. null is infinite.
function size(value) {
  if (value === null) return "∞";
  const rounded = Number(value.toPrecision(value < 1 ? 2 : 3));
  return value && (value >= 1e5 || value < 1e-3) ? value.toExponential(1).replace("+", "") : String(rounded);
}

// Expectations mark code with backticks.
const prose = (text) => text.split("`").map((part, n) => (n % 2 ? h("code", part) : part));

// A long name may break after any slash, or other separator.
const breakable = (name, at = "/") => name.split(at).flatMap((part, n, all) => (n < all.length - 1 ? [part + at, h("wbr")] : [part]));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function matches(query, ...texts) {
  const all = texts.join(" ").toLowerCase();
  return (query || "").toLowerCase().split(/\s+/).every((word) => all.includes(word));
}
