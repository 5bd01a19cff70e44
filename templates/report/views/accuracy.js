// Measured error as a share of its bound, on a logarithmic axis with a place for zero and one for all that is far out.

import {emptyNote, h} from "../common/dom.js";
import {unique} from "../common/lists.js";
import {byType} from "../common/names.js";
import {caseLink, chosenColumns, href, load, operatorNamed, opLink, site} from "../common/state.js";
import {counted, errorSize, formatted, matches} from "../common/text.js";
import {backendField, familyField, heading, paged, table, withFilters} from "../common/widgets.js";

const TICKS = [[0, "exact"], [0.001, "0.001"], [0.01, "0.01"], [0.1, "0.1"], [1, "bound"], [10, "10"], [100, "100"], [null, "more"]];

// Where a share of the bound lies on the axis, as a CSS percentage.
function axisPosition(share) {
  const decades = share === 0 ? -4 : share === null || share > 300 ? 3 : Math.max(Math.log10(share), -3.5);
  return `${(4 + ((decades + 4) / 7) * 92).toFixed(2)}%`;
}

// One backend's line in the plot. A lane holds its errors on one operator and dtype: see accuracy.py.
function errorTrack(lane) {
  const mark = (kind, share, id, title) => h(`a.mark.${kind}`, {href: href("case", {id}), style: {left: axisPosition(share)}, title, "aria-label": title, tabindex: -1});
  return h("div.track",
    TICKS.map(([share]) => h(share === 1 ? "i.tick.bound" : "i.tick", {style: {left: axisPosition(share)}})),
    lane.passed > 0 && [
      h("i.span", {style: {left: axisPosition(lane.median), right: `calc(100% - ${axisPosition(lane.worst)})`}}),
      mark("within", lane.worst, lane.worstCase, `The worst of ${counted(lane.passed, "passing case")}: ${errorSize(lane.worst)} × the bound. The median: ${errorSize(lane.median)}`),
    ],
    lane.failed > 0 && mark("beyond", lane.beyond, lane.beyondCase, `The worst of ${counted(lane.failed, "failing case")}: ${errorSize(lane.beyond)} × the bound`));
}

export function accuracyPlot(rows, columns, title, nameOf) {
  const axis = h("div.axis", TICKS.map(([share, text]) => h(share === 1 ? "b" : "span", {style: {left: axisPosition(share)}}, text)));
  const head = h("tr", h("th", {scope: "col"}, title), h("th", {scope: "col"}, "Backend"),
    h("th.plot", {scope: "col"}, "Error, as a share of the bound", axis),
    ["Worst pass", "Most ULP", "Beyond"].map((text) => h("th.number", {scope: "col"}, text)));
  const groups = rows.map((row) => ({row, lanes: row.lanes.filter((lane) => columns.includes(site.columns[lane.column]))})).filter(({lanes}) => lanes.length);
  const frame = table("Accuracy", head, null);
  frame.classList.add("accuracy");
  const more = paged(frame.firstChild, groups, ({row, lanes}) => h("tbody", lanes.map((lane, n) => h("tr",
    !n && h("th", {scope: "rowgroup", rowspan: lanes.length}, nameOf(row)),
    h("td.lane", site.columns[lane.column].label),
    h("td.plot", errorTrack(lane)),
    h("td.number", lane.passed > 0 && caseLink(lane.worstCase, errorSize(lane.worst))),
    h("td.number", lane.passed > 0 && errorSize(lane.ulps)),
    h("td.number", lane.failed > 0 && caseLink(lane.beyondCase, counted(lane.failed, "case")))))), 60);
  const key = h("ul.legend",
    h("li", h("i.mark.within"), "the worst passing case, with a line from the median"),
    h("li", h("i.mark.beyond"), "the worst case beyond the bound"));
  return [key, frame, more];
}

export async function accuracyView(params) {
  const all = await load(site.files.accuracy);
  const dtypes = unique(all.map((row) => row.dtype)).sort((a, b) => a.includes(",") - b.includes(",") || byType(a, b));
  const fields = [
    {key: "q", label: "Search", placeholder: "An operator"},
    backendField(site.columns.filter((column) => !column.unscored)),
    familyField(),
    {key: "dtype", label: "Dtype", all: dtypes[0] ?? "None", choices: [...dtypes.slice(1), ["all", "All"]]},
    {key: "sort", label: "Order", all: "Furthest apart", choices: [["worst", "Nearest the bound"], ["name", "By name"]]},
  ];
  return [
    heading("Accuracy", "How much of its error bound each backend uses on the required cases. A bound follows from the inputs, ",
      "so where terms cancel, an error of many ULP can be a small share of it."),
    withFilters(params, fields, () => {
      const columns = chosenColumns(params);
      const lanesOf = (row) => row.lanes.filter((lane) => columns.includes(site.columns[lane.column]));
      const rows = all.filter((row) => (params.dtype === "all" || row.dtype === (params.dtype || dtypes[0])) && lanesOf(row).length
        && matches(params.q, row.op) && (!params.family || operatorNamed(row.op).family === params.family));
      const shown = params.q ? rows : rows.filter((row) => lanesOf(row).some((lane) => lane.worst !== 0 || lane.failed));
      const shares = (row) => lanesOf(row).map((lane) => lane.worst).filter(Boolean);
      const worst = (row) => Math.max(0, ...shares(row));
      const spread = (row) => (params.sort ? 0 : worst(row) / Math.min(1, ...shares(row)));
      if (params.sort !== "name") shown.sort((a, b) => spread(b) - spread(a) || worst(b) - worst(a));
      const exact = rows.length - shown.length;
      const summary = `${counted(shown.length, "row")}${exact ? `, and ${formatted(exact)} left out on which every answer is exact` : ""}`;
      const nameOf = (row) => [opLink(row.op, {at: "errors"}), h("small", row.dtype)];
      return [shown.length ? accuracyPlot(shown, columns, "Operator", nameOf) : emptyNote("No measured error matches."), summary];
    }),
  ];
}
