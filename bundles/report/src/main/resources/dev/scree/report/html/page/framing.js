/** @import {Cast} from "./cast.js" */
/** @import {Run} from "./run.js" */
import { Box3, Mesh, Vector3 } from "three";
import { geometryOf } from "./shapes.js";

/** The view leaves out the farthest tenth, so that a grain that flies off does not shrink the rest. */
const KEPT = 0.9;
const SAMPLED_TIMES = 9;
/** The view's radius in body radii and in radii of the group: the larger counts. */
const BODY_VIEW = 1.8;
const GROUP_VIEW = 1.15;
const EMPTY_VIEW_M = 1;

/**
 * Interpolated; 0 when there are no values.
 * @param {number[]} values
 * @param {number} fraction
 */
function quantile(values, fraction) {
  const sorted = Float64Array.from(values).sort();
  const place = fraction * (sorted.length - 1);
  const lower = sorted[Math.floor(place)] ?? 0;
  return lower + (place % 1) * ((sorted[Math.ceil(place)] ?? 0) - lower);
}

/**
 * The median on each axis.
 * @param {Vector3[]} points
 */
export function middleOf(points) {
  const onAxis = (/** @type {number} */ axis) =>
    quantile(
      points.map((point) => point.getComponent(axis)),
      0.5,
    );
  return new Vector3(onAxis(0), onAxis(1), onAxis(2));
}

/** @param {Vector3[]} points */
function spreadOf(points) {
  const middle = middleOf(points);
  return quantile(
    points.map((point) => point.distanceTo(middle)),
    KEPT,
  );
}

/**
 * The radius, in m, that a following camera should show; and the middle and radius for one that stands still.
 * @param {Cast[]} casts
 */
export function framingOf(casts) {
  if (casts.every((cast) => cast.radii().length === 0)) return framingOfFixtures(casts[0].run);
  const body = quantile(
    casts.flatMap((cast) => cast.radii()),
    KEPT,
  );
  const samples = casts.map((cast) =>
    Array.from({ length: SAMPLED_TIMES }, (_, step) => cast.centers((cast.run.seconds * step) / (SAMPLED_TIMES - 1))),
  );
  const spreads = samples.map((times) => Math.max(spreadOf(times[0]), quantile(times.map(spreadOf), 0.5)));
  const following = Math.max(BODY_VIEW * body, GROUP_VIEW * (quantile(spreads, 0.5) + body)) || EMPTY_VIEW_M;
  const ends = samples[0].filter((points) => points.length > 0).map(middleOf);
  const [start = new Vector3(), end = start] = [ends[0], ends.at(-1)];
  return { following, still: following + start.distanceTo(end) / 2, middle: start.clone().lerp(end, 0.5) };
}

/** @param {Run} run in which nothing moves */
function framingOfFixtures(run) {
  const box = new Box3();
  run.variant.shapes.forEach((shape) => box.expandByObject(new Mesh(geometryOf(shape))));
  const radius = box.getSize(new Vector3()).length() || EMPTY_VIEW_M;
  return { following: radius, still: radius, middle: box.getCenter(new Vector3()) };
}
