// Small functions on arrays.

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const unique = (items) => [...new Set(items)];

// Like Array.join, but it gives an array, so the items may be elements. Empty items are left out.
export const joined = (items, between) => items.filter(Boolean).flatMap((item, n) => (n ? [between, item] : [item]));

// How often each item occurs, as an object.
export const countsOf = (items) => Object.fromEntries([...groupBy(items, (item) => item)].map(([item, all]) => [item, all.length]));

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
