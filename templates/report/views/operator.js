// One operator, or one pattern: its figures, its grid, its causes and its cases, all under one row of filters.

import {loadOperator} from "../common/cases.js";
import {emptyNote, fill, h} from "../common/dom.js";
import {backendField, withFilters} from "../common/filters.js";
import {joined, unique} from "../common/lists.js";
import {byType, dtypeOf} from "../common/names.js";
import {cellsWith, figures, isFault, OUTCOME_CHOICES, outcomeChip, stackedBar} from "../common/outcomes.js";
import {caseLink, chosenColumns, operatorNamed, opLink, sharedFilters, site} from "../common/state.js";
import {capitalized, counted, formatted} from "../common/text.js";
import {crumb} from "../common/visits.js";
import {backendHeads, backendName, heading, labelled, limitTags, listOf, operatorLinks, paged, runOf, section, standardLink, standardNote, table} from "../common/widgets.js";
import {accuracyPlot, isInexact} from "./accuracy.js";
import {advisoryTable} from "./advisory.js";
import {causeCard} from "./faults.js";
import {cellGrids} from "./grid.js";
import {rulesTable} from "./invalid.js";
import {opsetsOf, statesIn} from "./matrix.js";
import {accuracyIn, causesIn, reasonsIn, selectCases} from "./selection.js";

const LEVELS = [["required", "Required"], ["advisory", "Advisory"], ["disputed", "Advisory, and backends differ"], ["invalid", "Invalid input"]];

export async function operatorView(params) {
  const op = operatorNamed(params.op);
  if (!op) return [heading("No such operator"), emptyNote(`These results have no case of ${params.op ?? "it"}.`)];
  const page = await loadOperator(op);
  const hasRun = (column) => page.rows.some((row) => row.verdicts[column.index]);
  const versions = unique(page.rows.map((row) => row.version)).sort((a, b) => a - b);
  const fields = [
    {key: "q", label: "Search", placeholder: "Part of an id"},
    backendField(site.columns.filter(hasRun)),
    {key: "version", label: op.holds ? "Opset" : "Version", choices: versions},
    {key: "dtype", label: "Dtype", choices: unique(page.rows.flatMap((row) => Object.values(row.types).map(dtypeOf))).sort(byType)},
    op.opsets ? {key: "opset", label: "Opset", choices: opsetsOf([op])} : {key: "opset", describe: (opset) => `Opset: ${opset}`},
    {key: "outcome", label: "Outcome", choices: OUTCOME_CHOICES.filter(([key]) => key !== "partial")},
    {key: "level", label: "Level", choices: LEVELS},
    {key: "type", describe: (type) => (type === "=" ? "No type parameter" : type)},
    {key: "cause", describe: (n) => `Cause: ${page.causes[+n]?.name || page.causes[+n]?.likely || "one symptom"}`},
    {key: "reason", describe: (reason) => `Advisory: ${reason}`},
  ];
  const crumbs = h("p.crumbs");
  const domain = op.domain === site.domains[0].name ? "" : op.domain;
  const draw = () => {
    fill(crumbs, op.holds ? crumb("Patterns", "patterns", {backend: params.backend}) : crumb("Operators", "operators", {...sharedFilters(params), domain}));
    const columns = chosenColumns(params, hasRun);
    const selection = selectCases(op, page, columns, params);
    const isFiltered = fields.some((field) => params[field.key]);
    const summary = isFiltered ? `The whole page counts only ${formatted(selection.rows.length)} of ${counted(page.rows.length, "case")}` : counted(page.rows.length, "case");
    return [selection.rows.length ? operatorParts(op, page, selection, columns, params) : emptyNote("No case matches."), summary];
  };
  return [crumbs, op.holds ? patternHeading(op, page) : operatorHeading(op, page, versions), standardNote(op), withFilters(params, fields, draw, true)];
}

function operatorHeading(op, page, versions) {
  const links = joined(versions.map((version) => standardLink(page.links[version], `${op.name}-${version}`)), ", ");
  return heading(op.name, `Family: ${op.family}. `, Object.values(page.links).some(Boolean) ? "The standard's text: " : "Versions: ", links);
}

function patternHeading(op, {rewrite, links}) {
  return [
    heading(op.name, "A rewrite pattern of ", operatorLinks(links), "."),
    rewrite && h("div.rewrite", h("p.text", rewrite.about), rewrite.graph && h("pre", {tabindex: 0}, rewrite.graph)),
  ];
}

function operatorParts(op, page, selection, columns, params) {
  const causes = causesIn(selection, page);
  const [faults, refusals] = [true, false].map((wanted) => causes.filter((cause) => cause.isFault === wanted));
  const card = (cause) => causeCard(op.holds ? {...cause, cells: 0} : cause, op,
    opLink(op.name, {...params, cause: cause.number, at: "cases"}, `List ${counted(cause.cases, "case")}`));
  const accuracy = accuracyIn(selection).filter((row) => row.lanes.some(isInexact));
  const reasons = reasonsIn(selection, op, page);
  const invalid = selection.verdicts.filter(({row}) => row.invalid);
  const hasCells = selection.cells.length > 0;
  const parts = [
    ["causes", `Faults (${formatted(faults.length)})`],
    accuracy.length > 0 && ["errors", "Accuracy"],
    reasons.length > 0 && ["silent", "Advisory cases"],
    invalid.length > 0 && ["invalid", "Invalid input"],
    ["cases", "Cases"],
  ];
  return [
    hasCells && !op.holds && h("div.cards", columns.map((column) => figuresCard(selection, column, params))),
    h("p.contents", h("span.muted", "On this page:"), parts.filter(Boolean).map(([at, title]) => opLink(op.name, {...params, at}, title))),
    hasCells && section("grid", op.holds ? "Opsets and types" : "Versions and types", cellGrids(op, selection, columns, params)),
    section("causes", "Faults, by cause",
      faults.length ? listOf(faults, card) : emptyNote("No required case here shows a fault."),
      refusals.length > 0 && h("details.aside", {open: !faults.length && Boolean(params.outcome || params.cause)},
        h("summary", `What is refused or not run, in ${counted(refusals.length, "group")}`), listOf(refusals, card))),
    accuracy.length > 0 && section("errors", "Accuracy", accuracyPlot(accuracy, "Dtype", (row) => row.dtype)),
    reasons.length > 0 && section("silent", "Advisory cases", advisoryTable(reasons, columns, "Why", (row) => capitalized(row.reason), params)),
    invalid.length > 0 && section("invalid", "Invalid input", rulesTable(invalid, columns)),
    section("cases", "Cases", caseList(selection, columns)),
  ];
}

function figuresCard({cells, isPicked}, column, params) {
  const n = statesIn(cells, column);
  const picked = cells.filter((cell) => isPicked(cell, column)).length;
  const shown = params.cause || params.outcome
    ? h("p.figures", cellsWith(picked, n.all, params.cause ? "cause" : params.outcome), limitTags(column))
    : [h("p.figures", figures(n), limitTags(column)), stackedBar(n)];
  return h("div.panel.card", h("p", backendName(column)), shown, h("small", runOf(column)));
}

function caseList({rows}, columns) {
  const isFaulty = (row) => !row.advisory && columns.some(({index}) => row.verdicts[index] && isFault(row.verdicts[index].outcome));
  const body = h("tbody");
  const more = paged(body, [...rows.filter(isFaulty), ...rows.filter((row) => !isFaulty(row))], (row) => h("tr",
    h("th", {scope: "row"}, caseLink(row.id), row.advisory && h("span.tag", "advisory"), row.invalid && h("span.tag", "invalid input")),
    columns.map((column) => labelled(column.label, row.verdicts[column.index] && outcomeChip(row.verdicts[column.index])))), 50);
  const head = h("tr", h("th", {scope: "col"}, rows.some(isFaulty) ? "Case, the faults first" : "Case"), backendHeads(columns));
  return [table("Cases", head, body, "cases stacks"), more];
}
