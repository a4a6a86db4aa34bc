/** @import {Obstacle, Scene, Triple} from "./types.js" */
import * as THREE from "three";
import { checkered, EndlessPlane, FIXTURE, FLOOR } from "web/light.js";
import { roundDown } from "web/numbers.js";

const EDGE = "#7c8798";
const GAUGE = "#2e9467";
const SINK = "#c9463a";
const SQUARES_IN_RADIUS = 3;
const SPHERE_RINGS = 24;
/** Of a plate that is smaller than the view, which would otherwise hide the grains that it presses. */
const PLATE_OPACITY = 0.7;

/** A scene's obstacles, gauges and box, turned and scaled so that its bounds fill a stage. */
export class Scenery {
  /** Its children are placed in the scene's own axes, in metres. */
  group = new THREE.Group();
  /** @type {Map<string, THREE.Object3D>} */
  #meshes = new Map();
  #radiusM;
  #tools;

  /** @param {Scene} scene */
  constructor({ bounds, box, up, tools, gauges }) {
    this.#tools = tools;
    const { middle, size } = boxOf(bounds);
    this.#radiusM = size.length() / 2 || 1;
    this.group.quaternion.setFromUnitVectors(new THREE.Vector3(...up), new THREE.Vector3(0, 0, 1));
    this.group.scale.setScalar(1 / this.#radiusM);
    this.group.position
      .copy(middle)
      .applyQuaternion(this.group.quaternion)
      .multiplyScalar(-1 / this.#radiusM);
    if (box) this.group.add(outline(box, EDGE));
    for (const { corners, sink } of gauges) this.group.add(outline(corners, sink ? SINK : GAUGE));
  }

  /** @param {Obstacle[]} obstacles */
  show(obstacles) {
    for (const obstacle of obstacles.filter(({ kind }) => kind !== "wall")) {
      const mesh = this.#meshes.get(obstacle.name) ?? this.#add(obstacle);
      mesh.position.set(...obstacle.positionM);
      mesh.quaternion.fromArray(obstacle.rotation, 0);
    }
  }

  /** @param {Obstacle} obstacle */
  #add(obstacle) {
    const mesh =
      obstacle.kind === "tool"
        ? tool(this.#tools[obstacle.name])
        : obstacle.kind === "sphere"
          ? ball(obstacle.sizeM[0] / 2)
          : this.#flat(obstacle);
    mesh.receiveShadow = true;
    this.#meshes.set(obstacle.name, mesh);
    this.group.add(mesh);
    return mesh;
  }

  /**
   * An endless plane is seen only from its open side, so that it never hides the grains.
   * @param {Obstacle} obstacle
   */
  #flat({ kind, sizeM }) {
    const squareM = roundDown(this.#radiusM / SQUARES_IN_RADIUS);
    if (kind === "plane") return new EndlessPlane(FLOOR, squareM, this.#radiusM);
    const plate = Math.max(...sizeM) < this.#radiusM;
    const material = Object.assign(checkered(plate ? new THREE.Color(EDGE) : FLOOR, squareM), { side: THREE.DoubleSide });
    if (plate) Object.assign(material, { transparent: true, opacity: PLATE_OPACITY });
    return new THREE.Mesh(new THREE.PlaneGeometry(sizeM[0], sizeM[1]), material);
  }
}

/** @param {number} radiusM */
function ball(radiusM) {
  const geometry = new THREE.SphereGeometry(radiusM, 2 * SPHERE_RINGS, SPHERE_RINGS);
  return Object.assign(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color: FIXTURE })), {
    castShadow: true,
  });
}

/** @param {Scene["tools"][string]} look */
function tool({ points, triangles }) {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(points, 3));
  geometry.setIndex(triangles);
  const material = new THREE.MeshStandardMaterial({ color: FIXTURE, flatShading: true, side: THREE.DoubleSide });
  return Object.assign(new THREE.Mesh(geometry, material), { castShadow: true });
}

/** @param {Triple[]} corners */
function boxOf(corners) {
  const box = new THREE.Box3(new THREE.Vector3(...corners[0]), new THREE.Vector3(...corners[1]));
  return { middle: box.getCenter(new THREE.Vector3()), size: box.getSize(new THREE.Vector3()) };
}

/**
 * Walls, periodic faces, gauges and sinks are shown by their edges alone.
 * @param {Triple[]} corners
 * @param {string} color
 */
function outline(corners, color) {
  const { middle, size } = boxOf(corners);
  const edges = new THREE.EdgesGeometry(new THREE.BoxGeometry(size.x, size.y, size.z));
  const lines = new THREE.LineSegments(edges, new THREE.LineBasicMaterial({ color }));
  lines.position.copy(middle);
  return lines;
}
