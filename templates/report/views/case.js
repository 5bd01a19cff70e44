// One case: what each backend did with it, and the commands that repeat it.

import {breakable, emptyNote, fill, forScreenReaders, h, withCodeSpans} from "../common/dom.js";
import {isIdOf, isPattern, withoutDomain} from "../common/names.js";
import {ADVISORY_WORDS, blameText, isFault, outcomeChip} from "../common/outcomes.js";
import {href, load, operatorsAndPatterns, opLink, site} from "../common/state.js";
import {errorSize} from "../common/text.js";
import {backendName, commandBox, facts, heading, operatorLinks, standardLink, table} from "../common/widgets.js";
import {loadOperator} from "./operator.js";

// The flags that select one case, for the results file at the place `source` in site.sources.
function selectingFlags(op, id, source) {
  const flags = site.sources[source].selecting;
  // The full tier is rendered on demand, and --op keeps that to one operator.
  return ["--case", id, ...flags, ...(flags.includes("full") ? ["--op", op.holds?.[0] ?? withoutDomain(op.name)] : [])];
}

// An operator has `ownIds` if some of its ids do not start with its name, as in results that another tool wrote.
async function findCase(id) {
  for (const op of operatorsAndPatterns().filter((each) => each.ownIds || isIdOf(each, id))) {
    const page = await loadOperator(op);
    const rows = page.rows.filter((row) => row.id === id);
    if (rows.length) return {op, page, rows};
  }
  return null;
}

export async function caseView({id = ""}) {
  const found = await findCase(id);
  if (!found) {
    const near = operatorsAndPatterns().find((op) => id === op.name || isIdOf(op, id));
    return [heading("No such case"), emptyNote("These results have no case ", h("code", id), ". ",
      near && opLink(near.name, {q: id, at: "cases"}, "List the cases that begin so"))];
  }
  const {op, page, rows} = found;
  const [first] = rows;
  const verdicts = rows.flatMap((row) => site.columns.map((column) => ({row, column, ...row.verdicts[column.index]})))
    .filter((verdict) => verdict.outcome)
    .sort((a, b) => isFault(b.outcome) - isFault(a.outcome));
  const details = await Promise.all(verdicts.map(async ({detail}) => (detail ? (await load(page.details[detail[0]]))[detail[1]] : {})));
  const [title] = heading(id);
  title.classList.add("id");
  return [
    h("p.crumbs", opLink(op.name, {at: "cases"})),
    fill(title, breakable(id)),
    facts([
      op.holds ? ["Operators", operatorLinks(op)] : [op.standard ? "Standard" : "Version", standardLink(op, first.version, `${op.name}-${first.version}`)],
      ["Opset", String(first.opset)],
      ["Types", Object.entries(first.types).map((pair) => pair.join(" = ")).join(", ")],
      ["Level", first.advisory ? `Advisory, so it counts in no score: ${page.notes[first.note] || "ONNX does not decide it"}` : "Required"],
    ]),
    h("div.list", verdicts.map((verdict, n) => verdictPanel(verdict, details[n], op, page))),
    !site.sources[verdicts[0].source].is_check &&
      commandBox("Write the model, and all of its inputs and expected values", ["export", "exported", ...selectingFlags(op, id, verdicts[0].source)]),
    !op.standard && !isPattern(op.name) && h("p.status", "If the case comes from specs of your own, add ", h("code", "--specs DIR")),
    site.sources[verdicts[0].source].claimed && h("p.status", "If only the run's claim demands the case, add ", h("code", "--claim FILE")),
  ];
}

function verdictPanel({row, column, outcome, stage, source, error, cause}, detail, op, page) {
  const known = page.causes[cause];
  const backend = ["--backend", column.name, ...site.sources[source].judging];
  const text = (lines) => lines && h("pre", {tabindex: 0}, lines);
  return h("article.panel.verdict",
    h("div.top", h("h2", backendName(column)), outcomeChip(outcome, row.advisory), !["pass", "fail"].includes(outcome) && h("span.muted", `at ${stage}`)),
    text([detail.message, ...(detail.details ?? [])].filter(Boolean).join("\n")),
    detail.sample && sampleTable(detail.sample, row.advisory ? ADVISORY_WORDS.fail : "wrong"),
    facts([
      error && ["Worst error", `${errorSize(error[0])} ULP, and ${errorSize(error[1])} × the bound`],
      detail.unexplained && ["Cause", "Not yet explained. A baseline excuses it."],
      known?.name && ["Cause", h("a", {href: href("faults", {backend: column.label, q: known.name})}, known.name)],
      known?.does && ["It does", withCodeSpans(known.does)],
      known?.standard && ["ONNX says", withCodeSpans(known.standard)],
      ["Blame", blameText(detail.blame)],
      detail.optimized_ops && ["Ran as", detail.optimized_ops.join(" ") || "no operator"],
      detail.portability && ["Portability notes", text(detail.portability.map((note) => note.message).join("\n"))],
      ["Waiver", detail.waiver],
      detail.deaths && ["Unexplained deaths", text(detail.deaths.join("\n"))],
      ["Signal", detail.signal],
      ["Its stderr", text(detail.stderr)],
    ]),
    site.sources[source].is_check
      ? h("p", "This is a piece of a model. ", h("code", "opconform check --out"), " writes a reproducer of each fault.")
      : isFault(outcome) && !row.advisory
      ? commandBox("Reproduce it, and write a bug report", ["repro", row.id, ...backend])
      : commandBox("Run it again", ["run", ...selectingFlags(op, row.id, source), ...backend]));
}

// A value that differs from the expected one may be within its bound, so only those that the sample calls wrong are boxed.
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
  const frame = table("Values", head, body);
  frame.classList.add("sample");
  frame.tabIndex = 0;
  const key = [["mark", word], ["u", "differs, perhaps within its bound"]].filter(([tag]) => body.querySelector(tag));
  return tensors.length > 0 && h("div", frame, key.length > 0 && h("ul.legend.below", key.map(([tag, text]) => h("li", h(tag, text)))));
}
