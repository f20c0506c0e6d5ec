/** The player's records, shared with other tabs by merging, so that no best score falls. */
import { Status } from "../wasm/module.js";
import { Records } from "../wasm/records.js";

/** @import { Shelf } from "./shelf.js" */

export const RECORDS_KEY = "records";

export class StoredRecords extends Records {
  #shelf;
  #warn;
  /** The stored text as last merged or written. @type {string | null} */
  #seen = null;
  #tooNew = false;

  /**
   * @param {Shelf} shelf
   * @param {(text: string) => void} warn
   */
  constructor(shelf, warn) {
    super();
    this.#shelf = shelf;
    this.#warn = warn;
    this.refresh();
  }

  /** Takes in what is stored, and puts back anything of ours that it lacks. */
  refresh() {
    if (this.#takeIn()) this.save();
  }

  save() {
    this.#takeIn();
    const text = this.write();
    if (this.#tooNew || text === this.#seen) return;
    this.#seen = text;
    this.#shelf.setFirst(RECORDS_KEY, text);
  }

  /** Returns whether there was anything new. */
  #takeIn() {
    const text = this.#shelf.get(RECORDS_KEY);
    if (text === this.#seen) return false;
    this.#seen = text;
    if (text === null) return false;
    const { status, message } = this.merge(text);
    this.#tooNew = status === Status.tooNew;
    if (this.#tooNew) {
      this.#warn(`Your records are left as they are, and new ones are not saved: ${message}.`);
    } else if (status !== Status.ok) {
      this.#shelf.setFirst(`${RECORDS_KEY}.damaged`, text);
      this.#warn(`Your records were damaged (${message}). All that could be read is restored.`);
    }
    return true;
  }
}
