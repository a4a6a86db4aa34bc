/** @import {Variant} from "./types.js" */
import { Quaternion, Vector3 } from "three";
import { bytesOf } from "./packed.js";

const NEWEST_FORMAT = 1;
const POSE_WIDTH = 7;

/** One recorded run, readable at any time between its frames. */
export class Run {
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

  /**
   * The frames on either side of a time, and how far it is from the first to the second.
   * @param {number} seconds
   */
  moment(seconds) {
    const place = Math.max(0, Math.min(this.variant.frames - 1, seconds * this.variant.fps));
    return { before: Math.floor(place), after: Math.ceil(place), fraction: place % 1, nearest: Math.round(place) };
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
