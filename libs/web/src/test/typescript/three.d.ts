// The part of three.js that the pages use. Its webjar has no type declarations.
declare module "three" {
  type ColorName = Color | string;

  export const BackSide: number;
  export const DoubleSide: number;
  export const FrontSide: number;
  export const GreaterDepth: number;
  export const LessDepth: number;

  export class Vector2 {
    x: number;
    y: number;
    setScalar(value: number): this;
  }
  export class Vector4 {
    constructor(x: number, y: number, width: number, height: number);
    w: number;
    x: number;
  }
  export class Vector3 {
    constructor(x?: number, y?: number, z?: number);
    x: number;
    y: number;
    z: number;
    add(other: Vector3): this;
    angleTo(other: Vector3): number;
    applyAxisAngle(axis: Vector3, radians: number): this;
    applyQuaternion(rotation: Quaternion): this;
    clone(): Vector3;
    cross(other: Vector3): this;
    normalize(): this;
    sub(other: Vector3): this;
    copy(other: Vector3): this;
    distanceTo(other: Vector3): number;
    fromArray(numbers: ArrayLike<number>, offset: number): this;
    getComponent(axis: number): number;
    length(): number;
    lengthSq(): number;
    lerp(other: Vector3, fraction: number): this;
    multiplyScalar(factor: number): this;
    set(x: number, y: number, z: number): this;
    setScalar(value: number): this;
  }
  export class Quaternion {
    clone(): Quaternion;
    invert(): this;
    setFromAxisAngle(axis: Vector3, radians: number): this;
    fromArray(numbers: ArrayLike<number>, offset: number): this;
    lengthSq(): number;
    setFromUnitVectors(from: Vector3, to: Vector3): this;
    slerp(other: Quaternion, fraction: number): this;
  }
  export class Matrix4 {
    makeTranslation(x: number, y: number, z: number): this;
  }
  export class Box3 {
    constructor(min?: Vector3, max?: Vector3);
    min: Vector3;
    expandByObject(object: Object3D): this;
    getCenter(target: Vector3): Vector3;
    getSize(target: Vector3): Vector3;
  }
  export class Color {
    constructor(color: ColorName);
    constructor(red: number, green: number, blue: number);
    copy(other: Color): this;
    getHexString(): string;
    lerp(other: Color, fraction: number): this;
    offsetHSL(hue: number, saturation: number, lightness: number): this;
    set(color: ColorName): this;
  }

  export class Float32BufferAttribute {
    constructor(numbers: ArrayLike<number>, width: number);
    count: number;
    needsUpdate: boolean;
    copyArray(numbers: ArrayLike<number>): this;
  }
  export class Uint8BufferAttribute extends Float32BufferAttribute {
    constructor(numbers: ArrayLike<number>, width: number, normalized: boolean);
  }
  export class BufferGeometry {
    applyQuaternion(rotation: Quaternion): this;
    computeVertexNormals(): void;
    dispose(): void;
    getAttribute(name: string): Float32BufferAttribute;
    rotateX(radians: number): this;
    rotateZ(radians: number): this;
    scale(x: number, y: number, z: number): this;
    setAttribute(name: string, attribute: Float32BufferAttribute): this;
    setDrawRange(start: number, count: number): void;
    setIndex(indices: number[]): this;
    translate(x: number, y: number, z: number): this;
  }
  export class BoxGeometry extends BufferGeometry {
    constructor(x: number, y: number, z: number);
  }
  export class CapsuleGeometry extends BufferGeometry {
    constructor(radius: number, height: number, rings: number, segments: number);
  }
  export class ConeGeometry extends BufferGeometry {
    constructor(radius: number, height: number, segments: number);
  }
  export class CylinderGeometry extends BufferGeometry {
    constructor(top: number, bottom: number, height: number, segments: number);
  }
  export class EdgesGeometry extends BufferGeometry {
    constructor(solid: BufferGeometry, creaseDegrees?: number);
  }
  export class IcosahedronGeometry extends BufferGeometry {
    constructor(radius: number, detail: number);
  }
  export class PlaneGeometry extends BufferGeometry {
    constructor(width: number, length: number, columns?: number, rows?: number);
  }
  export class SphereGeometry extends BufferGeometry {
    constructor(radius: number, segments: number, rings: number);
  }

  export class MeshStandardMaterial {
    constructor(values: {
      color?: ColorName;
      depthFunc?: number;
      flatShading?: boolean;
      roughness?: number;
      side?: number;
    });
    color: Color;
    needsUpdate: boolean;
    shadowSide: number;
    transparent: boolean;
    dispose(): void;
  }
  export class MeshLambertMaterial extends MeshStandardMaterial {}
  export class MeshPhysicalMaterial extends MeshStandardMaterial {}
  export class LineBasicMaterial {
    constructor(values: { color: ColorName; depthTest?: boolean; transparent?: boolean; opacity?: number });
    dispose(): void;
  }
  export class ShaderMaterial {
    constructor(values: { uniforms: Record<string, { value: unknown }>; vertexShader: string; fragmentShader: string });
  }

  export class Object3D {
    castShadow: boolean;
    receiveShadow: boolean;
    renderOrder: number;
    visible: boolean;
    readonly position: Vector3;
    readonly quaternion: Quaternion;
    readonly scale: Vector3;
    readonly up: Vector3;
    add(...children: Object3D[]): this;
    clear(): this;
    traverse(visit: (node: Object3D) => void): void;
  }
  export class Group extends Object3D {}
  export class Scene extends Object3D {}
  export class Fog {
    constructor(color: ColorName, near: number, far: number);
  }
  export class Mesh extends Object3D {
    constructor(geometry: BufferGeometry, material?: MeshStandardMaterial);
    geometry: BufferGeometry;
    material: MeshStandardMaterial;
  }
  export class InstancedMesh extends Mesh {
    constructor(geometry: BufferGeometry, material: MeshStandardMaterial, count: number);
    instanceMatrix: Float32BufferAttribute;
    setMatrixAt(index: number, matrix: Matrix4): void;
  }
  export class LineSegments extends Object3D {
    constructor(geometry: BufferGeometry, material: LineBasicMaterial);
    geometry: BufferGeometry;
    material: LineBasicMaterial;
  }
  export class Points extends Object3D {
    constructor(geometry: BufferGeometry, material: ShaderMaterial);
    geometry: BufferGeometry;
    material: ShaderMaterial;
  }
  export class HemisphereLight extends Object3D {
    constructor(sky: ColorName, ground: ColorName, intensity: number);
  }
  export class DirectionalLight extends Object3D {
    constructor(color: ColorName, intensity: number);
    shadow: { camera: Object3D; mapSize: Vector2 };
  }
  export class PerspectiveCamera extends Object3D {
    constructor(degrees: number, aspect: number, near: number, far: number);
    updateProjectionMatrix(): void;
  }

  export class WebGLRenderer {
    constructor(values: { canvas: HTMLCanvasElement; context: WebGL2RenderingContext });
    domElement: HTMLCanvasElement;
    shadowMap: { enabled: boolean };
    clear(): void;
    getCurrentViewport(target: Vector4): Vector4;
    getSize(target: Vector2): Vector2;
    render(scene: Scene, camera: PerspectiveCamera): void;
    getContext(): WebGL2RenderingContext;
    getPixelRatio(): number;
    setDrawingBufferSize(width: number, height: number, ratio: number): void;
    setScissor(area: Vector4): void;
    setScissorTest(enabled: boolean): void;
    setViewport(area: Vector4): void;
  }
}

declare module "three/OrbitControls.js" {
  export class OrbitControls {
    constructor(camera: import("three").PerspectiveCamera, surface: HTMLElement);
    addEventListener(type: "change", listener: () => void): void;
    position0: import("three").Vector3;
    target: import("three").Vector3;
    reset(): void;
    update(): void;
  }
}
