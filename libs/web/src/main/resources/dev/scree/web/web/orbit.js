import * as THREE from "three";
import { OrbitControls } from "three/OrbitControls.js";
import { DARK_MODE } from "./light.js";

const FIELD_DEGREES = 32;
const MOST_PIXEL_RATIO = 2;
const UP = new THREE.Vector3(0, 0, 1);
const KEY_RADIANS = 0.15;
const KEY_ZOOM = 1.2;
/** @type {Record<string, [around: number, over: number, away: number] | undefined>} */
const KEYS = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  "+": [0, 0, -1],
  "=": [0, 0, -1],
  "-": [0, 0, 1],
};

/** A canvas with a camera that the mouse or the keys take around a subject of radius 1 at the origin. Z is up. */
export class Orbit {
  camera = new THREE.PerspectiveCamera(FIELD_DEGREES, 1, 0.05, 200);
  controls;
  renderer;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGLContextAttributes} attributes
   * @param {() => void} onChange asks for a new drawing
   */
  constructor(canvas, attributes, onChange) {
    const context = canvas.getContext("webgl2", attributes);
    if (!context) throw new Error("This browser has WebGL 2 turned off, which the 3D view needs.");
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.camera.up.copy(UP);
    this.controls = Object.assign(new OrbitControls(this.camera, canvas), { minDistance: 0.1, maxDistance: 60 });
    this.controls.addEventListener("change", onChange);
    new ResizeObserver(onChange).observe(canvas);
    DARK_MODE.addEventListener("change", onChange);
    canvas.tabIndex = 0;
    canvas.title = "Drag or arrow keys: orbit. Scroll, + or −: zoom. Right-drag: pan.";
    canvas.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {THREE.Vector3} eye where a reset puts the camera */
  startAt(eye) {
    this.controls.position0.copy(eye);
    this.controls.reset();
  }

  /** Undoes a pan, and keeps the angle and the zoom. */
  recenter() {
    this.camera.position.sub(this.controls.target);
    this.controls.target.setScalar(0);
    this.controls.update();
  }

  /**
   * Gives the canvas as many pixels as it covers. False while it is hidden.
   * @param {number} [mostRatio] of its pixels to the page's
   */
  fit(mostRatio = MOST_PIXEL_RATIO) {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const ratio = Math.min(devicePixelRatio, mostRatio);
    const size = this.renderer.getSize(new THREE.Vector2());
    const shown = clientWidth > 0 && clientHeight > 0;
    if (shown && (size.x !== clientWidth || size.y !== clientHeight || ratio !== this.renderer.getPixelRatio())) {
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    }
    return shown;
  }

  /**
   * @param {number} aspect
   * @param {number} wide the aspect below which the view zooms out, so that the subject still fits
   */
  frame(aspect, wide) {
    Object.assign(this.camera, { aspect, zoom: Math.min(1, aspect / wide) }).updateProjectionMatrix();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const eye = this.camera.position.sub(this.controls.target);
    const fromTop = eye.angleTo(UP);
    const over = Math.max(0.01, Math.min(Math.PI - 0.01, fromTop + move[1] * KEY_RADIANS)) - fromTop;
    eye.applyAxisAngle(UP.clone().cross(eye).normalize(), over).applyAxisAngle(UP, move[0] * KEY_RADIANS);
    eye.multiplyScalar(KEY_ZOOM ** move[2]).add(this.controls.target);
    this.controls.update();
  }
}
