/** @import {Shape} from "./types.js" */
import * as THREE from "three";

const TYPES = { PLANE: 1, SPHERE: 3, CAPSULE: 4, ELLIPSOID: 5, CYLINDER: 6, BOX: 7, MESH: 8, CONE: 9, CONVEX_MESH: 10 };
const SEGMENTS = 32;
const QUARTER_TURN = Math.PI / 2;

/** @param {Shape} shape */
export function isEndless({ t, s }) {
  return t === TYPES.PLANE && !(s[0] > 0 && s[1] > 0);
}

/** @param {Shape} shape */
export function isLevel({ x }) {
  return Math.hypot(x[3], x[4]) < 0.01;
}

/** @param {Shape} shape */
export function isFaceted({ t }) {
  return t === TYPES.MESH || t === TYPES.CONVEX_MESH;
}

/**
 * In the frame of the shape's body. three.js builds round shapes along Y, and a replay's lie along Z.
 * @param {Shape} shape
 */
export function geometryOf(shape) {
  const rotation = new THREE.Quaternion().fromArray(shape.x, 3);
  return unplaced(shape).applyQuaternion(rotation).translate(shape.x[0], shape.x[1], shape.x[2]);
}

/**
 * @param {Shape} shape
 * @returns {THREE.BufferGeometry}
 */
function unplaced(shape) {
  const [first, second, third] = shape.s;
  switch (shape.t) {
    case TYPES.PLANE:
      return new THREE.PlaneGeometry(first, second);
    case TYPES.SPHERE:
      return new THREE.SphereGeometry(first, SEGMENTS, SEGMENTS / 2);
    case TYPES.ELLIPSOID:
      return new THREE.SphereGeometry(1, SEGMENTS, SEGMENTS / 2).scale(first, second, third);
    case TYPES.CAPSULE:
      return new THREE.CapsuleGeometry(first, 2 * second, SEGMENTS / 4, SEGMENTS).rotateX(QUARTER_TURN);
    case TYPES.CYLINDER:
      return new THREE.CylinderGeometry(first, first, 2 * second, SEGMENTS).rotateX(QUARTER_TURN);
    case TYPES.CONE:
      return new THREE.ConeGeometry(first, 2 * second, SEGMENTS).rotateX(QUARTER_TURN);
    case TYPES.BOX:
      return new THREE.BoxGeometry(2 * first, 2 * second, 2 * third);
    case TYPES.MESH:
    case TYPES.CONVEX_MESH:
      return meshOf(shape.v ?? [], shape.i ?? []).scale(first, second, third);
    default:
      throw new Error(`it has a shape of the unknown type ${shape.t}.`);
  }
}

/**
 * @param {number[] | Float32Array} points
 * @param {number[]} indices
 */
export function meshOf(points, indices) {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(points, 3));
  geometry.setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}
