/** @import {Asset, Result, Trial} from "./types.js" */
/** @import {Run} from "./run.js" */
import { element, fill, part } from "web/dom.js";
import { VERDICTS } from "web/verdicts.js";
import { findingsOf } from "./findings.js";
import { unpack } from "./packed.js";
import { Player } from "./player.js";
import { runsOf } from "./run.js";
import { tablesOf } from "./tables.js";
import { rank } from "./wording.js";

/** @param {Trial} trial */
export function worstOf(trial) {
  return trial.verdicts
    .map(({ verdict }) => verdict)
    .reduce((worst, verdict) => (rank(verdict) < rank(worst) ? verdict : worst));
}

/** Shows one trial, or a replay file that the user opened. */
export class Detail {
  #heading = part("#heading", HTMLElement);
  #findings = part("#findings", HTMLElement);
  #tables = part("#tables", HTMLElement);
  #note = part("#replay-note", HTMLElement);
  /** @type {Player | null} Made on first need, so that the rest works without WebGL. */
  #player = null;
  /** Counts requests, so that a slow load never replaces a later choice. */
  #turn = 0;

  /**
   * @param {Asset} asset
   * @param {string} block the name of the asset's packed results
   * @param {Trial} trial
   */
  async showTrial(asset, block, trial) {
    const turn = ++this.#turn;
    const results = /** @type {Result[][]} */ (await unpack(block))[asset.trials.indexOf(trial)];
    if (turn !== this.#turn) return;
    const tabs = asset.trials.map((each) => {
      const onclick = () => this.showTrial(asset, block, each);
      const label = `${VERDICTS[worstOf(each)].sign} ${each.suite}`;
      return element("button", { className: "button", ariaPressed: String(each === trial), onclick }, label);
    });
    fill(this.#heading, element("h2", {}, asset.name), ...tabs);
    const jump = (/** @type {number} */ seconds, /** @type {string} */ prim) => this.#player?.jump(seconds, prim);
    fill(this.#findings, ...findingsOf(results, jump));
    fill(this.#tables, ...tablesOf(results, jump));
    const moments = results.flatMap(({ checks }) =>
      checks.flatMap(({ status, timeSeconds }) => (status === "fail" && timeSeconds !== null ? [timeSeconds] : [])),
    );
    await this.#play(
      turn,
      Promise.all(results.map(recordedRuns)).then((runs) => runs.flat()),
      moments,
    );
  }

  /** @param {File} file */
  async showFile(file) {
    fill(this.#heading, element("h2", {}, file.name));
    fill(this.#findings);
    fill(this.#tables);
    await this.#play(++this.#turn, file.text().then(parse).then(runsOf), []);
  }

  /**
   * @param {number} turn
   * @param {Promise<Run[]>} loading
   * @param {number[]} moments
   */
  async #play(turn, loading, moments) {
    try {
      const runs = await loading;
      if (turn !== this.#turn) return;
      this.#note.hidden = true;
      if (runs.length === 0) this.#player?.hide();
      else (this.#player ??= new Player()).load(runs, moments);
    } catch (failure) {
      if (turn !== this.#turn) return;
      this.#player?.hide();
      this.#note.textContent = `Cannot play the replay: ${failure instanceof Error ? failure.message : failure}`;
      this.#note.hidden = false;
    }
  }
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is not JSON, or is cut short. Choose a file that --record wrote.");
  }
}

/** @param {Result} result */
async function recordedRuns({ replay, engine, status }) {
  const runs = replay === null ? [] : runsOf(await unpack(replay));
  if (runs.length === 1) runs[0].label = `${engine} ${VERDICTS[status].sign}`;
  return runs;
}
