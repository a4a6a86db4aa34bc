/** @import {Frame, Status} from "./types.js" */
import { part } from "web/dom.js";

const NO_CONTENT = 204;
const FORBIDDEN = 403;
const UNAVAILABLE = 503;
const FLOAT_BYTES = 4;
const TOKEN_BYTES = 24;
const RETRY_MILLISECONDS = 1000;
const GONE = "The studio does not answer. Start it again with “scree studio”, and this page goes on by itself.";
const STRANGER = "Another studio answers at this address. Open the address that it printed.";

let token = new URLSearchParams(location.search).get("token") ?? "";
/** @type {Promise<void> | null} */
let reconnecting = null;
/** @type {Promise<{key: string}>} It stays in this page's memory, and gives the token of each later start. */
const secret = get("key");

/**
 * Null if the studio is gone, or has started anew.
 * @param {string} path
 * @param {object} [body]
 */
async function attempt(path, body) {
  const headers = { Authorization: `token ${token}`, "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  try {
    const response = await fetch(`/api/${path}`, options);
    const { status } = response;
    return [FORBIDDEN, UNAVAILABLE].includes(status) ? null : { status, bytes: await response.arrayBuffer() };
  } catch {
    return null;
  }
}

/**
 * A question waits for the studio to come back. A change does not, since it was meant for the scene that is gone.
 * @param {string} path
 * @param {object} [body]
 * @throws {Error} with the server's own sentence, if it refuses
 */
async function call(path, body) {
  let answer = await attempt(path, body);
  while (!answer) {
    reconnecting ??= reconnect().finally(() => (reconnecting = null));
    if (body) throw new Error(GONE);
    await reconnecting;
    answer = await attempt(path);
  }
  if (answer.status > NO_CONTENT) throw new Error(parsed(answer.bytes).error);
  return answer.bytes;
}

async function reconnect() {
  showTrouble(GONE);
  const { key } = await secret;
  do {
    await pause(RETRY_MILLISECONDS);
    const hello = await attempt("start");
    if (hello) token = await tokenOf(key, parsed(hello.bytes).start);
    showTrouble(hello ? STRANGER : GONE);
  } while (!(await attempt("status")));
  history.replaceState(null, "", `?token=${token}${location.hash}`);
  part("#trouble", HTMLElement).hidden = true;
}

/**
 * @param {string} key
 * @param {string} start
 */
async function tokenOf(key, start) {
  const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const signer = await crypto.subtle.importKey("raw", bytesOf(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", signer, bytesOf(`${location.port || 80} ${start}`));
  return Array.from(new Uint8Array(signature, 0, TOKEN_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {ArrayBuffer | Uint8Array} bytes */
function parsed(bytes) {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @template Answer
 * @param {string} path
 * @returns {Promise<Answer>}
 */
export async function get(path) {
  return parsed(await call(path));
}

/**
 * @template [Answer=Status]
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Answer>}
 */
export async function post(path, body = {}) {
  return parsed(await call(path, body));
}

/**
 * The newest frame, or null if nothing has changed for a while.
 * @param {number} seenSerial
 * @param {number} [most] grains
 * @returns {Promise<Frame | null>}
 */
export async function frameAfter(seenSerial, most) {
  const bytes = await call(`frame?after=${seenSerial}${most ? `&most=${most}` : ""}`);
  if (bytes.byteLength === 0) return null;
  const statusLength = new DataView(bytes).getUint32(0, true);
  /** @type {Status & {shown: number}} */
  const status = parsed(new Uint8Array(bytes, FLOAT_BYTES, statusLength));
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
