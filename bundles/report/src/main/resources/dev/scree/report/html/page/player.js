/** @import {Address} from "./address.js" */
/** @import {Plot} from "./charts.js" */
/** @import {Run} from "./run.js" */
import { element, fill, part, swatch } from "web/dom.js";
import { FIXTURE } from "web/light.js";
import { brief, roundDown } from "web/numbers.js";
import { momentOf, NO_MOMENT, note } from "./address.js";
import { BLAMED, Cast, SHOULD_BE, VISIBLE_MESH } from "./cast.js";
import { chartOf, plotsOf } from "./charts.js";
import { SAND } from "./scenery.js";
import { Viewer } from "./viewer.js";

/** None is red or yellow, which mark a blamed body and a visible mesh. */
const RUN_COLORS = "#3b7ddd #9a4fe6 #2aa889 #e8812d #d263a4 #3ab5d4 #007d94 #79b23a #8f5a34 #3f4aa8 #3f8f4f #8a2f7a".split(" ");
const GOLDEN_RATIO = 0.618;
/** More charts than this wait behind a button, unless they show a failure or the chosen prim. */
const FEW_CHARTS = 8;
const MOST_CHARTS = 300;
/** A shorter run starts in slow motion, as far as the longest run beside it allows. */
const SHORTEST_PLAY_SECONDS = 2.5;
const LONGEST_PLAY_SECONDS = 12;
const SPEED_FACTORS = [0.1, 0.2, 0.5, 1, 2, 5];
/** The last frame is held this long before the run starts over. */
const HOLD_SECONDS = 0.8;
/** A tab that was hidden carries on where it was. */
const LONGEST_TICK_SECONDS = 0.25;

/** The 3D replay with its controls and charts. It draws only when something has changed. */
export class Player {
  #section = part("#player", HTMLElement);
  #play = part("#play", HTMLButtonElement);
  #scrub = part("#scrub", HTMLInputElement);
  #speed = part("#speed", HTMLSelectElement);
  #ghosts = part("#ghosts", HTMLInputElement);
  #follow = part("#follow", HTMLInputElement);
  #viewer = new Viewer(part("canvas", HTMLCanvasElement), part("#labels", HTMLElement), () => this.#request());
  /** @type {Cast[]} */
  #casts = [];
  /** @type {Plot[]} */
  #plots = [];
  /** @type {ReturnType<typeof chartOf>[]} */
  #charts = [];
  #seconds = 0;
  #time = 0;
  #playing = false;
  #requested = false;
  #lastTickMs = 0;

  constructor() {
    this.#play.onclick = () => {
      this.#setPlaying(!this.#playing);
      this.#noteMoment();
    };
    this.#scrub.oninput = () => this.#seek(this.#scrub.valueAsNumber * this.#seconds);
    this.#scrub.onchange = () => this.#noteMoment();
    this.#follow.onchange = () => this.#request();
    this.#ghosts.onchange = () => {
      this.#viewer.arrange(this.#ghosts.checked);
      this.#request();
    };
    part("#reset", HTMLButtonElement).onclick = () => {
      this.#focus(NO_MOMENT);
      note({ prim: "", blame: "" });
      this.#viewer.orbit.controls.reset();
    };
  }

  /** @param {Run[]} runs */
  load(runs) {
    this.#casts = runs.map((run, index) => new Cast(run, colorOf(index)));
    this.#seconds = Math.max(...runs.map((run) => run.seconds));
    this.#viewer.load(this.#casts);
    this.#viewer.arrange(this.#ghosts.checked);
    this.#ghosts.disabled = runs.length < 2;
    this.#play.disabled = this.#seconds === 0;
    this.#plots = plotsOf(this.#casts);
    this.#offerSpeeds();
    this.#section.hidden = false;
    this.#time = 0;
  }

  hide() {
    this.#section.hidden = true;
    this.#setPlaying(false);
  }

  scrollTo() {
    this.#section.scrollIntoView({ block: "nearest" });
  }

  /**
   * Stops at a moment and turns to the body that holds the prim. With no moment, it plays.
   * @param {Pick<Address, "t" | "prim" | "blame">} moment
   */
  turnTo(moment) {
    const seconds = Number.parseFloat(moment.t);
    this.#focus(moment);
    if (Number.isFinite(seconds)) this.#seek(seconds);
    else this.#setPlaying(this.#seconds > 0 && !matchMedia("(prefers-reduced-motion)").matches);
    if (moment.prim === "") return;
    this.#follow.checked = true;
    this.#viewer.orbit.recenter();
  }

  /** @param {Pick<Address, "prim" | "blame">} moment */
  #focus({ prim, blame }) {
    this.#casts.forEach((cast) => cast.turnTo(prim, cast.run.result?.engine === blame));
    const wanted = this.#plots.filter((plot) => plot.failed || (prim !== "" && plot.prim === prim));
    const plots = [...new Set([...wanted, ...this.#plots])];
    const many = plots.length > FEW_CHARTS;
    this.#showCharts(plots, many && wanted.length > 0 ? wanted.length : FEW_CHARTS);
    const shapes = this.#casts.flatMap(({ run }) => run.variant.shapes);
    const misfit = shapes.some(({ b, visual }) => visual && b >= 0);
    const still = this.#seconds === 0;
    const blamed = this.#casts.some((cast) => cast.blamed);
    /** @type {(color: string, meaning: string) => HTMLElement} */
    const entry = (color, meaning) => element("span", {}, swatch(color), meaning);
    fill(
      part("#key", HTMLElement),
      shapes.some(({ b, visual }) => !visual && b >= 0) && entry(this.#casts[0].color, "Collider, in its run's colour"),
      misfit && entry(VISIBLE_MESH, "Visible mesh"),
      blamed && entry(BLAMED, `Blamed in ${blame}`),
      plots.some((plot) => plot.prim === prim && plot.targets.length > 0) && entry(SHOULD_BE, "Where its target would put it"),
      still && shapes.some(({ b }) => b < 0) && entry(`#${FIXTURE.getHexString()}`, "Static collider, which never moves"),
      shapes.some(({ b, visual }) => visual && b < 0) && entry(SAND, "The sand's surface"),
      (misfit || blamed) && element("span", {}, "Hatched or pale parts show through what covers them."),
      shapes.some(({ b }) => b < 0) && element("span", {}, `Squares are ${brief(this.#viewer.squareM)} m wide.`),
    );
    this.#request();
  }

  /**
   * @param {Plot[]} plots
   * @param {number} count
   */
  #showCharts(plots, count) {
    const seek = (/** @type {number} */ seconds) => {
      this.#seek(seconds);
      this.#noteMoment();
    };
    this.#charts = plots.slice(0, Math.min(count, MOST_CHARTS)).map((plot) => chartOf(plot, seek));
    const left = Math.min(plots.length, MOST_CHARTS) - this.#charts.length;
    const onclick = () => this.#showCharts(plots, MOST_CHARTS);
    fill(
      part("#charts", HTMLElement),
      ...this.#charts.map(({ node }) => node),
      left > 0 && element("button", { className: "button", onclick }, `More charts (${left})`),
    );
    this.#request();
  }

  #noteMoment() {
    note({ t: this.#playing ? "" : momentOf(Math.min(this.#time, this.#seconds)) });
  }

  #offerSpeeds() {
    const shortest = Math.min(...this.#casts.map(({ run }) => run.seconds));
    const wanted = Math.max(shortest / SHORTEST_PLAY_SECONDS, this.#seconds / LONGEST_PLAY_SECONDS);
    const usual = wanted > 0 ? Math.min(1, roundDown(wanted)) : 1;
    const speeds = [...new Set([...SPEED_FACTORS.map((factor) => brief(usual * factor)), "1"])];
    fill(
      this.#speed,
      ...speeds.sort((a, b) => Number(a) - Number(b)).map((value) => element("option", { value }, `${value}×`)),
    );
    this.#speed.value = brief(usual);
  }

  /** @param {number} seconds */
  #seek(seconds) {
    this.#time = Math.max(0, Math.min(this.#seconds, seconds));
    this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#play.textContent = playing ? "Pause" : "Play";
    this.#lastTickMs = performance.now();
    this.#request();
  }

  #request() {
    if (!this.#requested) requestAnimationFrame(() => this.#tick());
    this.#requested = true;
  }

  #tick() {
    this.#requested = false;
    if (this.#section.hidden) return;
    if (this.#playing) this.#advance();
    const time = Math.min(this.#time, this.#seconds);
    const decimals = Math.max(1, Math.ceil(2.5 - Math.log10(this.#seconds || 1)));
    part("#clock", HTMLOutputElement).value = `${time.toFixed(decimals)} s`;
    this.#scrub.valueAsNumber = time / (this.#seconds || 1);
    this.#charts.forEach((chart) => chart.show(time));
    this.#viewer.follow = this.#follow.checked;
    this.#viewer.draw(time);
  }

  #advance() {
    const speed = Number(this.#speed.value);
    const now = performance.now();
    this.#time += speed * Math.min(LONGEST_TICK_SECONDS, (now - this.#lastTickMs) / 1000);
    this.#lastTickMs = now;
    if (this.#time > this.#seconds + speed * HOLD_SECONDS) this.#time = 0;
    this.#request();
  }
}

/** @param {number} index of a run */
function colorOf(index) {
  return RUN_COLORS[index] ?? `hsl(${Math.round(90 + 230 * ((index * GOLDEN_RATIO) % 1))}, 55%, ${35 + 10 * (index % 3)}%)`;
}
