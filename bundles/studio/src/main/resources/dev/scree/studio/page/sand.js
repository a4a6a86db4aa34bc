/** @import {Frame, Scene, Status} from "./types.js" */
import * as THREE from "three";
import { element, fill, part } from "web/dom.js";
import { emptied } from "web/light.js";
import { brief, quantity, roundDown } from "web/numbers.js";
import { Dials } from "./dials.js";
import { Impostors, SPEED_COLORS } from "./impostors.js";
import { advise, entitle, fillFigures } from "./parts.js";
import { Scenery } from "./scenery.js";
import { frameAfter, get, post, showTrouble } from "./server.js";
import { Shelf } from "./shelf.js";
import { Stage } from "./stage.js";

/** In view radii. */
const EYE = new THREE.Vector3(1.3, -2.7, 1.25);
const MOST_LOADS = 4;
/** In m/s, so that a bed at rest does not light up with its tremors. */
const LEAST_TOP_SPEED = 0.01;
/** Without a GPU, each grain costs about as much as a few dozen pixels. */
const MOST_PLAIN_GRAINS = 12_000;
const MILLISECONDS = 1000;

/** The running scene, its controls and its figures. */
export class SandView {
  #root;
  #stage = new Stage(part("#sand-canvas", HTMLCanvasElement), EYE, false);
  #grains = new Impostors();
  #dials = new Dials(part("#dials", HTMLElement));
  #shelf = new Shelf();
  #plain = part("#plain", HTMLInputElement);
  /** What the server calls the scene whose scenery is shown. */
  #run = "";
  /** @type {number | undefined} The most grains that were last asked for. */
  #most;
  #bySpeed = part("#by-speed", HTMLInputElement);
  /** @type {Scenery | null} */
  #scenery = null;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Status | null} The newest that is known, from a frame or from a control's answer. */
  #status = null;
  /** @type {number[]} When each frame of the last second came. */
  #arrivals = [];
  #controlling = Promise.resolve();
  #watching = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#button("#pause", () => this.#control("pause", () => ({ on: !this.#status?.paused })));
    this.#button("#wind", () => this.#control("wind", () => ({ on: !this.#status?.windOn })));
    this.#button("#step", () => this.#control("step"));
    this.#button("#reset", () => this.#control("reset"));
    this.#button("#recover", () => this.#control("reset"));
    this.#button("#view", () => this.#stage.resetView());
    const shadows = part("#shadows", HTMLInputElement);
    shadows.addEventListener("change", () => this.#stage.castShadows(shadows.checked));
    this.#plain.checked = !this.#stage.hasGpu;
    this.#plain.onchange = () => {
      this.#stage.coarse = this.#plain.checked;
      this.#grains.simplify(this.#plain.checked);
      shadows.checked = !this.#plain.checked;
      this.#stage.castShadows(shadows.checked);
    };
    this.#plain.dispatchEvent(new Event("change"));
    this.#bySpeed.addEventListener("change", () => this.#frame && this.#present(this.#frame));
    part("#legend span", HTMLElement).style.background = `linear-gradient(to right, ${SPEED_COLORS})`;
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** Asks for frames as fast as they are drawn, until the view is left. The server idles when nobody asks. */
  async show() {
    await this.#describe();
    if (this.#watching) return;
    this.#watching = true;
    try {
      let drawing = Promise.resolve();
      while (!this.#root.hidden) {
        // The next frame travels while the last is drawn.
        const [frame] = await Promise.all([this.#nextFrame(), drawing]);
        drawing = frame ? this.#receive(frame) : new Promise((resolve) => requestAnimationFrame(() => resolve()));
      }
    } finally {
      this.#watching = false;
    }
  }

  /** A scene that stands still is always drawn whole. */
  #nextFrame() {
    const { paused = false, serial = -1 } = this.#frame?.status ?? {};
    const most = this.#plain.checked && !paused ? MOST_PLAIN_GRAINS : undefined;
    const seen = most === this.#most ? serial : -1;
    this.#most = most;
    return frameAfter(seen, most);
  }

  async #describe() {
    /** @type {Scene} */
    const scene = await get("scene");
    if (scene.run !== this.#run) {
      if (this.#run !== "") advise("");
      this.#run = scene.run;
      this.#scenery = new Scenery(scene);
      emptied(this.#stage.world).add(this.#scenery.group.add(this.#grains.points));
      this.#grains.points.visible = false;
      this.#stage.resetView();
      this.#shelf.show(scene).catch(showTrouble);
      Object.assign(part("#wind", HTMLButtonElement), {
        disabled: !scene.hasWind,
        title: scene.hasWind ? "" : "This scene has no wind.",
      });
      this.#status = null;
    }
    entitle(this.#root, scene.name);
    fill(part("#notes", HTMLElement), ...scene.notes.map((note) => element("p", {}, note)));
    this.#dials.show(scene);
  }

  /** @param {Frame} frame */
  async #receive(frame) {
    const now = performance.now();
    this.#arrivals = [...this.#arrivals.filter((time) => time > now - MILLISECONDS), now];
    const revised = frame.status.revision !== this.#frame?.status.revision;
    this.#frame = frame;
    if (frame.status.run !== this.#run) await this.#describe();
    if (frame.status.run !== this.#run) return;
    await Promise.all([this.#present(frame), revised && this.#describe()]);
  }

  /** @param {Frame} frame */
  #present(frame) {
    const fastest = frame.speeds.reduce((most, speed) => Math.max(most, speed), 0);
    const topSpeed = roundDown(Math.max(fastest, LEAST_TOP_SPEED));
    this.#grains.show(frame);
    this.#grains.points.visible = true;
    this.#grains.colorBySpeed(this.#bySpeed.checked ? topSpeed : 0);
    this.#scenery?.show(frame.status.obstacles);
    part("#legend", HTMLElement).hidden = !this.#bySpeed.checked;
    part("#top-speed", HTMLElement).textContent = quantity(topSpeed, "m/s");
    fillFigures(part("#figures", HTMLElement), figuresOf(frame, fastest, this.#arrivals.length));
    this.#showStatus(frame.status);
    return this.#stage.draw();
  }

  /** @param {Status} status */
  #showStatus(status) {
    if (status.run !== this.#run || (this.#status && status.serial <= this.#status.serial)) return;
    const wind = part("#wind", HTMLButtonElement);
    if (status.paused !== this.#status?.paused) part("#pause", HTMLElement).ariaPressed = String(status.paused);
    if (status.windOn !== this.#status?.windOn) wind.ariaPressed = String(status.windOn && !wind.disabled);
    if (status.failure !== this.#status?.failure) {
      part("#cause", HTMLElement).textContent = status.failure;
      part("#failure", HTMLElement).hidden = status.failure === "";
    }
    this.#status = status;
  }

  /**
   * Controls go out in order, so that each toggle starts from the answer to the one before.
   * @param {string} path
   * @param {() => object} [body]
   */
  #control(path, body) {
    this.#controlling = this.#controlling
      .then(async () => this.#showStatus(await post(path, body?.())))
      .catch(showTrouble);
  }

  /**
   * @param {string} selector
   * @param {() => void} action
   */
  #button(selector, action) {
    part(selector, HTMLButtonElement).addEventListener("click", action);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing = event.target instanceof Element && event.target.matches(".field, select");
    if (this.#root.hidden || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const button = [...this.#root.querySelectorAll("button")].find(
      (one) => one.getAttribute("aria-keyshortcuts") === key,
    );
    if (!event.repeat || button?.id === "step") button?.click();
  }
}

/**
 * @param {Frame} frame
 * @param {number} fastest in m/s
 * @param {number} framesPerSecond
 */
function figuresOf({ status, radii }, fastest, framesPerSecond) {
  const moving = !status.paused && !status.failure;
  const loads = status.obstacles.filter(({ kind }) => kind !== "wall").slice(0, MOST_LOADS);
  return [
    ["Time", `${status.seconds.toFixed(3)} s`],
    ["Grains", status.grains + (radii.length < status.grains ? ` (${radii.length} shown)` : "")],
    ["Kinetic energy", quantity(status.kineticEnergyJ, "J")],
    ["Fastest grain", quantity(fastest, "m/s")],
    ...loads.map(({ name, loadN }) => [`Load on ${name}`, quantity(Math.hypot(...loadN), "N")]),
    ["Time step", quantity(status.stepSeconds * MILLISECONDS, "ms")],
    ["Of real time", moving ? `${brief(Number((100 * status.pace).toPrecision(2)))} %` : "stopped"],
    ["Frames a second", moving ? String(framesPerSecond) : "–"],
  ];
}
