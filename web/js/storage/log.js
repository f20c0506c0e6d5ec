/**
 * One stored game: its native save, cut into numbered pieces so that a move rewrites only the last.
 * `game/ID` holds when it was last played, and `game/ID/0`, `game/ID/1`… the pieces.
 */

/** @import { Shelf } from "./shelf.js" */

const PIECE_SIZE = 2048;
/** Follows the time in the head of a log that is kept only as evidence. */
const DAMAGED = " damaged";

export class Log {
  #shelf;
  /** As this tab last read or wrote them. @type {string[]} */
  #pieces = [];

  /**
   * @param {Shelf} shelf
   * @param {string} id
   */
  constructor(shelf, id) {
    this.#shelf = shelf;
    this.id = id;
    this.key = `game/${id}`;
  }

  /**
   * @param {Shelf} shelf
   * @param {string} text
   */
  static create(shelf, text) {
    const log = new Log(shelf, Math.random().toString(36).slice(2, 12));
    log.touch();
    for (let start = 0; start < text.length; ) {
      // Pieces end with a line, so that any number of them makes a sound save.
      const end = text.indexOf("\n", start + PIECE_SIZE) + 1 || text.length;
      log.#write(log.#pieces.length, text.slice(start, end));
      start = end;
    }
    return log;
  }

  /**
   * Every stored game, the last played first.
   * @param {Shelf} shelf
   */
  static list(shelf) {
    const ids = new Set(shelf.keys("game/").map((key) => key.split("/")[1]));
    return [...ids].map((id) => new Log(shelf, id)).sort((a, b) => b.played - a.played);
  }

  /** In milliseconds since 1970. */
  get played() {
    return Number.parseInt(this.#shelf.get(this.key) ?? "", 10) || 0;
  }

  get damaged() {
    return this.#shelf.get(this.key)?.endsWith(DAMAGED) ?? false;
  }

  /** What this tab last read or wrote. */
  get text() {
    return this.#pieces.join("");
  }

  touch() {
    this.#shelf.set(this.key, String(Date.now()));
  }

  setAside() {
    this.#shelf.set(this.key, this.played + DAMAGED);
  }

  /** Reads the pieces up to the first that is missing. */
  read() {
    this.#pieces = [];
    for (let piece = this.#stored(0); piece !== null; piece = this.#stored(this.#pieces.length)) {
      this.#pieces.push(piece);
    }
    return this.text;
  }

  /** Whether pieces lie beyond those that `read()` found. */
  hasGap() {
    return this.#shelf.keys(`${this.key}/`).length > this.#pieces.length;
  }

  /** Whether the stored end is still ours, which takes the same time however long the game. */
  isUpToDate() {
    const last = this.#pieces.length - 1;
    return this.#stored(last) === this.#pieces[last] && this.#stored(last + 1) === null;
  }

  /** @param {string} line */
  append(line) {
    const last = this.#pieces.length - 1;
    if (this.#pieces[last].length < PIECE_SIZE) this.#write(last, this.#pieces[last] + line);
    else this.#write(last + 1, line);
  }

  remove() {
    for (const key of [...this.#shelf.keys(`${this.key}/`), this.key]) this.#shelf.remove(key);
  }

  /** @param {number} index */
  #stored(index) {
    return this.#shelf.get(`${this.key}/${index}`);
  }

  /**
   * @param {number} index
   * @param {string} piece
   */
  #write(index, piece) {
    this.#pieces[index] = piece;
    this.#shelf.set(`${this.key}/${index}`, piece);
  }
}
