// The site's data, and links to its views. Everything that a reader chooses lives in the address, so any view can be shared.

import {breakable, document, h} from "./dom.js";

export let site;  // what every view needs: the backends' columns, the operators, and the names of the other data files
const loading = new Map();

// Each data file is a script that calls this.
globalThis.receive = (value) => (document.currentScript.value = value);

// Loads a data file once, and promises its content.
export function load(file) {
  if (!loading.has(file)) {
    loading.set(file, new Promise((resolve, reject) => {
      const script = h("script", {src: file});
      script.onload = () => resolve(script.value);
      script.onerror = () => {
        loading.delete(file);
        reject(new Error(`${file} did not load. If the report has been rebuilt since you opened it, reload the page.`));
      };
      document.head.append(script);
    }));
  }
  return loading.get(file);
}

export async function loadSite(file) {
  site = await load(file);
  site.named = new Map(operatorsAndPatterns().map((op) => [op.name, op]));
  site.columns.forEach((column, index) => (column.index = index));
}

// The address of a view. Parameters that are empty are left out.
export function href(view, params = {}) {
  const given = Object.entries(params).filter(([key, value]) => key !== "view" && value !== null && value !== undefined && value !== "");
  const query = new URLSearchParams(given).toString().replace(/%2F/g, "/").replace(/%2C/g, ",").replace(/%3A/g, ":");
  return `#${view}${query && "?"}${query}`;
}

export const operatorsAndPatterns = () => [...site.operators, ...site.patterns];
export const operatorNamed = (name) => site.named.get(name);
export const opLink = (op, params = {}, text = op) => h("a", {href: href("operator", {op, ...params})}, text);
export const caseLink = (id, text, params) => h("a", {href: href("case", {id, ...params}), class: !text && "id"}, text ?? breakable(id));

// The filters that mean the same in the matrix and on an operator's page, and so travel between them.
export function sharedFilters({backend, dtype, opset, outcome}) {
  return {backend, dtype, opset, outcome: ["partial", "differ"].includes(outcome) ? "" : outcome};
}

// The column that the address names, or else all those for which `has` says that there is something to show.
export function chosenColumns(params, has = () => true) {
  return site.columns.filter((column) => (params.backend ? column.label === params.backend : has(column)));
}
