// What changed between runs and from night to night, with the suite's changes apart from the backends'.

import {emptyNote, h} from "../common/dom.js";
import {sum, unique} from "../common/lists.js";
import {outcomeChip, OUTCOMES, sign} from "../common/outcomes.js";
import {caseLink, href, load, operatorNamed, opLink, site} from "../common/state.js";
import {counted, formatted, percent} from "../common/text.js";
import {heading, labelled, paged, section, table} from "../common/widgets.js";
import {suiteChanged, trends} from "./trend.js";

const SIDES = {backend: "Changes in the backend", suite: "Changes in the suite, which are not the backend's doing"};

export function changeStep({before, after}) {
  const state = (word) => (Object.hasOwn(OUTCOMES, word) ? outcomeChip({outcome: word}) : word || "absent");
  return [state(before), " → ", state(after)];
}

// `origin` names the night and the backend, for a case's page to say what happened then.
function changeGroups(groups, origin) {
  const body = h("tbody");
  const more = paged(body, groups, (group) => h("tr",
    h("th", {scope: "row"}, operatorNamed(group.op) ? opLink(group.op) : group.op),
    h("td.whole", changeStep(group)),
    labelled("Cases", formatted(group.count), "number"),
    h("td.examples", group.examples.map((id) => h("span.line", group.kind === "removed" ? h("span.id", id) : caseLink(id, null, origin))),
      group.message && h("small.line", group.message))), 10);
  const head = h("tr", ["Operator", "Change", "Cases", "Examples"].map((title) => h("th", {scope: "col", class: title === "Cases" && "number"}, title)));
  return [table("Changed cases", head, body, "stacks"), more];
}

function changesPanel({backends, notes}, kinds, night) {
  const kindOf = (backend, kind) => {
    const groups = backend.groups.filter((group) => group.kind === kind);
    const unlisted = backend.counts[kind] - sum(groups.map((group) => group.count));
    const mark = {regression: sign("wrong"), fix: sign("right")}[kind] ?? sign("advisory", "~");
    return h("details.kind", {open: kind === "regression"},
      h("summary", mark, h("b", kinds[kind].title), h("span.muted", counted(backend.counts[kind], "case"))),
      changeGroups(groups, night && {night: night.id, backend: backend.backend}), unlisted > 0 && h("p.muted", `The history does not list the other ${formatted(unlisted)}.`));
  };
  return h("div.list", notes.map((note) => h("p.caveat", note)), backends.toSorted((a, b) => (b.counts.regression ?? 0) - (a.counts.regression ?? 0)).map((backend) => {
    const versions = unique([backend.old_version, backend.new_version]).join(" → ");
    const reach = `${counted(backend.compared, "case")} compared${backend.not_compared ? `, and ${formatted(backend.not_compared)} not` : ""}`;
    const totals = [["regression", "regressions"], ["fix", "fixes"]].map(([kind, many]) => counted(backend.counts[kind] ?? 0, kind, many));
    const sides = Object.entries(SIDES).map(([side, title]) => {
      const found = Object.keys(kinds).filter((kind) => kinds[kind].side === side && backend.counts[kind]);
      return found.length > 0 && h(`div.side.${side}`, h("h4", title), found.map((kind) => kindOf(backend, kind)));
    });
    return h("article.panel.changed",
      h("div.top", h("h3", backend.backend), versions && h("span.tag", versions), h("span", totals.join(" and ")), h("span.muted.reach", reach)),
      sides.some(Boolean) ? sides : h("p.muted", backend.compared ? "Nothing changed." : "No case ran both times."));
  }));
}

function nightsTable(nights, kinds, chosen) {
  const total = (night, wanted) => sum(night.backends.flatMap((backend) => Object.entries(backend.changes).map(([kind, n]) => (wanted(kind) ? n : 0))));
  const columns = {Regressions: (kind) => kind === "regression", Fixes: (kind) => kind === "fix", "Suite's changes": (kind) => kinds[kind]?.side === "suite"};
  const body = h("tbody");
  const more = paged(body, [...nights].reverse(), (night) => h("tr",
    h("th.whole", {scope: "row"}, h("a", {href: href("changes", {night: night.id, at: "night"}), "aria-current": night === chosen && "true"}, night.started)),
    h("td", night.scope, night.partial && h("span.tag.alert", "partial"), night.newSuite && h("span.tag", "suite changed")),
    h("td.whole", night.backends.map((backend) => h("span.line", `${backend.name} ${backend.version}`, h("span.muted",
      backend.cells ? ` supports ${percent(backend.supported, backend.cells)}, right ${percent(backend.right, backend.supported)}` : " no score")))),
    Object.entries(columns).map(([title, wanted]) => labelled(title, night.file ? formatted(total(night, wanted)) : "–", "number"))), 7);
  const head = h("tr", ["Night", "Cases", "Backends"].map((title) => h("th", {scope: "col"}, title)),
    Object.keys(columns).map((title) => h("th.number", {scope: "col"}, title)));
  return [table("Nights", head, body, "stacks"), more];
}

export async function changesView(params) {
  const {nights, comparisons, kinds} = await load(site.files.changes);
  nights.forEach((night, n) => (night.newSuite = suiteChanged(nights, n)));
  const night = params.night ? nights.find((each) => String(each.id) === params.night) : nights.at(-1);
  const changes = night?.file && (await load(night.file));
  return [
    heading("Changes", "A case that the suite added, removed, altered or judged anew is never counted as a backend's regression or fix."),
    !nights.length && !comparisons.length && emptyNote("There is nothing to compare. Give ", h("code", "opconform report"), " a ",
      h("code", "--history"), ", or the results of two runs of one backend."),
    comparisons.map((each, n) => section(`runs-${n}`, `From ${site.columns[each.old].label} to ${site.columns[each.new].label}`, changesPanel(each.changes, kinds))),
    nights.length > 0 && [
      section("trend", "Trend", trends(nights, night)),
      section("night", night ? `The night of ${night.started}` : "No such night",
        changes ? changesPanel(changes, kinds, night) : emptyNote(night ? "There was no earlier night to compare it with." : "The history does not have it.")),
      section("nights", "All nights", nightsTable(nights, kinds, night)),
    ],
  ];
}
