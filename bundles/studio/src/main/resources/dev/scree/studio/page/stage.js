import * as THREE from "three";
import { litScene } from "web/light.js";
import { Orbit } from "web/orbit.js";

/** A narrower canvas zooms out, so that the subject still fits. */
const WIDE_ASPECT = 1.3;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
/** What a processor can fill in a frame. */
const PLAIN_PIXELS = 200_000;

/** A lit canvas that the user orbits, with Z up and a subject of radius 1 at the origin. It draws only on demand. */
export class Stage {
  world = new THREE.Group();
  /** Whether it has fewer pixels than the screen. */
  coarse = false;
  #scene = litScene();
  #orbit;
  /** @type {Promise<void> | null} */
  #drawing = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {THREE.Vector3} eye where the camera starts
   * @param {boolean} antialias
   */
  constructor(canvas, eye, antialias) {
    this.#orbit = new Orbit(canvas, { antialias, alpha: false }, () => this.draw());
    this.#orbit.startAt(eye);
    this.#scene.add(this.world);
  }

  get hasGpu() {
    const context = this.#orbit.renderer.getContext();
    const name = context.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
    return !SOFTWARE.test(context.getParameter(name));
  }

  resetView() {
    this.#orbit.controls.reset();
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
    const { renderer, camera } = this.#orbit;
    const { clientWidth, clientHeight } = renderer.domElement;
    if (!this.#orbit.fit(this.coarse ? Math.sqrt(PLAIN_PIXELS / (clientWidth * clientHeight)) : undefined)) return;
    this.#orbit.frame(clientWidth / clientHeight, WIDE_ASPECT);
    renderer.render(this.#scene, camera);
  }
}
