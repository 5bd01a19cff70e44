// An operator's cells as a grid for each backend: a row for each type of each parameter, and a square for each version.

import {h} from "../common/dom.js";
import {groupBy, unique} from "../common/lists.js";
import {byType} from "../common/names.js";
import {legend, sign, stateOf, STATES} from "../common/outcomes.js";
import {href} from "../common/state.js";
import {table, withArrowKeys} from "../common/widgets.js";

export function cellGrids(op, {cells, isPicked}, columns, params) {
  const versions = unique(cells.map((cell) => cell.version)).sort((a, b) => a - b);
  // A parameter that later versions renamed or dropped goes last.
  const newest = new Map(cells.toSorted((a, b) => a.version - b.version).map((cell) => [cell.parameter, cell.version]));
  const rows = [...groupBy(cells, (cell) => `${cell.parameter}=${cell.type}`)].map(([key, members]) => ({...members[0], key, members}))
    .sort((a, b) => newest.get(b.parameter) - newest.get(a.parameter) || a.parameter.localeCompare(b.parameter) || byType(a.type, b.type));
  const square = ({key, members}, column, version) => {
    const cell = members.find((each) => each.version === version);
    const mask = cell?.masks[column.index];
    if (mask === undefined) return null;
    if (!isPicked(cell, column)) return h("span.sign.filtered");
    const title = `${op.name}-${version} ${key === "=" ? "" : key} on ${column.label}: ${mask ? STATES[stateOf(mask)].word : "advisory only"}`;
    const target = href("operator", {...params, backend: column.label, version, type: key, at: "cases"});
    return h("a", {href: target, title, "aria-label": title}, mask ? sign(stateOf(mask)) : sign("advisory", "?"));
  };
  const grid = (column) => {
    const head = [
      h("tr", h("th.backend", {colspan: versions.length + 1, scope: "colgroup"}, h("b", column.label))),
      h("tr", h("th", {scope: "col"}, op.holds ? "Opset" : "Version"), versions.map((version) => h("th", {scope: "col"}, String(version)))),
    ];
    const body = h("tbody", rows.map((row, n) => h(n && rows[n - 1].parameter !== row.parameter ? "tr.next" : "tr",
      h("th", {scope: "row"}, h("small", row.parameter), row.type || "no type parameter"),
      versions.map((version) => h("td", square(row, column, version))))));
    return withArrowKeys(table(`Versions and types on ${column.label}`, head, body, "grid"));
  };
  const isNarrowed = params.outcome || params.cause;
  return [
    legend(h("li", sign("advisory", "?"), "advisory only"), isNarrowed && h("li", sign("filtered", "\u00a0"), "left out by the filters")),
    h("div.grids", columns.map(grid)),
  ];
}
