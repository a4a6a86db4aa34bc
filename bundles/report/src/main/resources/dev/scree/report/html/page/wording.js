/** @import {Check, Verdict} from "./types.js" */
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
