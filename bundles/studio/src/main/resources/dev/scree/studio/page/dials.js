/** @import {Scene, Setting} from "./types.js" */
import { element, fill, groupBy } from "web/dom.js";
import { advise } from "./parts.js";
import { latestOnly, messageOf, post } from "./server.js";

const NOTCHES = 200;
/** A slider reaches this many times below and above a value that may be of any size. */
const LOG_REACH = 10;
const OPEN_ENDED = 100;
const LINEAR_REACH = 3;
const REACH_FROM_ZERO = 10;
const SLID_DIGITS = 3;
const SHOWN_DIGITS = 5;
const NOTCHES_IN_A_KEY = 4;

/** The scene's parameters, grouped by the part of the scene that they belong to. Winds come first. */
export class Dials {
  /** @type {Map<string, Dial>} */
  #dials = new Map();
  #panel;
  #run = "";

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  /** @param {Scene} scene */
  show({ run, settings, longestStepSeconds }) {
    if (run !== this.#run || settings.length !== this.#dials.size || settings.some(({ key }) => !this.#dials.has(key))) {
      this.#run = run;
      this.#dials = new Map(settings.map((setting) => [setting.key, new Dial(setting)]));
      const groups = [...groupBy([...this.#dials], ([key]) => splitKey(key).group)];
      const sections = groups
        .sort(([first], [second]) => Number(second.startsWith("wind")) - Number(first.startsWith("wind")))
        .map(([group, dials]) =>
          element("details", { open: true }, element("summary", {}, group), ...dials.map(([, dial]) => dial.row)),
        );
      fill(this.#panel, ...sections);
    }
    // Rounding a slid value must not take it past the limit.
    const limited = (/** @type {Setting} */ setting) =>
      setting.key === "time_step" ? { ...setting, maximum: 0.99 * longestStepSeconds } : setting;
    settings.forEach((setting) => this.#dials.get(setting.key)?.show(limited(setting)));
  }
}

/** One parameter: a slider for likely values beside a field for any, or a list of choices. Only the field takes a Tab. */
class Dial {
  row;
  #setting;
  #field;
  #slider = element("input", { type: "range", min: "0", max: String(NOTCHES), tabIndex: -1 });
  #undo = element("button", { className: "link", tabIndex: -1 }, "↺");
  /** Whether the field holds typing that has not been sent, or that was refused. */
  #typed = false;
  #leaving = false;
  /** The last value that the user chose, until the server has answered. */
  #sent = "";
  #send = latestOnly((/** @type {string} */ value) => this.#set(value));

  /** @param {Setting} setting */
  constructor(setting) {
    const { key, description, choices } = setting;
    const id = `set-${key}`;
    this.#setting = setting;
    this.#field =
      choices.length > 0
        ? element("select", { id }, ...choices.map((choice) => element("option", {}, choice)))
        : element("input", { id, className: "field", autocomplete: "off", spellcheck: false });
    this.#field.oninput = () => (this.#typed = true);
    this.#field.onchange = () => this.#enter(this.#field.value);
    this.#field.onkeydown = (event) => this.#press(event);
    this.#field.onfocus = this.#slider.onfocus = () => advise(`${key}: ${description}`);
    this.#field.onblur = () => this.#showValue();
    this.#slider.ariaLabel = key;
    this.#slider.oninput = () => this.#slide();
    this.#undo.onclick = () => this.#enter(this.#setting.written);
    this.row = element(
      "div",
      { className: "dial", title: `${key}: ${description}` },
      element("label", { htmlFor: id }, splitKey(key).name),
      choices.length === 0 && this.#slider,
      this.#field,
      this.#undo,
    );
  }

  /** @param {Setting} setting as the scene runs with it; it replaces nothing that the user is in the middle of */
  show(setting) {
    const changed = setting.value !== this.#setting.value;
    this.#setting = setting;
    this.#undo.title = this.#undo.ariaLabel = `Back to ${shortened(setting.written, setting)}`;
    this.#undo.toggleAttribute("disabled", setting.value === setting.written);
    if (changed && this.#field.ariaInvalid === "true") advise("");
    if (this.#sent === "" && (!this.#typed || (changed && this.#field.ariaInvalid === "true"))) this.#showValue();
  }

  #showValue() {
    const value = this.#sent || this.#setting.value;
    this.#typed = false;
    this.#field.ariaInvalid = "false";
    if (this.#field.value !== shortened(value, this.#setting)) this.#field.value = shortened(value, this.#setting);
    if (!this.#slider.matches(":active")) {
      this.#slider.value = String(NOTCHES * scaleOf(this.#setting).shareOf(Number(value)));
    }
  }

  #slide() {
    this.#enter(scaleOf(this.#setting).valueAt(this.#slider.valueAsNumber / NOTCHES));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const way = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    this.#leaving = event.key === "Enter";
    if (event.key === "Escape") this.#enter(this.#setting.written);
    if (way === 0 || this.#setting.choices.length > 0) return;
    event.preventDefault();
    this.#slider.valueAsNumber += way * NOTCHES_IN_A_KEY;
    const slid = scaleOf(this.#setting).valueAt(this.#slider.valueAsNumber / NOTCHES);
    const now = Number(this.#sent || this.#setting.value);
    this.#enter(this.#setting.whole && way * (Number(slid) - now) <= 0 ? String(now + way) : slid);
  }

  /** @param {string} value */
  #enter(value) {
    this.#sent = value || " ";
    this.#showValue();
    this.#send(this.#sent);
  }

  /** @param {string} value */
  async #set(value) {
    const { key, description } = this.#setting;
    const answer = await post("set", { key, value }).catch(messageOf);
    if (value !== this.#sent) return;
    if (typeof answer === "string") {
      advise(`${answer} It is still ${shortened(this.#setting.value, this.#setting)}.`, true);
      this.#sent = "";
      this.#typed = document.activeElement === this.#field;
      if (this.#typed) this.#field.ariaInvalid = "true";
      else this.#showValue();
    } else {
      advise(answer.draftFailure ?? `${key}: ${description}`, Boolean(answer.draftFailure));
      this.#sent = "";
      // The keys of the scene work again once the field has been left. The next Tab goes on from it.
      this.#setting = { ...this.#setting, value };
      if (this.#leaving) this.#field.blur();
    }
  }
}

/** @param {string} key such as "fps", "gravity.y" or "wind.velocity.x" */
function splitKey(key) {
  const dot = key.replace(/\.[xyz]$/, "").indexOf(".");
  return { group: dot < 0 ? "scene" : key.slice(0, dot), name: key.slice(dot + 1) };
}

/**
 * @param {string} value a word, or a number as Java writes it
 * @param {Setting} setting
 */
function shortened(value, { whole }) {
  const number = Number(Number(value).toPrecision(SHOWN_DIGITS));
  if (whole || Number.isNaN(number) || value.trim() === "") return value;
  return number !== 0 && Math.abs(Math.log10(Math.abs(number)) - 1) >= 5 ? number.toExponential() : String(number);
}

/**
 * What a slider spans. A setting's own limits are many powers of ten apart, so it stays near the scene's value.
 * @param {Setting} setting
 */
function scaleOf({ written, minimum, maximum, whole }) {
  const start = Number(written);
  const logarithmic = start > 0 && minimum >= 0 && maximum >= OPEN_ENDED * start;
  const reach = logarithmic ? start * LOG_REACH : LINEAR_REACH * Math.abs(start) || REACH_FROM_ZERO;
  const [warp, unwarp] = logarithmic ? [Math.log, Math.exp] : [Number, Number];
  const low = warp(Math.max(minimum, logarithmic ? start / LOG_REACH : -reach));
  const high = warp(Math.min(maximum, reach));
  return {
    /** @param {number} value */
    shareOf: (value) => Math.min(1, Math.max(0, (warp(value) - low) / (high - low))),
    /** @param {number} share */
    valueAt(share) {
      const value = unwarp(low + share * (high - low));
      return whole ? String(Math.round(value)) : value.toPrecision(SLID_DIGITS);
    },
  };
}
