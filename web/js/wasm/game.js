/** The C core's games and boards (src/wasm/game.c). No rule lives on this side. */
import { CoreError, decode, Status } from "./module.js";

/** @import { Module } from "./module.js" */
/** @typedef {{text: string, rows: number, cols: number, cells: number[]}} Board */
/** @typedef {{from: number, to: number, exponent: number, merges: boolean}} Path */
/**
 * What a command did. After an undo it describes the move taken back.
 * @typedef {object} Events
 * @property {boolean} undone
 * @property {number} direction
 * @property {number} newCell
 * @property {number} gain
 * @property {number} target the exponent of a target reached for the first time, or 0
 * @property {boolean} wins that target is the first
 * @property {Path[]} paths
 * @property {string} words for a screen reader
 * @property {string} line what to append to the save
 */
/**
 * @typedef {object} Summary
 * @property {Board} board
 * @property {string} origin
 * @property {string} seed
 * @property {string} score
 * @property {number} moves
 * @property {number} position
 * @property {number} length
 * @property {number} largest an exponent, as is the next
 * @property {number} nextTarget
 * @property {boolean} over
 * @property {boolean} assisted
 * @property {boolean} underWay
 */
/** @typedef {{board: Board, score: string, arrival?: Events, nextMs?: number}} Frame */

/** In the order of `g2048_direction`. */
export const DIRECTIONS = ["Up", "Down", "Left", "Right"];
export const Direction = { up: 0, down: 1, left: 2, right: 3 };
export const SIDES = [2, 3, 4, 5, 6, 7, 8];
const ORIGINS = { random: 0, daily: 1, seed: 2 };
const PLAYERS = { random: 0, three: 1 };

/** @type {Module} */
export let core;

/** @param {Module} module */
export function useCore(module) {
  core = module;
}

const entropy = () => crypto.getRandomValues(new BigUint64Array(1))[0];

export const dailySeed = () => core.text("daily_seed", BigInt(Math.floor(Date.now() / 1000)));

/** @type {(text: string) => Board} */
export const parseBoard = (text) => core.json("board_parse", text);

/** @type {(rows: number, cols: number, cells: number[]) => Board} */
export const boardFromCells = (rows, cols, cells) =>
  core.json("board_from_cells", rows, cols, Uint8Array.from(cells));

/** @param {Board} board */
export const sizeOf = (board) => `${board.rows}x${board.cols}`;

/** Lives in the module's memory until `free()`. */
export class Game {
  /** @param {number} handle */
  constructor(handle) {
    this.handle = handle;
  }

  /**
   * @param {string} size
   * @param {keyof ORIGINS} origin
   */
  static deal(size, origin = "random", seed = String(entropy())) {
    return new Game(core.json("game_new_dealt", size, ORIGINS[origin], seed));
  }

  /** @param {string} board in any notation */
  static fromPosition(board) {
    return new Game(core.json("game_new_position", board, entropy()));
  }

  /**
   * Reads a native save. With `damage`, the game is its good start.
   * @param {string | Uint8Array} save
   */
  static read(save) {
    const outcome = core.attempt("game_read", save);
    if (outcome.status !== Status.ok && outcome.status !== Status.damaged) {
      throw new CoreError(outcome);
    }
    return { game: new Game(Number(decode(outcome.reply))), damage: outcome.message };
  }

  /** @param {number} position */
  retry(position) {
    return new Game(core.json("game_new_retry", this.handle, position, entropy()));
  }

  write() {
    return core.text("game_write", this.handle);
  }

  free() {
    core.text("game_free", this.handle);
    this.handle = 0;
  }

  /**
   * @param {"move" | "undo" | "redo" | "use_help"} name
   * @param {number[]} args
   * @returns {Events | null} null if nothing happened
   */
  command(name, ...args) {
    return core.json(`game_${name}`, this.handle, ...args);
  }

  markAssisted() {
    core.text("game_mark_assisted", this.handle);
  }

  /** @param {boolean} classic */
  setClassic(classic) {
    core.text("game_set_classic", this.handle, classic);
  }

  /** @returns {Summary} */
  summarize() {
    return core.json("game_summary", this.handle);
  }

  /**
   * @param {number} position
   * @returns {Frame}
   */
  at(position) {
    return core.json("game_at", this.handle, position);
  }

  /**
   * @param {keyof PLAYERS} player
   * @returns {number | null} a direction
   */
  choose(player) {
    return core.json("player_choose", this.handle, PLAYERS[player], entropy());
  }
}
