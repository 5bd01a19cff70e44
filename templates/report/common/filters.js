// A view's filters, which live in its address.

import {findCase} from "./cases.js";
import {document, fill, h} from "./dom.js";
import {unique} from "./lists.js";
import {sectionInView} from "./place.js";
import {href, operatorNamed, site} from "./state.js";
import {changeAddress, keepPlace} from "./visits.js";
import {copyButton} from "./widgets.js";

export const backendField = (columns) => ({key: "backend", label: "Backend", choices: columns.map((column) => column.label)});
export const familyField = () => ({key: "family", label: "Family", choices: unique(site.operators.map((op) => op.family)).sort()});
export const domainField = () => site.domains.length > 1 && {key: "domain", label: "Domain", choices: site.domains.map((each) => each.name)};
export const isInDomain = (name, {domain}) => !domain || operatorNamed(name).domain === domain;

// A row of filters, and below it the [content, summary] that `draw()` gives. A change redraws only those two, so the
// focus stays in the filter. With `isPinned`, the row stays in sight, and so does the section that is being read.
// A field with `choices` is a menu, one with `placeholder` a search box, and one with `describe` shows only while it is set.
export function withFilters(params, allFields, draw, isPinned = false) {
  const fields = allFields.filter(Boolean);
  const [results, status, extras] = [h("div.results"), h("span", {role: "status"}), h("span.extras")];
  const set = (changes, push = true) => {
    Object.assign(params, changes, {at: isPinned ? sectionInView() : ""});
    changeAddress(href(params.view, params), push);
    redraw();
    if (params.at) document.getElementById(params.at)?.scrollIntoView();
  };
  const controls = fields.filter((field) => !field.describe).map((field) => filterControl(field, params, set));
  const redraw = () => {
    const [content, summary] = draw();
    const active = fields.filter((field) => params[field.key] && field.key !== "sort");
    const clear = () => {
      set(Object.fromEntries(active.map((field) => [field.key, ""])));
      for (const each of controls) if (each.lastChild.name !== "sort") each.lastChild.value = "";
      controls[0].lastChild.focus({preventScroll: true});
    };
    fill(results, content);
    fill(status, summary);
    fill(extras,
      isPinned && active.map((field) => h("span.tag", filterInWords(field, params[field.key]))),
      active.length > 0 && h("button.quiet", {type: "button", onclick: clear}, "Clear filters"));
  };
  redraw();
  const share = copyButton("Copy link", () => new URL(href(params.view, {...params, at: sectionInView()}), location.href).href);
  return [h("div.controls", {class: isPinned && "controls pinned"}, h("div.filters", {role: "search"}, controls), h("p.status", status, extras, share)), results];
}

const optionsOf = (choices) => choices.map((each) => (Array.isArray(each) ? each : [String(each), String(each)]));

function filterInWords({label, choices = [], describe}, value) {
  return describe?.(value) ?? `${label}: ${new Map(optionsOf(choices)).get(value) ?? value}`;
}

function filterControl({key, label, choices, placeholder, all = "All"}, params, set) {
  const value = params[key] ?? "";
  if (placeholder) {
    const oninput = (event) => set({[key]: event.target.value}, false);
    const input = h("input", {type: "search", name: key, value, placeholder, spellcheck: "false", autocomplete: "off", oninput, onkeydown: openCaseOnEnter});
    return h("label.wide", h("span", label), input);
  }
  const options = [["", all], ...optionsOf(choices)];
  if (!options.some(([each]) => each === value)) options.push([value, value]);  // from a link to another report
  return h("label", h("span", label), h("select", {name: key, onchange: (event) => set({[key]: event.target.value})},
    options.map(([each, text]) => h("option", {value: each, selected: each === value}, text))));
}

async function openCaseOnEnter({key, target}) {
  const found = key === "Enter" && (await findCase(target.value));
  if (!found || !target.isConnected) return;
  keepPlace();
  location.hash = href("case", {id: found.id});
}
