// What the filters of an operator's page leave of its cases. Every part of that page is drawn from this.

import {typesOf} from "../common/cases.js";
import {countsOf, groupBy, unique} from "../common/lists.js";
import {byType, dtypeOf} from "../common/names.js";
import {hasOutcome, isFault} from "../common/outcomes.js";
import {matcher} from "../common/search.js";
import {inForce} from "./matrix.js";

const levelOf = (row) => (row.invalid ? "invalid" : row.advisory ? "advisory" : "required");

// Gives the `verdicts` that meet the filters, their `rows`, and the `cells`. A filter on the outcome or the cause
// leaves a cell whole, and `isPicked` says whether it meets that.
export function selectCases(op, page, columns, params) {
  const matches = matcher(params.q);
  const isOfType = (pair) => (!params.type || pair.join("=") === params.type) && (!params.dtype || dtypeOf(pair[1]) === params.dtype);
  const tests = {
    q: (row) => matches(row.id),
    version: (row, version) => row.version === +version,
    opset: (row, opset) => (op.holds ? row.opset === +opset : inForce(op, row.version, opset)),
    level: (row, level) => (level === "disputed" ? row.disputed : levelOf(row) === level),
    reason: (row, reason) => page.notes[row.note]?.reason === reason,
  };
  const active = Object.keys(tests).filter((key) => params[key]);
  const inScope = page.rows.filter((row) => typesOf(row).some(isOfType) && active.every((key) => tests[key](row, params[key])))
    .flatMap((row) => columns.map((column) => row.verdicts[column.index])).filter(Boolean);
  const isWanted = ({row, cause, mask}) => (!params.cause || cause === +params.cause)
    && (!params.outcome || ((!row.advisory || params.level) && hasOutcome(mask, params.outcome)));
  const cells = new Map();
  for (const verdict of inScope.filter(({row}) => !row.invalid)) {
    const {row: {version, advisory}, column: {index}} = verdict;
    for (const [parameter, type] of typesOf(verdict.row).filter(isOfType)) {
      const key = `${version} ${parameter}=${type}`;
      if (!cells.has(key)) cells.set(key, {version, parameter, type, masks: [], causes: new Set()});
      const {masks, causes} = cells.get(key);
      masks[index] |= advisory ? 0 : verdict.mask;
      causes.add(verdict.cause);
    }
  }
  const isPicked = ({masks, causes}, column) => (!params.outcome || hasOutcome(masks[column.index], params.outcome))
    && (!params.cause || (causes.has(+params.cause) && page.causes[+params.cause].column === column.index));
  const verdicts = inScope.filter(isWanted);
  return {verdicts, rows: unique(verdicts.map((verdict) => verdict.row)), cells: [...cells.values()], isPicked};
}

// The functions below count as causes.py, accuracy.py and advisory.py do for the views across operators.

export function causesIn({verdicts, cells}, page) {
  return [...groupBy(verdicts.filter((verdict) => verdict.cause !== null), (verdict) => verdict.cause)].map(([number, members]) => {
    const own = new Set(members.filter(({row}) => !row.invalid).flatMap(({row}) => typesOf(row).map((pair) => `${row.version} ${pair.join("=")}`)));
    return {
      ...page.causes[number],
      number,
      cases: members.length,
      isFault: isFault(members[0].outcome),
      outcomes: countsOf(members.map((verdict) => verdict.outcome)),
      blames: countsOf(members.map((verdict) => verdict.blame).filter(Boolean)),
      baseline: members.filter((verdict) => verdict.baseline).length,
      cells: cells.filter((cell) => own.has(`${cell.version} ${cell.parameter}=${cell.type}`)).length,
      example: members[0].row.id,
    };
  }).sort((a, b) => a.column - b.column || b.cases - a.cases);
}

export function accuracyIn({verdicts}) {
  const [ulpsOf, shareOf] = [0, 1].map((n) => (verdict) => verdict.error[n] ?? Infinity);
  const most = (members, sizeOf) => {
    const worst = members.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
    return {size: sizeOf(worst), id: worst.row.id};
  };
  const lane = ([column, members]) => {
    const [passes, failures] = [true, false].map((wanted) => members.filter((verdict) => (verdict.outcome === "pass") === wanted));
    const shares = passes.map(shareOf).sort((a, b) => a - b);
    return {
      column: column.index,
      passed: passes.length,
      failed: failures.length,
      ...(passes.length && {median: shares[shares.length >> 1], worst: most(passes, shareOf), ulps: most(passes, ulpsOf)}),
      ...(failures.length && {beyond: most(failures, shareOf)}),
    };
  };
  const floatsOf = ({row}) => unique(Object.values(row.types).map(dtypeOf)).filter((dtype) => /float|complex/.test(dtype)).join(", ") || "other";
  const measured = verdicts.filter((verdict) => verdict.error && !verdict.row.advisory && (verdict.outcome === "pass" || shareOf(verdict) > 1));
  return [...groupBy(measured, floatsOf)]
    .map(([dtype, members]) => ({dtype, lanes: [...groupBy(members, (verdict) => verdict.column)].map(lane).sort((a, b) => a.column - b.column)}))
    .sort((a, b) => byType(a.dtype, b.dtype));
}

export function reasonsIn({verdicts}, op, page) {
  return [...groupBy(verdicts.filter(({row}) => row.advisory), ({row}) => page.notes[row.note].reason)].map(([reason, members]) => {
    const rows = unique(members.map((verdict) => verdict.row));
    const disputed = rows.filter((row) => row.disputed);
    const columns = [...groupBy(members, (verdict) => verdict.column.index)].map(([index, own]) => [index, countsOf(own.map((verdict) => verdict.did))]);
    return {op: op.name, reason, cases: rows.length, disputed: disputed.length, example: (disputed[0] ?? rows[0]).id, columns: Object.fromEntries(columns)};
  });
}
