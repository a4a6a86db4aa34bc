/** @import {Frame, Status} from "./types.js" */
import { part } from "web/dom.js";

const NO_CONTENT = 204;
const FLOAT_BYTES = 4;
const GONE = "The studio does not answer. Start it again with “scree studio”, and open the address that it prints.";

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @throws {Error} with the server's own sentence, if it refuses
 */
async function call(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * @template Answer
 * @param {string} path
 * @returns {Promise<Answer>}
 */
export async function get(path) {
  return (await call(path)).json();
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Status>}
 */
export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await call(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * The newest frame, or null if nothing has changed for a while.
 * @param {number} seenSerial
 * @returns {Promise<Frame | null>}
 */
export async function frameAfter(seenSerial) {
  const response = await call(`frame?after=${seenSerial}`);
  const bytes = await response.arrayBuffer();
  if (response.status === NO_CONTENT) return null;
  const statusLength = new DataView(bytes).getUint32(0, true);
  /** @type {Status & {shown: number}} */
  const status = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, FLOAT_BYTES, statusLength)));
  const { shown } = status;
  const floats = new Float32Array(bytes, FLOAT_BYTES + statusLength, 5 * shown);
  return {
    status,
    centers: floats.subarray(0, 3 * shown),
    radii: floats.subarray(3 * shown, 4 * shown),
    speeds: floats.subarray(4 * shown),
    colors: new Uint8Array(bytes, floats.byteOffset + floats.byteLength),
  };
}

/** @param {unknown} fault */
export function messageOf(fault) {
  return fault instanceof Error ? fault.message : String(fault);
}

/**
 * Shows a fault that belongs to no single control.
 * @param {unknown} fault
 */
export function showTrouble(fault) {
  Object.assign(part("#trouble", HTMLElement), { textContent: messageOf(fault), hidden: false });
}

/**
 * Runs one job at a time, and of those that wait only the last, so that a dragged slider builds up no queue.
 * @template Input
 * @param {(input: Input) => Promise<void>} job
 * @returns {(input: Input) => Promise<void>}
 */
export function latestOnly(job) {
  /** @type {Input[]} */
  let waiting = [];
  let busy = false;
  return async (input) => {
    waiting = [input];
    if (busy) return;
    busy = true;
    while (waiting.length > 0) await job(waiting.splice(0)[0]).catch(showTrouble);
    busy = false;
  };
}
