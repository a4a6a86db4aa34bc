/** @import {Setting} from "./types.js" */
import { element, fill, groupBy } from "web/dom.js";
import { latestOnly, messageOf, post } from "./server.js";

const NOTCHES = 200;
/** A slider reaches this many times below and above a value that may be of any size. */
const LOG_REACH = 10;
const OPEN_ENDED = 100;
const LINEAR_REACH = 3;
const REACH_FROM_ZERO = 10;
const SLID_DIGITS = 3;
const SHOWN_DIGITS = 6;

/** The scene's parameters, grouped by the part of the scene that they belong to. */
export class Dials {
  /** @type {Map<string, Dial>} */
  #dials = new Map();
  #panel;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  /** @param {Setting[]} settings */
  show(settings) {
    if (settings.length !== this.#dials.size || settings.some(({ key }) => !this.#dials.has(key))) {
      this.#dials = new Map(settings.map((setting) => [setting.key, new Dial(setting)]));
      const groups = groupBy([...this.#dials], ([key]) => splitKey(key).group);
      const sections = [...groups].map(([group, dials]) =>
        element("details", { open: true }, element("summary", {}, group), ...dials.map(([, dial]) => dial.row)),
      );
      fill(this.#panel, ...sections);
    }
    settings.forEach(({ key, value }) => this.#dials.get(key)?.show(value));
  }
}

/** One parameter: a slider for likely values beside a field for any, or a list of choices. */
class Dial {
  row;
  #setting;
  #field;
  #slider = element("input", { type: "range", min: "0", max: String(NOTCHES) });
  #undo = element("button", { className: "link" }, "↺");
  #refusal = element("p", { className: "refusal", role: "alert" });
  #value = "";
  #send = latestOnly((/** @type {string} */ value) => this.#set(value));

  /** @param {Setting} setting */
  constructor(setting) {
    const { key, description, choices, written } = setting;
    const id = `set-${key}`;
    this.#setting = setting;
    this.#field =
      choices.length > 0
        ? element("select", { id }, ...choices.map((choice) => element("option", {}, choice)))
        : element("input", { id, className: "field", autocomplete: "off", spellcheck: false });
    this.#field.addEventListener("change", () => this.#send(this.#field.value));
    this.#field.addEventListener("keyup", (event) => {
      // The keys of the scene work again once the field has been left.
      if (event instanceof KeyboardEvent && event.key === "Enter" && !this.#refusal.textContent) this.#field.blur();
    });
    this.#slider.ariaLabel = key;
    this.#slider.addEventListener("input", () =>
      this.#enter(scaleOf(setting).valueAt(this.#slider.valueAsNumber / NOTCHES)),
    );
    this.#undo.title = this.#undo.ariaLabel = `Back to ${shortened(written)}`;
    this.#undo.addEventListener("click", () => this.#enter(written));
    this.row = element(
      "div",
      { className: "dial", title: description },
      element("label", { htmlFor: id }, splitKey(key).name),
      choices.length === 0 && this.#slider,
      this.#field,
      this.#undo,
      this.#refusal,
      element("p", { className: "hint" }, description),
    );
  }

  /** @param {string} value what the scene runs with; it replaces nothing that the user is in the middle of */
  show(value) {
    if (value === this.#value) return;
    this.#value = value;
    if (document.activeElement !== this.#slider) {
      this.#place(value);
      if (document.activeElement !== this.#field) this.#field.value = shortened(value);
    }
    this.#offerUndo();
  }

  /** @param {string} value */
  #enter(value) {
    this.#field.value = shortened(value);
    if (document.activeElement !== this.#slider) this.#place(value);
    this.#send(value);
  }

  /** @param {string} value */
  #place(value) {
    this.#slider.value = String(NOTCHES * scaleOf(this.#setting).shareOf(Number(value)));
  }

  /** @param {string} value */
  async #set(value) {
    const refusal = await post("set", { key: this.#setting.key, value }).then(() => "", messageOf);
    this.#refusal.textContent = refusal && `${refusal} It is still ${shortened(this.#value)}.`;
    this.#field.ariaInvalid = String(refusal !== "");
    this.#offerUndo();
  }

  #offerUndo() {
    this.#undo.hidden = this.#value === this.#setting.written && !this.#refusal.textContent;
  }
}

/** @param {string} key such as "fps", "gravity.y" or "wind.velocity.x" */
function splitKey(key) {
  const dot = key.replace(/\.[xyz]$/, "").indexOf(".");
  return { group: dot < 0 ? "scene" : key.slice(0, dot), name: key.slice(dot + 1) };
}

/** @param {string} value a word, or a number as Java writes it */
function shortened(value) {
  const number = Number(Number(value).toPrecision(SHOWN_DIGITS));
  if (Number.isNaN(number)) return value;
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
