/** @import {Scene} from "./types.js" */
import { element, fill, groupBy, part } from "web/dom.js";
import { advise } from "./parts.js";
import { get, messageOf, post } from "./server.js";

/** The list of scenes to open, and the field that saves the running one. */
export class Shelf {
  #list = part("#scenes", HTMLSelectElement);
  #name = part("#save-name", HTMLInputElement);
  #file = "";
  #listed = "";

  constructor() {
    this.#list.onfocus = () => this.#refresh();
    this.#list.onchange = async () => {
      await post("open", { file: this.#list.value }).then(
        () => advise(""),
        (fault) => {
          advise(messageOf(fault), true);
          this.#list.value = this.#file;
        },
      );
    };
    const save = () =>
      post("save", { name: this.#name.value }).then(
        (saved) => {
          advise(`Saved. Run it with: ${/** @type {{command: string}} */ (/** @type {unknown} */ (saved)).command}`);
          return this.#refresh();
        },
        (fault) => advise(messageOf(fault), true),
      );
    part("#save", HTMLButtonElement).onclick = save;
    this.#name.onkeydown = (event) => event.key !== "Enter" || save();
  }

  /** @param {Scene} scene one that has just been opened */
  show({ file, saveAs }) {
    this.#file = file;
    this.#name.value = saveAs;
    return this.#refresh();
  }

  async #refresh() {
    /** @type {{file: string, name: string, example: boolean}[]} */
    const scenes = await get("scenes");
    const groups = [...groupBy(scenes, ({ example }) => (example ? "Examples" : "Your scenes"))].map(([label, some]) =>
      element("optgroup", { label }, ...some.map(({ file, name }) => element("option", { value: file }, name))),
    );
    // Filling a list that is open would close it.
    const listed = JSON.stringify([scenes, this.#file]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    fill(this.#list, ...groups);
    this.#list.value = this.#file;
  }
}
