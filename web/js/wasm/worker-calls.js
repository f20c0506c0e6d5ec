/** What the page can ask of the Worker's module (src/wasm/{convert,engine,review}.c). */
import { CoreError, Status } from "./module.js";

/** @import { Module } from "./module.js" */
/** @typedef {{legal: boolean, value: number, loss: number, risk: number}} MoveValue */
/** @typedef {{best: number, moves: MoveValue[]}} Hint */
/**
 * @typedef {object} GradedMove
 * @property {number} index
 * @property {number} played
 * @property {number} best
 * @property {string} grade
 * @property {number} loss
 * @property {string} words
 * @property {string} luck in words
 */
/** @typedef {{graded: boolean, low: number, high: number, grade: string, focus: number}} Column */
/**
 * @typedef {object} Report
 * @property {number} graded
 * @property {number} progress
 * @property {boolean} done
 * @property {number} accuracy
 * @property {Record<string, number>} grades
 * @property {GradedMove[]} worst
 * @property {string} verdict
 * @property {number} [decisive]
 * @property {number} lostToPlay
 * @property {number} lostToLuck
 * @property {Column[]} graph
 */

/** As in `g2048_level` and `g2048_format`. */
const LEVELS = { fast: 0, normal: 1, strong: 2 };
const FORMATS = { native: 0, vrs: 1, original: 2 };
/** How long a review may keep other questions waiting. */
const SLICE_MS = 40;

/** @typedef {keyof LEVELS} Level */
/** @typedef {keyof FORMATS} Format */

/**
 * A level's name or a depth, as the two arguments that the module takes.
 * @param {Level | number} effort
 */
const search = (effort) => (typeof effort === "number" ? [0, effort] : [LEVELS[effort], 0]);

/** @param {Module} module */
export const answerers = (module) => ({
  /** @type {(bytes: Uint8Array) => unknown} */
  loadNetwork: (bytes) => module.text("network_load", bytes),

  /** @type {(board: string, effort: Level | number) => Hint} */
  hint: (board, effort) => module.json("engine_hint", board, ...search(effort)),

  /** @type {(board: string, effort: Level | number) => number | null} */
  choose: (board, effort) => module.json("engine_choose", board, ...search(effort)),

  /**
   * With `damage`, the bytes are those of the game's good start.
   * @param {Blob} file
   * @param {Format} format
   */
  async convert(file, format) {
    module.text("check_file_size", file.size);
    const contents = new Uint8Array(await file.arrayBuffer());
    const outcome = module.attempt("convert", contents, FORMATS[format]);
    if (outcome.status !== Status.ok && outcome.status !== Status.damaged) {
      throw new CoreError(outcome);
    }
    return { bytes: outcome.reply, damage: outcome.message };
  },

  /** @type {(save: string) => unknown} */
  openReview: (save) => module.text("review_open", save),
  startReview: () => module.text("review_start"),
  closeReview: () => module.text("review_close"),

  /** Works for a moment, and tells whether there is more to do. */
  advanceReview() {
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      if (!module.json("review_step")) return false;
    }
    return true;
  },

  /** @type {() => Report | null} */
  report: () => module.json("review_report"),

  /** @type {(index: number) => GradedMove | null} */
  gradedMove: (index) => module.json("review_move", index),

  /** @type {(what: "mistake" | "merge", forward: boolean, from: number) => number | null} */
  find: (what, forward, from) => module.json("review_find", what === "mistake", forward, from),
});
