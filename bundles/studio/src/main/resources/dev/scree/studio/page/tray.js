/** @import {Preview} from "./types.js" */
import * as THREE from "three";
import { emptied, EndlessPlane, FLOOR } from "web/light.js";
import { roundDown } from "web/numbers.js";
import { Stage } from "./stage.js";

/** In view radii. */
const EYE = new THREE.Vector3(0, -2.2, 2);
const COLUMNS = 4;
/** A cell's side over the longest grain. */
const SPACING = 1.05;
const CLEARCOAT_ROUGHNESS = 0.12;
/** So that the long axes do not line up with the floor's squares. */
const TURN_RADIANS = 0.5;

/** Grains in rows on a floor, at their true sizes to one another. */
export class Tray {
  #stage;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#stage = new Stage(canvas, EYE, true);
  }

  clear() {
    emptied(this.#stage.world);
    this.#stage.draw();
  }

  /**
   * @param {Preview} preview
   * @returns {number} the side of the floor's squares, in m
   */
  show({ grains, surface }) {
    const { world } = this.#stage;
    const cellM = SPACING * Math.max(...grains.map(({ figures }) => Number(figures.long_axis_m)));
    const rows = Math.ceil(grains.length / COLUMNS);
    const radiusM = (cellM * COLUMNS) / 2;
    const squareM = roundDown(cellM);
    const meshes = grains.map(({ points, triangles, diameterM, color }, index) => {
      const geometry = new THREE.BufferGeometry()
        .setAttribute("position", new THREE.Float32BufferAttribute(points, 3))
        .setIndex(triangles)
        .scale(diameterM, diameterM, diameterM)
        .rotateZ(TURN_RADIANS);
      geometry.computeVertexNormals();
      const material = new THREE.MeshPhysicalMaterial({
        color: new THREE.Color(...color),
        roughness: surface.roughness,
      });
      Object.assign(material, { clearcoat: surface.clearcoat, clearcoatRoughness: CLEARCOAT_ROUGHNESS });
      const mesh = Object.assign(new THREE.Mesh(geometry, material), { castShadow: true });
      const [column, row] = [(index % COLUMNS) - (COLUMNS - 1) / 2, (rows - 1) / 2 - Math.floor(index / COLUMNS)];
      mesh.position.set(column * cellM, row * cellM, -new THREE.Box3().expandByObject(mesh).min.z);
      return mesh;
    });
    emptied(world).add(new EndlessPlane(FLOOR, squareM, radiusM), ...meshes);
    world.scale.setScalar(1 / radiusM);
    this.#stage.draw();
    return squareM;
  }
}
