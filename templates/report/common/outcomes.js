// Outcomes, and the states of cells. Each has a sign and a word as well as a colour.

const STATES = {
  right: {sign: "✓", word: "right"},
  partial: {sign: "◐", word: "right, in part refused"},
  wrong: {sign: "✕", word: "wrong"},
  unsupported: {sign: "–", word: "unsupported"},
  not_run: {sign: "·", word: "not run"},
};
const OUTCOMES = {
  pass: {state: "right", word: "pass"},
  fail: {state: "wrong", word: "wrong answer"},
  error: {state: "wrong", word: "error"},
  crash: {state: "wrong", word: "crash"},
  timeout: {state: "wrong", word: "timeout"},
  unsupported: {state: "unsupported", word: "unsupported"},
  not_run: {state: "not_run", word: "not run"},
};
const ADVISORY_WORDS = {pass: "the suite's answer", fail: "another answer"};
const isFault = (outcome) => OUTCOMES[outcome].state === "wrong";

// A cell's mask has a bit for each outcome among its cases, and then one for a fault with no known cause.
const bit = (outcome) => 1 << (outcome === "unexplained" ? site.outcomes.length : site.outcomes.indexOf(outcome));
const stateOf = (mask) => site.states[mask % site.states.length];

function tally(masks) {
  const n = {right: 0, partial: 0, wrong: 0, unsupported: 0, not_run: 0};
  for (const mask of masks) if (mask) n[stateOf(mask)] += 1;
  const correct = n.right + n.partial;
  const supported = correct + n.wrong;
  return {...n, correct, supported, reached: supported + n.unsupported};
}

const sign = (state, text = STATES[state].sign) => h(`span.sign.${state}`, {"aria-hidden": "true"}, text);

function stack(n, states = Object.keys(STATES)) {
  const parts = states.filter((state) => n[state]).map((state) => h(`i.${state}`, {style: {"flex-grow": n[state]}}));
  return h("span.stack", {"aria-hidden": "true"}, parts);
}

function chip(outcome, advisory = false) {
  const {state, word} = OUTCOMES[outcome];
  if (advisory && (state === "right" || state === "wrong")) {
    return h("span.chip", sign("advisory", {pass: "=", fail: "≠"}[outcome] ?? "!"), ADVISORY_WORDS[outcome] ?? word);
  }
  return h(`span.chip.is-${state}`, sign(state), word);
}

function outcomeCounts(outcomes) {
  return Object.entries(outcomes).map(([outcome, n]) => `${number(n)} × ${OUTCOMES[outcome].word}`).join(", ");
}

function legend(...more) {
  return h("ul.legend", Object.entries(STATES).map(([state, {word}]) => h("li", sign(state), word)), more);
}

function figures(n) {
  if (!n.reached) return h("span.muted", "not run");
  const of = (part, whole) => h("span.of", ` (${number(part)}/${number(whole)})`);
  return [
    h("span.line", h("b", percent(n.supported, n.reached)), " supported", of(n.supported, n.reached)),
    h("span.line", h("b", percent(n.correct, n.supported)), " right", of(n.correct, n.supported)),
  ];
}

const OUTCOME_CHOICES = [
  ["wrong", "Any fault"],
  ["fail", "Wrong answer"],
  ["error", "Error"],
  ["crash", "Crash"],
  ["timeout", "Timeout"],
  ["unexplained", "Fault with no known cause"],
  ["right", "Right"],
  ["partial", "Right, in part refused"],
  ["unsupported", "Unsupported"],
  ["not_run", "Not run"],
];

function hasOutcome(mask, wanted) {
  if (Object.hasOwn(STATES, wanted)) return mask > 0 && stateOf(mask) === wanted;
  return (wanted === "unexplained" || site.outcomes.includes(wanted)) && (mask & bit(wanted)) > 0;
}

// A dtype stands for the sequences and optionals of it too.
const element = (type) => type.replace(/^.*\(|\)+$/g, "");

const TYPE_ORDER = ["float32", "float64", "float16", "bfloat16", "int", "uint", "bool", "float", "complex", "string"];

function byType(a, b) {
  const rank = (type) => {
    const narrow = /^u?int[24]$/.test(element(type));
    const place = TYPE_ORDER.findIndex((start) => (narrow ? "float" : element(type)).startsWith(start));
    return type.split("(").length * 100 + (type.startsWith("optional") ? 50 : 0) + (place < 0 ? 40 : place);
  };
  return rank(a) - rank(b) || a.localeCompare(b, "en", {numeric: true});
}
