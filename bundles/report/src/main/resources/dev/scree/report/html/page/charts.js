/** @import {Cast} from "./cast.js" */
/** @import {Check} from "./types.js" */
import { element, groupBy, svg, swatch } from "web/dom.js";
import { brief } from "web/numbers.js";
import { TARGET } from "./run.js";
import { limitOf } from "./wording.js";

const WIDTH = 280;
const HEIGHT = 104;
const RIGHT = WIDTH - 6;
const TOP = 8;
const BOTTOM = HEIGHT - 16;
const DIGIT_WIDTH = 6.4;
const LINE_HEIGHT = 11;
/** What starts the name of a curve that a check has judged. */
const JUDGED = "check ";

/**
 * @typedef {{cast: Cast, values: (number | null)[], check: Check | undefined}} Series
 * @typedef {{title: string, prim: string, failed: boolean, judged: boolean, series: Series[], targets: Series[]}} Plot
 */

/**
 * What can be charted: each metric of each group of runs. What failed comes first, and then what was judged.
 * @param {Cast[]} casts
 * @returns {Plot[]}
 */
export function plotsOf(casts) {
  return [...groupBy(casts, ({ run }) => run.variant.scene ?? "")]
    .flatMap(([scene, group]) => {
      const names = new Set(group.flatMap(({ run }) => (run.variant.metric ?? []).flatMap(Object.keys)));
      return [...names]
        .filter((name) => !name.startsWith(TARGET))
        .map((name) => plotOf(scene ? `${scene}: ${name}` : name, seriesOf(group, name), seriesOf(group, TARGET + name)));
    })
    .filter(({ series }) => series.length > 0)
    .sort((first, second) => Number(second.failed) - Number(first.failed) || Number(second.judged) - Number(first.judged));
}

/**
 * @param {string} name
 * @param {Series[]} series
 * @param {Series[]} targets
 * @returns {Plot}
 */
function plotOf(name, series, targets) {
  const check = series[0]?.check;
  return {
    title: check ? name.replace(JUDGED, "").replace(/ \(\)$/, "") : name,
    prim: name.match(/\/.*?(?= \([^/]*$| [^/ ]*$|$)/)?.[0] ?? "",
    failed: series.some((one) => one.check?.status === "fail"),
    judged: check !== undefined,
    series,
    targets,
  };
}

/**
 * A result's judged curve is left out unless its check was made.
 * @param {Cast[]} casts
 * @param {string} name
 * @returns {Series[]}
 */
function seriesOf(casts, name) {
  return casts
    .map((cast) => ({
      cast,
      values: (cast.run.variant.metric ?? []).map((frame) => (Number.isFinite(frame[name]) ? frame[name] : null)),
      check: cast.run.result?.checks.find(
        (check) =>
          check.limit !== null &&
          ["", ` ${check.prim}`].some((prim) => name === `${JUDGED}${check.name}${prim} (${check.unit})`),
      ),
    }))
    .filter(({ cast, check }) => check || !cast.run.result || !name.startsWith(JUDGED))
    .filter(({ values }) => values.some((value) => value !== null));
}

/**
 * A chart of the span in which the plot has values, with each check's limit, and a dot for each failure. A click seeks.
 * @param {Plot} plot
 * @param {(seconds: number) => void} seek
 */
export function chartOf({ title, failed, series, targets }, seek) {
  const points = [...series, ...targets].flatMap(({ cast, values }) =>
    values.flatMap((value, frame) => (value === null ? [] : [[cast.run.timeOf(frame), value]])),
  );
  const verdicts = series.flatMap(({ cast, check }) =>
    check?.status === "fail" && Number.isFinite(check.value)
      ? [{ cast, time: check.timeSeconds ?? cast.run.seconds, value: Number(check.value) }]
      : [],
  );
  const limits = [...groupBy(series, ({ check }) => check?.limit ?? null)].flatMap(([limit, [{ check }]]) =>
    check && limit !== null ? [{ limit, text: limitOf(check) }] : [],
  );
  const levels = limits.map(({ limit }) => limit);
  const [start, end] = span([...points.map(([time]) => time), ...verdicts.map(({ time }) => time)]);
  const [low, high] = span([...points.map(([, value]) => value), ...verdicts.map(({ value }) => value), ...levels]);
  const left = 8 + DIGIT_WIDTH * Math.max(...[low, high, ...levels].map((value) => brief(value).length));
  const x = (/** @type {number} */ time) => left + ((RIGHT - left) * (time - start)) / (end - start || 1);
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low || 1);
  /** @type {(kind: string, value: number, named: boolean) => SVGElement[]} */
  const level = (kind, value, named) => [
    svg("line", { class: kind, x1: left, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { class: kind, x: left - 5, y: y(value) + 3, "text-anchor": "end" }, named && brief(value)),
  ];
  const isClear = (/** @type {number} */ value) => levels.every((limit) => Math.abs(y(limit) - y(value)) > LINE_HEIGHT);
  const cursor = svg("line", { class: "cursor", x1: 0, x2: 0, y1: TOP, y2: BOTTOM });
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title} against time` },
    ...[...new Set([low, high])].flatMap((value) => level("rule", value, isClear(value))),
    ...levels.flatMap((limit) => level("limit", limit, true)),
    svg("text", { x: left, y: HEIGHT - 3 }, brief(start)),
    svg("text", { x: RIGHT, y: HEIGHT - 3, "text-anchor": "end" }, `${brief(end)} s`),
    ...targets.map((one) => svg("path", { class: "target", stroke: one.cast.color, d: pathOf(one, x, y) })),
    ...series.map((one) => svg("path", { stroke: one.cast.color, d: pathOf(one, x, y) })),
    ...verdicts.map(({ cast, time, value }) =>
      svg("circle", { class: "fail", fill: cast.color, cx: x(time), cy: y(value), r: 3 }),
    ),
    cursor,
  );
  plot.onclick = (event) => {
    const box = plot.getBoundingClientRect();
    seek(start + ((end - start) * ((WIDTH * (event.clientX - box.left)) / box.width - left)) / (RIGHT - left));
  };
  const readings = series.map(() => element("b", {}));
  const legend = series.map(({ cast }, index) =>
    element("span", {}, swatch(cast.color), `${cast.run.name} `, readings[index]),
  );
  const caption = element(
    "figcaption",
    { className: failed ? "fail" : "" },
    title,
    element("small", {}, ...limits.map(({ text }) => ` ${text}`), targets.length > 0 && " dashed: its target"),
  );
  return {
    node: element("figure", {}, caption, plot, element("p", {}, ...legend)),
    show(/** @type {number} */ time) {
      cursor.setAttribute("transform", `translate(${x(Math.max(start, Math.min(end, time)))})`);
      series.forEach(({ cast, values }, index) => {
        // A check's own moment may lie between two frames.
        const atVerdict = verdicts.find((each) => each.cast === cast && Math.abs(each.time - time) <= 1e-5 * time);
        const value = atVerdict?.value ?? values[cast.run.moment(time).nearest] ?? null;
        readings[index].textContent = value === null ? "–" : brief(value);
      });
    },
  };
}

/** @param {number[]} values */
function span(values) {
  const sorted = Float64Array.from(values).sort();
  return [sorted[0], sorted[sorted.length - 1]];
}

/**
 * The line breaks where a value is missing.
 * @param {Series} series
 * @param {(time: number) => number} x
 * @param {(value: number) => number} y
 */
function pathOf({ cast, values }, x, y) {
  return values
    .map((value, frame) => {
      const pen = (values[frame - 1] ?? null) === null ? "M" : "L";
      return value === null ? "" : `${pen}${x(cast.run.timeOf(frame)).toFixed(1)} ${y(value).toFixed(1)}${pen === "M" ? "h0" : ""}`;
    })
    .join("");
}
