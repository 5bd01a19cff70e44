// The only place that reads the spelling of a case's id, of an operator's name or of a type.

const PATTERN_PREFIX = "pattern.";
const SEARCH_PREFIX = "search.";  // a random graph that a run was asked for is listed among the patterns

// The word of a text that looks like an id or the start of one, as in `FAILED test_neg.py::test[Neg-13/int8/x-reference]`.
// What follows the id after a dash stays with it, since an id may hold dashes too. Without such a word, it is empty.
export function idIn(text) {
  const found = text.replace(/\S*::\w+\[/g, " ").match(/(?<![\w./-])[a-z][\w.]*-\d+\/\S*/i) ?? text.match(/^[a-z][\w.]*-\d*$/i);
  return found ? found[0].replace(/[\]):,.;]+$/, "") : "";
}

// Whether a word that `idIn` found is this id, or belongs to the operator of this name.
export const isIdOf = (nameOrId, word) => nameOrId !== "" && `${word}-`.startsWith(`${nameOrId}-`);
export const isPattern = (nameOrId) => nameOrId.startsWith(SEARCH_PREFIX) || `.${nameOrId.split("/")[0]}`.includes(`.${PATTERN_PREFIX}`);
export const withoutDomain = (name) => name.split(".").pop();
export const withoutPatternPrefix = (name) => name.split(PATTERN_PREFIX).pop();

// The dtype inside a type such as seq(float32). That of map(int64:float32) is its values'.
export const dtypeOf = (type) => type.replace(/^.*[(:]|\)+$/g, "");

const TYPE_ORDER = ["float32", "float64", "float16", "bfloat16", "int", "uint", "bool", "float", "complex", "string"];

// Sorts tensors before sequences and optionals, and the common dtypes before the rare ones.
export function byType(a, b) {
  const rank = (type) => {
    const dtype = dtypeOf(type);
    const place = TYPE_ORDER.findIndex((start) => (/^u?int[24]$/.test(dtype) ? "float" : dtype).startsWith(start));
    return type.split("(").length * 100 + (type.startsWith("optional") ? 50 : 0) + (place < 0 ? 40 : place);
  };
  return rank(a) - rank(b) || a.localeCompare(b, "en", {numeric: true});
}
