// Controls and tables that several views use.

import {document, fill, h, history} from "./dom.js";
import {joined, unique} from "./lists.js";
import {href, site} from "./state.js";
import {capitalized, formatted} from "./text.js";

export function heading(title, ...lede) {
  document.title = `${title} · ONNX conformance`;
  return [h("h1", {tabindex: -1}, title), lede.length > 0 && h("p.lede", ...lede)];
}

export const section = (id, title, ...children) => h("section", {id}, h("h2", {tabindex: -1}, title), ...children);
export const backendName = (column) => [h("b", column.label), column.version && h("small", column.version)];
export const limitTags = (column) => column.limits.map((limit) => h("span.tag.alert", limit));
export const backendHeads = (columns) => columns.map((column) => h("th.backend", {scope: "col"}, backendName(column)));
export const backendField = (columns) => ({key: "backend", label: "Backend", choices: columns.map((column) => column.label)});
export const familyField = () => ({key: "family", label: "Family", choices: unique(site.operators.map((op) => op.family)).sort()});
export const caveat = ([kind, text]) => h("p.caveat", h("strong", `${capitalized(kind)}:`), ` ${text}`);

// A row of filters, and below it the [content, summary] that `draw(params)` gives. A change redraws only those two, so
// the focus stays in the filter.
// A field with `choices` is a menu, one with `placeholder` a search box, and one with neither shows only while it is set.
export function withFilters(params, fields, draw) {
  const results = h("div.results");
  const status = h("span", {role: "status"});
  const extras = h("span.extras");
  const set = (changes, push = true) => {
    Object.assign(params, changes, {at: ""});
    history[push ? "pushState" : "replaceState"](null, "", href(params.view, params));
    redraw();
  };
  const controls = fields.filter((field) => field.choices || field.placeholder).map((field) => filterControl(field, params, set));
  const redraw = () => {
    const [content, summary] = draw(params);
    const active = fields.filter((field) => params[field.key] && field.key !== "sort");
    const clear = () => {
      controls[0].lastChild.focus();
      for (const each of controls) if (each.lastChild.name !== "sort") each.lastChild.value = "";
      set(Object.fromEntries(active.map((field) => [field.key, ""])));
    };
    fill(results, content);
    fill(status, summary);
    fill(extras,
      active.filter((field) => field.describe).map((field) => h("span.tag", field.describe(params[field.key]))),
      active.length > 0 && h("button.quiet", {type: "button", onclick: clear}, "Clear filters"));
  };
  redraw();
  const share = copyButton("Copy link", () => location.href);
  return [h("div.filters", {role: "search"}, controls), h("p.status", status, extras, share), results];
}

function filterControl({key, label, choices, placeholder, all = "All"}, params, set) {
  const value = params[key] ?? "";
  if (placeholder) {
    const oninput = (event) => set({[key]: event.target.value}, false);
    const input = h("input", {type: "search", name: key, value, placeholder, spellcheck: "false", autocomplete: "off", oninput});
    return h("label.wide", h("span", label), input);
  }
  const options = [["", all], ...choices.map((each) => (Array.isArray(each) ? each : [String(each), String(each)]))];
  if (!options.some(([each]) => each === value)) options.push([value, value]);  // from a link to another report
  return h("label", h("span", label), h("select", {name: key, onchange: (event) => set({[key]: event.target.value})},
    options.map(([each, text]) => h("option", {value: each, selected: each === value}, text))));
}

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
export function paged(parent, items, draw, page = 100) {
  let shown = 0;
  const button = h("button.more", {type: "button"});
  const add = () => {
    const added = items.slice(shown, shown + page).map(draw);
    parent.append(...added);
    shown += added.length;
    button.textContent = `Show ${formatted(Math.min(page, items.length - shown))} more of ${formatted(items.length - shown)}`;
    button.hidden = shown === items.length;
    return added[0];
  };
  button.onclick = () => add().querySelector("a, summary")?.focus();
  add();
  return button;
}

// A list of panels, a page at a time.
export function listOf(items, draw) {
  const list = h("div.list");
  return [list, paged(list, items, draw, 30)];
}

export function table(name, head, body) {
  const frame = h("div.panel.scrolls", {role: "group", "aria-label": name});
  return fill(frame, h("table", h("thead", head), body));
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

export function standardLink({name, standard}, version, text) {
  const page = `https://onnx.ai/onnx/operators/onnx__${name}.html${version ? `#${name.toLowerCase()}-${version}` : ""}`;
  return standard ? h("a.outside", {href: page}, text) : text;
}

// Links to the standard's text for the operators in a pattern.
export const operatorLinks = (pattern) => joined(pattern.holds.map((name) => standardLink({name, standard: !pattern.custom.includes(name)}, null, name)), ", ");
