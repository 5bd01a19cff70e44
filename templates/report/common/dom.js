// Building elements. Strings only ever become text nodes, so nothing that a backend wrote can become markup.

// The linter knows only the globals that browsers share with servers, so the others are imported from here.
export const {document, history, scrollTo} = globalThis;

const SVG_TAGS = new Set(["svg", "g", "line", "path", "polyline", "text", "title"]);

// Makes an element, as in h("a.big", {href}, "text", [more]). The attributes may be left out.
// Children that are null, undefined, false or "" are left out.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const property of Object.entries(value)) element.style.setProperty(...property);
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

// Replaces an element's children.
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

export const emptyNote = (...text) => h("p.empty", ...text);
export const forScreenReaders = (text) => h("span.unseen", text);

// The text of a known fault, in which backticks mark code.
export const withCodeSpans = (text) => text.split("`").map((part, n) => (n % 2 ? h("code", part) : part));

// Lets a long name wrap after each separator.
export const breakable = (name, at = "/") => name.split(at).flatMap((part, n, all) => (n < all.length - 1 ? [part + at, h("wbr")] : [part]));
