// Outcomes, and the states of cells. Each has a sign and a word as well as a colour.

import {h} from "./dom.js";
import {site} from "./state.js";
import {counted, formatted, percent} from "./text.js";

export const STATES = {
  right: {sign: "✓", word: "right"},
  partial: {sign: "◐", word: "right, in part refused"},
  wrong: {sign: "✕", word: "wrong"},
  unsupported: {sign: "–", word: "unsupported"},
  not_run: {sign: "·", word: "not run"},
};
export const OUTCOMES = {
  pass: {state: "right", word: "pass"},
  fail: {state: "wrong", word: "wrong answer"},
  error: {state: "wrong", word: "error"},
  crash: {state: "wrong", word: "crash"},
  timeout: {state: "wrong", word: "timeout"},
  unsupported: {state: "unsupported", word: "unsupported"},
  not_run: {state: "not_run", word: "not run"},
};
// What a backend did with an advisory case: see advisory.py.
export const BEHAVIOURS = {
  same: {sign: "=", word: "the suite's answer"},
  close: {sign: "≈", word: "that but for its last bits"},
  other: {sign: "≠", word: "another answer"},
  raised: {sign: "!", word: "error or crash"},
  refused: {sign: "–", word: "refused"},
};
export const isFault = (outcome) => OUTCOMES[outcome].state === "wrong";

const BLAMES = {optimizer: "The optimiser: it passes with that off", kernel: "A kernel: it fails without the optimiser too"};
export const blameText = (blame) => (Object.hasOwn(BLAMES, blame) ? BLAMES[blame] : blame);

// Who is to blame for how many of some cases. `blames` counts those that were run again without the optimiser.
export function blameCounts(blames, cases) {
  return Object.entries(blames).map(([blame, n]) => `${blameText(blame)} (${formatted(n)} of ${counted(cases, "case")})`).join(". ");
}

// A cell's mask has a bit for each outcome among its cases, and then one for a fault with no known cause.
export const outcomeBit = (outcome) => 1 << (outcome === "unexplained" ? site.outcomes.length : site.outcomes.indexOf(outcome));
export const stateOf = (mask) => site.states[mask % site.states.length];

// How many cells are in each state, with the sums that the two figures need.
export function countStates(masks) {
  const n = {right: 0, partial: 0, wrong: 0, unsupported: 0, not_run: 0};
  for (const mask of masks) if (mask) n[stateOf(mask)] += 1;
  const correct = n.right + n.partial;
  const supported = correct + n.wrong;
  return {...n, correct, supported, reached: supported + n.unsupported, all: supported + n.unsupported + n.not_run};
}

export const sign = (state, text = STATES[state].sign) => h(`span.sign.${state}`, {"aria-hidden": "true"}, text);

// A bar with a part for each state, as wide as its count.
export function stackedBar(n, states = Object.keys(STATES)) {
  const parts = states.filter((state) => n[state]).map((state) => h(`i.${state}`, {style: {"flex-grow": n[state]}}));
  return h("span.stack", {"aria-hidden": "true"}, parts);
}

export const behaviourSign = (did) => sign(did === "refused" ? "unsupported" : `advisory.${did}`, BEHAVIOURS[did].sign);

const INVALID_INPUT_WORDS = {pass: "rejected", fail: "not rejected", unsupported: "refused"};

export function outcomeWord({outcome, row, answered}) {
  if (!row?.invalid) return OUTCOMES[outcome].word;
  return answered ? "answered, as it may" : INVALID_INPUT_WORDS[outcome] ?? OUTCOMES[outcome].word;
}

// A verdict's outcome. That of an advisory case says what the backend `did`, and passes no judgement.
export function outcomeChip(verdict) {
  const [{did}, {state}, word] = [verdict, OUTCOMES[verdict.outcome], outcomeWord(verdict)];
  if (did && did !== "refused") return h("span.chip", behaviourSign(did), did === "raised" ? word : BEHAVIOURS[did].word);
  return h(`span.chip.is-${state}`, sign(state), word);
}

export function outcomeCounts(outcomes) {
  return Object.entries(outcomes).map(([outcome, n]) => `${formatted(n)} × ${OUTCOMES[outcome].word}`).join(", ");
}

export function legend(...more) {
  return h("ul.legend", Object.entries(STATES).map(([state, {word}]) => h("li", sign(state), word)), more);
}

// The two figures, support and correctness, from the result of countStates.
export function figures(n) {
  if (!n.reached) return h("span.muted", "not run");
  const of = (part, whole) => h("span.of", ` (${formatted(part)}/${formatted(whole)})`);
  return [
    h("span.line", h("b", percent(n.supported, n.reached)), " supported", of(n.supported, n.reached)),
    h("span.line", h("b", percent(n.correct, n.supported)), " right", of(n.correct, n.supported)),
  ];
}

export const OUTCOME_CHOICES = [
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

// How a count of cells ends, for each key of OUTCOME_CHOICES and for one chosen cause.
export const CELLS_WITH = {
  wrong: "with a fault",
  fail: "with a wrong answer",
  error: "with an error",
  crash: "with a crash",
  timeout: "with a timeout",
  unexplained: "with an unexplained fault",
  right: "wholly right",
  partial: "in part refused",
  unsupported: "wholly refused",
  not_run: "not run",
  cause: "with this cause",
};
export const cellsWith = (count, all, key) => h("span.line", h("b", formatted(count)), ` of ${counted(all, "cell")} ${CELLS_WITH[key]}`);

// Whether a mask fits a key of OUTCOME_CHOICES, which is a state, an outcome or "unexplained".
export function hasOutcome(mask, wanted) {
  if (Object.hasOwn(STATES, wanted)) return mask > 0 && stateOf(mask) === wanted;
  return (wanted === "unexplained" || site.outcomes.includes(wanted)) && (mask & outcomeBit(wanted)) > 0;
}
