import * as THREE from "three";

const SKY = "#e9edf2";
export const FLOOR = "#d3d8df";
export const FIXTURE = "#a9b3c1";
/** The direction that light comes from. */
export const LAMP = new THREE.Vector3(0.45, -0.2, 0.87);
const SHADOW_TEXELS = 1024;
/** In view radii. */
const SHADOW_REACH = 3;
const LAMP_DISTANCE = 12;
export const ENDLESS = 4000;

/** Faint squares that are fixed in the scene. They give its scale, and show motion when the camera follows. */
const CHECKER = `
  vec2 wave = sin(PI * square);
  vec2 side = clamp(wave / (PI * fwidth(square) + 1e-6), -1.0, 1.0);
  diffuseColor.rgb *= 0.95 + 0.05 * side.x * side.y;`;

/** A lit scene whose unit is the view's radius, so that one camera and one shadow map suit sand and crates. */
export function litScene() {
  const lamp = new THREE.DirectionalLight("#fff", 1.9);
  lamp.position.copy(LAMP).multiplyScalar(LAMP_DISTANCE);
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
 * @param {THREE.MeshStandardMaterial} material
 * @param {number} squareM
 */
export function checkered(material, squareM) {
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
