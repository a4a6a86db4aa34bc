/** @import {Run} from "./run.js" */
import { element, fill, part } from "web/dom.js";
import { brief, roundDown } from "web/numbers.js";
import { Cast } from "./cast.js";
import { chartsOf } from "./charts.js";
import { Viewer } from "./viewer.js";

/** None is red, which marks a blamed body. */
const RUN_COLORS = ["#3b7ddd", "#e8912d", "#2aa889", "#9a67d6", "#b59b2b", "#d263a4", "#3aa5c4", "#7a8794"];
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
  /** @type {ReturnType<typeof chartsOf>} */
  #charts = [];
  #seconds = 0;
  #time = 0;
  #playing = false;
  #requested = false;
  #lastTickMs = 0;

  constructor() {
    this.#play.onclick = () => this.#setPlaying(!this.#playing);
    this.#scrub.oninput = () => this.#seek(this.#scrub.valueAsNumber * this.#seconds);
    this.#follow.onchange = () => this.#request();
    this.#ghosts.onchange = () => {
      this.#viewer.arrange(this.#ghosts.checked);
      this.#request();
    };
    part("#reset", HTMLButtonElement).onclick = () => {
      this.#casts.forEach((cast) => (cast.blamed = -1));
      this.#viewer.resetView();
    };
  }

  /**
   * @param {Run[]} runs
   * @param {number[]} moments the times of failures
   */
  load(runs, moments) {
    this.#casts = runs.map((run, index) => new Cast(run, RUN_COLORS[index % RUN_COLORS.length]));
    this.#seconds = Math.max(...runs.map((run) => run.seconds));
    this.#viewer.load(this.#casts);
    this.#viewer.arrange(this.#ghosts.checked);
    this.#ghosts.disabled = runs.length < 2;
    this.#charts = chartsOf(this.#casts, { seconds: this.#seconds, moments, seek: (time) => this.#seek(time) });
    fill(part("#charts", HTMLElement), ...this.#charts.map(({ node }) => node));
    this.#offerSpeeds();
    this.#section.hidden = false;
    this.#time = 0;
    this.#setPlaying(!matchMedia("(prefers-reduced-motion)").matches);
  }

  hide() {
    this.#section.hidden = true;
    this.#setPlaying(false);
  }

  /**
   * Stops at a moment, and turns to the body that holds the prim.
   * @param {number} seconds
   * @param {string} prim
   */
  jump(seconds, prim) {
    for (const cast of this.#casts) {
      const names = cast.run.variant.names ?? [];
      const holders = names.filter((name) => `${prim}/`.startsWith(`${name}/`));
      cast.blamed = names.indexOf(holders.sort((first, second) => second.length - first.length)[0]);
    }
    this.#seek(seconds);
    this.#section.scrollIntoView({ block: "nearest" });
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
