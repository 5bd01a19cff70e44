// One operator, or one pattern: its grid, its causes and its cases.

import {emptyNote, h} from "../common/dom.js";
import {joined, sum, unique} from "../common/lists.js";
import {byType, dtypeOf} from "../common/names.js";
import {figures, hasOutcome, isFault, legend, OUTCOME_CHOICES, outcomeBit, outcomeChip, sign, stackedBar, stateOf, STATES} from "../common/outcomes.js";
import {caseLink, chosenColumns, href, load, operatorNamed, opLink, site} from "../common/state.js";
import {capitalized, counted, formatted, matches} from "../common/text.js";
import {backendField, backendHeads, backendName, heading, limitTags, listOf, operatorLinks, paged, section, standardLink, table, withArrowKeys, withFilters} from "../common/widgets.js";
import {accuracyPlot} from "./accuracy.js";
import {advisoryTable} from "./advisory.js";
import {causeCard} from "./faults.js";
import {cellsOf, inForce, statesIn} from "./matrix.js";

// An operator's data file, with `rows`: its cases, their verdicts unpacked. operator_page.py packs them.
export async function loadOperator(op) {
  const page = await load(op.file);
  page.rows ??= page.cases.map((each) => ({
    ...each,
    advisory: "note" in each,
    verdicts: each.verdicts.map((packed) => {
      if (!packed) return null;
      const [outcome, stage, source, error, cause, detail] = packed;
      const unexplained = cause !== null && isFault(outcome) && !page.causes[cause].name;
      return {outcome, stage, source, error, cause, detail, mask: outcomeBit(outcome) | (unexplained ? outcomeBit("unexplained") : 0)};
    }),
  }));
  return page;
}

// A case's [parameter, type] pairs. One with no type parameter has an empty pair, so that it still has a cell.
const typesOf = (row) => (Object.keys(row.types).length ? Object.entries(row.types) : [["", ""]]);

export async function operatorView(params) {
  const op = operatorNamed(params.op);
  if (!op) return [heading("No such operator"), emptyNote(`These results have no case of ${params.op ?? "it"}.`)];
  const page = await loadOperator(op);
  const columns = site.columns.filter((column) => page.rows.some((row) => row.verdicts[column.index]));
  const versions = unique(page.rows.map((row) => row.version)).sort((a, b) => a - b);
  const shown = params.backend ? chosenColumns(params) : columns;
  const causes = page.causes.map((cause, n) => ({...cause, n})).filter((cause) => shown.includes(site.columns[cause.column]));
  const [refusals, faults] = [false, true].map((wanted) =>
    causes.filter((cause) => isFault(Object.keys(cause.outcomes)[0]) === wanted)
      .sort((a, b) => a.column - b.column || sum(Object.values(b.outcomes)) - sum(Object.values(a.outcomes))));
  const card = (cause) => causeCard(cause, opLink(op.name, {cause: cause.n, at: "cases"}, `List ${counted(sum(Object.values(cause.outcomes)), "case")}`));
  const accuracy = page.accuracy.filter((row) => row.lanes.some((lane) => lane.worst !== 0 || lane.failed));
  const about = op.holds
    ? ["A rewrite pattern of ", operatorLinks(op), "."]
    : [`Family: ${op.family}. `, op.standard ? "The standard's text: " : "Versions: ",
      joined(versions.map((version) => standardLink(op, version, `${op.name}-${version}`)), ", ")];
  const parts = [
    ["causes", `Faults (${formatted(faults.length)})`],
    accuracy.length > 0 && ["errors", "Accuracy"],
    page.advisory.length > 0 && ["silent", "Where ONNX is silent"],
    ["cases", "Cases"],
  ];
  return [
    h("p.crumbs", op.holds ? h("a", {href: "#patterns"}, "Patterns") : h("a", {href: "#"}, "Operators")),
    heading(op.name, about),
    !op.holds && h("div.cards", columns.map((column) => {
      const n = statesIn(cellsOf(op), column);
      return h("div.panel.card", h("p", backendName(column)), h("p.figures", figures(n), limitTags(column)), stackedBar(n));
    })),
    h("p.contents", h("span.muted", "Below the grid:"), parts.filter(Boolean).map(([at, title]) => opLink(op.name, {...params, at}, title))),
    section("grid", op.holds ? "Opsets and types" : "Versions and types",
      legend(h("li", sign("advisory", "?"), "advisory only")), drawGrid(op, page, columns, versions, params)),
    section("causes", "Faults, by cause",
      params.backend && columns.length > 1 && h("p.status", `Only ${params.backend} from here on. `,
        opLink(op.name, {...params, backend: "", at: "causes"}, "Show every backend")),
      faults.length ? listOf(faults, card) : emptyNote("No required case shows a fault."),
      refusals.length > 0 && h("details.aside", h("summary", `What is refused or not run, in ${counted(refusals.length, "group")}`), listOf(refusals, card))),
    accuracy.length > 0 && section("errors", "Accuracy",
      accuracyPlot(accuracy.sort((a, b) => byType(a.dtype, b.dtype)), shown, "Dtype", (row) => row.dtype)),
    page.advisory.length > 0 && section("silent", "Where ONNX is silent", advisoryTable(page.advisory, shown, "Why", (row) => capitalized(row.note || "no reason given"))),
    section("cases", "Cases", caseList(op, page, columns, versions, params)),
  ];
}

// A row for each type of each parameter, and a square for each version on each backend.
function drawGrid(op, page, columns, versions, params) {
  const typed = new Map();
  for (const row of page.rows) {
    for (const [parameter, type] of typesOf(row)) {
      const key = `${parameter}=${type}`;
      if (!typed.has(key)) typed.set(key, {key, parameter, type, masks: new Map()});
      const {masks} = typed.get(key);
      row.verdicts.forEach((verdict, column) => {
        const place = `${column} ${row.version}`;
        if (verdict) masks.set(place, (masks.get(place) ?? 0) | (row.advisory ? 0 : verdict.mask));
      });
    }
  }
  // A parameter that later versions renamed or dropped goes last.
  const newest = new Map(page.rows.toSorted((a, b) => a.version - b.version).flatMap((row) => typesOf(row).map(([name]) => [name, row.version])));
  const rows = [...typed.values()].sort((a, b) => newest.get(b.parameter) - newest.get(a.parameter) || a.parameter.localeCompare(b.parameter) || byType(a.type, b.type));
  const square = ({key, masks}, column, version) => {
    const mask = masks.get(`${column.index} ${version}`);
    if (mask === undefined) return null;
    const title = `${op.name}-${version} ${key === "=" ? "" : key} on ${column.label}: ${mask ? STATES[stateOf(mask)].word : "advisory only"}`;
    const target = {op: op.name, backend: column.label, version, type: key, at: "cases"};
    const chosen = ["backend", "version", "type"].every((name) => params[name] === String(target[name]));
    return h("a", {href: href("operator", target), title, "aria-label": title, "aria-current": chosen && "true"},
      mask ? sign(stateOf(mask)) : sign("advisory", "?"));
  };
  const each = (draw) => columns.map((column) => [h("td.gap"), versions.map((version) => draw(column, version))]);
  const head = [
    h("tr", h("td"), columns.map((column) => [h("td.gap"), h("th.backend", {colspan: versions.length, scope: "colgroup"}, h("b", column.label))])),
    h("tr", h("th", {scope: "col"}, op.holds ? "Opset" : "Version"), each((_, version) => h("th", {scope: "col"}, String(version)))),
  ];
  const body = h("tbody", rows.map((row, n) => h(n && rows[n - 1].parameter !== row.parameter ? "tr.next" : "tr",
    h("th", {scope: "row"}, h("small", row.parameter), row.type || "no type parameter"),
    each((column, version) => h("td", square(row, column, version))))));
  const frame = withArrowKeys(table("Versions and types", head, body));
  frame.classList.add("grid");
  return frame;
}

function caseList(op, page, columns, versions, params) {
  const fields = [
    {key: "q", label: "Search", placeholder: "Part of an id"},
    backendField(columns),
    {key: "version", label: op.holds ? "Opset" : "Version", choices: versions},
    {key: "dtype", label: "Dtype", choices: unique(page.rows.flatMap((row) => Object.values(row.types).map(dtypeOf))).sort(byType)},
    {key: "outcome", label: "Outcome", choices: OUTCOME_CHOICES.filter(([key]) => key !== "partial")},
    {key: "level", label: "Level", choices: [["required", "Required"], ["advisory", "Advisory"], ["disputed", "Advisory, and backends differ"]]},
    {key: "type", describe: (type) => (type === "=" ? "No type parameter" : type)},
    {key: "opset", describe: (opset) => `In force at opset ${opset}`},
    {key: "cause", describe: (n) => `Cause: ${page.causes[+n]?.name || page.causes[+n]?.likely || "one symptom"}`},
    {key: "note", describe: () => "One reason for being advisory"},
  ];
  return withFilters(params, fields, () => {
    const shown = params.backend ? chosenColumns(params) : columns;
    const verdictsOf = (row) => shown.map((column) => row.verdicts[column.index]).filter(Boolean);
    const isFaulty = (row) => !row.advisory && verdictsOf(row).some((verdict) => isFault(verdict.outcome));
    const tests = {
      q: (row, q) => matches(q, row.id),
      version: (row, version) => row.version === +version,
      dtype: (row, dtype) => Object.values(row.types).some((type) => dtypeOf(type) === dtype),
      outcome: (row, outcome) => (!row.advisory || params.level) && verdictsOf(row).some((verdict) => hasOutcome(verdict.mask, outcome)),
      level: (row, level) => (level === "disputed" ? row.disputed : row.advisory === (level === "advisory")),
      type: (row, type) => typesOf(row).some((pair) => pair.join("=") === type),
      opset: (row, opset) => !op.opsets || inForce(op, row.version, opset),
      cause: (row, cause) => row.verdicts.some((verdict) => verdict?.cause === +cause),
      note: (row, note) => page.notes[row.note] === note,
    };
    const active = Object.keys(tests).filter((key) => params[key]);
    const rows = page.rows.filter((row) => verdictsOf(row).length && active.every((key) => tests[key](row, params[key])));
    const summary = `${formatted(rows.length)} of ${counted(page.rows.length, "case")}`;
    if (!rows.length) return [emptyNote("No case matches."), summary];
    const body = h("tbody");
    const more = paged(body, [...rows.filter(isFaulty), ...rows.filter((row) => !isFaulty(row))], (row) => h("tr",
      h("th", {scope: "row"}, caseLink(row.id), row.advisory && h("span.tag", "advisory")),
      shown.map(({index}) => h("td", row.verdicts[index] && outcomeChip(row.verdicts[index].outcome, row.advisory)))), 50);
    const frame = table("Cases", h("tr", h("th", {scope: "col"}, "Case"), backendHeads(shown)), body);
    frame.classList.add("cases");
    return [[frame, more], `${summary}${rows.some(isFaulty) ? ", the faults first" : ""}`];
  });
}
