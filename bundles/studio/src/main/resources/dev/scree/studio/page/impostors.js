/** @import {Frame} from "./types.js" */
import * as THREE from "three";
import { LAMP } from "web/light.js";

/** From still to fastest. */
export const SPEED_COLORS = ["#27408b", "#2fb3a5", "#fde04a"];
const FIRST_CAPACITY = 1024;

const VERTEX = `
  attribute float radius;
  attribute float speed;
  attribute vec3 tint;
  uniform float halfHeight;
  uniform float swelling;
  uniform float topSpeed;
  uniform vec3 ramp[3];
  varying vec3 albedo;
  varying vec4 ball;
  varying mat2 depthProjection;

  void main() {
    vec4 center = modelViewMatrix * vec4(position, 1.0);
    ball = vec4(center.xyz, swelling * radius * length(modelViewMatrix[0].xyz));
    depthProjection = mat2(projectionMatrix[2].zw, projectionMatrix[3].zw);
    gl_Position = projectionMatrix * center;
    gl_PointSize = max(1.5, 2.0 * ball.w * halfHeight * projectionMatrix[1][1] / gl_Position.w);
    float heat = 2.0 * min(speed / max(topSpeed, 1e-9), 1.0);
    vec3 bySpeed = heat < 1.0 ? mix(ramp[0], ramp[1], heat) : mix(ramp[1], ramp[2], heat - 1.0);
    // Grains of one colour would merge into a flat patch.
    float shade = 0.8 + 0.4 * fract(float(gl_VertexID) * 0.618034);
    albedo = topSpeed > 0.0 ? bySpeed : tint * shade;
  }`;

/** Cuts a point's square to a ball, and finds that ball's normal and depth. */
const BALL = `
  varying vec3 albedo;
  varying vec4 ball;
  varying mat2 depthProjection;

  vec3 ballNormal() {
    vec2 disc = vec2(2.0, -2.0) * (gl_PointCoord - 0.5);
    if (dot(disc, disc) > 1.0) discard;
    return vec3(disc, sqrt(1.0 - dot(disc, disc)));
  }

  float ballDepth(vec3 facing) {
    vec2 clip = depthProjection * vec2(ball.z + ball.w * facing.z, 1.0);
    return 0.5 + 0.5 * clip.x / clip.y;
  }`;

const SHADED = `${BALL}
  uniform vec3 lamp;

  void main() {
    vec3 facing = ballNormal();
    #ifndef PLAIN
    gl_FragDepth = ballDepth(facing);
    #endif
    vec3 inWorld = facing * mat3(viewMatrix);
    float light = 0.42 + 0.2 * inWorld.z + 0.6 * max(dot(inWorld, lamp), 0.0);
    gl_FragColor = linearToOutputTexel(vec4(albedo * light, 1.0));
  }`;

const SHADOW = `${BALL}
  #include <packing>

  void main() {
    gl_FragColor = packDepthToRGBA(ballDepth(ballNormal()));
  }`;

/** Grains as points that are shaded like spheres: one vertex each, and one draw call for all. */
export class Impostors {
  #uniforms = {
    halfHeight: { value: 1 },
    swelling: { value: 1 },
    topSpeed: { value: 0 },
    lamp: { value: LAMP },
    ramp: { value: SPEED_COLORS.map((color) => new THREE.Color(color)) },
  };
  #capacity = FIRST_CAPACITY;
  points = new THREE.Points(geometryFor(this.#capacity), this.#material(SHADED));

  constructor() {
    const viewport = new THREE.Vector4(0, 0, 0, 0);
    /** @param {THREE.WebGLRenderer} renderer The canvas and the shadow map differ in size. */
    const measure = (renderer) => (this.#uniforms.halfHeight.value = renderer.getCurrentViewport(viewport).w / 2);
    Object.assign(this.points, {
      frustumCulled: false,
      castShadow: true,
      customDepthMaterial: this.#material(SHADOW),
      onBeforeRender: measure,
      onBeforeShadow: measure,
    });
  }

  /** @param {Frame} frame */
  show({ status, centers, radii, speeds, colors }) {
    // A sample of the grains has the volume of all.
    this.#uniforms.swelling.value = Math.cbrt(status.grains / radii.length) || 1;
    if (radii.length > this.#capacity) {
      this.#capacity = Math.max(radii.length, 2 * this.#capacity);
      this.points.geometry.dispose();
      this.points.geometry = geometryFor(this.#capacity);
    }
    for (const [name, values] of Object.entries({ position: centers, radius: radii, speed: speeds, tint: colors })) {
      this.points.geometry.getAttribute(name).copyArray(values).needsUpdate = true;
    }
    this.points.geometry.setDrawRange(0, radii.length);
  }

  /** @param {boolean} plain whether a grain has one depth, so that what it hides is not shaded first */
  simplify(plain) {
    Object.assign(this.points.material, { defines: plain ? { PLAIN: 1 } : {}, needsUpdate: true });
  }

  /** @param {number} topSpeed what gets the last colour, in m/s; 0 gives grains their own colours */
  colorBySpeed(topSpeed) {
    this.#uniforms.topSpeed.value = topSpeed;
  }

  /** @param {string} fragmentShader */
  #material(fragmentShader) {
    return new THREE.ShaderMaterial({ uniforms: this.#uniforms, vertexShader: VERTEX, fragmentShader });
  }
}

/** @param {number} capacity */
function geometryFor(capacity) {
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(new Float32Array(3 * capacity), 3))
    .setAttribute("radius", new THREE.Float32BufferAttribute(new Float32Array(capacity), 1))
    .setAttribute("speed", new THREE.Float32BufferAttribute(new Float32Array(capacity), 1))
    .setAttribute("tint", new THREE.Uint8BufferAttribute(new Uint8Array(3 * capacity), 3, true));
  geometry.setDrawRange(0, 0);
  return geometry;
}
