/**
 * The data that the page is given.
 *
 * @typedef {"pass" | "fail" | "skip" | "error"} Status
 * @typedef {Status | "warn"} Verdict A status, or "warn" for a pass with a warning.
 *
 * @typedef {{suite: string, disagree: boolean, verdicts: {engine: string, verdict: Verdict, warns: boolean}[]}} Trial
 * @typedef {{name: string, trials: Trial[]}} Asset
 * @typedef {{title: string, seconds: number, notes: string[], assets: Asset[], start?: Record<string, string>}} Summary
 * @typedef {{asset: Asset, trial: Trial, block: string, name: {asset: string, suite: string, repeat: string}}} Choice
 *
 * @typedef {object} Check
 * @property {string} name
 * @property {Status} status
 * @property {number | null} value
 * @property {number | null} limit
 * @property {"least" | "most" | null} [limitIs]
 * @property {string} unit
 * @property {number | null} timeSeconds
 * @property {string} prim
 * @property {string} cause
 * @property {string} fix
 *
 * @typedef {object} Result As in report.json, but for the replay.
 * @property {string} engine
 * @property {string} engineVersion
 * @property {Status} status
 * @property {string} reason
 * @property {number} seconds
 * @property {Check[]} checks
 * @property {Record<string, unknown>} metrics
 * @property {Record<string, unknown>} settings
 * @property {string[]} notes
 * @property {string | null} replay The name of a packed block, or of a script file beside the page.
 *
 * @typedef {{b: number, t: number, s: number[], x: number[], v?: number[], i?: number[], visual?: boolean}} Shape
 *
 * @typedef {{name: string, b: number, point: number[], axis: number[], turns: boolean}} Joint
 *
 * @typedef {object} Variant One run in a replay file.
 * @property {string} label
 * @property {number} fps
 * @property {boolean} [ghost]
 * @property {number | null} [slot]
 * @property {string | null} [scene]
 * @property {number} bodies
 * @property {string[]} [names]
 * @property {Joint[]} [joints]
 * @property {number} frames
 * @property {string} poses
 * @property {Shape[]} shapes
 * @property {Record<string, number | null>[]} [metric]
 * @property {number[][] | null} [awake]
 * @property {{count: number, frames: string, radius: number, tris: number[] | null} | null} [particles]
 * @property {boolean} [overflow]
 */
export {};
