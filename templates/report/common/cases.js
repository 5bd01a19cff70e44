// An operator's cases, which are loaded when a view first needs them, and finding one by its id.

import {idIn, isIdOf} from "./names.js";
import {isFault, outcomeBit} from "./outcomes.js";
import {searchable} from "./search.js";
import {load, operatorsAndPatterns, site} from "./state.js";

// An operator's data file, with `rows`: its cases, their verdicts unpacked. operator_page.py packs them.
export async function loadOperator(op) {
  const page = await load(op.file);
  page.rows ??= page.cases.map((each) => {
    const row = {...each, advisory: "note" in each};
    row.verdicts = each.verdicts.map((packed, index) => {
      if (!packed) return null;
      const [outcome, stage, source, error, cause, detail, remarks] = packed;
      const unexplained = cause !== null && isFault(outcome) && !page.causes[cause].name;
      const mask = outcomeBit(outcome) | (unexplained ? outcomeBit("unexplained") : 0);
      return {row, column: site.columns[index], outcome, stage, source, error, cause, detail, mask, ...remarks};
    });
    return row;
  });
  return page;
}

// A case's [parameter, type] pairs. One with no type parameter has an empty pair, so that it still has a cell.
export const typesOf = (row) => (Object.keys(row.types).length ? Object.entries(row.types) : [["", ""]]);

// The operator or pattern of the id, or the start of one, that a text holds.
export function operatorIn(text) {
  const id = idIn(searchable(text));
  return operatorsAndPatterns().find((op) => isIdOf(searchable(op.name), id));
}

// The case whose id a text is, or holds as a failure's line does. Its `rows` are several if the results repeat the id.
// An operator has `ownIds` if some of its ids do not start with its name, as in results that another tool wrote.
export async function findCase(text) {
  const [whole, named] = [searchable(text), operatorIn(text)];
  const id = idIn(whole);
  for (const op of operatorsAndPatterns().filter((each) => each === named || each.ownIds)) {
    const page = await loadOperator(op);
    const alike = page.rows.filter((row) => searchable(row.id) === whole || isIdOf(searchable(row.id), id));
    const best = alike.find((row) => row.id === text) ?? alike.find((row) => text.includes(row.id)) ?? alike[0];
    if (best) return {op, page, id: best.id, rows: alike.filter((row) => row.id === best.id)};
  }
  return null;
}
