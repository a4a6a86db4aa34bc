import { part } from "web/dom.js";
import { PresetsView } from "./presets.js";
import { ReportsView } from "./reports.js";
import { SandView } from "./sand.js";
import { showTrouble } from "./server.js";

/** @typedef {{show(): Promise<void>}} View */

/** @type {Map<string, new (root: HTMLElement) => View>} */
const KINDS = new Map(Object.entries({ sand: SandView, presets: PresetsView, reports: ReportsView }));
/** @type {Map<string, View>} Each is made when it is first shown. */
const views = new Map();

/** Shows the view that the address names. */
async function navigate() {
  const wanted = KINDS.has(location.hash.slice(1)) ? location.hash.slice(1) : "sand";
  part("#trouble", HTMLElement).hidden = true;
  for (const name of KINDS.keys()) {
    part(`#${name}-view`, HTMLElement).hidden = name !== wanted;
    part(`nav [href="#${name}"]`, HTMLElement).ariaCurrent = String(name === wanted);
  }
  const Kind = KINDS.get(wanted) ?? SandView;
  const view = views.get(wanted) ?? new Kind(part(`#${wanted}-view`, HTMLElement));
  views.set(wanted, view);
  await view.show();
}

addEventListener("hashchange", () => navigate().catch(showTrouble));
navigate().catch(showTrouble);
