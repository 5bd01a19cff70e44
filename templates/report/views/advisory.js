// Advisory cases: what the backends do where ONNX does not decide, or where the run's profile demands no answer.

import {emptyNote, h} from "../common/dom.js";
import {domainField, isInDomain, withFilters} from "../common/filters.js";
import {groupBy, sum} from "../common/lists.js";
import {BEHAVIOURS, behaviourSign, stackedBar} from "../common/outcomes.js";
import {matcher} from "../common/search.js";
import {caseLink, load, opLink, site} from "../common/state.js";
import {capitalized, counted, formatted} from "../common/text.js";
import {backendHeads, heading, labelled, listOf, section, table} from "../common/widgets.js";

// `params` are the filters that its links keep.
export function advisoryTable(rows, columns, title, nameOf, params = {}) {
  const shown = columns.filter((column) => rows.some((row) => row.columns[column.index]));
  const head = h("tr", h("th", {scope: "col"}, title), h("th", {scope: "col"}, "Backends differ on"), backendHeads(shown));
  const body = h("tbody", rows.map((row) => h("tr",
    h("th", {scope: "row"}, nameOf(row)),
    labelled("They differ on", h("span", opLink(row.op, {...params, level: row.disputed ? "disputed" : "advisory", reason: row.reason, at: "cases"},
      `${formatted(row.disputed)} of ${counted(row.cases, "case")}`), " · ", caseLink(row.example, "example"))),
    shown.map((column) => labelled(column.label, row.columns[column.index] && h("span", Object.entries(BEHAVIOURS).map(([did, {word}]) => {
      const n = row.columns[column.index][did];
      return n > 0 && h("span.line", behaviourSign(did), `${formatted(n)} × ${word}`);
    })))))));
  return table("Advisory cases", head, body, "advisory stacks");
}

function reasonCard([reason, rows]) {
  const [cases, disputed] = ["cases", "disputed"].map((key) => sum(rows.map((row) => row[key])));
  const ops = rows.slice(0, 8).map((row) => row.op).join(", ") + (rows.length > 8 ? ` and ${rows.length - 8} more` : "");
  return h("details.panel.reason",
    h("summary",
      h("span.what", h("b", capitalized(reason)), h("small", ops)),
      h("span.extent", h("span", "Differ on ", h("b", formatted(disputed)), ` of ${formatted(cases)}`),
        stackedBar({disputed, unsupported: cases - disputed}, ["disputed", "unsupported"]))),
    advisoryTable(rows, site.columns, "Operator", (row) => opLink(row.op, {reason, at: "silent"})));
}

export async function advisoryView(params) {
  const all = await load(site.files.advisory);
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator, or a reason"},
    domainField(),
    {key: "show", label: "Show", choices: [["disputed", "Where backends differ"]]},
  ];
  const disputed = (rows) => sum(rows.map((row) => row.disputed));
  const draw = () => {
    const matches = matcher(params.q);
    const rows = all.filter((row) => matches(row.op, row.reason) && isInDomain(row.op, params) && (!params.show || row.disputed)).sort((a, b) => b.disputed - a.disputed);
    const reasons = [...groupBy(rows, (row) => row.reason)].sort((a, b) => disputed(b[1]) - disputed(a[1]));
    if (!reasons.length) return [emptyNote(all.length ? "No reason matches." : "These results have no advisory case."), ""];
    const [silent, narrow] = [false, true].map((wanted) => reasons.filter(([, members]) => members[0].byProfile === wanted));
    const content = [
      silent.length > 0 && section("silent", "Where the standard is silent", listOf(silent, reasonCard)),
      narrow.length > 0 && section("narrow", "Where the standard decides, and the profile demands no answer", listOf(narrow, reasonCard)),
    ];
    return [content, `${counted(reasons.length, "reason")}. Backends differ on ${formatted(disputed(rows))} of ${counted(sum(rows.map((row) => row.cases)), "case")}`];
  };
  return [
    heading("Advisory cases", "These count for no backend and against none, but a model that meets one may not be portable. ",
      "Backends differ on a case if those that take it give different answers, in more than their last bits."),
    withFilters(params, fields, draw),
  ];
}
