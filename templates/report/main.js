// Showing the view that the address names.
//
// A page opened from disk may not import modules, so reporting/site/front_page.py joins these files into one script,
// with this one last, and drops `import` and `export`. So each import takes one statement and renames nothing, and no
// two files may declare one name.

import {document, emptyNote, fill, history, scrollTo} from "./common/dom.js";
import {isPattern} from "./common/names.js";
import {restorePlace} from "./common/place.js";
import {loadSite} from "./common/state.js";
import {beginVisit, forgetPlace, keepPlace} from "./common/visits.js";
import {heading} from "./common/widgets.js";
import {aboutView} from "./views/about.js";
import {accuracyView} from "./views/accuracy.js";
import {advisoryView} from "./views/advisory.js";
import {caseView} from "./views/case.js";
import {changesView} from "./views/changes.js";
import {coverageView} from "./views/coverage.js";
import {faultsView} from "./views/faults.js";
import {findingsView} from "./views/findings.js";
import {matrixView} from "./views/matrix.js";
import {operatorView} from "./views/operator.js";
import {patternsView} from "./views/patterns.js";

// Each view takes the address's parameters, and gives its elements.
const VIEWS = {
  about: aboutView,
  accuracy: accuracyView,
  advisory: advisoryView,
  case: caseView,
  changes: changesView,
  coverage: coverageView,
  faults: faultsView,
  findings: findingsView,
  operator: operatorView,
  operators: matrixView,
  patterns: patternsView,
};
const TABS = {operator: "operators", case: "operators"};  // for the views that have no tab of their own
const HOME = document.currentScript.dataset.home;  // the view of an address that names none
const siteLoaded = loadSite(document.currentScript.dataset.site);
let latestTurn = 0;
let isGoingUp = false;  // a crumb has just been clicked

// The address is #view?key=value, or else a case's id. Gives the parameters, with `view` among them.
function readAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  if (!name || Object.hasOwn(VIEWS, name)) {
    return {view: name || HOME, ...Object.fromEntries([...new URLSearchParams(query)].filter(([key]) => key !== "view"))};
  }
  const id = location.hash.slice(1);
  try {
    return {view: "case", id: decodeURIComponent(id)};
  } catch {
    return {view: "case", id};
  }
}

// Draws the view, and then puts the focus and the scroll position where the reader expects them.
async function show(event) {
  const turn = ++latestTurn;
  const params = readAddress();
  const place = beginVisit(params, isGoingUp);
  isGoingUp = false;
  const [view, scores] = ["view", "scores"].map((id) => document.getElementById(id));
  view.setAttribute("aria-busy", "true");
  document.title = "ONNX conformance";
  let content;
  try {
    await siteLoaded;
    content = await VIEWS[params.view](params);
  } catch (error) {
    content = [heading("This view cannot be shown"), emptyNote(error.message)];
  }
  if (turn !== latestTurn) return;  // the reader has moved on
  scores.hidden = params.view !== "operators";
  fill(view, content).removeAttribute("aria-busy");
  const tab = isPattern(params.op ?? params.id ?? "") ? "patterns" : TABS[params.view] ?? params.view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.view === tab ? "page" : null;
  document.querySelector("nav a[aria-current]")?.scrollIntoView({block: "nearest", inline: "nearest"});
  const narrowed = params.view === "operators" && Object.keys(params).length > 1;
  const part = document.getElementById(params.at || (narrowed ? "matrix" : ""));
  if (event || part) (part ?? (scores.hidden ? view : scores)).querySelector("h1, h2")?.focus({preventScroll: true});
  if (place) restorePlace(place);
  else if (part) part.scrollIntoView();
  else scrollTo(0, 0);
}

// The content security policy allows no style attribute in the page itself.
for (const part of document.querySelectorAll("[data-share]")) part.style.flexGrow = part.dataset.share * 1000;

// Views are drawn after their data has loaded, which is too late for the browser to put Back where the reader was.
history.scrollRestoration = "manual";
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  keepPlace(link ?? undefined);
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  isGoingUp = link.matches(".crumbs a");
  if (link.href !== location.href) return;
  event.preventDefault();  // the browser would send no hashchange
  forgetPlace();
  show(event);
});
// Back and Forward give no warning, so the place is also noted whenever the reader pauses.
let pause;
for (const type of ["scroll", "toggle", "focusin"]) {
  addEventListener(type, () => {
    clearTimeout(pause);
    pause = setTimeout(keepPlace, 200);
  }, true);
}
addEventListener("hashchange", show);
addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key !== "/" || !search || event.target.matches("input, select")) return;
  event.preventDefault();
  search.focus();
});
document.getElementById("skip").addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("main").focus();
});
show();
