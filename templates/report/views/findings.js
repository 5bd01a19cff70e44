// What searches with random graphs found on each backend.

import {emptyNote, h, withCodeSpans} from "../common/dom.js";
import {withFilters} from "../common/filters.js";
import {sum} from "../common/lists.js";
import {blameCounts, OUTCOMES, sign} from "../common/outcomes.js";
import {matcher} from "../common/search.js";
import {load, site} from "../common/state.js";
import {capitalized, counted, formatted} from "../common/text.js";
import {caveat, commandBox, facts, heading, listOf, section} from "../common/widgets.js";

function findingCard(finding, backend) {
  const symptom = finding.outcome === "fail" ? "Wrong answer" : `${capitalized(OUTCOMES[finding.outcome].word)} at ${finding.stage}`;
  return h("article.panel.cause.finding",
    h("div.top",
      sign("wrong"),
      h("h3", finding.name),
      finding.is_new ? h("span.tag.alert", "new") : h("span.tag", "known"),
      h("span.muted.reach", counted(finding.cases, "case"))),
    facts([
      ["Symptom", [symptom, finding.message && [": ", h("code", finding.message)]]],
      ["Blame", blameCounts(finding.blames, finding.cases) || "Not traced to the optimiser or a kernel"],
      finding.does && ["It does", withCodeSpans(finding.does)],
      finding.standard && ["ONNX says", withCodeSpans(finding.standard)],
    ]),
    finding.smallest && h("details.graph", {open: finding.is_new}, h("summary", "The smallest graph that shows it"), h("pre", {tabindex: 0}, finding.smallest)),
    commandBox("Reproduce it, and write a bug report", ["repro", finding.id, "--backend", backend.name, ...finding.judging]),
    finding.claimed && h("p.status", "The search had a claim, so add ", h("code", "--claim FILE")));
}

function backendSection(backend, shown, place) {
  const cards = listOf(shown, (finding) => findingCard(finding, backend));
  return section(`search-${place}`, backend.title, h("div.list",
    h("p.searched", `${backend.summary}, in ${backend.searches.join(" and ")}.`),
    backend.caveats.map(caveat),
    shown.length ? cards : backend.findings.length > 0 && emptyNote("No finding matches.")));
}

export async function findingsView(params) {
  const backends = await load(site.files.findings);
  const fields = [
    {key: "q", label: "Search", placeholder: "A finding, an operator or a message"},
    {key: "backend", label: "Backend", choices: backends.map((backend) => backend.title)},
    {key: "kind", label: "Kind", choices: [["new", "New"], ["known", "Known"]]},
    {key: "blame", label: "Fault", choices: [["optimizer", "The optimiser's"], ["kernel", "A kernel's"]]},
  ];
  const isWanted = (finding) => (!params.kind || finding.is_new === (params.kind === "new"))
    && (!params.blame || finding.blames[params.blame])
    && matcher(params.q)(finding.id, finding.name, finding.message, finding.does, finding.smallest);
  const draw = () => {
    const chosen = backends.filter((backend) => !params.backend || backend.title === params.backend);
    const shown = chosen.map((backend) => backend.findings.filter(isWanted));
    const all = sum(backends.map((backend) => backend.findings.length));
    const sections = chosen.map((backend, n) => backendSection(backend, shown[n], backends.indexOf(backend)));
    return [chosen.length ? sections : emptyNote("That backend was not searched."), `${formatted(shown.flat().length)} of ${counted(all, "finding")}`];
  };
  return [
    heading("Findings", "The faults that random graphs have shown, one for each cause. A finding is new if no expectation describes it. ",
      "A search records only what goes wrong, so findings count in no score."),
    backends.length ? withFilters(params, fields, draw)
      : emptyNote("These results have no search. Give ", h("code", "opconform report"), " the results of ", h("code", "opconform search"), " too."),
  ];
}
