// The reader's place in a view: what they have opened, how far they have scrolled, and where the focus is.
//
// An address always draws the same elements, so an element is named by its path: its position at each level of <main>.

import {document, scrollTo} from "./dom.js";

const inMain = (selector) => [...document.querySelectorAll(`main ${selector}`)];
const elementAt = (path) => path.reduce((parent, n) => parent?.children[n], document.getElementById("main"));

function pathOf(element) {
  const parent = element.parentElement;
  return element.id === "main" ? [] : [...pathOf(parent), [...parent.children].indexOf(element)];
}

export function readPlace(focused = document.activeElement) {
  return {
    pages: inMain("[data-pages]").map((button) => [pathOf(button), +button.dataset.pages]),
    details: inMain("details").map((each) => each.open),
    frames: inMain(".scrolls").map((frame) => [frame.scrollLeft, frame.scrollTop]),
    focus: focused?.closest("main") && pathOf(focused),
    scrolled: globalThis.scrollY,
  };
}

export function restorePlace({pages, details, frames, focus, scrolled}) {
  for (const [path, count] of pages) elementAt(path)?.showPages?.(count);
  inMain("details").forEach((each, n) => (each.open = details[n]));
  inMain(".scrolls").forEach((frame, n) => frame.scrollTo(...(frames[n] ?? [0, 0])));
  if (focus) elementAt(focus)?.focus({preventScroll: true});
  scrollTo(0, scrolled);
}

// The id of the section that is being read. It is empty at the top of a page.
export function sectionInView() {
  const begun = inMain("#view section").filter((each) => each.getBoundingClientRect().top < globalThis.innerHeight / 3);
  return (globalThis.scrollY > 0 && begun.at(-1)?.id) || "";
}
