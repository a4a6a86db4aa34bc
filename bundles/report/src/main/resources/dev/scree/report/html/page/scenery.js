/** @import {Run} from "./run.js" */
/** @import {Shape} from "./types.js" */
import * as THREE from "three";
import { checkered, EndlessPlane, FIXTURE, FLOOR } from "web/light.js";
import { geometryOf, isEndless, isFaceted, isLevel } from "./shapes.js";

export const SAND = "#c9ab7c";
const SAND_OPACITY = 0.72;

/**
 * The static shapes of a run. One that does not collide is the surface of sand, through which feet are seen.
 * @param {Run} run
 * @param {number} squareM
 */
export function fixturesOf(run, squareM) {
  const group = new THREE.Group();
  for (const shape of run.variant.shapes.filter(({ b }) => b < 0)) {
    const level = isLevel(shape);
    const color = shape.visual ? new THREE.Color(SAND) : level && run.variant.frames > 1 ? FLOOR : FIXTURE;
    const fixture = isEndless(shape)
      ? plane(shape, color, squareM)
      : Object.assign(new THREE.Mesh(geometryOf(shape), checkered(color, squareM)), {
          receiveShadow: true,
          castShadow: !level,
        });
    Object.assign(fixture.material, { flatShading: isFaceted(shape) });
    if (shape.visual) Object.assign(fixture.material, { transparent: true, opacity: SAND_OPACITY });
    group.add(fixture);
  }
  return group;
}

/**
 * @param {Shape} shape
 * @param {THREE.Color} color
 * @param {number} squareM
 */
function plane({ x }, color, squareM) {
  const endless = new EndlessPlane(color, squareM, 1);
  endless.position.fromArray(x, 0);
  endless.quaternion.fromArray(x, 3);
  return endless;
}
