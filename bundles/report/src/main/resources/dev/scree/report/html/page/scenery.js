/** @import {Run} from "./run.js" */
import * as THREE from "three";
import { geometryOf, isFaceted } from "./shapes.js";

const SKY = "#e9edf2";
const FLOOR = "#d3d8df";
const FIXTURE = "#a9b3c1";
const SHADOW_TEXELS = 1024;
/** In view radii. */
const SHADOW_REACH = 3;
const LAMP_DISTANCE = 12;
const ENDLESS = 4000;

/** Faint squares that are fixed in the scene, since a following camera would otherwise hide all motion. */
const CHECKER = `
  vec2 wave = sin(PI * square);
  vec2 side = clamp(wave / (PI * fwidth(square) + 1e-6), -1.0, 1.0);
  diffuseColor.rgb *= 0.95 + 0.05 * side.x * side.y;`;

/** A lit scene whose unit is the view's radius, so that one camera and one shadow map suit sand and crates. */
export function litScene() {
  const lamp = new THREE.DirectionalLight("#fff", 1.9);
  lamp.position.set(0.45, -0.2, 0.87).multiplyScalar(LAMP_DISTANCE);
  lamp.castShadow = true;
  lamp.shadow.mapSize.setScalar(SHADOW_TEXELS);
  Object.assign(lamp.shadow, { normalBias: 0.01, radius: 2.5 });
  const [near, far] = [-SHADOW_REACH, SHADOW_REACH];
  Object.assign(lamp.shadow.camera, { left: near, right: far, bottom: near, top: far, far: 4 * LAMP_DISTANCE });
  const sky = new THREE.HemisphereLight("#fff", "#6d7480", 1.6);
  sky.position.set(0, 0, 1);
  const scene = new THREE.Scene().add(lamp, sky);
  return Object.assign(scene, { background: new THREE.Color(SKY), fog: new THREE.Fog(SKY, 15, 120) });
}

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

/**
 * @param {THREE.MeshStandardMaterial} material
 * @param {number} squareM
 */
function checkered(material, squareM) {
  /** @param {{uniforms: Record<string, {value: number}>, vertexShader: string, fragmentShader: string}} shader */
  const addChecker = (shader) => {
    shader.uniforms.squareM = { value: squareM };
    shader.vertexShader = `uniform float squareM;\nvarying vec2 square;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nsquare = position.xy / squareM + 0.37;",
    );
    shader.fragmentShader = `varying vec2 square;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&${CHECKER}`,
    );
  };
  return Object.assign(material, { onBeforeCompile: addChecker });
}
