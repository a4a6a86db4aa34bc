/** @import {Child} from "web/dom.js" */
import { element, fill, part } from "web/dom.js";

/**
 * Names the page after a view, unless the user has left that view meanwhile.
 * @param {HTMLElement} view
 * @param {string} title
 */
export function entitle(view, title) {
  if (view.hidden) return;
  part("#title", HTMLElement).textContent = title;
  document.title = `${title} · Scree studio`;
}

/**
 * @param {HTMLElement} list
 * @param {string[][]} figures each a name and its value
 */
export function fillFigures(list, figures) {
  fill(list, ...figures.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}

/**
 * Hints, refusals and news share one box of a fixed size, so that none of them moves a control.
 * @param {string} text
 */
export function advise(text, refused = false) {
  Object.assign(part("#advice", HTMLElement), { textContent: text, className: refused ? "refusal" : "faint" });
}
