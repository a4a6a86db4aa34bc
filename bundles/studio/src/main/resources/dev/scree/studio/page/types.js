/** @typedef {[number, number, number]} Triple */

/**
 * @typedef {object} Obstacle
 * @property {string} name
 * @property {"plane" | "rectangle" | "wall" | "sphere" | "tool"} kind
 * @property {Triple} positionM
 * @property {number[]} rotation a quaternion, with the real part last
 * @property {Triple} sizeM
 * @property {Triple} loadN
 */

/**
 * @typedef {object} Status
 * @property {string} run
 * @property {string} [draftFailure]
 * @property {number} serial
 * @property {number} revision
 * @property {boolean} paused
 * @property {boolean} windOn
 * @property {string} failure
 * @property {number} seconds
 * @property {number} stepSeconds
 * @property {number} pace
 * @property {number} grains
 * @property {number} kineticEnergyJ
 * @property {Obstacle[]} obstacles
 */

/**
 * @typedef {object} Frame
 * @property {Status} status
 * @property {Float32Array} centers
 * @property {Float32Array} radii
 * @property {Float32Array} speeds
 * @property {Uint8Array} colors
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} description
 * @property {string} value
 * @property {string} written the value in the scene's file
 * @property {boolean} whole
 * @property {number} minimum
 * @property {number} maximum
 * @property {string[]} choices
 */

/**
 * @typedef {object} Scene
 * @property {string} run
 * @property {string} name
 * @property {string} file
 * @property {string} saveAs
 * @property {boolean} hasWind
 * @property {number} longestStepSeconds
 * @property {Triple} up
 * @property {Triple[]} bounds
 * @property {Triple[]} [box]
 * @property {Record<string, {points: number[], triangles: number[]}>} tools
 * @property {{sink: boolean, corners: Triple[]}[]} gauges
 * @property {string[]} notes
 * @property {Setting[]} settings
 */

/** @typedef {{name: string, category: string, description: string, densityKgM3: number, moistures: string[]}} Preset */
/** @typedef {Record<"staticFriction" | "dynamicFriction" | "restitution" | "cohesionPa" | "roughness" | "clearcoat", number>} Surface */
/** @typedef {{figures: Record<string, number | string>, diameterM: number, color: Triple, points: number[], triangles: number[]}} Grain */
/** @typedef {{preset: Preset, surface: Surface, notes: string[], grains: Grain[]}} Preview */
/** @typedef {{path: string, url: string, modified: string, title?: string, counts?: Record<string, number>}} Report */
/** @typedef {{folder: string, found: number, reports: Report[]}} Reports */

export {};
