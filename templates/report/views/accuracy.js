// Measured error as a share of its bound, on a logarithmic axis with a place for zero and one for all that is far out.

import {emptyNote, h} from "../common/dom.js";
import {backendField, domainField, familyField, isInDomain, withFilters} from "../common/filters.js";
import {sum, unique} from "../common/lists.js";
import {byType} from "../common/names.js";
import {matcher} from "../common/search.js";
import {caseLink, chosenColumns, href, load, operatorNamed, opLink, site} from "../common/state.js";
import {counted, errorSize, formatted} from "../common/text.js";
import {heading, labelled, paged, table} from "../common/widgets.js";

const TICKS = [[0, "exact"], [0.001, "0.001"], [0.01, "0.01"], [0.1, "0.1"], [1, "bound"], [10, "10"], [100, "100"], [null, "more"]];

// A lane holds one backend's errors on one operator and dtype: see accuracy.py.
export const isInexact = (lane) => lane.failed > 0 || lane.worst.size !== 0;

// Where a share of the bound lies on the axis, as a CSS percentage.
function axisPosition(share) {
  const decades = share === 0 ? -4 : share === null || share > 300 ? 3 : Math.max(Math.log10(share), -3.5);
  return `${(4 + ((decades + 4) / 7) * 92).toFixed(2)}%`;
}

function errorTrack(lane) {
  const mark = (kind, {size, id}, cases) => {
    const title = `The worst of ${cases}: ${errorSize(size)} × the bound`;
    return h(`a.mark.${kind}`, {href: href("case", {id}), style: {left: axisPosition(size)}, title, "aria-label": title, tabindex: -1});
  };
  return h("div.track",
    TICKS.map(([share]) => h(share === 1 ? "i.tick.bound" : "i.tick", {style: {left: axisPosition(share)}})),
    lane.passed > 0 && [
      h("i.span", {style: {left: axisPosition(lane.median), right: `calc(100% - ${axisPosition(lane.worst.size)})`}}),
      mark("within", lane.worst, counted(lane.passed, "passing case")),
    ],
    lane.failed > 0 && mark("beyond", lane.beyond, counted(lane.failed, "failing case")));
}

// Each number links to the case that it comes from.
const LANE_NUMBERS = {
  "Worst pass": (lane) => lane.passed > 0 && caseLink(lane.worst.id, errorSize(lane.worst.size)),
  "Most ULP in a pass": (lane) => lane.passed > 0 && caseLink(lane.ulps.id, errorSize(lane.ulps.size)),
  "Beyond": (lane) => lane.failed > 0 && caseLink(lane.beyond.id, counted(lane.failed, "case")),
};

export function accuracyPlot(rows, title, nameOf) {
  const axis = h("div.axis", TICKS.map(([share, text]) => h(share === 1 ? "b" : "span", {style: {left: axisPosition(share)}}, text)));
  const head = h("tr", h("th", {scope: "col"}, title), h("th", {scope: "col"}, "Backend"),
    h("th.plot", {scope: "col"}, "Error, as a share of the bound", axis),
    Object.keys(LANE_NUMBERS).map((text) => h("th.number", {scope: "col"}, text)));
  const frame = table("Accuracy", head, null, "accuracy");
  const more = paged(frame.firstChild, rows, (row) => h("tbody", row.lanes.map((lane, n) => h("tr",
    !n && h("th", {scope: "rowgroup", rowspan: row.lanes.length}, nameOf(row)),
    h("td.lane", site.columns[lane.column].label),
    h("td.plot", errorTrack(lane)),
    Object.entries(LANE_NUMBERS).map(([label, numberOf]) => labelled(label, numberOf(lane), "number"))))), 60);
  const key = h("ul.legend",
    h("li", h("i.mark.within"), "the worst passing case, with a line from the median"),
    h("li", h("i.mark.beyond"), "the worst case beyond the bound"));
  return [key, frame, more];
}

// For each order but that by name, the figures that rank a row. The first that differs decides.
function ranksOf({lanes}, order) {
  const shares = lanes.map((lane) => lane.worst?.size).filter(Boolean);
  const worst = Math.max(0, ...shares);
  const failing = lanes.filter((lane) => lane.failed);
  const failures = sum(failing.map((lane) => lane.failed / (lane.failed + lane.passed)));
  if (order !== "apart") return [failures, worst];
  return [failing.length < lanes.length ? failures : 0, worst / Math.min(1, ...shares)];
}

export async function accuracyView(params) {
  const all = await load(site.files.accuracy);
  const dtypes = unique(all.map((row) => row.dtype)).sort((a, b) => a.includes(",") - b.includes(",") || byType(a, b));
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator"},
    backendField(site.columns.filter((column) => all.some((row) => row.lanes.some((lane) => lane.column === column.index)))),
    domainField(),
    familyField(),
    {key: "dtype", label: "Dtype", all: dtypes[0] ?? "None", choices: [...dtypes.slice(1), ["all", "All"]]},
    {key: "sort", label: "Order", all: "Worst first", choices: [["apart", "Furthest apart"], ["name", "By name"]]},
  ];
  const nameOf = (row) => [
    opLink(row.op, {backend: params.backend, dtype: /,|other/.test(row.dtype) ? "" : row.dtype, at: "errors"}),
    h("small", row.dtype),
  ];
  return [
    heading("Accuracy", "How much of its error bound each backend uses on the required cases. A bound follows from the inputs, ",
      "so where terms cancel, an error of many ULP can be a small share of it."),
    withFilters(params, fields, () => {
      const [columns, matches] = [chosenColumns(params), matcher(params.q)];
      const rows = all.map((row) => ({...row, lanes: row.lanes.filter((lane) => columns.includes(site.columns[lane.column]))}))
        .filter((row) => row.lanes.length && (params.dtype === "all" || row.dtype === (params.dtype || dtypes[0]))
          && matches(row.op) && isInDomain(row.op, params) && (!params.family || operatorNamed(row.op).family === params.family));
      const shown = (params.q ? rows : rows.filter((row) => row.lanes.some(isInexact))).map((row) => ({...row, ranks: ranksOf(row, params.sort)}));
      if (params.sort !== "name") shown.sort((a, b) => b.ranks[0] - a.ranks[0] || b.ranks[1] - a.ranks[1]);
      const exact = rows.length - shown.length;
      const summary = `${counted(shown.length, "row")}${exact ? `, and ${formatted(exact)} left out on which every answer is exact` : ""}`;
      return [shown.length ? accuracyPlot(shown, "Operator", nameOf) : emptyNote("No measured error matches."), summary];
    }),
  ];
}
