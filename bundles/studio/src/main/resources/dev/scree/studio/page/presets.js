/** @import {Preset, Preview} from "./types.js" */
import { element, fill, groupBy, part } from "web/dom.js";
import { brief, quantity } from "web/numbers.js";
import { entitle, fillFigures, table } from "./parts.js";
import { get, latestOnly, messageOf } from "./server.js";
import { Tray } from "./tray.js";

const MILLI = 1000;
/** @type {[heading: string, figure: string, factor: number][]} */
const COLUMNS = [
  ["Mineral", "mineral", 1],
  ["Sieve size, mm", "sieve_size_m", MILLI],
  ["Length, mm", "long_axis_m", MILLI],
  ["Mass, g", "mass_kg", MILLI],
  ["Elongation", "elongation", 1],
  ["Flatness", "flatness", 1],
  ["Sphericity", "sphericity", 1],
  ["Convexity", "convexity", 1],
];

/** The list of presets, and a few generated grains of the chosen one. */
export class PresetsView {
  #root;
  #tray = new Tray(part("#preset-canvas", HTMLCanvasElement));
  #seed = part("#seed", HTMLInputElement);
  #moisture = part("#moisture", HTMLSelectElement);
  /** @type {Map<Preset, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Preset | null} */
  #chosen = null;
  #preview = latestOnly((/** @type {Preset} */ preset) => this.#generate(preset));

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    const refresh = () => this.#chosen && this.#preview(this.#chosen);
    this.#seed.addEventListener("change", refresh);
    this.#moisture.addEventListener("change", refresh);
    part("#redraw", HTMLButtonElement).addEventListener("click", () => {
      this.#seed.value = String(BigInt(this.#seed.value.match(/^\s*(-?\d{1,17})\s*$/)?.[1] ?? 0) + 1n);
      refresh();
    });
  }

  async show() {
    if (this.#chosen) return entitle(this.#root, this.#chosen.name);
    /** @type {Preset[]} */
    const presets = await get("presets");
    this.#buttons = new Map(presets.map((preset) => [preset, this.#buttonFor(preset)]));
    const entries = [...groupBy([...this.#buttons], ([preset]) => preset.category)].flatMap(([category, members]) => [
      element("h3", { className: "brand" }, category),
      ...members.map(([, button]) => button),
    ]);
    fill(part("#preset-list", HTMLElement), ...entries);
    await this.#choose(presets[0]);
  }

  /** @param {Preset} preset */
  #buttonFor(preset) {
    const properties = { className: "preset", name: preset.name, onclick: () => this.#choose(preset) };
    return element("button", properties, preset.name, element("small", {}, preset.description));
  }

  /** @param {Preset} preset */
  #choose(preset) {
    this.#chosen = preset;
    entitle(this.#root, preset.name);
    this.#buttons.forEach((button, other) => (button.ariaPressed = String(other === preset)));
    const kept = this.#moisture.value;
    fill(this.#moisture, ...preset.moistures.map((state) => element("option", { selected: state === kept }, state)));
    this.#moisture.disabled = preset.moistures.length === 1;
    return this.#preview(preset);
  }

  /** @param {Preset} preset */
  async #generate({ name }) {
    const [seed, moisture] = [this.#seed.value.trim(), this.#moisture.value];
    const refusal = part("#preset-refusal", HTMLElement);
    this.#root.ariaBusy = "true";
    try {
      this.#present(await get(`presets/${name}?${new URLSearchParams({ seed, moisture })}`), seed, moisture);
      refusal.textContent = "";
    } catch (fault) {
      refusal.textContent = messageOf(fault);
      this.#tray.clear();
      ["#material", "#grains", "#command"].forEach((selector) => fill(part(selector, HTMLElement)));
    }
    this.#root.ariaBusy = "false";
  }

  /**
   * @param {Preview} preview
   * @param {string} seed
   * @param {string} moisture
   */
  #present(preview, seed, moisture) {
    const { preset, surface, grains } = preview;
    const squareM = this.#tray.show(preview);
    fillFigures(part("#material", HTMLElement), [
      ["Density", quantity(preset.densityKgM3, "kg/m³")],
      ["Friction", `${brief(surface.staticFriction)} / ${brief(surface.dynamicFriction)}`],
      ["Restitution", brief(surface.restitution)],
      ["Cohesion", quantity(surface.cohesionPa, "Pa")],
      ["Floor squares", quantity(squareM * MILLI, "mm")],
    ]);
    const rows = grains.map(({ figures }, index) => [
      String(index + 1),
      ...COLUMNS.map(([, key, factor]) =>
        typeof figures[key] === "number" ? brief(factor * figures[key]) : figures[key],
      ),
    ]);
    fill(part("#grains", HTMLElement), table(["Grain", ...COLUMNS.map(([heading]) => heading)], rows));
    const wet = moisture === preset.moistures[0] ? "" : ` --moisture-weights ${moisture}=1`;
    part("#command", HTMLElement).textContent =
      `scree generate ${preset.name} --shapes ${grains.length} --copies 1 --seed ${seed}${wet}`;
  }
}
