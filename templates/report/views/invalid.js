// What each backend does with an operator's invalid input, by the rule that it breaks.

import {h} from "../common/dom.js";
import {groupBy} from "../common/lists.js";
import {outcomeChip, outcomeWord} from "../common/outcomes.js";
import {caseLink} from "../common/state.js";
import {capitalized, counted} from "../common/text.js";
import {backendHeads, labelled, table} from "../common/widgets.js";

export function rulesTable(verdicts, columns) {
  const outcomes = (members, column) => [...groupBy(members.filter((verdict) => verdict.column === column), outcomeWord).values()]
    .map((alike) => h("span.line", outcomeChip(alike[0]), " ", caseLink(alike[0].row.id, counted(alike.length, "case"))));
  const body = h("tbody", [...groupBy(verdicts, ({row}) => row.invalid.rule)].map(([rule, members]) => h("tr",
    h("th", {scope: "row"}, capitalized(rule), members.some(({row}) => row.invalid.clause) && h("small.line", "The text demands an error")),
    columns.map((column) => labelled(column.label, h("span", outcomes(members, column)))))));
  return [
    h("p.text.muted", "These cases count only in robustness. A crash or a hang is a fault, and so is an answer where the text demands an error."),
    table("Invalid input", h("tr", h("th", {scope: "col"}, "The rule that is broken"), backendHeads(columns)), body, "advisory stacks"),
  ];
}
