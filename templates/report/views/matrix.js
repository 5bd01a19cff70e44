// The first view: a row for each operator, and a column for each backend.

import {emptyNote, h} from "../common/dom.js";
import {sum, unique} from "../common/lists.js";
import {byType, dtypeOf, isIdOf} from "../common/names.js";
import {countStates, figures, hasOutcome, legend, OUTCOME_CHOICES, sign, stackedBar, stateOf} from "../common/outcomes.js";
import {caseLink, chosenColumns, href, operatorsAndPatterns, opLink, site} from "../common/state.js";
import {counted, formatted, matches} from "../common/text.js";
import {backendField, backendName, familyField, limitTags, section, table, withArrowKeys, withFilters} from "../common/widgets.js";

// An operator's cells, each with a mask for each column. The data has a column's masks as one string of hex digits.
export function cellsOf(op) {
  op.decoded ??= op.cells.map(([version, parameter, type], n) => ({
    version, parameter, type, masks: op.masks.map((hex) => parseInt(hex.slice(2 * n, 2 * n + 2), 16)),
  }));
  return op.decoded;
}

export const inForce = (op, version, opset) => !opset || (op.opsets[version][0] <= +opset && +opset <= op.opsets[version][1]);
export const statesIn = (cells, column) => countStates(cells.map((cell) => cell.masks[column.index]));

export function matrixView(params) {
  const scored = (column) => column.unscored !== "patterns only";
  const types = unique(site.operators.flatMap((op) => op.cells.map((cell) => dtypeOf(cell[2])))).filter(Boolean);
  const ranges = site.operators.flatMap((op) => Object.values(op.opsets));
  const opsets = unique(ranges.flatMap(([first, last]) => Array.from({length: Math.min(last - first + 1, 99)}, (_, n) => first + n)));
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator, or a case's id"},
    backendField(site.columns.filter(scored)),
    familyField(),
    {key: "dtype", label: "Dtype", choices: types.sort(byType)},
    {key: "opset", label: "Opset", choices: opsets.sort((a, b) => b - a)},
    {key: "outcome", label: "Outcome", choices: [...OUTCOME_CHOICES, ["differ", "Backends differ"]]},
    {key: "sort", label: "Order", all: "By name", choices: [["wrong", "Most wrong"], ["unsupported", "Least supported"]]},
  ];
  return section("matrix", "Operators", withFilters(params, fields, () => drawMatrix(params, chosenColumns(params, scored))));
}

function drawMatrix(params, columns) {
  const query = (params.q ?? "").trim();
  const byId = operatorsAndPatterns().find((op) => isIdOf(op, query));
  const wanted = (cell) => {
    const masks = columns.map((column) => cell.masks[column.index]);
    if (params.outcome !== "differ") return masks.some((mask) => hasOutcome(mask, params.outcome));
    return unique(masks.map(stateOf).filter((state) => state !== "not_run")).length > 1;
  };
  const rows = site.operators
    .filter((op) => (!params.family || op.family === params.family) && (op === byId || op.family === query || matches(query, op.name)))
    .map((op) => {
      const cells = cellsOf(op).filter((cell) =>
        (!params.dtype || dtypeOf(cell.type) === params.dtype) && inForce(op, cell.version, params.opset));
      return {op, cells, tallies: columns.map((column) => statesIn(cells, column))};
    })
    .filter(({cells}) => (params.outcome ? cells.some(wanted) : cells.length || !(params.dtype || params.opset)));
  if (["wrong", "unsupported"].includes(params.sort)) {
    const share = ({tallies}) => sum(tallies.map((n) => n[params.sort] / (n.reached || 1)));
    rows.sort((a, b) => share(b) - share(a));
  }
  const patterns = query ? site.patterns.filter((each) => matches(query, each.name)) : [];
  const elsewhere = [
    byId && h("p.found", opLink(byId.name, {q: query, at: "cases"}, ["Find the cases that match ", h("code", query)])),
    !byId && query && !rows.length && operatorsAndPatterns().some((op) => op.ownIds) && h("p.found", caseLink(query, "Look for a case with this id")),
    patterns.length > 0 && h("p.found", h("a", {href: href("patterns", {q: query})}, `See ${counted(patterns.length, "pattern")} of that name`)),
  ];
  const summary = `${formatted(rows.length)} of ${counted(site.operators.length, "operator")}`;
  if (!rows.length) return [[elsewhere, !byId && emptyNote("No operator matches.")], summary];
  const cells = rows.flatMap((row) => row.cells);
  const isPart = rows.length < site.operators.length || params.dtype || params.opset;
  const head = h("tr", h("th", {scope: "col"}, isPart && h("small.line.scope", "The figures count only what is listed"), "Operator"), columns.map((column) =>
    h("th.backend", {scope: "col"}, backendName(column), h("span.figures", figures(statesIn(cells, column))), limitTags(column))));
  const kept = {dtype: params.dtype, opset: params.opset};
  const body = h("tbody", rows.map(({op, tallies}) => h("tr",
    h("th", {scope: "row"}, opLink(op.name, {...kept, backend: params.backend}), h("small", op.family)),
    tallies.map((n, place) => h("td", matrixCell(op, n, href("operator", {op: op.name, ...kept, backend: columns[place].label})))))));
  const frame = withArrowKeys(table("Operators by backend", head, body));
  frame.classList.add("matrix", columns.length > 5 ? "crowded" : "roomy");
  const key = legend(h("li.muted", "12/16: it supports 12 of the 16 cells"));
  return [[elsewhere, key, frame], summary];
}

function matrixCell(op, n, target) {
  if (!op.cells.length) return h("a.cell", {href: target, "aria-label": "advisory only"}, sign("advisory", "?"), h("span.says", "advisory only"));
  if (!n.reached) return h("a.cell.is-not_run", {href: target, "aria-label": "not run"}, sign("not_run"), h("span.says", "not run"));
  const state = n.wrong ? "wrong" : !n.supported ? "unsupported" : n.unsupported || n.partial ? "partial" : "right";
  const says = {wrong: `${formatted(n.wrong)} wrong`, unsupported: "unsupported", partial: "right", right: "right"}[state];
  const title = `Supports ${n.supported} of ${counted(n.reached, "cell")}, and ${n.correct} of those are right`;
  return h(`a.cell.is-${state}`, {href: target, title, "aria-label": `${says}. ${title}`},
    sign(state), h("span.says", says), stackedBar(n), h("span.share", `${n.supported}/${n.reached}`));
}
