import * as THREE from "three";

export const DARK_MODE = matchMedia("(prefers-color-scheme: dark)");
const SKY = themed("#e9edf2", "#161b22");
export const FLOOR = themed("#d3d8df", "#39424f");
export const FIXTURE = themed("#a9b3c1", "#66738a");
/** The direction that light comes from. */
export const LAMP = new THREE.Vector3(0.45, -0.2, 0.87);
const SHADOW_TEXELS = 1024;
/** In view radii. */
const SHADOW_REACH = 3;
const LAMP_DISTANCE = 12;
const FOG_REACH = 120;
/** Depth is too coarse on a huge triangle, which then covers what rests on it. */
const PATCH_CELLS = 24;

/** Faint squares that are fixed in the scene. They give its scale, and show motion when the camera follows. */
const CHECKER = `
  vec2 wave = sin(PI * square);
  vec2 side = clamp(wave / (PI * fwidth(square) + 1e-6), -1.0, 1.0);
  diffuseColor.rgb *= 0.95 + 0.05 * side.x * side.y;`;

/**
 * A colour that follows the browser's mode. What shares it, and does not copy it, follows too.
 * @param {string} light
 * @param {string} dark
 */
function themed(light, dark) {
  const color = new THREE.Color(DARK_MODE.matches ? dark : light);
  DARK_MODE.addEventListener("change", () => color.set(DARK_MODE.matches ? dark : light));
  return color;
}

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
  const fog = Object.assign(new THREE.Fog(SKY, 15, FOG_REACH), { color: SKY });
  return Object.assign(new THREE.Scene().add(lamp, sky), { background: SKY, fog });
}

/**
 * A matt surface with squares.
 * @param {THREE.Color} color
 * @param {number} squareM
 */
export function checkered(color, squareM) {
  /** Squares for each unit of the geometry, and the squares' shift along x and y. */
  const tiling = new THREE.Vector3(1 / squareM, 0, 0);
  /** @param {{uniforms: Record<string, {value: unknown}>, vertexShader: string, fragmentShader: string}} shader */
  const addChecker = (shader) => {
    shader.uniforms.tiling = { value: tiling };
    shader.vertexShader = `uniform vec3 tiling;\nvarying vec2 square;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nsquare = position.xy * tiling.x + tiling.yz + 0.37;",
    );
    shader.fragmentShader = `varying vec2 square;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&${CHECKER}`,
    );
  };
  return Object.assign(new THREE.MeshLambertMaterial({}), { color, tiling, onBeforeCompile: addChecker });
}

/** The plane z = 0 of its own frame, drawn as a patch that stays under the view and reaches into the fog. */
export class EndlessPlane extends THREE.Group {
  material;
  #patch;
  #squareM;

  /**
   * @param {THREE.Color} color
   * @param {number} squareM
   * @param {number} viewM the view's radius
   */
  constructor(color, squareM, viewM) {
    super();
    this.material = checkered(color, squareM);
    this.#squareM = squareM;
    const geometry = new THREE.PlaneGeometry(2 * FOG_REACH, 2 * FOG_REACH, PATCH_CELLS, PATCH_CELLS);
    this.#patch = Object.assign(new THREE.Mesh(geometry, this.material), { receiveShadow: true });
    this.add(this.#patch).layUnder(this.position, viewM);
  }

  /**
   * @param {THREE.Vector3} subject in the frame of the plane's parent
   * @param {number} viewM
   */
  layUnder(subject, viewM) {
    const { x, y } = subject.clone().sub(this.position).applyQuaternion(this.quaternion.clone().invert());
    this.#patch.position.set(x, y, 0);
    this.#patch.scale.setScalar(viewM);
    this.material.tiling.set(viewM / this.#squareM, (x / this.#squareM) % 2, (y / this.#squareM) % 2);
  }
}

/**
 * Frees what the graphics card holds for a group's shapes, and empties it.
 * @param {THREE.Group} group
 */
export function emptied(group) {
  group.traverse((node) => {
    if (node instanceof THREE.Mesh || node instanceof THREE.LineSegments) {
      [node.geometry, node.material].forEach((part) => part.dispose());
    }
  });
  return group.clear();
}
