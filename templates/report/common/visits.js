// What each entry of the browser's history remembers: the reader's place, and the lists through which they came.

import {document, h, history} from "./dom.js";
import {readPlace} from "./place.js";
import {href} from "./state.js";

const depthOf = (view) => ({operator: 1, case: 2})[view] ?? 0;
let visit = null;  // the view that is shown, as {view, op, hash, place, parents}. Its parents are visits too

// Starts the visit of the address that has just been reached. Returns the place to put the reader back at, if any.
// `isGoingUp` says that they came by a crumb, which finds a list as they left it.
export function beginVisit({view, op}, isGoingUp) {
  const {hash} = location;
  const earlier = visit ? [...visit.parents, {...visit, parents: []}] : [];
  const parents = earlier.filter((each) => depthOf(each.view) < depthOf(view));
  const place = isGoingUp && earlier.find((each) => each.hash === hash)?.place;
  visit = history.state?.hash === hash ? history.state : {view, op, hash, place, parents};
  history.replaceState(visit, "");
  return visit.place;
}

// Notes the reader's place, unless another view is already on its way.
export function keepPlace(focused) {
  if (visit?.hash !== location.hash || document.querySelector("#view[aria-busy]")) return;
  visit.place = readPlace(focused);
  history.replaceState(visit, "");
}

export function forgetPlace() {
  history.replaceState({...visit, place: null}, "");
}

// Gives the view that is shown another address. With `push`, Back undoes that.
export function changeAddress(hash, push) {
  if (push) keepPlace();
  visit = {...visit, hash, place: null};
  history[push ? "pushState" : "replaceState"](visit, "", hash);
}

// A link up to a list: to the one that the reader came through, or else to one with these parameters.
export function crumb(text, view, params) {
  const parent = visit.parents.find((each) => each.view === view && each.op === params.op);
  return h("a", {href: parent ? parent.hash || "#" : href(view, params)}, text);
}
