/** @import {Cast} from "./cast.js" */
import * as THREE from "three";
import { emptied, EndlessPlane, litScene } from "web/light.js";
import { roundDown } from "web/numbers.js";
import { Orbit } from "web/orbit.js";
import { framingOf, middleOf } from "./framing.js";
import { Panels } from "./panels.js";
import { fixturesOf } from "./scenery.js";
import { isLevel } from "./shapes.js";

/** In view radii: nearly along X, which shows a slope that descends toward +Y from its side. */
const SIDE_VIEW = new THREE.Vector3(3.6, 0.7, 1.05);
/** Anything else is easier to read from above, and across the axes, along which joints mostly lie. */
const CORNER_VIEW = new THREE.Vector3(2.3, -2.5, 1.6);
const SQUARES_IN_RADIUS = 1.5;

/** Draws runs in panels of one canvas. All panels share the angle that the user orbits to. */
export class Viewer {
  follow = true;
  squareM = 1;
  orbit;
  #panels;
  #scene = litScene();
  #world = new THREE.Group();
  #framing = { following: 1, still: 1, middle: new THREE.Vector3() };
  /** @type {Map<Cast, THREE.Group>} */
  #fixtures = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} grid lies over the canvas
   * @param {() => void} onChange asks for a new drawing
   */
  constructor(canvas, grid, onChange) {
    this.orbit = new Orbit(canvas, { antialias: true, preserveDrawingBuffer: true }, onChange);
    this.orbit.renderer.setScissorTest(true);
    this.#panels = new Panels(grid);
    this.#scene.add(this.#world);
  }

  /** @param {Cast[]} casts */
  load(casts) {
    this.#framing = framingOf(casts);
    this.squareM = roundDown(this.#framing.following / SQUARES_IN_RADIUS);
    this.#fixtures = new Map(casts.map((cast) => [cast, fixturesOf(cast.run, this.squareM)]));
    emptied(this.#world).add(...casts.map((cast) => cast.group), ...this.#fixtures.values());
    this.orbit.startAt(casts[0].run.variant.shapes.some((shape) => shape.b < 0 && !isLevel(shape)) ? SIDE_VIEW : CORNER_VIEW);
  }

  /** @param {boolean} overlaid */
  arrange(overlaid) {
    this.#panels.arrange([...this.#fixtures.keys()], overlaid);
  }

  /** @param {number} seconds */
  draw(seconds) {
    this.#panels.update(seconds);
    if (!this.orbit.fit()) return;
    const { renderer, camera } = this.orbit;
    const whole = renderer.domElement.getBoundingClientRect();
    // The last row may not be full.
    renderer.setScissor(new THREE.Vector4(0, 0, whole.width, whole.height));
    renderer.clear();
    for (const { casts, view } of this.#panels.all) {
      const { left, bottom, width, height } = view.getBoundingClientRect();
      const area = new THREE.Vector4(left - whole.left, whole.bottom - bottom, width, height);
      this.orbit.frame(width / height, 1);
      renderer.setViewport(area);
      renderer.setScissor(area);
      this.#stage(casts, seconds);
      renderer.render(this.#scene, camera);
    }
  }

  /**
   * Moves and scales the world so that the panel's subject is at the origin.
   * @param {Cast[]} panel
   * @param {number} seconds
   */
  #stage(panel, seconds) {
    const subjects = this.follow ? (panel.find((cast) => cast.blamed) ?? panel[0]).centers(seconds) : [];
    const { following, still, middle } = this.#framing;
    const [center, viewM] = subjects.length > 0 ? [middleOf(subjects), following] : [middle, still];
    this.#world.scale.setScalar(1 / viewM);
    this.#world.position.copy(center).multiplyScalar(-1 / viewM);
    panel.forEach((cast, index) => cast.show(seconds, index > 0));
    for (const [cast, fixtures] of this.#fixtures) {
      cast.group.visible = panel.includes(cast);
      fixtures.visible = cast === panel[0];
    }
    this.#fixtures.get(panel[0])?.traverse((node) => node instanceof EndlessPlane && node.layUnder(center, viewM));
  }
}
