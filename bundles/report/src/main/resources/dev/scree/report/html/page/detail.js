/** @import {Choice, Result} from "./types.js" */
/** @import {Jump} from "./findings.js" */
/** @import {Run} from "./run.js" */
import { element, fill, part } from "web/dom.js";
import { VERDICTS } from "web/verdicts.js";
import { address, go, momentOf, NO_MOMENT, NO_RUN } from "./address.js";
import { isIn, worstOf } from "./choices.js";
import { findingsOf } from "./findings.js";
import { saveAsPage } from "./keepsake.js";
import { unpack } from "./packed.js";
import { Player } from "./player.js";
import { runsOf } from "./run.js";
import { tablesOf } from "./tables.js";

/** Shows one trial, or a replay that belongs to none. */
export class Detail {
  #heading = part("#heading", HTMLElement);
  #findings = part("#findings", HTMLElement);
  #tables = part("#tables", HTMLElement);
  #note = part("#replay-note", HTMLElement);
  #choices;
  /** @type {Player | null} Made on first need, so that the rest works without WebGL. */
  #player = null;
  /** @type {{subject?: unknown, engine?: string}} Each request has its own, so that a slow load never replaces a later one. */
  #shown = {};

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.#choices = choices;
  }

  /**
   * In the engine and at the moment that the address names.
   * @param {Choice} choice
   */
  async showTrial(choice) {
    const { engine } = address();
    if (this.#shown.subject === choice && this.#shown.engine === engine) return this.#player?.turnTo(address());
    const request = this.#begin(choice, engine);
    await this.#play(request, async () => {
      const all = /** @type {Result[][]} */ (await unpack(choice.block))[choice.asset.trials.indexOf(choice.trial)];
      if (request !== this.#shown) return [];
      const results = all.filter((result) => isIn(result.engine, engine));
      /** @type {Jump} */
      const jump = (seconds, prim, blame) => {
        go({ t: momentOf(seconds), prim, blame });
        this.#player?.scrollTo();
      };
      this.#showHeading(choice, results);
      fill(this.#findings, ...findingsOf(results, jump));
      fill(this.#tables, ...tablesOf(results, jump));
      return (await Promise.all(results.map(recordedRuns))).flat();
    });
  }

  /**
   * @param {unknown} subject tells it from what is shown already
   * @param {string} title
   * @param {() => Promise<unknown>} read
   */
  async showReplay(subject, title, read) {
    if (this.#shown.subject === subject) return this.#player?.turnTo(address());
    fill(this.#heading, title !== "" && element("h2", {}, title));
    fill(this.#findings);
    fill(this.#tables);
    await this.#play(this.#begin(subject, ""), () => read().then(runsOf));
  }

  /**
   * @param {unknown} subject
   * @param {string} engine
   */
  #begin(subject, engine) {
    this.#player?.hide();
    Object.assign(this.#note, { textContent: "Loading the replay…", hidden: false });
    return (this.#shown = { subject, engine });
  }

  /**
   * @param {Choice} choice
   * @param {Result[]} results
   */
  #showHeading(choice, results) {
    const now = address();
    /** @type {(label: string, pressed: boolean, onclick: () => void) => HTMLElement} */
    const tab = (label, pressed, onclick) =>
      element("button", { className: "button", ariaPressed: String(pressed), onclick }, label);
    const suites = this.#choices
      .filter(({ asset }) => asset === choice.asset)
      .map((each) =>
        tab(`${VERDICTS[worstOf(each.trial, now.engine)].sign} ${each.trial.suite}`, each === choice, () =>
          go({ ...NO_RUN, ...each.name, engine: now.engine }),
        ),
      );
    const { verdicts } = choice.trial;
    const engines = [
      tab("Side by side", now.engine === "", () => go({ engine: "", in: "" })),
      ...verdicts.map(({ engine, verdict }) =>
        tab(`${VERDICTS[verdict].sign} ${engine}`, engine === now.engine, () =>
          go({ ...NO_MOMENT, t: address().t, engine }),
        ),
      ),
    ];
    const onclick = () => saveAsPage(choice, results).catch((failure) => this.#tell("save the page", failure));
    fill(
      this.#heading,
      element("h2", {}, choice.asset.name),
      element("button", { id: "keep", className: "button", onclick }, "Save as a page"),
      element("div", { id: "suites", role: "group", ariaLabel: "Suites" }, ...suites),
      verdicts.length > 1 && element("div", { id: "engines", role: "group", ariaLabel: "Engines" }, ...engines),
    );
  }

  /**
   * @param {object} request
   * @param {() => Promise<Run[]>} load
   */
  async #play(request, load) {
    try {
      const runs = await load();
      if (request !== this.#shown) return;
      this.#note.hidden = true;
      if (runs.length === 0) return;
      (this.#player ??= new Player()).load(runs);
      this.#player.turnTo(this.#shown.subject instanceof File ? NO_MOMENT : address());
    } catch (failure) {
      if (request !== this.#shown) return;
      this.#player?.hide();
      this.#tell("play the replay", failure);
    }
  }

  /**
   * @param {string} task
   * @param {unknown} failure
   */
  #tell(task, failure) {
    this.#note.textContent = `Cannot ${task}: ${failure instanceof Error ? failure.message : failure}`;
    this.#note.hidden = false;
  }
}

/** @param {Result} result */
async function recordedRuns(result) {
  const runs = result.replay === null ? [] : runsOf(await unpack(result.replay));
  runs.forEach((run) => run.belongTo(result));
  if (runs.length === 1) runs[0].label = result.engine;
  return runs;
}
