/** @import {Choice, Result, Summary} from "./types.js" */
import { element } from "web/dom.js";
import { address } from "./address.js";
import { pack, packedText } from "./packed.js";

const PACKED = "application/gzip";

/** The page as it was written, without its data. Modules run before anything has been filled in. */
const bare = document.documentElement.cloneNode(true);
if (bare instanceof Element) bare.querySelectorAll(`#summary, [type="${PACKED}"]`).forEach((block) => block.remove());

/**
 * Hands the user one file that holds these results and their replays, and nothing else of the report.
 * @param {Choice} choice
 * @param {Result[]} results
 */
export async function saveAsPage({ asset, trial }, results) {
  const verdicts = trial.verdicts.filter(({ engine }) => results.some((result) => result.engine === engine));
  const title = [asset.name, trial.suite, results.length === 1 && results[0].engine].filter(Boolean).join(", ");
  const { t, prim, blame } = address();
  /** @type {Summary} */
  const summary = {
    title,
    seconds: results.reduce((sum, { seconds }) => sum + seconds, 0),
    notes: [],
    assets: [{ name: asset.name, trials: [{ ...trial, disagree: trial.disagree && results.length > 1, verdicts }] }],
    start: { t, prim, blame },
  };
  const blocks = [block("summary", "application/json", JSON.stringify(summary).replaceAll("<", "\\u003c"))];
  const renamed = results.map((result, index) => ({ ...result, replay: result.replay && `replay-${index}` }));
  blocks.push(block("asset-0", PACKED, await pack([renamed])));
  for (const [index, { replay }] of results.entries()) {
    if (replay) blocks.push(block(`replay-${index}`, PACKED, await packedText(replay)));
  }
  const page = /** @type {Element} */ (bare.cloneNode(true));
  page.querySelector("main")?.after(...blocks);
  const href = URL.createObjectURL(new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" }));
  element("a", { href, download: `${title.replace(/[^\p{L}\p{N}_-]+/gu, "-")}.html` }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {string} id
 * @param {string} type
 * @param {string} text
 */
function block(id, type, text) {
  return element("script", { id, type }, text);
}
