// Outcomes, and the states of cells. Each has a sign and a word as well as a colour.

import {h} from "./dom.js";
import {site} from "./state.js";
import {formatted, percent} from "./text.js";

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
export const ADVISORY_WORDS = {pass: "the suite's answer", fail: "another answer"};
export const isFault = (outcome) => OUTCOMES[outcome].state === "wrong";

const BLAMES = {optimizer: "The optimiser: it passes with that off", kernel: "A kernel: it fails without the optimiser too"};
export const blameText = (blame) => (Object.hasOwn(BLAMES, blame) ? BLAMES[blame] : blame);

// A cell's mask has a bit for each outcome among its cases, and then one for a fault with no known cause.
export const outcomeBit = (outcome) => 1 << (outcome === "unexplained" ? site.outcomes.length : site.outcomes.indexOf(outcome));
export const stateOf = (mask) => site.states[mask % site.states.length];

// How many cells are in each state, with the sums that the two figures need.
export function countStates(masks) {
  const n = {right: 0, partial: 0, wrong: 0, unsupported: 0, not_run: 0};
  for (const mask of masks) if (mask) n[stateOf(mask)] += 1;
  const correct = n.right + n.partial;
  const supported = correct + n.wrong;
  return {...n, correct, supported, reached: supported + n.unsupported};
}

export const sign = (state, text = STATES[state].sign) => h(`span.sign.${state}`, {"aria-hidden": "true"}, text);

// A bar with a part for each state, as wide as its count.
export function stackedBar(n, states = Object.keys(STATES)) {
  const parts = states.filter((state) => n[state]).map((state) => h(`i.${state}`, {style: {"flex-grow": n[state]}}));
  return h("span.stack", {"aria-hidden": "true"}, parts);
}

export function outcomeChip(outcome, advisory = false) {
  const {state, word} = OUTCOMES[outcome];
  if (advisory && (state === "right" || state === "wrong")) {
    return h("span.chip", sign("advisory", {pass: "=", fail: "≠"}[outcome] ?? "!"), ADVISORY_WORDS[outcome] ?? word);
  }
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

// Whether a mask fits a key of OUTCOME_CHOICES, which is a state, an outcome or "unexplained".
export function hasOutcome(mask, wanted) {
  if (Object.hasOwn(STATES, wanted)) return mask > 0 && stateOf(mask) === wanted;
  return (wanted === "unexplained" || site.outcomes.includes(wanted)) && (mask & outcomeBit(wanted)) > 0;
}
