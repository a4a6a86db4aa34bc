/** @import {Result} from "./types.js" */
/** @import {Child} from "web/dom.js" */
import { element, groupBy } from "web/dom.js";
import { brief } from "web/numbers.js";
import { badge } from "web/verdicts.js";
import { limitOf, rank, valueOf, verdictOf } from "./wording.js";

/**
 * The checks, notes, metrics and settings of one trial, with a column for each engine.
 * @param {Result[]} results
 */
export function tablesOf(results) {
  return [
    checks(results),
    notes(results),
    values("Metrics", results, "metrics"),
    values("Settings", results, "settings"),
  ];
}

/**
 * @param {Result[]} results
 * @param {Child[][]} rows each starts with its name
 */
function table(results, rows) {
  const heads = results.map(({ engine, engineVersion }) => element("th", {}, `${engine} ${engineVersion}`));
  const body = rows.map(([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell))),
  );
  const head = element("thead", {}, element("tr", {}, element("td", {}), ...heads));
  return element("div", { className: "table" }, element("table", {}, head, element("tbody", {}, ...body)));
}

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Node} body
 */
function folded(title, open, body) {
  return element("details", { className: "card", open }, element("summary", {}, title), body);
}

/** @param {Result[]} results */
function checks(results) {
  const names = [...new Set(results.flatMap((result) => result.checks.map(({ name }) => name)))];
  const rows = names.map((name) => [name, ...results.map((result) => checkCell(result, name))]);
  const verdicts = results.map(({ status, seconds }) =>
    element("span", {}, badge(status), element("small", {}, ` in ${brief(seconds)} s`)),
  );
  return folded("Checks", true, table(results, [["Verdict", ...verdicts], ...rows]));
}

/**
 * @param {Result} result
 * @param {string} name
 */
function checkCell(result, name) {
  const [worst] = result.checks
    .filter((check) => check.name === name)
    .sort((first, second) => rank(verdictOf(first)) - rank(verdictOf(second)));
  if (!worst) return false;
  const limit = worst.limit !== null && element("small", {}, ` ${limitOf(worst)}`);
  return element("span", {}, badge(verdictOf(worst), ""), ` ${valueOf(worst)}`, limit);
}

/** @param {Result[]} results */
function notes(results) {
  const all = results.flatMap(({ engine, notes }) => notes.map((note) => ({ engine, note })));
  const items = [...groupBy(all, ({ note }) => note)].map(([note, holders]) => {
    const engines = holders.map(({ engine }) => engine).join(", ");
    return element("li", {}, holders.length < results.length && element("b", {}, `${engines}: `), note);
  });
  return items.length > 0 && folded("Notes and substitutions", true, element("ul", {}, ...items));
}

/**
 * @param {string} title
 * @param {Result[]} results
 * @param {"metrics" | "settings"} kind
 */
function values(title, results, kind) {
  const keys = [...new Set(results.flatMap((result) => Object.keys(result[kind])))];
  const rows = keys.map((key) => [key, ...results.map((result) => textOf(result[kind][key]))]);
  return keys.length > 0 && folded(title, false, table(results, rows));
}

/** @param {unknown} value */
function textOf(value) {
  if (typeof value === "number") return brief(value);
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
