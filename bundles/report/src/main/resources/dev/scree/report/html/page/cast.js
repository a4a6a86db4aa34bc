/** @import {Run} from "./run.js" */
/** @import {Joint, Shape} from "./types.js" */
import * as THREE from "three";
import { emptied } from "web/light.js";
import { geometryOf, isFaceted, meshOf } from "./shapes.js";

export const BLAMED = "#e0262b";
export const VISIBLE_MESH = "#ffd21f";
export const SHOULD_BE = "#12b34b";
const OUTLINE = "#5c4700";
const GHOST_OPACITY = 0.38;
const COVERED_OPACITY = 0.55;
const CREASE_DEGREES = 35;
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
  /** Whether a check of this very run blames the subject. */
  blamed = false;
  /** The body that the camera follows, or -1 for all. */
  #subject = -1;
  /** The subject's colliders, as they show through what covers them. */
  #covered = new THREE.Group();
  /** Its outline, where its joint's target would put it. */
  #aim = new THREE.Group();
  /** @type {Joint | undefined} */
  joint;
  /** @type {Map<number, {node: THREE.Group, box: THREE.Box3, color: THREE.Color, colliders: THREE.BufferGeometry[]}>} */
  #bodies = new Map();
  /** @type {{body: number, faint: boolean, material: THREE.MeshStandardMaterial}[]} */
  #paints = [];
  /** @type {THREE.Mesh | null} */
  #particles = null;
  #redWhereCovered = whereCovered(BLAMED);

  /**
   * @param {Run} run
   * @param {string} color
   */
  constructor(run, color) {
    this.run = run;
    this.color = color;
    const moving = run.variant.shapes.filter(({ b }) => b >= 0);
    const misfits = new Set(moving.filter(({ visual }) => visual).map(({ b }) => b));
    moving.forEach((shape) => this.#add(shape, misfits.has(shape.b)));
    this.#addParticles();
  }

  /**
   * @param {string} prim what the camera turns to; empty for all
   * @param {boolean} blamed
   */
  turnTo(prim, blamed) {
    this.#subject = this.run.bodyOf(prim);
    const body = this.#bodies.get(this.#subject);
    this.blamed = blamed && body !== undefined;
    this.joint = this.run.variant.joints?.find(({ name }) => name === prim);
    this.#covered.clear();
    emptied(this.#aim);
    for (const geometry of body?.colliders ?? []) {
      if (blamed) this.#covered.add(new THREE.Mesh(geometry, this.#redWhereCovered));
      if (this.joint) this.#aim.add(outlineOf(geometry, SHOULD_BE, 1));
    }
    body?.node.add(this.#covered, this.#aim);
  }

  /** The radius of each body, and of a particle, in m. */
  radii() {
    const radii = [...this.#bodies.values()].map(({ box }) => box.getSize(new THREE.Vector3()).length() / 2);
    return this.run.variant.particles ? [...radii, this.run.variant.particles.radius] : radii;
  }

  /**
   * Where the camera's subjects are: one body alone, if it has turned to one.
   * @param {number} seconds
   */
  centers(seconds) {
    const pose = { position: new THREE.Vector3(), quaternion: new THREE.Quaternion() };
    const alone = this.#bodies.has(this.#subject);
    const centers = [...this.#bodies]
      .filter(([index]) => !alone || index === this.#subject)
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
      if (this.blamed && body === this.#subject) material.color.set(BLAMED);
      const transparent = ghost || faint;
      material.needsUpdate = material.transparent !== transparent;
      Object.assign(material, { transparent, opacity: transparent ? GHOST_OPACITY : 1, depthWrite: !transparent });
    }
    if (this.joint) this.#placeAim(this.joint, this.run.shortfall(this.joint, seconds));
    this.#moveParticles(this.run.particles(seconds));
  }

  /**
   * @param {Joint} joint
   * @param {number} shortfall
   */
  #placeAim(joint, shortfall) {
    const [point, axis] = [joint.point, joint.axis].map((numbers) => new THREE.Vector3().fromArray(numbers, 0));
    const { position, quaternion } = Object.assign(this.#aim, { visible: Number.isFinite(shortfall) });
    quaternion.setFromAxisAngle(axis, joint.turns ? shortfall : 0);
    position.copy(joint.turns ? point.sub(point.clone().applyQuaternion(quaternion)) : axis.multiplyScalar(shortfall));
  }

  /**
   * The checks judge the visible mesh. Where the colliders do not fit it, it is solid and they are see-through.
   * @param {Shape} shape
   * @param {boolean} misfit
   */
  #add(shape, misfit) {
    const body = this.#body(shape.b);
    const geometry = geometryOf(shape);
    const material = shape.visual
      ? new THREE.MeshStandardMaterial({ color: VISIBLE_MESH, flatShading: true, side: THREE.DoubleSide })
      : this.#paint(shape.b, isFaceted(shape), misfit);
    const mesh = new THREE.Mesh(geometry, material);
    // Last of all come what is covered, the visible mesh, its collider's tint and its outline, in this order.
    if (misfit) [mesh.renderOrder, material.transparent] = [shape.visual ? 2 : 3, true];
    mesh.castShadow = mesh.receiveShadow = !shape.visual;
    body.box.expandByObject(mesh);
    body.node.add(mesh);
    if (shape.visual) {
      const covered = Object.assign(new THREE.Mesh(geometry, hatched(whereCovered(VISIBLE_MESH))), { renderOrder: 1 });
      body.node.add(covered, outlineOf(geometry, OUTLINE, 0.6));
    } else if (!misfit) {
      body.colliders.push(geometry);
    }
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
        colliders: [],
      };
      this.#bodies.set(index, body);
      this.group.add(body.node);
    }
    return body;
  }

  /**
   * @param {number} body -1 for the particles
   * @param {boolean} flatShading
   * @param {boolean} faint for a collider that the visible mesh shows through
   */
  #paint(body, flatShading, faint = false) {
    // With this depth test, a ghost shows only where it departs from the solid run.
    const depthFunc = THREE.LessDepth;
    const material = new THREE.MeshStandardMaterial({ roughness: 0.6, flatShading, side: THREE.DoubleSide, depthFunc });
    // Where a collider's face is the visible mesh's too, it must not flicker.
    Object.assign(material, { shadowSide: THREE.BackSide, polygonOffset: faint, polygonOffsetFactor: -1, polygonOffsetUnits: -2 });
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

/**
 * Paints a shape only where something else is in front of it.
 * @param {string} color
 */
function whereCovered(color) {
  return Object.assign(new THREE.MeshLambertMaterial({ color, flatShading: true }), {
    depthFunc: THREE.GreaterDepth,
    depthWrite: false,
    transparent: true,
    opacity: COVERED_OPACITY,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -2,
  });
}

/**
 * Edges that nothing hides. A shape without creases is drawn as a net.
 * @param {THREE.BufferGeometry} geometry
 * @param {string} color
 * @param {number} opacity
 */
function outlineOf(geometry, color, opacity) {
  const creases = new THREE.EdgesGeometry(geometry, CREASE_DEGREES);
  const edges = creases.getAttribute("position").count > 0 ? creases : new THREE.EdgesGeometry(geometry);
  const pen = new THREE.LineBasicMaterial({ color, opacity, depthTest: false, transparent: true });
  return Object.assign(new THREE.LineSegments(edges, pen), { renderOrder: 4 });
}

/** @param {THREE.MeshLambertMaterial} material */
function hatched(material) {
  /** @param {{fragmentShader: string}} shader */
  const onBeforeCompile = (shader) => {
    const stripes = "diffuseColor.rgb *= mod(gl_FragCoord.x + gl_FragCoord.y, 7.0) < 3.0 ? 0.03 : 1.0;";
    shader.fragmentShader = shader.fragmentShader.replace("#include <color_fragment>", `$&\n${stripes}`);
  };
  return Object.assign(material, { onBeforeCompile, opacity: 0.85 });
}
