// The data, and the address. Everything that a reader chooses lives in the address, so any view can be shared.

let site;
const views = {};
const loading = new Map();

// Each data file is a script that calls this.
function receive(value) {
  document.currentScript.value = value;
}

function load(file) {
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

// #view?key=value, or else a case's id.
function address() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  if (!name || Object.hasOwn(views, name)) {
    return {view: name || "operators", ...Object.fromEntries([...new URLSearchParams(query)].filter(([key]) => key !== "view"))};
  }
  const id = location.hash.slice(1);
  try {
    return {view: "case", id: decodeURIComponent(id)};
  } catch {
    return {view: "case", id};
  }
}

function href(view, params = {}) {
  const given = Object.entries(params).filter(([key, value]) => key !== "view" && value != null && value !== "");
  const query = new URLSearchParams(given).toString().replace(/%2F/g, "/").replace(/%2C/g, ",").replace(/%3A/g, ":");
  return `#${view}${query && "?"}${query}`;
}

const subjects = () => [...site.operators, ...site.patterns];
const subjectNamed = (name) => subjects().find((each) => each.name === name);
const opLink = (op, params = {}, text = op) => h("a", {href: href("operator", {op, ...params})}, text);
const caseLink = (id, text) => h("a", {href: href("case", {id}), class: !text && "id"}, text ?? breakable(id));

// The columns that the address asks for, among those that `has` something to show.
function chosenColumns(params, has = () => true) {
  return site.columns.filter((column) => (params.backend ? column.label === params.backend : has(column)));
}
