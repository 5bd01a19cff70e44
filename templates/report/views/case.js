// One case: what each backend did with it, and the commands that repeat it.

import {findCase, operatorIn} from "../common/cases.js";
import {breakable, emptyNote, fill, forScreenReaders, h, withCodeSpans} from "../common/dom.js";
import {unique} from "../common/lists.js";
import {withoutDomain} from "../common/names.js";
import {BEHAVIOURS, blameText, isFault, outcomeChip} from "../common/outcomes.js";
import {href, load, operatorNamed, opLink, site} from "../common/state.js";
import {errorSize} from "../common/text.js";
import {crumb} from "../common/visits.js";
import {backendName, commandBox, facts, heading, operatorLinks, runOf, standardLink, standardNote, table, whoSays} from "../common/widgets.js";
import {changeStep} from "./changes.js";

// The flags that select one case, for the results file at the place `source` in site.sources.
function selectingFlags(op, id, source) {
  const flags = site.sources[source].selecting;
  // The full tier is rendered on demand, and --op keeps that to one operator.
  return ["--case", id, ...flags, ...(flags.includes("full") ? ["--op", op.holds?.[0] ?? withoutDomain(op.name)] : [])];
}

// A link from a night's changes names that night and the backend, since the verdicts here may be later ones.
async function changeOnNight(id, {night: nightId, backend}) {
  const night = nightId && (await load(site.files.changes)).nights.find((each) => each.id === nightId);
  const changed = night?.file && (await load(night.file)).backends.find((each) => each.backend === backend);
  const group = changed?.groups?.find((each) => each.examples.includes(id));
  return group && h("div.caveat.night",
    h("p", h("strong", `On the night of ${night.started}`), `, on ${backend} ${changed.new_version}: `, changeStep(group), ". ",
      h("a", {href: href("changes", {night: night.id, at: "night"})}, "See that night")),
    group.message && group.examples[0] === id && h("p", h("code", group.message)),
    h("p", "The history keeps no more of it. Each verdict below has the date of its own run."));
}

export async function caseView(params) {
  const asked = params.id ?? "";
  const found = await findCase(asked);
  const change = await changeOnNight(asked, params);
  if (!found) {
    const near = operatorIn(asked) ?? operatorNamed(asked);
    return [heading("No such case"), change, emptyNote("These results have no case ", h("code", asked), ". ",
      near && opLink(near.name, {q: asked, at: "cases"}, "List the cases that begin so"))];
  }
  const {op, page, id, rows} = found;
  const [first] = rows;
  const verdicts = rows.flatMap((row) => row.verdicts).filter(Boolean).sort((a, b) => isFault(b.outcome) - isFault(a.outcome));
  const details = await Promise.all(verdicts.map(async ({detail}) => (detail ? (await load(page.details[detail[0]]))[detail[1]] : {})));
  const [title] = heading(id);
  title.classList.add("id");
  return [
    h("p.crumbs", crumb(op.name, "operator", {op: op.name, at: "cases"})),
    fill(title, breakable(id)),
    change,
    standardNote(op),
    facts([
      op.holds ? ["Operators", operatorLinks(page.links)] : ["Operator", standardLink(page.links[first.version], `${op.name}-${first.version}`)],
      ["Opset", String(first.opset)],
      ["Types", Object.entries(first.types).map((pair) => pair.join(" = ")).join(", ")],
      first.invalid && ["Invalid input", `It breaks the rule that ${first.invalid.rule}, so it counts only in robustness`],
      first.invalid && [whoSays(op), first.invalid.clause ? `“${first.invalid.clause}”` : "Nothing that demands an error, so only a crash or a hang is a fault"],
      ["Level", unique(rows.map((row) => (row.advisory ? `Advisory, so it counts in no score: ${page.notes[row.note].text}` : "Required"))).join(". In another run: ")],
    ]),
    h("div.list", verdicts.map((verdict, n) => verdictPanel(verdict, details[n], op, page))),
    !site.sources[verdicts[0].source].is_check &&
      commandBox("Write the model, and all of its inputs and expected values", ["export", "exported", ...selectingFlags(op, id, verdicts[0].source)]),
    op.family === "user" && h("p.status", "The case comes from specs of your own, so add ", h("code", "--specs DIR")),
    site.sources[verdicts[0].source].claimed && h("p.status", "If only the run's claim demands the case, add ", h("code", "--claim FILE")),
  ];
}

function verdictPanel(verdict, detail, op, page) {
  const {row, column, outcome, stage, source, error, cause, blame, baseline} = verdict;
  const known = page.causes[cause];
  const backend = ["--backend", column.name, ...site.sources[source].judging];
  const text = (lines) => lines && h("pre", {tabindex: 0}, lines);
  return h("article.panel.verdict",
    h("div.top", h("h2", backendName(column)), outcomeChip(verdict), !["pass", "fail"].includes(outcome) && h("span.muted", `at ${stage}`),
      h("span.muted.reach", runOf(site.sources[source]))),
    text([detail.message, ...(detail.details ?? [])].filter(Boolean).join("\n")),
    detail.sample && sampleTable(detail.sample, row.advisory ? BEHAVIOURS.other.word : "wrong"),
    facts([
      error && ["Worst error", `${errorSize(error[0])} ULP, and ${errorSize(error[1])} × the bound`],
      baseline && ["Cause", "Not yet explained. A baseline excuses it."],
      known?.name && ["Cause", h("a", {href: href("faults", {backend: column.label, q: known.name})}, known.name)],
      known?.does && ["It does", withCodeSpans(known.does)],
      known?.standard && [whoSays(op), withCodeSpans(known.standard)],
      ["Blame", blameText(blame)],
      detail.refusal && ["Listed", ["A refusals file makes this error a refusal, by ", h("code", detail.refusal.message)]],
      detail.optimized_ops && ["Ran as", detail.optimized_ops.join(" ") || "no operator"],
      detail.portability && ["Portability notes", text(detail.portability.map((note) => note.message).join("\n"))],
      ["Waiver", detail.waiver],
      detail.deaths && ["Unexplained deaths", text(detail.deaths.join("\n"))],
      ["Signal", detail.signal],
      ["Its stderr", text(detail.stderr)],
    ]),
    site.sources[source].is_check
      ? h("p", "This is a piece of a model. ", h("code", "opconform check --out"), " writes a reproducer of each fault.")
      : column.isBoard
      ? h("p", "This ran on a board. To run it again, export the case and give the board its folder.")
      : isFault(outcome) && !row.advisory
      ? commandBox("Reproduce it, and write a bug report", ["repro", row.id, ...backend])
      : commandBox(detail.refusal ? "Run it again, adding the run's --refusals" : "Run it again",
        ["run", ...selectingFlags(op, row.id, source), ...backend]));
}

// A value that differs from the expected one may be right too, so only those that the sample calls wrong are boxed.
// If it calls none wrong, as in the results of earlier releases, it is not known which of those that differ are right.
function sampleTable(sample, word) {
  const tensors = [["inputs", "Input"], ["expected", "Expected"], ["actual", "Actual"]].flatMap(([role, title]) =>
    Object.entries(sample[role] ?? {}).map(([name, tensor]) => ({role, title, name, ...tensor})));
  const width = Math.max(0, ...tensors.map((tensor) => tensor.values.length));
  const body = h("tbody", tensors.map(({role, title, name, dtype, shape, start, values, wrong: wrongPlaces}) => {
    const expected = role === "actual" && sample.expected?.[name];
    const aligned = expected && String(expected.shape) === String(shape) && expected.start === start;
    const kind = `${dtype}[${shape.join(", ")}]`;
    const wrong = (text) => h("mark", text, forScreenReaders(` (${word})`));
    const value = (text, n) => {
      if (wrongPlaces?.includes(n)) return wrong(text);
      return aligned && text !== expected.values[n] ? h("u", text, forScreenReaders(" (differs)")) : text;
    };
    return h(`tr.${role}`,
      h("th", {scope: "row"}, h("small", title), name),
      h("td", expected && (!aligned || expected.dtype !== dtype) ? wrong(kind) : kind),
      h("td.muted", values.length ? String(start) : "empty"),
      Array.from({length: width}, (_, n) => h("td.value", n < values.length && value(values[n], n))));
  }));
  const head = h("tr", ["Tensor", "Type", "From"].map((title) => h("th", {scope: "col"}, title)),
    width > 0 && h("th", {scope: "col", colspan: width}, "Values, from that flat position"));
  const frame = table("Values", head, body, "sample");
  frame.tabIndex = 0;
  const differs = tensors.some((tensor) => tensor.wrong) ? "differs, and is allowed" : "differs";
  const key = [["mark", word], ["u", differs]].filter(([tag]) => body.querySelector(tag));
  return tensors.length > 0 && h("div", frame, key.length > 0 && h("ul.legend.below", key.map(([tag, text]) => h("li", h(tag, text)))));
}
