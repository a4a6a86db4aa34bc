/** @import {Address} from "./address.js" */
/** @import {Choice, Summary, Trial, Verdict} from "./types.js" */
import { groupBy } from "web/dom.js";
import { rank } from "./wording.js";

/** @typedef {(outcome: Trial["verdicts"][number], trial: Trial) => boolean} Test */

/** By their words in the address. */
export const FILTERS = new Map(/** @type {[string, {name: string, test: Test}][]} */ ([
  ["", { name: "Any verdict", test: () => true }],
  ["disagree", { name: "Engines disagree", test: (_, trial) => trial.disagree }],
  ["fail", { name: "Failed", test: having("fail") }],
  ["error", { name: "Could not check", test: having("error") }],
  ["warn", { name: "Warnings", test: ({ warns }) => warns }],
  ["skip", { name: "Did not apply", test: having("skip") }],
]));

/**
 * @param {Verdict} wanted
 * @returns {Test}
 */
function having(wanted) {
  return ({ verdict }) => verdict === wanted;
}

/**
 * Each trial of a report, with the words that name it in an address.
 * @param {Summary} summary
 * @returns {Choice[]}
 */
export function choicesOf({ assets }) {
  const choices = assets.flatMap((asset, index) =>
    asset.trials.map((trial) => ({
      asset,
      trial,
      block: `asset-${index}`,
      name: { asset: asset.name, suite: trial.suite, repeat: "" },
    })),
  );
  for (const repeats of groupBy(choices, ({ name }) => JSON.stringify(name)).values()) {
    repeats.forEach(({ name }, index) => (name.repeat = index > 0 ? String(index) : ""));
  }
  return choices;
}

/**
 * Whether a trial passes the filters by verdict and by engine. What needs no engine, as lint, holds for all.
 * @param {Trial} trial
 * @param {Pick<Address, "show" | "in">} filters
 */
export function passes(trial, filters) {
  const test = FILTERS.get(filters.show)?.test ?? (() => true);
  return trial.verdicts.some((outcome) => isIn(outcome.engine, filters.in) && test(outcome, trial));
}

/**
 * @param {string} engine
 * @param {string} wanted
 */
export function isIn(engine, wanted) {
  return wanted === "" || engine === "" || engine === wanted;
}

/**
 * @param {Trial} trial
 * @param {string} [engine]
 */
export function worstOf(trial, engine = "") {
  return trial.verdicts
    .filter((outcome) => isIn(outcome.engine, engine))
    .map(({ verdict }) => verdict)
    .reduce((worst, verdict) => (rank(verdict) < rank(worst) ? verdict : worst), "skip");
}

/**
 * Of those that pass the filters: a disagreement, or else a failure; among equals, what has engines, and so a replay.
 * @param {Choice[]} choices
 * @param {Pick<Address, "show" | "in">} filters
 * @returns {Choice | undefined}
 */
export function mostUrgent(choices, filters) {
  const severity = (/** @type {Trial} */ trial) => Math.min(rank(worstOf(trial, filters.in)), rank("warn"));
  return [...choices].sort(
    ({ trial: first }, { trial: second }) =>
      Number(passes(second, filters)) - Number(passes(first, filters)) ||
      Number(second.disagree) - Number(first.disagree) ||
      severity(first) - severity(second) ||
      Number(second.verdicts[0].engine !== "") - Number(first.verdicts[0].engine !== ""),
  )[0];
}
