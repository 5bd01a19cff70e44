// Numbers and words, as the reader sees them.

export const formatted = (n) => n.toLocaleString("en-US");
export const counted = (n, one, many = `${one}s`) => `${formatted(n)} ${n === 1 ? one : many}`;
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A share is rounded down, so that only a whole is 100%.
export const percent = (part, whole) => (whole ? `${(Math.floor((part * 1000) / whole) / 10).toFixed(part % whole ? 1 : 0)}%` : "n/a");

// A measured error, to two or three digits. In the data, null stands for infinity.
export function errorSize(value) {
  if (value === null || value === Infinity) return "∞";
  const rounded = Number(value.toPrecision(value < 1 ? 2 : 3));
  return value && (value >= 1e5 || value < 1e-3) ? value.toExponential(1).replace("+", "") : String(rounded);
}
