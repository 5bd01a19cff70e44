// Causes: one card each, on an operator's page and across all operators.

function causeCard(cause, where) {
  const outcomes = Object.keys(cause.outcomes);
  const reach = [outcomeCounts(cause.outcomes), cause.cells > 0 && count(cause.cells, "cell"), cause.blame === "optimizer" && "the optimiser's"];
  const title = cause.name || sentence(OUTCOMES[outcomes[0]].word) + (outcomes[0] === "fail" ? "" : ` at ${cause.stage}`);
  return h("article.panel.cause",
    h("div.top",
      sign(OUTCOMES[outcomes[0]].state),
      h("h3", title),
      !cause.name && isFault(outcomes[0]) && h("span.tag.alert", "no known cause"),
      h("span.tag", site.columns[cause.column].label),
      h("span.muted.reach", reach.filter(Boolean).join(" · "))),
    facts([
      cause.does && ["It does", prose(cause.does)],
      cause.standard && ["ONNX says", prose(cause.standard)],
      !cause.does && cause.message && ["Message", h("code", cause.message)],
      ["Cases", [where, h("span.muted", ", such as "), caseLink(cause.example)]],
    ]));
}

views.faults = async (params) => {
  const faults = await load(site.files.faults);
  const fields = [
    {key: "q", label: "Search", placeholder: "A cause, an operator or a message"},
    backendField(site.columns),
    {key: "outcome", label: "Outcome", choices: OUTCOME_CHOICES.slice(1, 6)},
  ];
  const card = (fault) => causeCard(fault, joined(fault.ops.map(([op, cause, n]) =>
    h("span.whole", opLink(op, {cause, at: "cases"}), h("span.muted", ` ${number(n)}`))), ", "));
  return [
    heading("Faults", "Required cases that go wrong, grouped by cause, those that spoil the most cells first. ",
      "Where no expectation names the cause, they are grouped by symptom."),
    filtered(params, fields, () => {
      const columns = chosenColumns(params);
      const shown = faults.filter((fault) => columns.includes(site.columns[fault.column])
        && (!params.outcome || (params.outcome === "unexplained" ? !fault.name : fault.outcomes[params.outcome]))
        && matches(params.q, fault.name, fault.does, fault.message, ...fault.ops.map(([op]) => op)));
      const summary = `${number(shown.length)} of ${count(faults.length, "group")}`;
      return [shown.length ? listOf(shown, card) : empty(faults.length ? "No fault matches." : "No required case shows a fault."), summary];
    }),
  ];
};
