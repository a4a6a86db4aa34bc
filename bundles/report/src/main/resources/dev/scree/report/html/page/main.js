/** @import {Asset, Summary, Trial, Verdict} from "./types.js" */
import { element, fill, part } from "web/dom.js";
import { brief } from "web/numbers.js";
import { badge } from "web/verdicts.js";
import { Detail, worstOf } from "./detail.js";
import { Matrix } from "./matrix.js";
import { rank } from "./wording.js";

const MOST_DISAGREEMENTS = 5;
/** With fewer assets, the matrix stands above the detail and needs no filters. */
const MANY_ASSETS = 4;

/** @type {Summary} */
const summary = JSON.parse(part("#summary", HTMLScriptElement).text);
const trials = summary.assets.flatMap((asset) => asset.trials.map((trial) => ({ asset, trial })));
const detail = new Detail();
const matrix = new Matrix(summary.assets, select);

/**
 * Disagreements come first, then failures; among equals, what has engines, and so a replay.
 * @param {Trial} first
 * @param {Trial} second
 */
function byUrgency(first, second) {
  const severity = (/** @type {Trial} */ trial) => Math.min(rank(worstOf(trial)), rank("warn"));
  return (
    Number(second.disagree) - Number(first.disagree) ||
    severity(first) - severity(second) ||
    Number(second.verdicts[0].engine !== "") - Number(first.verdicts[0].engine !== "")
  );
}

/**
 * @param {Asset} asset
 * @param {Trial} trial
 */
function select(asset, trial = [...asset.trials].sort(byUrgency)[0]) {
  matrix.mark(asset);
  detail.showTrial(asset, `asset-${summary.assets.indexOf(asset)}`, trial);
}

function showCounts() {
  const verdicts = trials.flatMap(({ trial }) =>
    trial.verdicts.map(({ verdict }) => (verdict === "warn" ? "pass" : verdict)),
  );
  /** @type {(wanted: Verdict, words: string) => HTMLElement | false} */
  const counted = (wanted, words) => {
    const count = verdicts.filter((verdict) => verdict === wanted).length;
    return count > 0 && badge(wanted, `${count} ${words}`);
  };
  fill(
    part("#counts", HTMLElement),
    counted("pass", "passed"),
    counted("fail", "failed"),
    counted("error", "could not be checked"),
    counted("skip", "did not apply"),
    element("span", { className: "faint" }, `in ${brief(summary.seconds)} s`),
  );
}

function disagreements() {
  const split = trials.filter(({ trial }) => trial.disagree);
  const items = split.slice(0, MOST_DISAGREEMENTS).map(({ asset, trial }) => {
    const engines = (/** @type {Verdict[]} */ ...wanted) =>
      trial.verdicts.flatMap(({ engine, verdict }) => (wanted.includes(verdict) ? [engine] : [])).join(", ");
    const link = element(
      "button",
      { className: "link", onclick: () => select(asset, trial) },
      `${asset.name}, ${trial.suite}`,
    );
    return element("li", {}, link, `: fails in ${engines("fail")}; passes in ${engines("pass", "warn")}`);
  });
  if (split.length > items.length)
    items.push(element("li", {}, `and ${split.length - items.length} more, under the filter`));
  return split.length > 0 && banner("warn", "Engines disagree", items);
}

/**
 * @param {Verdict} tone
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function banner(tone, title, items) {
  return element("section", { className: `card toned ${tone}` }, element("h3", {}, title), element("ul", {}, ...items));
}

function acceptReplayFiles() {
  const picker = part("#picker", HTMLInputElement);
  const open = (/** @type {File | undefined} */ file) => {
    if (!file) return;
    matrix.mark(null);
    detail.showFile(file);
  };
  picker.onchange = () => {
    open(picker.files?.[0]);
    picker.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
}

document.title = `${summary.title} – Scree`;
part("#title", HTMLElement).textContent = summary.title;
part("main", HTMLElement).classList.toggle("many", summary.assets.length >= MANY_ASSETS);
part("#filters", HTMLElement).hidden = summary.assets.length < MANY_ASSETS;
part("nav", HTMLElement).hidden = trials.length < 2;
showCounts();
fill(
  part("#banners", HTMLElement),
  disagreements(),
  summary.notes.length > 0 &&
    banner(
      "skip",
      "Notes",
      summary.notes.map((note) => element("li", {}, note)),
    ),
);
acceptReplayFiles();
const [mostUrgent] = [...trials].sort((first, second) => byUrgency(first.trial, second.trial));
if (mostUrgent) select(mostUrgent.asset, mostUrgent.trial);
