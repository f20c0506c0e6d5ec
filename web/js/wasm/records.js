/** The C core's records (src/wasm/records.c). */
import { core } from "./game.js";

/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {number} wins
 * @property {number} assisted
 * @property {number} moves
 * @property {number} ms
 * @property {number[]} largest games by the exponent of their largest tile
 */
/** @typedef {{rows: number, cols: number}} Size */

export class Records {
  /** @type {number} */
  #handle = core.json("records_new");

  free() {
    core.text("records_free", this.#handle);
  }

  /**
   * Keeps the larger of each figure.
   * @param {string} text
   */
  merge(text) {
    return core.attempt("records_merge", this.#handle, text);
  }

  write() {
    return core.text("records_write", this.#handle);
  }

  /**
   * @param {Size} size
   * @param {boolean} assisted
   */
  best({ rows, cols }, assisted) {
    return core.text("records_best", this.#handle, rows, cols, assisted);
  }

  /**
   * @param {Game} game
   * @returns {boolean} whether its score is a new best
   */
  noteScore(game) {
    return core.json("records_note_score", this.#handle, game.handle);
  }

  /** @param {Game} game */
  beginDaily(game) {
    core.text("records_begin_daily", this.#handle, game.handle);
  }

  /** @param {Game} game */
  count(game) {
    core.text("records_count_game", this.#handle, game.handle);
  }

  /**
   * @param {Size} size
   * @returns {Tally}
   */
  tally({ rows, cols }) {
    return core.json("records_tally", this.#handle, rows, cols);
  }
}
