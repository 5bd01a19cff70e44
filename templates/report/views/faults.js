// The causes of faults across all operators. An operator's page shows the same cards.

import {emptyNote, h, withCodeSpans} from "../common/dom.js";
import {backendField, domainField, isInDomain, withFilters} from "../common/filters.js";
import {joined, sum} from "../common/lists.js";
import {blameCounts, isFault, OUTCOME_CHOICES, outcomeCounts, OUTCOMES, sign} from "../common/outcomes.js";
import {matcher} from "../common/search.js";
import {caseLink, chosenColumns, load, operatorNamed, opLink, sharedFilters, site} from "../common/state.js";
import {capitalized, counted, formatted} from "../common/text.js";
import {facts, heading, listOf, whoSays} from "../common/widgets.js";

// `cause` has a cause's description, and a tally of its verdicts: see causes.py. `op` is an operator that shows it.
export function causeCard(cause, op, where) {
  const outcomes = Object.keys(cause.outcomes);
  const cases = sum(Object.values(cause.outcomes));
  const reach = [outcomeCounts(cause.outcomes), cause.cells > 0 && counted(cause.cells, "cell")];
  const title = cause.name || cause.likely || capitalized(OUTCOMES[outcomes[0]].word);
  return h("article.panel.cause",
    h("div.top",
      sign(OUTCOMES[outcomes[0]].state),
      h("h3", title),
      !cause.name && isFault(outcomes[0]) && h("span.tag.alert", "no known cause"),
      cause.invalid && h("span.tag", "invalid input"),
      cause.baseline > 0 && h("span.tag", `${formatted(cause.baseline)} of ${formatted(cases)} excused by a baseline`),
      h("span.tag", site.columns[cause.column].label),
      h("span.muted.reach", reach.filter(Boolean).join(" · "))),
    facts([
      cause.does && ["It does", withCodeSpans(cause.does)],
      cause.standard && [whoSays(op), withCodeSpans(cause.standard)],
      !cause.does && cause.message && [cause.likely ? "Symptom" : "Message", h("code", cause.message)],
      cause.refusal && ["Listed", ["A refusals file makes this error a refusal, by ", h("code", cause.refusal)]],
      ["Blame", blameCounts(cause.blames, cases)],
      ["Cases", [where, h("span.muted", ", such as "), caseLink(cause.example)]],
    ]));
}

export async function faultsView(params) {
  const faults = await load(site.files.faults);
  const fields = [
    {key: "q", label: "Search", placeholder: "A cause, an operator or a message"},
    backendField(site.columns),
    domainField(),
    {key: "outcome", label: "Outcome", choices: OUTCOME_CHOICES.slice(1, 6)},
    faults.some((fault) => fault.invalid) || params.input ? {key: "input", label: "Input", choices: [["valid", "Valid"], ["invalid", "Invalid"]]} : null,
  ];
  const card = (fault) => causeCard(fault, operatorNamed(fault.ops[0][0]), joined(fault.ops.map(([op, cause, n]) =>
    h("span.whole", opLink(op, {...sharedFilters(params), cause, at: "cases"}), h("span.muted", ` ${formatted(n)}`))), ", "));
  const tallyOf = ({name, tallies}) => (params.outcome === "unexplained" ? !name && tallies.all : tallies[params.outcome || "all"]);
  return [
    heading("Faults", "Required cases that go wrong, grouped by cause, those that spoil the most cells first. ",
      "Where no expectation names the cause, they are grouped by what the failing cases share and the passing ones lack."),
    withFilters(params, fields, () => {
      const [columns, matches] = [chosenColumns(params), matcher(params.q)];
      const shown = faults.map((fault) => ({...fault, ...tallyOf(fault)}))
        .filter((fault) => fault.ops && columns.includes(site.columns[fault.column]) && fault.ops.some(([op]) => isInDomain(op, params))
          && (!params.input || fault.invalid === (params.input === "invalid"))
          && matches(fault.name, fault.likely, fault.does, fault.message, ...fault.ops.map(([op]) => op)))
        .sort((a, b) => b.cells - a.cells || sum(Object.values(b.outcomes)) - sum(Object.values(a.outcomes)));
      const summary = `${formatted(shown.length)} of ${counted(faults.length, "group")}`;
      return [shown.length ? listOf(shown, card) : emptyNote(faults.length ? "No fault matches." : "No required case shows a fault."), summary];
    }),
  ];
}
