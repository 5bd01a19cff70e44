// Rewrite patterns by backend, and whose fault each failure is.

import {breakable, emptyNote, h} from "../common/dom.js";
import {backendField, domainField, isInDomain, withFilters} from "../common/filters.js";
import {sum} from "../common/lists.js";
import {withoutPatternPrefix} from "../common/names.js";
import {sign, STATES} from "../common/outcomes.js";
import {matcher} from "../common/search.js";
import {chosenColumns, href, opLink, site} from "../common/state.js";
import {counted, formatted} from "../common/text.js";
import {backendName, heading, labelled, wideTable} from "../common/widgets.js";

// For each blame: the style and the text of its sign, the words in a cell, and those in the legend.
const PATTERN_FAULTS = {
  optimizer: ["wrong", "✕", "by the optimiser", "broken by the optimiser"],
  kernel: ["kernel", "k", "by a kernel", "broken by a kernel"],
  fault: ["kernel", "!", "wrong", "wrong, and not traced to either"],
};

// With `blames`, it counts only those faults.
function patternCell(pattern, column, blames) {
  if (!Object.keys(pattern.blamed).length) return [sign("advisory", "?"), "advisory only"];
  const n = pattern.blamed[column.index] ?? {};
  const faults = Object.entries(PATTERN_FAULTS).filter(([key]) => n[key] && (blames ?? [key]).includes(key));
  if (blames && !faults.length) return h("span.muted", "none");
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
  const has = (column) => site.patterns.some((each) => each.ran.includes(column.index));
  const fields = [
    {key: "q", label: "Search", placeholder: "A pattern, or an operator in it"},
    backendField(site.columns.filter(has)),
    domainField(),
    {key: "blame", label: "Fault", choices: [["optimizer", "The optimiser's"], ["kernel", "A kernel's"], ["any", "Any"]]},
  ];
  const draw = () => {
    const columns = chosenColumns(params, has);
    const faults = (pattern, keys, among = columns) => sum(among.flatMap(({index}) => keys.map((key) => pattern.blamed[index]?.[key] ?? 0)));
    const breakers = (pattern) => columns.filter((column) => faults(pattern, ["optimizer"], [column])).length;
    const blames = params.blame === "any" ? Object.keys(PATTERN_FAULTS) : params.blame ? [params.blame] : null;
    const matches = matcher(params.q);
    const inScope = site.patterns.filter((each) => matches(each.name, ...each.holds) && isInDomain(each.name, params) && columns.some(({index}) => each.ran.includes(index)));
    const rows = inScope.filter((each) => !blames || faults(each, blames)).sort((a, b) => breakers(b) - breakers(a));
    const summary = `${formatted(rows.length)} of ${counted(site.patterns.length, "pattern")}, those that most optimisers break first`;
    if (!rows.length) return [emptyNote("No pattern matches."), summary];
    const isOfOptimiser = !blames || params.blame === "optimizer";
    const breaks = isOfOptimiser ? "optimiser breaks" : params.blame === "kernel" ? "kernels break" : "wrong in";
    const head = h("tr", h("th", {scope: "col"}, "Pattern"), columns.map((column) => {
      const broken = inScope.filter((each) => faults(each, blames ?? ["optimizer"], [column])).length;
      const ran = inScope.filter((each) => faults(each, ["pass", ...Object.keys(PATTERN_FAULTS)], [column])).length;
      const says = !ran ? "ran none" : broken || column.optimize === "on" || !isOfOptimiser ? [`${breaks} `, h("b", `${broken} of ${ran}`)]
        : column.optimize === "off" ? "optimiser off" : "no optimiser to switch";
      return h("th.backend", {scope: "col"}, backendName(column), h("span.figures", says));
    }));
    const body = h("tbody", rows.map((each) => h("tr",
      h("th", {scope: "row"}, opLink(each.name, {backend: params.backend}, breakable(withoutPatternPrefix(each.name), "_")),
        h("small.line", each.domain !== site.domains[0].name && `${each.domain}: `, each.holds.join(" "))),
      columns.map((column) => labelled(column.label, patternCell(each, column, blames))))));
    const frame = wideTable("Patterns by backend", head, body, "patterns");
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
