// The only place that reads the spelling of a case's id, of an operator's name or of a type.

const PATTERN_PREFIX = "pattern.";
const SEARCH_PREFIX = "search.";  // a random graph that a run was asked for is listed among the patterns

// Whether a text is the id of one of this operator's cases, or the start of one.
export const isIdOf = (op, text) => text.startsWith(`${op.name}-`);
export const isPattern = (nameOrId) => [PATTERN_PREFIX, SEARCH_PREFIX].some((prefix) => nameOrId.startsWith(prefix));
export const withoutDomain = (name) => name.split(".").pop();
export const withoutPatternPrefix = (name) => (name.startsWith(PATTERN_PREFIX) ? name.slice(PATTERN_PREFIX.length) : name);

// The dtype inside a type such as seq(float32).
export const dtypeOf = (type) => type.replace(/^.*\(|\)+$/g, "");

const TYPE_ORDER = ["float32", "float64", "float16", "bfloat16", "int", "uint", "bool", "float", "complex", "string"];

// Sorts tensors before sequences and optionals, and the common dtypes before the rare ones.
export function byType(a, b) {
  const rank = (type) => {
    const narrow = /^u?int[24]$/.test(dtypeOf(type));
    const place = TYPE_ORDER.findIndex((start) => (narrow ? "float" : dtypeOf(type)).startsWith(start));
    return type.split("(").length * 100 + (type.startsWith("optional") ? 50 : 0) + (place < 0 ? 40 : place);
  };
  return rank(a) - rank(b) || a.localeCompare(b, "en", {numeric: true});
}
