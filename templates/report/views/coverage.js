// What the suite covers of the standard, and what it does not.

import {h} from "../common/dom.js";
import {withFilters} from "../common/filters.js";
import {sum} from "../common/lists.js";
import {load, site} from "../common/state.js";
import {capitalized, formatted} from "../common/text.js";
import {heading, labelled, section, table} from "../common/widgets.js";

export async function coverageView(params) {
  const coverage = await load(site.files.coverage);
  const domains = new Map(Object.entries(coverage.domains ?? {}));
  const fields = [{key: "domain", label: "Domain", all: "The default one", choices: [...domains.keys()]}];
  return [
    heading("What the suite covers", `Its standard tier, against the schemas of onnx ${coverage.onnx}, from opset 7 on in the default domain. `,
      "This describes the suite that built the report, whatever part of it these results ran. The scores say nothing of what is not covered."),
    withFilters(params, fields, () => [coverageOf(domains.get(params.domain) ?? coverage), ""]),
  ];
}

function coverageOf(coverage) {
  const titles = ["In the standard", "With a required case", "Advisory only", "No valid case", "Missing"];
  const head = h("tr", h("td"), titles.map((title) => h("th.number", {scope: "col"}, title)));
  const body = h("tbody", coverage.counts.map(([kind, ...counts]) => h("tr",
    h("th", {scope: "row"}, capitalized(kind)), [sum(counts), ...counts].map((n, place) => labelled(titles[place], formatted(n), n ? "number" : "number muted")))));
  const gap = ([title, names]) => names.length > 0 && h("article.panel.cause",
    h("div.top", h("h3", capitalized(title)), h("span.tag", formatted(names.length))), h("ul.names", names.map((name) => h("li", name))));
  const gaps = [["operators with no spec yet", coverage.without_spec], ["with no case, and no reason given", coverage.missing], ...coverage.out_of_scope.toSorted()];
  const counts = table("Coverage", head, body, "stacks");
  const axes = table("Axes", h("tr", h("td"), ["Operators with a required case", "Without"].map((title) => h("th.number", {scope: "col"}, title))),
    h("tbody", coverage.axes.map(([axis, ...numbers]) => h("tr", h("th", {scope: "row"}, axis), numbers.map((n) => h("td.number", formatted(n)))))));
  counts.tabIndex = axes.tabIndex = 0;
  return [
    counts,
    h("p.status", "These cells include those of a type that follows from the others, such as a comparison's bool. The scores do not count those again."),
    section("axes", "Models as they are shipped", axes),
    h("p.status", "Not every operator admits every row. One with a single input, for example, has no unlike shapes."),
    section("gaps", "Not covered yet", h("div.list", gaps.map(gap))),
    coverage.explained.length > 0 && section("impossible", "No valid case exists",
      h("div.list", coverage.explained.map(([reason, names]) => gap([`because ${reason}`, names])))),
  ];
}
