import * as THREE from "three";
import { OrbitControls } from "three/OrbitControls.js";
import { litScene } from "web/light.js";

const FIELD_DEGREES = 32;
const MOST_PIXEL_RATIO = 2;
/** A narrower canvas zooms out, so that the subject still fits. */
const WIDE_ASPECT = 1.3;

/** A lit canvas that the user orbits, with Z up and a subject of radius 1 at the origin. It draws only on demand. */
export class Stage {
  world = new THREE.Group();
  #scene = litScene();
  #camera = new THREE.PerspectiveCamera(FIELD_DEGREES, 1, 0.02, 400);
  #renderer;
  #controls;
  /** @type {Promise<void> | null} */
  #drawing = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {THREE.Vector3} eye where the camera starts
   * @param {boolean} antialias
   */
  constructor(canvas, eye, antialias) {
    const context = canvas.getContext("webgl2", { antialias, alpha: false });
    if (!context) throw new Error("This browser has WebGL 2 turned off, which the 3D view needs.");
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
    this.#renderer.shadowMap.enabled = true;
    this.#scene.add(this.world);
    this.#camera.up.set(0, 0, 1);
    this.#camera.position.copy(eye);
    this.#controls = Object.assign(new OrbitControls(this.#camera, canvas), { minDistance: 0.1, maxDistance: 40 });
    this.#controls.addEventListener("change", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  resetView() {
    this.#controls.reset();
  }

  /** @param {boolean} on */
  castShadows(on) {
    this.#scene.traverse((node) => {
      if (node instanceof THREE.DirectionalLight) node.castShadow = on;
    });
    this.draw();
  }

  /** Ends when the browser has drawn, which a hidden tab does not do. */
  draw() {
    this.#drawing ??= new Promise(requestAnimationFrame).then(() => {
      this.#drawing = null;
      this.#render();
    });
    return this.#drawing;
  }

  #render() {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    const size = this.#renderer.getSize(new THREE.Vector2());
    if (size.x !== clientWidth || size.y !== clientHeight) this.#renderer.setSize(clientWidth, clientHeight, false);
    const aspect = clientWidth / clientHeight;
    Object.assign(this.#camera, { aspect, zoom: Math.min(1, aspect / WIDE_ASPECT) }).updateProjectionMatrix();
    this.#renderer.render(this.#scene, this.#camera);
  }
}
