/** @import {Run} from "./run.js" */
import * as THREE from "three";
import { geometryOf, isFaceted, meshOf } from "./shapes.js";

const GHOST_OPACITY = 0.38;
const BLAMED = new THREE.Color("#e0262b");
const ASLEEP = new THREE.Color("#8b929c");
/** Neighbours differ by up to this much in lightness, so that a pile reads as grains. */
const SHADE_RANGE = 0.2;
const GOLDEN_RATIO = 0.618;
/** Beyond this many, particles are coarse and cast no shadow. */
const MANY_PARTICLES = 5000;
/** How many particles stand for all when the camera is aimed. */
const SAMPLED_PARTICLES = 400;

/** What moves in one run: its bodies and its particles. */
export class Cast {
  group = new THREE.Group();
  /** The body that a check blames, or -1. */
  blamed = -1;
  /** @type {Map<number, {node: THREE.Group, box: THREE.Box3, color: THREE.Color}>} */
  #bodies = new Map();
  /** @type {{body: number, faint: boolean, material: THREE.MeshStandardMaterial}[]} */
  #paints = [];
  /** @type {THREE.Mesh | null} */
  #particles = null;

  /**
   * @param {Run} run
   * @param {string} color
   */
  constructor(run, color) {
    this.run = run;
    this.color = color;
    for (const shape of run.variant.shapes.filter(({ b }) => b >= 0)) {
      const body = this.#body(shape.b);
      const mesh = new THREE.Mesh(geometryOf(shape, 0), this.#paint(shape.b, isFaceted(shape), shape.visual));
      mesh.castShadow = mesh.receiveShadow = !shape.visual;
      body.box.expandByObject(mesh);
      body.node.add(mesh);
    }
    this.#addParticles();
  }

  /** The radius of each body, and of a particle, in m. */
  radii() {
    const radii = [...this.#bodies.values()].map(({ box }) => box.getSize(new THREE.Vector3()).length() / 2);
    return this.run.variant.particles ? [...radii, this.run.variant.particles.radius] : radii;
  }

  /**
   * Where the camera's subjects are: the blamed body alone, if there is one.
   * @param {number} seconds
   */
  centers(seconds) {
    const pose = { position: new THREE.Vector3(), quaternion: new THREE.Quaternion() };
    const alone = this.#bodies.has(this.blamed);
    const centers = [...this.#bodies]
      .filter(([index]) => !alone || index === this.blamed)
      .map(([index, { box }]) => {
        this.run.place(seconds, index, pose);
        return box.getCenter(new THREE.Vector3()).applyQuaternion(pose.quaternion).add(pose.position);
      });
    const points = alone ? [] : this.run.particles(seconds);
    const stride = 3 * Math.ceil(points.length / 3 / SAMPLED_PARTICLES);
    for (let first = 0; first < points.length; first += stride)
      centers.push(new THREE.Vector3().fromArray(points, first));
    return centers.filter((center) => Number.isFinite(center.lengthSq()));
  }

  /**
   * @param {number} seconds
   * @param {boolean} ghost whether to draw it see-through
   */
  show(seconds, ghost) {
    const awake = this.run.variant.awake?.[this.run.moment(seconds).nearest];
    for (const [index, { node }] of this.#bodies) {
      this.run.place(seconds, index, node);
      node.visible = Number.isFinite(node.position.lengthSq() + node.quaternion.lengthSq());
    }
    for (const { body, faint, material } of this.#paints) {
      material.color.set(this.#bodies.get(body)?.color ?? this.color);
      if (awake?.[body] === 0) material.color.lerp(ASLEEP, 0.6);
      if (body >= 0 && body === this.blamed && this.#bodies.size > 1) material.color.copy(BLAMED);
      const transparent = ghost || faint;
      material.needsUpdate = material.transparent !== transparent;
      Object.assign(material, { transparent, opacity: transparent ? GHOST_OPACITY : 1, depthWrite: !transparent });
    }
    this.#moveParticles(this.run.particles(seconds));
  }

  /** @param {number} index */
  #body(index) {
    if (index >= this.run.variant.bodies) throw new Error("a shape names a body that the run lacks.");
    let body = this.#bodies.get(index);
    if (!body) {
      const shade = (((index * GOLDEN_RATIO + 0.5) % 1) - 0.5) * SHADE_RANGE;
      body = {
        node: new THREE.Group(),
        box: new THREE.Box3(),
        color: new THREE.Color(this.color).offsetHSL(0, 0, shade),
      };
      this.#bodies.set(index, body);
      this.group.add(body.node);
    }
    return body;
  }

  /**
   * @param {number} body -1 for the particles
   * @param {boolean} flatShading
   * @param {boolean} faint for a visible mesh that does not collide
   */
  #paint(body, flatShading, faint = false) {
    // With this depth test, a ghost shows only where it departs from the solid run.
    const depthFunc = THREE.LessDepth;
    const material = new THREE.MeshStandardMaterial({ roughness: 0.6, flatShading, side: THREE.DoubleSide, depthFunc });
    material.shadowSide = THREE.BackSide;
    this.#paints.push({ body, faint, material });
    return material;
  }

  #addParticles() {
    const particles = this.run.variant.particles;
    if (!particles) return;
    const few = particles.count <= MANY_PARTICLES;
    const material = this.#paint(-1, Boolean(particles.tris));
    this.#particles = particles.tris
      ? new THREE.Mesh(meshOf(this.run.particles(0), particles.tris), material)
      : new THREE.InstancedMesh(
          new THREE.IcosahedronGeometry(particles.radius, few ? 2 : 0),
          material,
          particles.count,
        );
    Object.assign(this.#particles, { castShadow: few, frustumCulled: false });
    this.group.add(this.#particles);
  }

  /** @param {Float32Array} points */
  #moveParticles(points) {
    const mesh = this.#particles;
    if (mesh instanceof THREE.InstancedMesh) {
      const matrix = new THREE.Matrix4();
      for (let first = 0; first < points.length; first += 3) {
        mesh.setMatrixAt(first / 3, matrix.makeTranslation(points[first], points[first + 1], points[first + 2]));
      }
      mesh.instanceMatrix.needsUpdate = true;
    } else if (mesh) {
      mesh.geometry.getAttribute("position").copyArray(points).needsUpdate = true;
    }
  }
}
