/** @import {Check, Result, Verdict} from "./types.js" */
import { element, groupBy } from "web/dom.js";
import { brief } from "web/numbers.js";
import { badge } from "web/verdicts.js";
import { limitOf, rank, valueOf, verdictOf } from "./wording.js";

/** A number on its own, and not one within a name. */
const FIGURE = /(?<=^|[ (])-?\d[\d.e-]*(?![\w/])/g;
/** One rule can be broken by hundreds of prims. */
const MOST_OCCURRENCES = 12;

/**
 * @typedef {{result: Result, check: Check}} Occurrence
 * @typedef {(seconds: number, prim: string, blame: string) => void} Jump The last is the engine that blames the prim, if one does.
 */

/**
 * A card for each thing that went wrong or is worth a look, worst first. What engines share is said once.
 * @param {Result[]} results
 * @param {Jump} jump
 */
export function findingsOf(results, jump) {
  const occurrences = results
    .flatMap((result) => result.checks.map((check) => ({ result, check })))
    .filter(({ check }) => rank(verdictOf(check)) < rank("pass"))
    .sort((first, second) => rank(verdictOf(first.check)) - rank(verdictOf(second.check)));
  const unexplained = results.filter(
    (result) =>
      result.status !== "pass" &&
      !occurrences.some((each) => each.result === result && each.check.status === result.status),
  );
  return [
    ...[...groupBy(unexplained, ({ status, reason }) => status + reason).values()].map((group) =>
      card(group[0].status, group.map(({ engine }) => engine).join(", "), element("p", {}, group[0].reason)),
    ),
    ...[...groupBy(occurrences, ({ check }) => verdictOf(check) + check.name).values()].map((group) =>
      explain(group, jump),
    ),
  ];
}

/**
 * @param {Verdict} verdict
 * @param {string} title
 * @param {...(Node | false)} body
 */
function card(verdict, title, ...body) {
  return element(
    "section",
    { className: `card toned finding ${verdict}` },
    element("h3", {}, badge(verdict), title),
    ...body,
  );
}

/**
 * @param {Occurrence[]} group
 * @param {Jump} jump
 */
function explain(group, jump) {
  const shown = group.slice(0, MOST_OCCURRENCES);
  /** @type {(label: string, key: "cause" | "fix") => HTMLElement[]} */
  const advice = (label, key) =>
    adviceOf(shown, key).flatMap((text, index) => [element("dt", {}, index === 0 && label), element("dd", {}, text)]);
  return card(
    verdictOf(group[0].check),
    group[0].check.name,
    ...shown.map((occurrence) => evidence(occurrence, jump)),
    group.length > shown.length &&
      element("p", { className: "faint" }, `and ${group.length - shown.length} more in report.json`),
    element("dl", {}, ...advice("Cause", "cause"), ...advice("Fix", "fix")),
  );
}

/**
 * Each sentence once. Of those that differ only in their figures, the first stands for all and says whose it is.
 * @param {Occurrence[]} occurrences
 * @param {"cause" | "fix"} key
 */
function adviceOf(occurrences, key) {
  const advised = occurrences.filter(({ check }) => check[key] !== "");
  const groups = groupBy(advised, ({ check }) => (check.value === null ? check[key] : check[key].replace(FIGURE, "")));
  return [...groups.values()].map(([first, ...rest]) => {
    const owner = first.result.engine || first.check.prim;
    const ofAll = rest.every(({ check }) => check[key] === first.check[key]) && (groups.size === 1 || rest.length > 0);
    return owner && !ofAll ? `${first.check[key]} (${owner})` : first.check[key];
  });
}

/**
 * @param {Occurrence} occurrence
 * @param {Jump} jump
 */
function evidence({ result, check }, jump) {
  const { timeSeconds, prim } = check;
  const measured = [valueOf(check), limitOf(check)].filter(Boolean).join(", ");
  const moment =
    timeSeconds !== null &&
    (result.replay
      ? element(
          "button",
          { className: "link jump", onclick: () => jump(timeSeconds, prim, result.engine) },
          `Jump to ${brief(timeSeconds)} s`,
        )
      : element("span", {}, `at ${brief(timeSeconds)} s`));
  return element(
    "p",
    {},
    result.engine !== "" && element("b", {}, result.engine),
    measured !== "" && element("span", {}, measured),
    prim !== "" && element("code", {}, prim),
    moment,
  );
}
