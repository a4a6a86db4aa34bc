/** @import {Summary, Verdict} from "./types.js" */
import { element, fill, part } from "web/dom.js";
import { brief } from "web/numbers.js";
import { badge } from "web/verdicts.js";
import { address, go, NO_RUN, note } from "./address.js";
import { choicesOf, mostUrgent } from "./choices.js";
import { Detail } from "./detail.js";
import { Matrix } from "./matrix.js";
import { unpack } from "./packed.js";
import { counted } from "./wording.js";

const MOST_DISAGREEMENTS = 5;
/** With fewer assets, the matrix stands above the detail and needs no search. */
const MANY_ASSETS = 4;
/** The block that a page has in place of results, if it was written for one replay. */
const LONE_REPLAY = "lone-replay";

/** @type {Summary} */
const summary = JSON.parse(part("#summary", HTMLScriptElement).text);
const choices = choicesOf(summary);
const detail = new Detail(choices);
const matrix = new Matrix(choices);

/** Shows what the address names, and fills in what it leaves open. */
function show() {
  if (document.getElementById(LONE_REPLAY)) return detail.showReplay(LONE_REPLAY, "", () => unpack(LONE_REPLAY));
  const wanted = address();
  const named = choices.filter(
    ({ name }) =>
      [name.asset, ""].includes(wanted.asset) &&
      (wanted.suite === "" || (name.suite === wanted.suite && name.repeat === wanted.repeat)),
  );
  const choice = mostUrgent(named.length > 0 ? named : choices, wanted);
  if (!choice) return;
  const runsIn = (/** @type {string} */ engine) => choice.trial.verdicts.some((each) => each.engine === engine);
  Object.assign(part("#lost", HTMLElement), {
    hidden: named.length > 0,
    textContent: `This report has no ${wanted.suite || "run"} of “${wanted.asset}”. Another run is shown.`,
  });
  note({ ...(named.length > 0 ? {} : NO_RUN), ...choice.name, engine: [wanted.engine, wanted.in].find((engine) => engine !== "" && runsIn(engine)) ?? "" });
  matrix.show(choice);
  return detail.showTrial(choice);
}

function showCounts() {
  const verdicts = choices.flatMap(({ trial }) =>
    trial.verdicts.map(({ verdict }) => (verdict === "warn" ? "pass" : verdict)),
  );
  /** @type {(wanted: Verdict, words: string) => HTMLElement | false} */
  const tally = (wanted, words) => {
    const count = verdicts.filter((verdict) => verdict === wanted).length;
    return count > 0 && badge(wanted, `${counted(count, "run")} ${words}`);
  };
  fill(
    part("#counts", HTMLElement),
    tally("pass", "passed"),
    tally("fail", "failed"),
    tally("error", "could not be checked"),
    tally("skip", "did not apply"),
    verdicts.length > 0 &&
      element(
        "span",
        { className: "faint" },
        `${counted(summary.assets.length, "asset")}, ${brief(summary.seconds)} s of wall time`,
      ),
  );
}

function disagreements() {
  const split = choices.filter(({ trial }) => trial.disagree);
  const items = split.slice(0, MOST_DISAGREEMENTS).map(({ name, trial }) => {
    const engines = (/** @type {Verdict[]} */ ...wanted) =>
      trial.verdicts.flatMap(({ engine, verdict }) => (wanted.includes(verdict) ? [engine] : [])).join(", ");
    const onclick = () => go({ ...NO_RUN, ...name, in: "" });
    const link = element("button", { className: "link", onclick }, `${name.asset}, ${name.suite}`);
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
    matrix.show(null);
    detail.showReplay(file, file.name, () => file.text().then(parse));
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

document.title = `${summary.title} – Scree`;
part("#title", HTMLElement).textContent = summary.title;
if (document.getElementById(LONE_REPLAY)) part(".brand", HTMLElement).textContent = "Scree replay";
part("main", HTMLElement).classList.toggle("many", summary.assets.length >= MANY_ASSETS);
part("#search", HTMLElement).hidden = summary.assets.length < MANY_ASSETS;
part("nav", HTMLElement).hidden = choices.length < 2;
showCounts();
fill(
  part("#banners", HTMLElement),
  disagreements(),
  summary.notes.length > 0 &&
    banner(
      "skip",
      "Notes",
      summary.notes.map((text) => element("li", {}, text)),
    ),
);
acceptReplayFiles();
if (location.hash === "" && summary.start) note(summary.start);
addEventListener("popstate", show);
show();
