/** @import {Report, Reports} from "./types.js" */
/** @import {Verdict} from "web/verdicts.js" */
import { element, fill, part } from "web/dom.js";
import { badge, VERDICTS } from "web/verdicts.js";
import { entitle, table } from "./parts.js";
import { get, pause } from "./server.js";

const REFRESH_MILLISECONDS = 2000;

/** The reports on disk, newest first. */
export class ReportsView {
  #root;
  #watching = false;
  #listed = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** Keeps the list fresh until the view is left. A hidden tab asks for nothing. */
  async show() {
    await this.#refresh();
    if (this.#watching) return;
    this.#watching = true;
    try {
      while (!this.#root.hidden) {
        await pause(REFRESH_MILLISECONDS).then(() => new Promise(requestAnimationFrame));
        await this.#refresh();
      }
    } finally {
      this.#watching = false;
    }
  }

  async #refresh() {
    /** @type {Reports} */
    const { folder, found, reports } = await get("reports");
    entitle(this.#root, "Reports");
    const listed = JSON.stringify([folder, found, reports]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    part("#reports-note", HTMLElement).textContent =
      found === 0
        ? `There is no report under ${folder} yet. “scree run crushed_gravel” and “scree check” write them.`
        : `Under ${folder}, newest first${reports.length < found ? `: ${reports.length} of ${found}` : ""}.`;
    fill(
      part("#report-list", HTMLElement),
      found > 0 && table(["Report", "Results", "File", "Written"], reports.map(rowOf)),
    );
  }
}

/** @param {Report} report */
function rowOf({ path, url, modified, title, counts = {} }) {
  const badges = /** @type {Verdict[]} */ (Object.keys(VERDICTS))
    .filter((verdict) => verdict in counts)
    .map((verdict) => badge(verdict, `${counts[verdict]} ${VERDICTS[verdict].word}`));
  return [
    element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, title || path),
    element("span", {}, ...badges),
    element("code", {}, path),
    new Date(modified).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
}
