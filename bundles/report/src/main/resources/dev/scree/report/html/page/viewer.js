/** @import {Cast} from "./cast.js" */
import * as THREE from "three";
import { OrbitControls } from "three/OrbitControls.js";
import { element, fill, groupBy, swatch } from "web/dom.js";
import { litScene } from "web/light.js";
import { brief, roundDown } from "web/numbers.js";
import { framingOf, middleOf } from "./framing.js";
import { fixturesOf } from "./scenery.js";

const FIELD_DEGREES = 32;
/** In view radii: nearly along X, which shows a slope that descends toward +Y from its side. */
const SIDE_VIEW = new THREE.Vector3(3.6, 0.7, 1.05);
/** A pile is easier to read from above. */
const PILE_VIEW = new THREE.Vector3(2.9, 1.1, 2.1);
const PILE_BODIES = 10;
const SQUARES_IN_RADIUS = 1.5;
const MOST_PIXEL_RATIO = 2;
const MOST_IN_ONE_ROW = 3;

/** Draws runs in panels of one canvas. All panels share the angle that the user orbits to. */
export class Viewer {
  follow = true;
  #renderer;
  #controls;
  #labels;
  #scene = litScene();
  #world = new THREE.Group();
  #camera = new THREE.PerspectiveCamera(FIELD_DEGREES, 1, 0.02, 400);
  #framing = { following: 1, still: 1, middle: new THREE.Vector3() };
  /** @type {Map<Cast, THREE.Group>} */
  #fixtures = new Map();
  /** @type {Cast[][]} The first of each panel is solid, and the others are its ghosts. */
  #panels = [];
  /** @type {Map<Cast, HTMLElement>} Shown while a run stands still because it is over. */
  #endings = new Map();
  #columns = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} labels lies over the canvas
   * @param {() => void} onChange asks for a new drawing
   */
  constructor(canvas, labels, onChange) {
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
    if (!context) throw new Error("this browser has WebGL 2 turned off.");
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.setScissorTest(true);
    this.#labels = labels;
    this.#scene.add(this.#world);
    this.#camera.up.set(0, 0, 1);
    this.#controls = Object.assign(new OrbitControls(this.#camera, canvas), { minDistance: 0.1, maxDistance: 100 });
    this.#controls.addEventListener("change", onChange);
    new ResizeObserver(onChange).observe(canvas);
  }

  /** @param {Cast[]} casts */
  load(casts) {
    this.#world.traverse((node) => {
      if (node instanceof THREE.Mesh) [node.geometry, node.material].forEach((part) => part.dispose());
    });
    this.#framing = framingOf(casts);
    const { following } = this.#framing;
    const squareM = roundDown(following / SQUARES_IN_RADIUS);
    this.#fixtures = new Map(casts.map((cast) => [cast, fixturesOf(cast.run, following, squareM)]));
    this.#world.clear().add(...casts.map((cast) => cast.group), ...this.#fixtures.values());
    this.#controls.position0.copy(casts[0].run.variant.bodies < PILE_BODIES ? SIDE_VIEW : PILE_VIEW);
    this.resetView();
  }

  resetView() {
    this.#controls.reset();
  }

  /** @param {boolean} overlaid whether all runs share one panel; if not, each goes where its file says */
  arrange(overlaid) {
    const casts = [...this.#fixtures.keys()];
    const solid = casts.filter(({ run }) => !run.variant.ghost);
    const slots = groupBy([...solid, ...casts.filter(({ run }) => run.variant.ghost)], (cast) =>
      overlaid ? 0 : (cast.run.variant.slot ?? Math.max(0, solid.indexOf(cast))),
    );
    this.#panels = [...slots.values()];
    this.#endings.clear();
    this.#columns = slots.size <= MOST_IN_ONE_ROW ? slots.size : Math.ceil(Math.sqrt(slots.size));
    this.#labels.style.gridTemplateColumns = `repeat(${this.#columns}, minmax(0, 1fr))`;
    fill(this.#labels, ...this.#panels.map((panel) => element("div", {}, ...panel.map((cast) => this.#label(cast)))));
  }

  /** @param {number} seconds */
  draw(seconds) {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0) return;
    this.#endings.forEach((ending, { run }) => (ending.hidden = seconds <= run.seconds));
    const size = this.#renderer.getSize(new THREE.Vector2());
    if (size.x !== clientWidth || size.y !== clientHeight) this.#renderer.setSize(clientWidth, clientHeight, false);
    const width = clientWidth / this.#columns;
    const height = clientHeight / Math.ceil(this.#panels.length / this.#columns);
    Object.assign(this.#camera, { aspect: width / height, zoom: Math.min(1, width / height) }).updateProjectionMatrix();
    // The last row may not be full.
    this.#renderer.setScissor(new THREE.Vector4(0, 0, clientWidth, clientHeight));
    this.#renderer.clear();
    this.#panels.forEach((panel, index) => {
      const bottom = clientHeight - height * (1 + Math.floor(index / this.#columns));
      const area = new THREE.Vector4(width * (index % this.#columns), bottom, width, height);
      this.#renderer.setViewport(area);
      this.#renderer.setScissor(area);
      this.#stage(panel, seconds);
      this.#renderer.render(this.#scene, this.#camera);
    });
  }

  /**
   * Moves and scales the world so that the panel's subject is at the origin.
   * @param {Cast[]} panel
   * @param {number} seconds
   */
  #stage(panel, seconds) {
    for (const [cast, fixtures] of this.#fixtures) {
      cast.group.visible = panel.includes(cast);
      fixtures.visible = cast === panel[0];
    }
    panel.forEach((cast, index) => cast.show(seconds, index > 0));
    const subjects = this.follow ? (panel.find((cast) => cast.blamed >= 0) ?? panel[0]).centers(seconds) : [];
    const { following, still, middle } = this.#framing;
    const scale = 1 / (subjects.length > 0 ? following : still);
    this.#world.scale.setScalar(scale);
    this.#world.position.copy(subjects.length > 0 ? middleOf(subjects) : middle).multiplyScalar(-scale);
  }

  /** @param {Cast} cast */
  #label(cast) {
    const { label, seconds, variant } = cast.run;
    const ending = element("small", { hidden: true }, ` ended at ${brief(seconds)} s`);
    this.#endings.set(cast, ending);
    return element("span", {}, swatch(cast.color), label, Boolean(variant.overflow) && " (dropped contacts)", ending);
  }
}
