import { element } from "./dom.js";

/** @typedef {"fail" | "error" | "warn" | "pass" | "skip"} Verdict */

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

/**
 * @param {Verdict} verdict
 * @param {string} text
 */
export function badge(verdict, text = VERDICTS[verdict].word) {
  const { sign, word } = VERDICTS[verdict];
  return element("span", { className: `badge ${verdict}`, title: word }, `${sign} ${text}`.trim());
}
