/** @import {Check, Verdict} from "./types.js" */
import { element } from "./dom.js";

/**
 * Worst first. Each has a sign, so that colour is never the only cue.
 * @type {Record<Verdict, {sign: string, word: string}>}
 */
export const VERDICTS = {
  fail: { sign: "✕", word: "failed" },
  error: { sign: "?", word: "could not check" },
  warn: { sign: "!", word: "warning" },
  pass: { sign: "✓", word: "passed" },
  skip: { sign: "–", word: "did not apply" },
};

/** @param {Verdict} verdict 0 is the worst. */
export function rank(verdict) {
  return Object.keys(VERDICTS).indexOf(verdict);
}

/**
 * @param {Check} check
 * @returns {Verdict}
 */
export function verdictOf(check) {
  return check.status === "pass" && check.cause ? "warn" : check.status;
}

/**
 * @param {Verdict} verdict
 * @param {string} text
 */
export function badge(verdict, text = VERDICTS[verdict].word) {
  const { sign, word } = VERDICTS[verdict];
  return element("span", { className: `badge ${verdict}`, title: word }, `${sign} ${text}`.trim());
}

/**
 * Three significant digits, keeping all whole digits; the same in every locale.
 * @param {number} value
 */
export function brief(value) {
  const size = Math.abs(value);
  if (size >= 1e3 && size < 1e7) return String(Math.round(value));
  const rounded = Number(value.toPrecision(3));
  return size !== 0 && (size < 1e-4 || size >= 1e7) ? rounded.toExponential() : String(rounded);
}

/**
 * @param {number | null} value
 * @param {string} unit
 */
export function quantity(value, unit) {
  return value === null ? "" : `${brief(value)} ${unit}`.trim();
}

/**
 * The largest of 1, 2 and 5 times a power of ten that does not exceed the value.
 * @param {number} value
 */
export function roundDown(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
}
