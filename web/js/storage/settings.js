/** The player's choices: one key each, so that tabs and releases never overwrite each other's. */

/** @import { Shelf } from "./shelf.js" */

/** The values that each setting takes. The first is its default. */
const CHOICES = {
  help: ["off", "on"],
  theme: ["system", "light", "dark"],
  palette: ["glaze", "colour-blind"],
  motion: ["system", "full", "reduced"],
  arrows: ["off", "on"],
  player: ["normal", "fast", "strong", "three", "random"],
  speed: ["6", "2", "20", "100", "max"],
};

/** @typedef {keyof CHOICES} Setting */

export class Settings {
  #shelf;
  /** @type {Map<Setting, string>} */
  #values = new Map();
  onChange = () => {};

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    for (const name of /** @type {Setting[]} */ (Object.keys(CHOICES))) {
      const stored = shelf.get(`settings/${name}`) ?? "";
      this.#adopt(name, CHOICES[name].includes(stored) ? stored : CHOICES[name][0]);
    }
  }

  /** @param {Setting} name */
  get(name) {
    return /** @type {string} */ (this.#values.get(name));
  }

  /**
   * @param {Setting} name
   * @param {string} value
   */
  set(name, value) {
    this.#adopt(name, value);
    this.#shelf.setFirst(`settings/${name}`, value);
    this.onChange();
  }

  /**
   * The style sheet reads settings from the root element.
   * @param {Setting} name
   * @param {string} value
   */
  #adopt(name, value) {
    this.#values.set(name, value);
    document.documentElement.dataset[name] = value;
  }
}
