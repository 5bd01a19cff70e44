// Advisory cases: what the backends do where ONNX does not decide.

import {emptyNote, h} from "../common/dom.js";
import {groupBy, sum} from "../common/lists.js";
import {sign, stackedBar} from "../common/outcomes.js";
import {caseLink, load, opLink, site} from "../common/state.js";
import {capitalized, counted, formatted, matches} from "../common/text.js";
import {backendHeads, heading, listOf, table, withFilters} from "../common/widgets.js";

const BEHAVIOURS = {same: ["=", "the suite's answer"], other: ["≠", "another answer"], raised: ["!", "error or crash"], refused: ["–", "refused"]};

export function advisoryTable(rows, columns, title, nameOf) {
  const shown = columns.filter((column) => column.advisory);
  const head = h("tr", h("th", {scope: "col"}, title), h("th", {scope: "col"}, "Backends differ on"), backendHeads(shown));
  const body = h("tbody", rows.map((row) => h("tr",
    h("th", {scope: "row"}, nameOf(row)),
    h("td.whole", opLink(row.op, {level: row.disputed ? "disputed" : "advisory", note: row.note, at: "cases"},
      `${formatted(row.disputed)} of ${counted(row.cases, "case")}`), " · ", caseLink(row.example, "example")),
    shown.map((column) => h("td.did", {"data-backend": column.label}, Object.entries(BEHAVIOURS).map(([key, [text, word]]) => {
      const n = row.columns[column.index]?.[key];
      return n > 0 && h("span.line", sign(key === "refused" ? "unsupported" : `advisory.${key}`, text), `${formatted(n)} × ${word}`);
    }))))));
  const frame = table("Advisory cases", head, body);
  frame.classList.add("advisory");
  return frame;
}

export async function advisoryView(params) {
  const all = await load(site.files.advisory);
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator, or a reason"},
    {key: "show", label: "Show", choices: [["disputed", "Where backends differ"]]},
  ];
  const reason = ([note, rows]) => {
    const [cases, disputed] = ["cases", "disputed"].map((key) => sum(rows.map((row) => row[key])));
    const ops = rows.slice(0, 8).map((row) => row.op).join(", ") + (rows.length > 8 ? ` and ${rows.length - 8} more` : "");
    const details = h("details.panel.reason", h("summary",
      h("span.what", h("b", capitalized(note || "no reason given")), h("small", ops)),
      h("span.extent", h("span", "Differ on ", h("b", formatted(disputed)), ` of ${formatted(cases)}`),
        stackedBar({disputed, unsupported: cases - disputed}, ["disputed", "unsupported"]))));
    details.addEventListener("toggle", () => details.append(advisoryTable(rows, site.columns, "Operator", (row) => opLink(row.op))), {once: true});
    return details;
  };
  return [
    heading("Where ONNX is silent", "The standard does not decide these cases, so they count for no backend and against none. ",
      "A model that meets one may not be portable. Backends differ on a case if those that take it do not all give the same answer."),
    withFilters(params, fields, () => {
      const rows = all.filter((row) => matches(params.q, row.op, row.note) && (!params.show || row.disputed)).sort((a, b) => b.disputed - a.disputed);
      const disputed = (members) => sum(members.map((row) => row.disputed));
      const reasons = [...groupBy(rows, (row) => row.note)].sort((a, b) => disputed(b[1]) - disputed(a[1]));
      const summary = `${counted(reasons.length, "reason")}. Backends differ on ${formatted(disputed(rows))} of ${counted(sum(rows.map((row) => row.cases)), "case")}`;
      return [reasons.length ? listOf(reasons, reason) : emptyNote(all.length ? "No reason matches." : "These results have no advisory case."), summary];
    }),
  ];
}
