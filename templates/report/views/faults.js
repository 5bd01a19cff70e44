// The causes of faults across all operators. An operator's page shows the same cards.

import {emptyNote, h, withCodeSpans} from "../common/dom.js";
import {joined} from "../common/lists.js";
import {isFault, OUTCOME_CHOICES, outcomeCounts, OUTCOMES, sign} from "../common/outcomes.js";
import {caseLink, chosenColumns, load, opLink, site} from "../common/state.js";
import {capitalized, counted, formatted, matches} from "../common/text.js";
import {backendField, facts, heading, listOf, withFilters} from "../common/widgets.js";

export function causeCard(cause, where) {
  const outcomes = Object.keys(cause.outcomes);
  const reach = [outcomeCounts(cause.outcomes), cause.cells > 0 && counted(cause.cells, "cell"), cause.blame === "optimizer" && "the optimiser's"];
  const title = cause.name || cause.likely || capitalized(OUTCOMES[outcomes[0]].word) + (outcomes[0] === "fail" ? "" : ` at ${cause.stage}`);
  return h("article.panel.cause",
    h("div.top",
      sign(OUTCOMES[outcomes[0]].state),
      h("h3", title),
      !cause.name && isFault(outcomes[0]) && h("span.tag.alert", "no known cause"),
      cause.baseline > 0 && h("span.tag", `${formatted(cause.baseline)} in a baseline, not yet explained`),
      h("span.tag", site.columns[cause.column].label),
      h("span.muted.reach", reach.filter(Boolean).join(" · "))),
    facts([
      cause.does && ["It does", withCodeSpans(cause.does)],
      cause.standard && ["ONNX says", withCodeSpans(cause.standard)],
      !cause.does && cause.message && ["Message", h("code", cause.message)],
      ["Cases", [where, h("span.muted", ", such as "), caseLink(cause.example)]],
    ]));
}

export async function faultsView(params) {
  const faults = await load(site.files.faults);
  const fields = [
    {key: "q", label: "Search", placeholder: "A cause, an operator or a message"},
    backendField(site.columns),
    {key: "outcome", label: "Outcome", choices: OUTCOME_CHOICES.slice(1, 6)},
  ];
  const card = (fault) => causeCard(fault, joined(fault.ops.map(([op, cause, n]) =>
    h("span.whole", opLink(op, {cause, at: "cases"}), h("span.muted", ` ${formatted(n)}`))), ", "));
  return [
    heading("Faults", "Required cases that go wrong, grouped by cause, those that spoil the most cells first. ",
      "Where no expectation names the cause, they are grouped by what the failing cases share and the passing ones lack."),
    withFilters(params, fields, () => {
      const columns = chosenColumns(params);
      const shown = faults.filter((fault) => columns.includes(site.columns[fault.column])
        && (!params.outcome || (params.outcome === "unexplained" ? !fault.name : fault.outcomes[params.outcome]))
        && matches(params.q, fault.name, fault.likely, fault.does, fault.message, ...fault.ops.map(([op]) => op)));
      const summary = `${formatted(shown.length)} of ${counted(faults.length, "group")}`;
      return [shown.length ? listOf(shown, card) : emptyNote(faults.length ? "No fault matches." : "No required case shows a fault."), summary];
    }),
  ];
}
