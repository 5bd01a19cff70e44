// How the figures are counted, where they come from, and the other files of the report.

import {h} from "../common/dom.js";
import {OUTCOMES, sign, STATES} from "../common/outcomes.js";
import {site} from "../common/state.js";
import {capitalized, formatted} from "../common/text.js";
import {caveat, facts, heading, labelled, listOf, section, table} from "../common/widgets.js";

const COUNTED_APART = {patterns: "Pattern cases", advisory: "Advisory cases", invalid: "Invalid input"};

export function aboutView() {
  const meanings = {
    right: "Every required case that reached the backend passes.",
    partial: "It passes some cases, refuses the others, and gets none wrong. This counts as supported and right.",
    wrong: "At least one case gives a wrong answer, an error, a crash or a timeout. This counts as supported, since the backend did not refuse it.",
    unsupported: "It deliberately refuses every case.",
    not_run: "No case reached it, through no fault of its own. This is in neither figure.",
  };
  const titles = {...Object.fromEntries(site.outcomes.map((each) => [each, capitalized(OUTCOMES[each].word)])), ...COUNTED_APART};
  const head = h("tr", h("th", {scope: "col"}, "Backend"), Object.values(titles).map((title) => h("th.number", {scope: "col"}, title)));
  const body = h("tbody", site.columns.map((column) => Object.entries(column.counts).map(([domain, counts]) => h("tr",
    h("th.backend", {scope: "row"}, h("b", column.label), site.domains.length > 1 && h("small", domain)),
    Object.entries(titles).map(([key, title]) => labelled(title, formatted(counts[key] ?? 0), counts[key] ? "number" : "number muted"))))));
  const outcomes = table("Cases by outcome", head, body, "stacks");
  outcomes.tabIndex = 0;
  return [
    heading("About this report", "Each backend has two figures, which are never blended: the share of the cells that it supports, and the share of those that it gets right."),
    section("backends", "What was run", listOf(site.columns, (column) => h("article.panel.cause", h("h3", column.label), facts(column.facts)))),
    section("counting", "How cells are counted",
      h("p.text", "A cell is one version of an operator, with one type for one of its type parameters, such as Add-14 with T = int8. ",
        "It counts once however many cases it has, and a case with several type parameters belongs to a cell of each. ",
        "Advisory cases and rewrite patterns count in no cell, and each domain has figures of its own. Shares are rounded down."),
      h("div.panel.cause", facts(Object.entries(meanings).map(([state, text]) => [[sign(state), capitalized(STATES[state].word)], text])))),
    section("robustness", "How robustness is counted",
      h("p.text", "Some cases break a rule of their operator on purpose. Robustness is the share of those rules on which the backend has no fault: ",
        "it neither crashes nor hangs, and answers only if the text demands no error. Each version of an operator counts by itself. ",
        "A rule without a fault counts only if the backend also passes a valid case of that version and those types.")),
    section("outcomes", "The operators' required cases, by outcome", outcomes,
      site.columns.map((column) => column.lowering && h("p.caveat", h("strong", `${column.label}: `), column.lowering))),
    section("files", "Downloads", h("div.panel.cause", facts([
      ["Support matrix", h("a", {href: "support.csv"}, "support.csv")],
      ["JUnit XML", h("a", {href: "junit.xml"}, "junit.xml")],
      ["Badges", Object.entries(site.badges).sort().map(([label, file]) => h("a.line", {href: file}, h("img", {src: file, alt: `The badge of ${label}`})))],
    ]))),
    section("sources", "Results files", listOf(site.sources, (source) => h("article.panel.cause",
      h("div.top", h("h3", source.name)), source.caveats.map(caveat), facts(source.facts)))),
  ];
}
