// Controls and tables that several views use.

import {document, h} from "./dom.js";
import {joined} from "./lists.js";
import {capitalized, formatted} from "./text.js";

export function heading(title, ...lede) {
  document.title = `${title} · ONNX conformance`;
  return [h("h1", {tabindex: -1}, title), lede.length > 0 && h("p.lede", ...lede)];
}

export const section = (id, title, ...children) => h("section", {id}, h("h2", {tabindex: -1}, title), ...children);
export const backendName = (column) => [h("b", column.label), column.version && h("small", column.version)];
export const runOf = ({started}) => started && `Run of ${started}`;
export const limitTags = (column) => column.limits.map((limit) => h("span.tag.alert", limit));
export const backendHeads = (columns) => columns.map((column) => h("th.backend", {scope: "col"}, backendName(column)));
export const caveat = ([kind, text]) => h("p.caveat", h("strong", `${capitalized(kind)}:`), ` ${text}`);

export function copyButton(label, text) {
  const button = h("button.quiet.copy", {type: "button", "aria-live": "polite"}, label);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser would not copy";
    }
    setTimeout(() => (button.textContent = label), 1500);
  };
  return button;
}

const shellWord = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\"'\"'")}'`);

// A call of opconform, quoted for a shell, with a button that copies it.
export function commandBox(title, words) {
  const quoted = ["opconform", ...words].map(shellWord);
  return h("div.command", h("p", h("span", title), copyButton("Copy", () => quoted.join(" "))),
    h("pre", joined(quoted.map((word) => h("span", word)), " ")));
}

// Adds `items` to `parent` a page at a time, and returns the button that asks for more.
// place.js reads the button's `data-pages`, and calls its `showPages`.
export function paged(parent, items, draw, page = 100) {
  let shown = 0;
  const button = h("button.more", {type: "button"});
  const add = () => {
    const added = items.slice(shown, shown + page).map(draw);
    parent.append(...added);
    shown += added.length;
    button.textContent = `Show ${formatted(Math.min(page, items.length - shown))} more of ${formatted(items.length - shown)}`;
    button.hidden = shown === items.length;
    button.dataset.pages = Math.ceil(shown / page);
    return added[0];
  };
  button.onclick = () => add().querySelector("a, summary")?.focus();
  button.showPages = (count) => {
    while (shown < Math.min(count * page, items.length)) add();
  };
  add();
  return button;
}

// A list of panels, a page at a time.
export function listOf(items, draw) {
  const list = h("div.list");
  return [list, paged(list, items, draw, 30)];
}

// With the class `stacks`, a phone shows each row as a list, in which a `labelled` cell names its column.
export function table(name, head, body, classes = "") {
  return h("div", {class: `panel scrolls ${classes}`, role: "group", "aria-label": name}, h("table", h("thead", head), body));
}

export const labelled = (label, content, classes = null) => h("td", {"data-label": label, class: classes}, content);

// A long table with a column for each backend. Its head stays in sight, and how it does so depends on their number.
export function wideTable(name, head, body, classes) {
  const backends = head.cells.length - 1;
  const fit = backends > 5 ? "crowded stacks" : backends > 3 ? "roomy stacks" : "roomy few";
  return withArrowKeys(table(name, head, body, `${classes} ${fit}`));
}

// A table of many links is one stop for Tab, and the arrow keys move within it.
export function withArrowKeys(frame) {
  const body = frame.querySelector("tbody");
  const links = [...body.querySelectorAll("a")];
  let current = links[0];
  for (const link of links) link.tabIndex = link === current ? 0 : -1;
  body.addEventListener("focusin", ({target}) => {
    current.tabIndex = -1;
    (current = target).tabIndex = 0;
  });
  body.addEventListener("keydown", (event) => {
    const step = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]}[event.key];
    if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const cell = event.target.closest("td, th");
    let [row, column] = [cell.parentNode.sectionRowIndex, cell.cellIndex];
    while (body.rows[(row += step[0])]?.cells[(column += step[1])]) {
      const link = body.rows[row].cells[column].querySelector("a");
      if (link) return link.focus();
    }
  });
  return frame;
}

export const facts = (pairs) => h("dl.facts", pairs.filter((pair) => pair?.[1]).map(([name, fact]) => [h("dt", name), h("dd", fact)]));

// A text, which is a link if the standard's address is known.
export const standardLink = (address, text) => (address ? h("a.outside", {href: address}, text) : text);

// Links to the standard's text for the operators in a pattern.
export const operatorLinks = (links) => joined(Object.entries(links).map(([name, address]) => standardLink(address, name)), ", ");

// What has to be said of an operator or a domain that is not held to ONNX's text.
export const whoSays = ({standard}) => (standard ? "Its standard says" : "ONNX says");
export const standardNote = ({standard}) => standard && h("p.caveat.standard", h("strong", "Standard:"), ` ${standard}, not ONNX's text.`);
