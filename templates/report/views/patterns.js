// Rewrite patterns by backend, and whose fault each failure is.

import {breakable, emptyNote, h} from "../common/dom.js";
import {sum} from "../common/lists.js";
import {withoutPatternPrefix} from "../common/names.js";
import {sign, STATES} from "../common/outcomes.js";
import {chosenColumns, href, opLink, site} from "../common/state.js";
import {counted, formatted, matches} from "../common/text.js";
import {backendField, backendName, heading, table, withArrowKeys, withFilters} from "../common/widgets.js";

// For each blame: the style and the text of its sign, the words in a cell, and those in the legend.
const PATTERN_FAULTS = {
  optimizer: ["wrong", "✕", "by the optimiser", "broken by the optimiser"],
  kernel: ["kernel", "k", "by a kernel", "broken by a kernel"],
  fault: ["kernel", "!", "wrong", "wrong, and not traced to either"],
};

function patternCell(pattern, column) {
  if (!Object.keys(pattern.blamed).length) return [sign("advisory", "?"), "advisory only"];
  const n = pattern.blamed[column.index] ?? {};
  const faults = Object.entries(PATTERN_FAULTS).filter(([key]) => n[key]);
  const state = n.pass ? (n.unsupported ? "partial" : "right") : n.unsupported ? "unsupported" : "not_run";
  const all = sum(Object.values(n));
  const share = (part) => (part < all ? `${formatted(part)} of ${formatted(all)}` : `all ${formatted(all)}`);
  const lines = faults.length
    ? faults.map(([key, [kind, text, words]]) => h(`span.line.is-${kind}`, sign(kind, text), `${share(n[key])} ${words}`))
    : h(`span.line.is-${state}`, sign(state), n.pass ? `${share(n.pass)} pass` : STATES[state].word);
  const title = `Of ${counted(all, "required case")}, ${n.pass ?? 0} pass and ${n.unsupported ?? 0} are refused`;
  return h("a.plain", {href: href("operator", {op: pattern.name, backend: column.label}), title}, lines);
}

export function patternsView(params) {
  const has = (column) => column.patterns > 0;
  const fields = [
    {key: "q", label: "Search", placeholder: "A pattern, or an operator in it"},
    backendField(site.columns.filter(has)),
    {key: "blame", label: "Fault", choices: [["optimizer", "The optimiser's"], ["kernel", "A kernel's"], ["any", "Any"]]},
  ];
  const draw = () => {
    const columns = chosenColumns(params, has);
    const faults = (pattern, keys, among = columns) => sum(among.flatMap(({index}) => keys.map((key) => pattern.blamed[index]?.[key] ?? 0)));
    const breakers = (pattern) => columns.filter((column) => faults(pattern, ["optimizer"], [column])).length;
    const wanted = params.blame === "any" ? Object.keys(PATTERN_FAULTS) : [params.blame];
    const rows = site.patterns.filter((each) => matches(params.q, each.name, ...each.holds) && (!params.blame || faults(each, wanted)))
      .sort((a, b) => breakers(b) - breakers(a));
    const summary = `${formatted(rows.length)} of ${counted(site.patterns.length, "pattern")}, those that most optimisers break first`;
    if (!rows.length) return [emptyNote("No pattern matches."), summary];
    const head = h("tr", h("th", {scope: "col"}, "Pattern"), columns.map((column) => {
      const broken = rows.filter((each) => faults(each, ["optimizer"], [column])).length;
      const ran = rows.filter((each) => faults(each, ["pass", ...Object.keys(PATTERN_FAULTS)], [column])).length;
      const says = !ran ? "ran none" : broken || column.optimize === "on" ? ["optimiser breaks ", h("b", `${broken} of ${ran}`)]
        : column.optimize === "off" ? "optimiser off" : "no optimiser to switch";
      return h("th.backend", {scope: "col"}, backendName(column), h("span.figures", says));
    }));
    const body = h("tbody", rows.map((each) => h("tr",
      h("th", {scope: "row"}, opLink(each.name, {}, breakable(withoutPatternPrefix(each.name), "_")), h("small.line", each.holds.join(" "))),
      columns.map((column) => h("td", patternCell(each, column))))));
    const frame = withArrowKeys(table("Patterns by backend", head, body));
    frame.classList.add("patterns", columns.length > 5 ? "crowded" : "roomy");
    const key = h("ul.legend", Object.values(PATTERN_FAULTS).map(([kind, text, , meaning]) => h("li", sign(kind, text), meaning)),
      ["right", "partial"].map((state) => h("li", sign(state), STATES[state].word)));
    return [[key, frame], summary];
  };
  return [
    heading("Rewrite patterns", "Small graphs that invite an optimiser to rewrite them. A case that goes wrong is run again with the optimiser off: ",
      "if it then passes, the optimiser broke it, and if not, a kernel did. Patterns count in no score."),
    site.patterns.length ? withFilters(params, fields, draw) : emptyNote("These results have no pattern."),
  ];
}
