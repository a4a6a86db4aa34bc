/**
 * What the page shows, as it stands after the # of its address. An empty value is left out there.
 * @typedef {object} Address
 * @property {string} asset
 * @property {string} suite
 * @property {string} repeat which run of that suite on that asset, after the first
 * @property {string} engine empty for all, side by side
 * @property {string} t the moment in s; empty while it plays
 * @property {string} prim what a check blames
 * @property {string} blame the engine in which it does
 * @property {string} find the filter by name
 * @property {string} show the filter by verdict
 * @property {string} in the filter by engine
 */

export const NO_MOMENT = { t: "", prim: "", blame: "" };
export const NO_RUN = { asset: "", suite: "", repeat: "", engine: "", ...NO_MOMENT };
const BLANK = { ...NO_RUN, find: "", show: "", in: "" };

/** @returns {Address} */
export function address() {
  const given = new URLSearchParams(location.hash.slice(1));
  return { ...BLANK, ...Object.fromEntries([...given].filter(([key]) => Object.hasOwn(BLANK, key))) };
}

/** @param {Partial<Address>} changes */
function hashWith(changes) {
  const entries = Object.entries({ ...address(), ...changes }).filter(([, value]) => value !== "");
  return `#${new URLSearchParams(entries)}`;
}

/**
 * Shows another view, from which Back returns.
 * @param {Partial<Address>} changes
 */
export function go(changes) {
  if (hashWith(changes) !== location.hash) history.pushState(null, "", hashWith(changes));
  dispatchEvent(new Event("popstate"));
}

/**
 * Keeps the address true to what the page has already shown.
 * @param {Partial<Address>} changes
 */
export function note(changes) {
  if (hashWith(changes) !== location.hash) history.replaceState(null, "", hashWith(changes));
}

/** @param {number} seconds */
export function momentOf(seconds) {
  return String(Number(seconds.toPrecision(6)));
}
