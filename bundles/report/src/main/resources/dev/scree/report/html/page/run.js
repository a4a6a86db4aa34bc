/** @import {Joint, Result, Variant} from "./types.js" */
import { Quaternion, Vector3 } from "three";
import { bytesOf } from "./packed.js";

const NEWEST_FORMAT = 1;
const POSE_WIDTH = 7;
/** What starts the name of the curve that another should follow. */
export const TARGET = "target ";

/** One recorded run, readable at any time between its frames. */
export class Run {
  /** @type {Result | null} What came of it, if it belongs to a report. */
  result = null;
  #poses;
  #particles;
  #laterPosition = new Vector3();
  #laterRotation = new Quaternion();

  /** @param {Variant} variant */
  constructor(variant) {
    if (!(variant.fps > 0 && variant.frames > 0 && Array.isArray(variant.shapes))) {
      throw new Error("a run lacks its fps, frames or shapes.");
    }
    const { frames, bodies, particles } = variant;
    this.variant = variant;
    this.label = String(variant.label);
    this.seconds = (frames - 1) / variant.fps;
    this.#poses = floats(variant.poses, frames * bodies * POSE_WIDTH);
    this.#particles = floats(particles?.frames ?? "", frames * (particles?.count ?? 0) * 3);
  }

  /** The label, with `friction_combine="min"` cut to its value. */
  get name() {
    return this.label.replace(/ \w+="(.*)"$/, " $1");
  }

  /**
   * The body that holds a prim, or that a joint moves; -1 if there is none.
   * @param {string} prim
   */
  bodyOf(prim) {
    const { names = [], joints = [] } = this.variant;
    const joint = joints.find(({ name }) => name === prim || name.startsWith(`${prim}:`));
    const holders = names.filter((name) => `${prim}/`.startsWith(`${name}/`));
    return joint?.b ?? names.indexOf(holders.sort((first, second) => second.length - first.length)[0]);
  }

  /**
   * How far a joint is from where it should be, in rad or m; NaN while it has no target.
   * @param {Joint} joint
   * @param {number} seconds
   */
  shortfall({ name, turns }, seconds) {
    const values = this.variant.metric?.[this.moment(seconds).nearest] ?? {};
    const curve = `${name} (${turns ? "deg" : "m"})`;
    return ((values[`${TARGET}${curve}`] ?? NaN) - (values[curve] ?? NaN)) * (turns ? Math.PI / 180 : 1);
  }

  /**
   * A run that stopped between two frames has its last frame early.
   * @param {Result} result
   */
  belongTo(result) {
    const end = Number(result.metrics.simulatedSeconds);
    this.result = result;
    if (end < this.seconds && end > this.timeOf(this.variant.frames - 2)) this.seconds = end;
  }

  /** @param {number} frame */
  timeOf(frame) {
    return Math.min(this.seconds, frame / this.variant.fps);
  }

/**
   * The frames on either side of a time, and how far it is from the first to the second.
   * @param {number} seconds
   */
  moment(seconds) {
    const time = Math.max(0, Math.min(this.seconds, seconds));
    const before = Math.min(this.variant.frames - 1, Math.floor(time * this.variant.fps));
    const after = Math.min(this.variant.frames - 1, Math.ceil(time * this.variant.fps));
    const fraction = (time - this.timeOf(before)) / (this.timeOf(after) - this.timeOf(before) || Infinity);
    return { before, after, fraction, nearest: fraction < 0.5 ? before : after };
  }

  /**
   * Sets the target's pose, which is not finite after a blow-up.
   * @param {number} seconds
   * @param {number} body
   * @param {{position: Vector3, quaternion: Quaternion}} target
   */
  place(seconds, body, target) {
    const { before, after, fraction } = this.moment(seconds);
    const first = (before * this.variant.bodies + body) * POSE_WIDTH;
    const second = (after * this.variant.bodies + body) * POSE_WIDTH;
    target.position.fromArray(this.#poses, first).lerp(this.#laterPosition.fromArray(this.#poses, second), fraction);
    target.quaternion.fromArray(this.#poses, first + 3);
    target.quaternion.slerp(this.#laterRotation.fromArray(this.#poses, second + 3), fraction);
  }

  /**
   * x, y and z of each particle.
   * @param {number} seconds
   */
  particles(seconds) {
    const { before, after, fraction } = this.moment(seconds);
    const width = this.#particles.length / this.variant.frames;
    return this.#particles
      .subarray(before * width, (before + 1) * width)
      .map((value, index) => value + fraction * (this.#particles[after * width + index] - value));
  }
}

/**
 * @param {string} base64
 * @param {number} count
 */
function floats(base64, count) {
  const bytes = bytesOf(base64);
  if (bytes.length !== count * Float32Array.BYTES_PER_ELEMENT) {
    throw new Error("a run's poses do not match its number of frames.");
  }
  return new Float32Array(bytes.buffer);
}

/**
 * The runs of a replay file that have a frame to show.
 * @param {unknown} json
 */
export function runsOf(json) {
  const { format = NEWEST_FORMAT, variants } = /** @type {{format?: number, variants?: Variant[]}} */ (json ?? {});
  if (!Array.isArray(variants)) throw new Error("it is not a replay. Choose a file that --record wrote.");
  if (format > NEWEST_FORMAT) throw new Error("it is of a newer format. Open it in a report from a newer Scree.");
  const runs = variants.filter((variant) => variant.frames !== 0).map((variant) => new Run(variant));
  if (runs.length === 0) throw new Error("it holds no frame.");
  return runs;
}
