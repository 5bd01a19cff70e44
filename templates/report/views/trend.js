// Support and correctness over the nights: a chart for each figure of each backend, each on its own scale.

import {emptyNote, h} from "../common/dom.js";
import {groupBy, unique} from "../common/lists.js";
import {counted, formatted, percent} from "../common/text.js";

const CHART = {width: 420, height: 130, left: 48, right: 14, top: 22, bottom: 22};

const day = (night) => night.started.replace(/ \d\d:\d\d/, "");
export const suiteChanged = (nights, n) => n > 0 && ["suite", "profile_digest"].some((key) => nights[n][key] !== nights[n - 1][key]);

// The night, in which each further domain of a backend stands as a backend of its own.
function withDomains(night) {
  const ofDomains = (backend) => Object.entries(backend.domains).map(([domain, own]) => ({...backend, ...own, name: `${backend.name} in ${domain}`}));
  return {...night, backends: [...night.backends, ...night.backends.flatMap(ofDomains)]};
}

export function trends(nights, chosen) {
  // A night that is partial, or ran other cases, would show as a leap that no backend made.
  const {scope} = chosen?.partial === false ? chosen : nights.findLast((night) => !night.partial) ?? nights.at(-1);
  const alike = nights.filter((night) => !night.partial && night.scope === scope).map(withDomains);
  const names = unique(alike.flatMap((night) => night.backends.filter((backend) => backend.cells).map((backend) => backend.name)));
  const left = nights.length - alike.length;
  return [
    h("ul.legend", h("li", h("i.dot"), "a night"), h("li", h("i.dot.release"), "a new version of the backend"), h("li", h("i.rule"), "the suite changed"),
      left > 0 && h("li.muted", `Left out: ${counted(left, "night")} that ran only in part, or on other cases than "${scope}"`)),
    names.length ? h("div.list", names.map((name) => h("article.panel.trend", h("h3", name),
      chart("Supports", alike, name, (backend) => [backend.supported, backend.cells]),
      chart("Of those, right", alike, name, (backend) => [backend.right, backend.supported]),
      alike.some((night) => night.backends.some((backend) => backend.name === name && backend.rules))
        && chart("Robust on invalid input", alike, name, (backend) => [backend.robust, backend.rules])))) : emptyNote("No whole night has a score."),
  ];
}

// One backend's figure over the nights. `figureOf` gives it as [part, whole]. The line breaks where a night lacks it.
function chart(title, nights, name, figureOf) {
  const {width, height, left, right, top, bottom} = CHART;
  const x = (n) => left + (nights.length > 1 ? n / (nights.length - 1) : 0.5) * (width - left - right);
  const points = nights.flatMap((night, n) => {
    const backend = night.backends.find((each) => each.name === name);
    const [part, whole] = backend ? figureOf(backend) : [0, 0];
    return whole ? [{n, night, version: backend.version, part, whole, value: (100 * part) / whole}] : [];
  });
  if (!points.length) return h("figure", h("figcaption", title, " ", h("b", "n/a")));
  const values = points.map((point) => point.value);
  const high = Math.min(100, Math.floor(Math.max(...values)) + 1);
  const low = Math.max(0, Math.min(Math.ceil(Math.min(...values)) - 1, high - 2));
  const y = (value) => top + ((high - value) / (high - low)) * (height - top - bottom);
  const stretches = [...groupBy(points.map((point, place) => ({...point, gaps: point.n - place})), (point) => point.gaps).values()];
  let labelled = -Infinity;
  const marks = points.map((point, place) => {
    const release = place > 0 && point.version !== points[place - 1].version;
    const at = `M${x(point.n)} ${y(point.value)}`;
    const tip = h("title", `${point.night.started}, ${point.version}: ${percent(point.part, point.whole)} (${formatted(point.part)} of ${formatted(point.whole)})`);
    const label = (release || !place) && x(point.n) - labelled > 70;
    if (label) labelled = x(point.n);
    return [
      release ? h("path.release", {d: `${at}m0 -6l6 6l-6 6l-6 -6z`}, tip) : h(points.length > 40 ? "path.night.small" : "path.night", {d: `${at}h0`}, tip),
      label && h("text", {x: x(point.n), y: 12, "text-anchor": x(point.n) > width - 60 ? "end" : place ? "middle" : "start"}, point.version),
    ];
  });
  const [first, last] = [points[0], points.at(-1)];
  const ends = [first, last].map((point) => percent(point.part, point.whole));
  return h("figure",
    h("figcaption", title, " ", h("b", ends[1]), h("span.muted", ` ${formatted(last.part)} of ${formatted(last.whole)}`, points.length > 1 && `, from ${ends[0]}`)),
    h("svg", {viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title}: from ${ends[0]} to ${ends[1]} over ${counted(points.length, "night")}`},
      [low, (low + high) / 2, high].map((value) => [
        h("line.level", {x1: left, x2: width - right, y1: y(value), y2: y(value)}),
        h("text", {x: left - 10, y: y(value) + 4, "text-anchor": "end"}, `${value}%`),
      ]),
      nights.map((_, n) => suiteChanged(nights, n)
        && h("line.rule", {x1: x(n - 0.5), x2: x(n - 0.5), y1: top, y2: height - bottom})),
      stretches.map((stretch) => h("polyline", {points: stretch.map((point) => `${x(point.n)},${y(point.value)}`).join(" ")})),
      marks,
      h("text", {x: left, y: height - 4}, day(nights[0])),
      nights.length > 1 && h("text", {x: width - right, y: height - 4, "text-anchor": "end"}, day(nights.at(-1)))));
}
