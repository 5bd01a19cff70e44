// The first view: a row for each operator, and a column for each backend.

import {operatorIn} from "../common/cases.js";
import {emptyNote, h} from "../common/dom.js";
import {backendField, domainField, familyField, withFilters} from "../common/filters.js";
import {groupBy, sum, unique} from "../common/lists.js";
import {byType, dtypeOf} from "../common/names.js";
import {CELLS_WITH, cellsWith, countStates, figures, hasOutcome, legend, OUTCOME_CHOICES, sign, stackedBar, stateOf, STATES} from "../common/outcomes.js";
import {matcher, searchable} from "../common/search.js";
import {caseLink, chosenColumns, href, operatorsAndPatterns, opLink, sharedFilters, site} from "../common/state.js";
import {counted, formatted} from "../common/text.js";
import {backendName, labelled, limitTags, section, standardNote, wideTable} from "../common/widgets.js";

// An operator's cells, each with a mask for each column. The data has a column's masks as one string of hex digits.
function cellsOf(op) {
  op.decoded ??= op.cells.map(([version, parameter, type], n) => ({
    version, parameter, type, masks: op.masks.map((hex) => parseInt(hex.slice(2 * n, 2 * n + 2), 16)),
  }));
  return op.decoded;
}

export const inForce = (op, version, opset) => !opset || !op.opsets || (op.opsets[version][0] <= +opset && +opset <= op.opsets[version][1]);
export const statesIn = (cells, column) => countStates(cells.map((cell) => cell.masks[column.index]));

// The opsets at which one of these operators is in force, the newest first.
export function opsetsOf(operators) {
  const ranges = operators.flatMap((op) => Object.values(op.opsets ?? {}));
  return unique(ranges.flatMap(([first, last]) => Array.from({length: Math.min(last - first + 1, 99)}, (_, n) => first + n))).sort((a, b) => b - a);
}

export function matrixView(params) {
  const hasOperators = (column) => column.hasOperators;
  const types = unique(site.operators.flatMap((op) => op.cells.map((cell) => dtypeOf(cell[2])))).filter(Boolean);
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator, or a case's id"},
    backendField(site.columns.filter(hasOperators)),
    domainField() && {...domainField(), all: site.domains[0].name, choices: domainField().choices.slice(1)},  // figures never blend domains
    familyField(),
    {key: "dtype", label: "Dtype", choices: types.sort(byType)},
    {key: "opset", label: "Opset", choices: opsetsOf(site.operators)},
    {key: "outcome", label: "Outcome", choices: [...OUTCOME_CHOICES, ["differ", "Backends differ"]]},
    {key: "sort", label: "Order", all: "By name", choices: [["wrong", "Most wrong"], ["unsupported", "Least supported"]]},
  ];
  return section("matrix", "Operators", withFilters(params, fields, () => {
    const columns = chosenColumns(params, hasOperators).filter(hasOperators);
    if (columns.length || !site.patterns.length) return drawMatrix(params, columns);
    const link = h("a", {href: href("patterns", {backend: params.backend})}, "See the patterns");
    return [emptyNote(`${params.backend ?? "This run"} has no verdict on a lone operator. `, link), ""];
  }));
}

function drawMatrix(params, columns) {
  const matches = matcher(params.q);
  const outcome = Object.hasOwn(CELLS_WITH, params.outcome) ? params.outcome : "";
  const hits = (cells, column) => cells.filter((cell) => hasOutcome(cell.masks[column.index], outcome)).length;
  const isDisputed = (cell) => unique(columns.map((column) => stateOf(cell.masks[column.index])).filter((state) => state !== "not_run")).length > 1;
  const domain = site.domains.find((each) => each.name === params.domain) ?? site.domains[0] ?? {};
  const ofDomain = site.operators.filter((op) => op.domain === domain.name);
  const named = operatorIn(params.q);
  const inScope = ofDomain
    .filter((op) => (!params.family || op.family === params.family) && (op === named || op.family === searchable(params.q) || matches(op.name)))
    .filter((op) => columns.some((column) => op.ran.includes(column.index)))
    .map((op) => ({op, cells: cellsOf(op).filter((cell) => (!params.dtype || dtypeOf(cell.type) === params.dtype) && inForce(op, cell.version, params.opset))}))
    .filter(({cells}) => cells.length || !(params.dtype || params.opset));
  const rows = inScope.filter(({cells}) => (outcome ? columns.some((column) => hits(cells, column)) : !params.outcome || cells.some(isDisputed)));
  if (["wrong", "unsupported"].includes(params.sort)) {
    const part = (cells, column, n) => (outcome && params.sort === "wrong" ? hits(cells, column) : n[params.sort]) / (n.reached || 1);
    for (const row of rows) row.rank = sum(columns.map((column) => part(row.cells, column, statesIn(row.cells, column))));
    rows.sort((a, b) => b.rank - a.rank);
  }
  const elsewhere = foundElsewhere(params, domain, rows.length > 0);
  const summary = `${formatted(rows.length)} of ${counted(ofDomain.length, "operator")}`;
  if (!rows.length) return [elsewhere.length ? elsewhere : emptyNote("No operator matches."), summary];
  const allCells = inScope.flatMap((row) => row.cells);
  const isPart = inScope.length < ofDomain.length || params.dtype || params.opset;
  const head = h("tr", h("th", {scope: "col"}, isPart && h("small.line.scope", "The figures count only what the filters leave"), "Operator"), columns.map((column) => {
    const n = statesIn(allCells, column);
    return h("th.backend", {scope: "col"}, backendName(column), h("span.figures", outcome ? cellsWith(hits(allCells, column), n.all, outcome) : figures(n)), limitTags(column));
  }));
  const kept = sharedFilters(params);
  const body = h("tbody", rows.map(({op, cells}) => h("tr",
    h("th", {scope: "row"}, opLink(op.name, kept, op.name.replace(`${domain.name}.`, "")), op.family !== domain.name && h("small", op.family)),
    columns.map((column) => {
      const [n, target] = [statesIn(cells, column), href("operator", {op: op.name, ...kept, backend: column.label})];
      return labelled(column.label, outcome && n.all ? outcomeCell(hits(cells, column), n.all, outcome, target) : matrixCell(op, n, target));
    }))));
  return [[elsewhere, standardNote(domain), !outcome && legend(h("li.muted", "Every number counts cells")), wideTable("Operators by backend", head, body, "matrix")], summary];
}

// Links to what a search finds outside the matrix: cases, patterns, and the operators of other domains.
function foundElsewhere({q, ...params}, domain, hasOperators) {
  if (!searchable(q)) return [];
  const named = operatorIn(q);
  const [patterns, operators] = [site.patterns, site.operators].map((all) => (named ? [] : all.filter((each) => matcher(q)(each.name))));
  const others = groupBy(operators.filter((op) => op.domain !== domain.name), (op) => op.domain);
  return [
    named && h("p.found", opLink(named.name, {...sharedFilters(params), q, at: "cases"}, `Find it among the cases of ${named.name}`),
      h("small", " Enter opens a whole id at once.")),
    !named && !hasOperators && operatorsAndPatterns().some((op) => op.ownIds) && h("p.found", caseLink(q, "Look for a case with this id")),
    patterns.length > 0 && h("p.found", h("a", {href: href("patterns", {q, backend: params.backend})}, `See ${counted(patterns.length, "pattern")} of that name`)),
    ...[...others].map(([name, found]) => h("p.found",
      h("a", {href: href("operators", {...sharedFilters(params), q, domain: name})}, `See ${counted(found.length, "operator")} of that name in ${name}`))),
  ].filter(Boolean);
}

function matrixCell(op, n, target) {
  if (!op.cells.length) return h("a.cell", {href: target}, sign("advisory", "?"), h("span.says", "no scored case"));
  if (!n.reached) return h("a.cell.is-not_run", {href: target}, sign("not_run"), h("span.says", "not run"));
  const state = n.wrong ? "wrong" : !n.supported ? "unsupported" : n.unsupported || n.partial ? "partial" : "right";
  const says = n.wrong ? `${formatted(n.wrong)} wrong` : n.supported ? `${formatted(n.correct)} right` : "refused";
  const title = `Supports ${n.supported} of ${counted(n.reached, "cell")}, and ${n.correct} of those are right`;
  return h(`a.cell.is-${state}`, {href: target, title, "aria-label": `${says}. ${title}`},
    sign(state), h("span.says", says), stackedBar(n), h("span.share", `supports ${n.supported}/${n.reached}`));
}

// A cell of the matrix that counts only one outcome.
function outcomeCell(count, all, outcome, target) {
  if (!count) return h("span.cell.is-not_run", "none");
  const state = Object.hasOwn(STATES, outcome) ? outcome : "wrong";
  return h(`a.cell.counts-one.is-${state}`, {href: target}, sign(state), cellsWith(count, all, outcome));
}
