/** @import {Result, Verdict} from "./types.js" */
/** @import {Jump} from "./findings.js" */
/** @import {Child} from "web/dom.js" */
import { element, groupBy } from "web/dom.js";
import { brief } from "web/numbers.js";
import { badge } from "web/verdicts.js";
import { limitOf, rank, valueOf, verdictOf } from "./wording.js";

/**
 * The checks, notes, metrics and settings of one trial, with a column for each engine.
 * @param {Result[]} results
 * @param {Jump} jump
 */
export function tablesOf(results, jump) {
  return [
    checks(results),
    joints(results, jump),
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
  const heads = results.map(({ engine, engineVersion }) => element("th", {}, engine, " ", element("small", {}, engineVersion)));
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
  const verdicts = ["Verdict", ...results.map(({ status }) => badge(status))];
  const times = ["Wall time", ...results.map(({ seconds }) => element("small", {}, `${brief(seconds)} s`))];
  return folded("Checks", true, table(results, [verdicts, ...rows, times]));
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
  const limit = worst.limit !== null && element("small", {}, limitOf(worst));
  return element("span", { className: "verdict" }, badge(verdictOf(worst), ""), ` ${valueOf(worst)}`, limit);
}

/** @typedef {{path: string, status?: Verdict, failed: string[], timeSeconds: number}} JointRow */

/**
 * A row for each joint that a suite has judged, with the way to its moment in the replay.
 * @param {Result[]} results
 * @param {Jump} jump
 */
function joints(results, jump) {
  const judged = results.map(({ metrics }) =>
    /** @type {JointRow[]} */ (metrics.joints ?? []).filter(({ status }) => status !== undefined),
  );
  /** @type {(path: string, index: number) => Child} */
  const cell = (path, index) => {
    const row = judged[index].find((each) => each.path === path);
    if (row?.status === undefined) return false;
    const onclick = () => jump(row.timeSeconds, path, row.status === "fail" ? results[index].engine : "");
    const moment = element("button", { className: "link jump", onclick }, `${brief(row.timeSeconds)} s`);
    const hasReplay = results[index].replay !== null;
    return element("span", { className: "verdict" }, badge(row.status, ""), ` ${row.failed.join(", ")} `, hasReplay && moment);
  };
  const paths = [...new Set(judged.flat().map(({ path }) => path))];
  const shortened = (/** @type {string} */ path) => {
    const last = path.slice(path.lastIndexOf("/"));
    return paths.filter((other) => other.endsWith(last)).length === 1 ? last.replace("/", "") : path;
  };
  const rows = paths.map((path) => [element("span", { title: path }, shortened(path)), ...results.map((_, index) => cell(path, index))]);
  return rows.length > 0 && folded("Joints", true, table(results, rows));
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
