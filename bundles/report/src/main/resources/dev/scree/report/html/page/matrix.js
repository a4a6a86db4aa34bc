/** @import {Asset, Trial, Verdict} from "./types.js" */
import { element, fill, groupBy, part } from "web/dom.js";
import { VERDICTS } from "web/verdicts.js";

/** Rows are added this many at a time, which keeps a report on thousands of assets quick. */
const PAGE_ROWS = 100;

/** @param {Verdict} wanted */
const having = (wanted) => (/** @type {Trial} */ trial) => trial.verdicts.some(({ verdict }) => verdict === wanted);

/** @type {[string, (trial: Trial) => boolean][]} */
const FILTERS = [
  ["All assets", () => true],
  ["Engines disagree", (trial) => trial.disagree],
  ["Failed", having("fail")],
  ["Could not check", having("error")],
  ["Warnings", having("warn")],
  ["Did not apply", having("skip")],
];

/** The table of assets by suite and engine, with its search and its filter. */
export class Matrix {
  #search = part("#search", HTMLInputElement);
  #filter = part("#show", HTMLSelectElement);
  #box = part("#matrix", HTMLElement);
  #assets;
  #suites;
  #onSelect;
  #shown = PAGE_ROWS;
  /** @type {Asset | null} */
  #selected = null;
  /** @type {Map<Asset, HTMLElement>} */
  #rows = new Map();

  /**
   * @param {Asset[]} assets
   * @param {(asset: Asset, trial?: Trial) => void} onSelect
   */
  constructor(assets, onSelect) {
    this.#assets = assets;
    this.#onSelect = onSelect;
    this.#suites = [
      ...groupBy(
        assets.flatMap(({ trials }) => trials),
        ({ suite }) => suite,
      ),
    ].map(([suite, trials]) => ({
      suite,
      engines: [...new Set(trials.flatMap(({ verdicts }) => verdicts.map(({ engine }) => engine)))],
    }));
    FILTERS.forEach(([name, test], index) => {
      const count = assets.filter(({ trials }) => trials.some(test)).length;
      if (count > 0) this.#filter.append(element("option", { value: String(index) }, `${name} (${count})`));
    });
    this.#search.oninput = this.#filter.onchange = () => {
      this.#shown = PAGE_ROWS;
      this.#draw();
    };
    this.#draw();
  }

  /** @param {Asset | null} selected */
  mark(selected) {
    this.#selected = selected;
    this.#rows.forEach((row, asset) => row.classList.toggle("selected", asset === selected));
  }

  #draw() {
    const [, test] = FILTERS[Number(this.#filter.value)];
    const sought = this.#search.value.trim().toLowerCase();
    const found = this.#assets.filter(({ name, trials }) => name.toLowerCase().includes(sought) && trials.some(test));
    const more = () => {
      this.#shown += PAGE_ROWS;
      this.#draw();
    };
    this.#rows = new Map(found.slice(0, this.#shown).map((asset) => [asset, this.#row(asset)]));
    fill(
      this.#box,
      element("table", {}, this.#head(), element("tbody", {}, ...this.#rows.values())),
      found.length === 0 && element("p", { className: "faint" }, "No asset matches."),
      found.length > this.#shown &&
        element("button", { className: "button", onclick: more }, `Show more (${found.length - this.#shown} left)`),
    );
    this.mark(this.#selected);
  }

  #head() {
    const suites = this.#suites.map(({ suite, engines }) =>
      element("th", { className: "first", colSpan: engines.length }, suite),
    );
    const engines = this.#suites.flatMap(({ engines }) =>
      engines.map((engine, index) => element("th", { className: index === 0 ? "first" : "" }, engine)),
    );
    return element("thead", {}, ...[suites, engines].map((cells) => element("tr", {}, element("td", {}), ...cells)));
  }

  /** @param {Asset} asset */
  #row(asset) {
    const name = element("button", { className: "link", onclick: () => this.#onSelect(asset) }, asset.name);
    const cells = this.#suites.flatMap(({ suite, engines }) =>
      engines.map((engine, index) =>
        element("td", { className: index === 0 ? "first" : "" }, ...this.#marks(asset, suite, engine)),
      ),
    );
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
  }

  /**
   * @param {Asset} asset
   * @param {string} suite
   * @param {string} engine
   */
  #marks(asset, suite, engine) {
    return asset.trials.flatMap((trial) =>
      trial.verdicts
        .filter((each) => trial.suite === suite && each.engine === engine)
        .map(({ verdict }) => {
          const title = `${suite} ${engine}: ${VERDICTS[verdict].word}`;
          const onclick = () => this.#onSelect(asset, trial);
          return element(
            "button",
            { className: `cell ${verdict}`, title, ariaLabel: title, onclick },
            VERDICTS[verdict].sign,
          );
        }),
    );
  }
}
