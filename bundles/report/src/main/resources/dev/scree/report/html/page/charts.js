/** @import {Cast} from "./cast.js" */
import { element, groupBy, svg, swatch } from "web/dom.js";
import { brief } from "web/numbers.js";

const WIDTH = 280;
const HEIGHT = 104;
const LEFT = 50;
const RIGHT = WIDTH - 4;
const TOP = 8;
const BOTTOM = HEIGHT - 16;
const MOST_CHARTS = 200;

/**
 * @typedef {{cast: Cast, values: (number | null)[]}} Series
 * @typedef {{seconds: number, moments: number[], seek: (seconds: number) => void}} Timeline
 */

/**
 * A chart for each metric of each group of runs. A click on one seeks.
 * @param {Cast[]} casts
 * @param {Timeline} timeline its moments are marked as failures
 */
export function chartsOf(casts, timeline) {
  return [...groupBy(casts, ({ run }) => run.variant.scene ?? "")]
    .flatMap(([scene, group]) => {
      const names = new Set(group.flatMap(({ run }) => (run.variant.metric ?? []).flatMap(Object.keys)));
      return [...names].map((name) => ({ title: scene ? `${scene}: ${name}` : name, series: seriesOf(group, name) }));
    })
    .filter(({ series }) => series.length > 0)
    .slice(0, MOST_CHARTS)
    .map(({ title, series }) => chart(title, series, timeline));
}

/**
 * @param {Cast[]} casts
 * @param {string} name
 * @returns {Series[]}
 */
function seriesOf(casts, name) {
  return casts
    .map((cast) => {
      const values = (cast.run.variant.metric ?? []).map((frame) =>
        Number.isFinite(frame[name]) ? frame[name] : null,
      );
      return { cast, values };
    })
    .filter(({ values }) => values.some((value) => value !== null));
}

/**
 * @param {string} title
 * @param {Series[]} series
 * @param {Timeline} timeline
 */
function chart(title, series, { seconds, moments, seek }) {
  const all = Float64Array.from(series.flatMap(({ values }) => values.filter((value) => value !== null))).sort();
  const [low, high] = [all[0], all[all.length - 1]];
  const x = (/** @type {number} */ time) => LEFT + (RIGHT - LEFT) * Math.min(1, time / (seconds || 1));
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low || 1);
  const cursor = upright("cursor", 0);
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title} against time` },
    ...[...new Set([low, high])].flatMap((value) => [
      svg("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
      svg("text", { x: LEFT - 5, y: y(value) + 3, "text-anchor": "end" }, brief(value)),
    ]),
    svg("text", { x: LEFT, y: HEIGHT - 3 }, "0"),
    svg("text", { x: RIGHT, y: HEIGHT - 3, "text-anchor": "end" }, `${brief(seconds)} s`),
    ...moments.map((moment) => upright("moment", x(moment))),
    ...series.map((one) => svg("path", { stroke: one.cast.color, d: pathOf(one, x, y) })),
    cursor,
  );
  plot.onclick = (event) => {
    const box = plot.getBoundingClientRect();
    seek((seconds * ((WIDTH * (event.clientX - box.left)) / box.width - LEFT)) / (RIGHT - LEFT));
  };
  const readings = series.map(() => new Text());
  const legend = series.map(({ cast }, index) =>
    element("span", { title: cast.run.label }, swatch(cast.color), readings[index]),
  );
  return {
    node: element("figure", {}, element("figcaption", {}, title), plot, element("p", {}, ...legend)),
    show(/** @type {number} */ time) {
      cursor.setAttribute("transform", `translate(${x(time)})`);
      series.forEach(({ cast, values }, index) => {
        const value = values[cast.run.moment(time).nearest] ?? null;
        readings[index].data = value === null ? "–" : brief(value);
      });
    },
  };
}

/**
 * @param {string} kind
 * @param {number} x
 */
function upright(kind, x) {
  return svg("line", { class: kind, x1: x, x2: x, y1: TOP, y2: BOTTOM });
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
      return value === null ? "" : `${pen}${x(frame / cast.run.variant.fps).toFixed(1)} ${y(value).toFixed(1)}`;
    })
    .join("");
}
