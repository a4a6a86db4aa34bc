/** @import {Choice} from "./types.js" */
import { element, fill, groupBy, part } from "web/dom.js";
import { VERDICTS } from "web/verdicts.js";
import { address, go, NO_RUN, note } from "./address.js";
import { FILTERS, isIn, passes } from "./choices.js";
import { counted } from "./wording.js";

/** Rows are added this many at a time, which keeps a report on thousands of assets quick. */
const PAGE_ROWS = 100;
/** Beyond this, the engines' names stand upright. */
const FEW_COLUMNS = 7;

/** @typedef {{suite: string, engines: string[]}} Columns */

/** The table of assets by suite and engine, with its search and its filters. */
export class Matrix {
  #search = part("#search", HTMLInputElement);
  #verdict = part("#show", HTMLSelectElement);
  #engine = part("#in", HTMLSelectElement);
  #box = part("#matrix", HTMLElement);
  /** The trials of each asset. */
  #assets;
  /** @type {Columns[]} */
  #suites;
  #shown = PAGE_ROWS;
  /** @type {Choice | null} */
  #chosen = null;
  /** @type {Map<Choice[], HTMLElement>} */
  #rows = new Map();
  /** @type {{choice: Choice, engine: string, button: HTMLElement}[]} */
  #cells = [];
  #drawn = "";

  /** @param {Choice[]} choices */
  constructor(choices) {
    const enginesOf = (/** @type {Choice[]} */ some) => [
      ...new Set(some.flatMap(({ trial }) => trial.verdicts.map(({ engine }) => engine))),
    ];
    this.#assets = [...groupBy(choices, ({ asset }) => asset).values()];
    this.#suites = [...groupBy(choices, ({ trial }) => trial.suite)].map(([suite, some]) => ({
      suite,
      engines: enginesOf(some),
    }));
    const engines = enginesOf(choices).filter(Boolean);
    this.#engine.append(...["", ...engines].map((value) => element("option", { value }, value || "All engines")));
    this.#engine.hidden = engines.length < 2;
    this.#search.oninput = () => {
      note({ find: this.#search.value });
      this.#draw();
    };
    this.#verdict.onchange = this.#engine.onchange = () => {
      const filters = { show: this.#verdict.value, in: this.#engine.value };
      const stays = this.#chosen && passes(this.#chosen.trial, filters);
      go({ ...(stays ? { engine: filters.in } : NO_RUN), ...filters });
    };
  }

  /**
   * Takes the filters from the address, marks the chosen run and brings its row into sight.
   * @param {Choice | null} chosen
   */
  show(chosen) {
    this.#chosen = chosen;
    this.#search.value = address().find;
    this.#engine.value = address().in;
    this.#draw(true);
    const row = this.#box.querySelector(".selected")?.getBoundingClientRect();
    const box = this.#box.getBoundingClientRect();
    const headBottom = box.top + (this.#box.querySelector("thead")?.offsetHeight ?? 0);
    if (row && (row.top < headBottom || row.bottom > box.bottom)) {
      this.#box.scrollTop += (row.top + row.bottom - headBottom - box.bottom) / 2;
    }
  }

  #draw(withChosen = false) {
    const filters = address();
    const sought = filters.find.trim().toLowerCase();
    const found = this.#assets.filter(
      (own) => own[0].asset.name.toLowerCase().includes(sought) && own.some(({ trial }) => passes(trial, filters)),
    );
    const rows = found.slice(0, this.#shown);
    // A row far down the list is shown after the others, so that a link to it finds it.
    const far = found.slice(this.#shown).filter((own) => withChosen && own[0].asset === this.#chosen?.asset);
    const state = JSON.stringify([sought, filters.show, filters.in, this.#shown, far[0]?.[0].block]);
    if (state !== this.#drawn) this.#fill([...rows, ...far], found.length);
    this.#drawn = state;
    this.#rows.forEach((row, [{ asset }]) => row.classList.toggle("selected", asset === this.#chosen?.asset));
    for (const { choice, engine, button } of this.#cells) {
      button.ariaCurrent = String(choice === this.#chosen && isIn(engine, filters.engine));
    }
  }

  /**
   * @param {Choice[][]} rows
   * @param {number} found
   */
  #fill(rows, found) {
    const filters = address();
    const options = [...FILTERS].flatMap(([show, { name }]) => {
      const count = this.#assets.filter((own) => own.some(({ trial }) => passes(trial, { ...filters, show }))).length;
      const properties = { value: show, selected: show === filters.show };
      return count > 0 || properties.selected
        ? [element("option", properties, `${name} (${counted(count, "asset")})`)]
        : [];
    });
    fill(this.#verdict, ...options);
    const suites = this.#suites
      .map(({ suite, engines }) => ({ suite, engines: engines.filter((engine) => isIn(engine, filters.in)) }))
      .filter(({ engines }) => engines.length > 0);
    const more = () => {
      this.#shown += PAGE_ROWS;
      this.#draw();
    };
    this.#cells = [];
    this.#rows = new Map(rows.map((own) => [own, this.#row(own, suites)]));
    const className = suites.flatMap(({ engines }) => engines).length > FEW_COLUMNS ? "wide" : "";
    fill(
      this.#box,
      element("table", { className }, headOf(suites), element("tbody", {}, ...this.#rows.values())),
      found === 0 && element("p", { className: "faint" }, "No asset matches."),
      found > rows.length &&
        element("button", { className: "button", onclick: more }, `Show more (${found - rows.length} left)`),
    );
  }

  /**
   * @param {Choice[]} own
   * @param {Columns[]} suites
   */
  #row(own, suites) {
    const asset = own[0].asset.name;
    const name = element("button", { className: "link", onclick: () => go({ ...NO_RUN, asset }) }, asset);
    const cells = suites.flatMap(({ suite, engines }) =>
      engines.map((engine, index) => {
        const marks = own.filter(({ trial }) => trial.suite === suite).flatMap((choice) => this.#marks(choice, engine));
        return element("td", { className: index === 0 ? "first" : "" }, ...marks);
      }),
    );
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
  }

  /**
   * @param {Choice} choice
   * @param {string} engine
   */
  #marks(choice, engine) {
    return choice.trial.verdicts
      .filter((each) => each.engine === engine)
      .map(({ verdict }) => {
        const title = `${choice.trial.suite} ${engine}: ${VERDICTS[verdict].word}`;
        const onclick = () => go({ ...NO_RUN, ...choice.name, engine });
        const properties = { className: `cell ${verdict}`, title, ariaLabel: title, onclick };
        const button = element("button", properties, VERDICTS[verdict].sign);
        this.#cells.push({ choice, engine, button });
        return button;
      });
  }
}

/** @param {Columns[]} columns */
function headOf(columns) {
  const suites = columns.map(({ suite, engines }) =>
    element("th", { className: "first", colSpan: engines.length }, suite),
  );
  const names = columns.flatMap(({ engines }) =>
    engines.map((engine, index) => element("th", { className: index === 0 ? "first" : "" }, element("span", {}, engine))),
  );
  return element("thead", {}, ...[suites, names].map((cells) => element("tr", {}, element("td", {}), ...cells)));
}
