// Showing the view that the address names.

const TABS = {operator: "operators", case: "operators"};
let showing = 0;

async function show(event) {
  const turn = ++showing;
  const params = address();
  const [view, scores] = ["view", "scores"].map((id) => document.getElementById(id));
  view.setAttribute("aria-busy", "true");
  document.title = "ONNX conformance";
  let content;
  try {
    site ??= await siteData;
    content = await views[params.view](params);
  } catch (error) {
    content = [heading("This view cannot be shown"), empty(error.message)];
  }
  if (turn !== showing) return;  // the reader has moved on
  scores.hidden = params.view !== "operators";
  fill(view, content).removeAttribute("aria-busy");
  const tab = (params.op ?? params.id ?? "").startsWith("pattern.") ? "patterns" : TABS[params.view] ?? params.view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.view === tab ? "page" : null;
  document.querySelector("nav a[aria-current]")?.scrollIntoView({block: "nearest", inline: "nearest"});
  const narrowed = params.view === "operators" && Object.keys(params).length > 1;
  const part = document.getElementById(params.at || (narrowed ? "matrix" : ""));
  if (event || part) (part ?? (scores.hidden ? view : scores)).querySelector("h1, h2")?.focus({preventScroll: true});
  if (history.state) scrollTo(0, history.state.scrolled);
  else if (part) part.scrollIntoView();
  else scrollTo(0, 0);
}

const siteData = load(document.currentScript.dataset.site).then((data) => {
  data.columns.forEach((column, index) => (column.index = index));
  return data;
});

// The content security policy allows no style attribute in the page itself.
for (const part of document.querySelectorAll("[data-share]")) part.style.flexGrow = part.dataset.share * 1000;

// Views are drawn after their data has loaded, which is too late for the browser to put Back where the reader was.
history.scrollRestoration = "manual";
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  const stays = link.href === location.href;  // then the browser reports no change
  history.replaceState(stays ? null : {scrolled: scrollY}, "");
  if (stays) show(event);
});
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
