/** @import {Check, Verdict} from "./types.js" */
import { brief } from "web/numbers.js";
import { VERDICTS } from "web/verdicts.js";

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

/** @param {Check} check */
export function valueOf(check) {
  return check.value === null ? "" : figure(check.value, check);
}

/** @param {Check} check */
export function limitOf(check) {
  return check.limit === null ? "" : `limit ${check.limitIs ? `at ${check.limitIs} ` : ""}${figure(check.limit, check)}`;
}

/**
 * With its unit, and with as many digits as tell a value that failed from its limit.
 * @param {number} number
 * @param {Check} check
 */
function figure(number, { status, value, limit, unit }) {
  const close = status === "fail" && value !== null && limit !== null && brief(value) === brief(limit);
  return `${close ? Number(number.toPrecision(8)) : brief(number)} ${unit}`.trim();
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
