// What a search box takes: words in any letter case, with or without quotes, or a pasted line that holds a case's id.

import {idIn, isIdOf} from "./names.js";

// A text as a search compares it.
export const searchable = (text) => (text ?? "").toLowerCase().replace(/["'`‘’“”]/g, "").trim();

// A test of some texts: each word of the query is in one of them, or else one is the id in the query or its operator.
export function matcher(query) {
  const words = searchable(query).split(/\s+/);
  const id = idIn(searchable(query));
  return (...texts) => {
    if (!query) return true;
    const own = texts.map(searchable);
    return words.every((word) => own.some((text) => text.includes(word))) || own.some((text) => isIdOf(text, id));
  };
}
