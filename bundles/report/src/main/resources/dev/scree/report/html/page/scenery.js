/** @import {Run} from "./run.js" */
import * as THREE from "three";
import { checkered, ENDLESS, FIXTURE, FLOOR } from "web/light.js";
import { geometryOf, isFaceted } from "./shapes.js";

/**
 * The static shapes of a run.
 * @param {Run} run
 * @param {number} viewM the view's radius
 * @param {number} squareM
 */
export function fixturesOf(run, viewM, squareM) {
  const group = new THREE.Group();
  for (const shape of run.variant.shapes.filter(({ b }) => b < 0)) {
    const level = Math.hypot(shape.x[3], shape.x[4]) < 0.01;
    const material = new THREE.MeshStandardMaterial({ color: level ? FLOOR : FIXTURE, flatShading: isFaceted(shape) });
    const mesh = new THREE.Mesh(geometryOf(shape, ENDLESS * viewM), checkered(material, squareM));
    group.add(Object.assign(mesh, { receiveShadow: true, castShadow: !level }));
  }
  return group;
}
