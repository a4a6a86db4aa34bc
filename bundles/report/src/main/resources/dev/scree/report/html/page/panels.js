/** @import {Cast} from "./cast.js" */
import { element, fill, groupBy, swatch } from "web/dom.js";
import { brief } from "web/numbers.js";
import { VERDICTS } from "web/verdicts.js";

const MOST_IN_ONE_ROW = 3;
const NARROWEST_PIXELS = 150;

/** The grid that lies over the canvas: for each panel, its runs' labels and under them the room for its picture. */
export class Panels {
  /** @type {{casts: Cast[], view: HTMLElement}[]} The first cast of each is solid, and the others are its ghosts. */
  all = [];
  #grid;
  /** @type {Map<Cast, HTMLElement>} Shown while a run stands still because it is over. */
  #endings = new Map();
  /** How many cases each engine has run, if the panels make such a table; else 0. */
  #cases = 0;

  /** @param {HTMLElement} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {Cast[]} casts
   * @param {boolean} overlaid whether the engines share a panel; if not, each run goes where its file says
   */
  arrange(casts, overlaid) {
    const solid = casts.filter(({ run }) => !run.variant.ghost);
    const table = tableOf(solid);
    const ordered = [...(table?.flat() ?? solid), ...casts.filter(({ run }) => run.variant.ghost)];
    const ownPanel = (/** @type {Cast} */ cast) => cast.run.variant.slot ?? Math.max(0, solid.indexOf(cast));
    const sharesCases = casts.length > groupBy(casts, caseOf).size && casts.every(caseOf);
    const slots = groupBy(ordered, (cast) => (overlaid ? (sharesCases ? caseOf(cast) : "") : String(ownPanel(cast))));
    this.#cases = overlaid ? 0 : (table?.[0].length ?? 0);
    this.#endings.clear();
    this.all = [...slots.values()].map((own) => ({ casts: own, view: element("figure", {}) }));
    const nodes = this.all.map(({ casts: own, view }) =>
      element("div", {}, element("p", {}, ...own.map((cast) => this.#label(cast))), view),
    );
    fill(this.#grid, ...nodes);
  }

  /**
   * Fits the columns to the window, and says which runs are over.
   * @param {number} seconds
   */
  update(seconds) {
    const count = this.all.length;
    const wanted = count <= MOST_IN_ONE_ROW ? count : Math.ceil(Math.sqrt(count));
    const room = Math.max(1, Math.floor(this.#grid.clientWidth / NARROWEST_PIXELS));
    const columns = this.#cases || (wanted <= room ? wanted : count <= MOST_IN_ONE_ROW ? 1 : room);
    this.#grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    this.#grid.classList.toggle("rows", columns < count);
    this.#endings.forEach((ending, { run }) => (ending.style.opacity = seconds > run.seconds * (1 + 1e-5) ? "1" : "0"));
  }

  /** @param {Cast} cast */
  #label(cast) {
    const { label, name, seconds, variant, result } = cast.run;
    const ending = element("small", {}, ` ended at ${brief(seconds)} s`);
    this.#endings.set(cast, ending);
    const sign = result !== null && ` ${VERDICTS[result.status].sign}`;
    const dropped = Boolean(variant.overflow) && " (dropped contacts)";
    return element("span", { title: label }, swatch(cast.color), name, sign, dropped, ending);
  }
}

/**
 * What follows the engine in a label such as `physx friction_combine="min"`.
 * @param {Cast} cast
 */
function caseOf({ run }) {
  return run.label.match(/ (\w+=.*)/)?.[1] ?? "";
}

/**
 * A row for each engine and a column for each case, if several engines have all run the same cases.
 * @param {Cast[]} casts
 */
function tableOf(casts) {
  const rows = [...groupBy(casts, ({ run }) => run.label.split(" ")[0]).values()];
  const cases = new Set(rows.map((row) => row.map(caseOf).join("\n")));
  return rows.length > 1 && rows[0].length > 1 && cases.size === 1 ? rows : null;
}
