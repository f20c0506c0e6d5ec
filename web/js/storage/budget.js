/** Which earlier games to let go. The current game and the records are never among them. */
import { Game } from "../wasm/game.js";
import { Log } from "./log.js";
import { tolerate } from "./shelf.js";

/** @import { StoredRecords } from "./records.js" */
/** @import { Shelf } from "./shelf.js" */

export const MAX_GAMES = 100;
/** In characters: two fifths of the quota that browsers give a site. */
export const MAX_SIZE = 2_000_000;

export class Budget {
  #shelf;
  #records;

  /**
   * @param {Shelf} shelf
   * @param {StoredRecords} records
   */
  constructor(shelf, records) {
    this.#shelf = shelf;
    this.#records = records;
  }

  /**
   * Drops the games that do not fit, keeping the latest. The game just left always stays.
   * @param {string} current
   */
  trim(current) {
    let total = 0;
    let count = 0;
    for (const { log, size } of this.#earlier(current)) {
      if (count > 0 && (count >= MAX_GAMES || total + size > MAX_SIZE)) {
        this.discard(log);
      } else {
        total += Math.min(size, MAX_SIZE / 2);
        count++;
      }
    }
  }

  /**
   * Drops one game, the oldest or one past the whole budget, unless even dropping all of them would
   * not free `needed` characters.
   * @param {string} current
   * @param {number} needed
   */
  makeRoom(current, needed) {
    const earlier = this.#earlier(current);
    const victim = earlier.find(({ size }) => size > MAX_SIZE) ?? earlier.at(-1);
    if (!victim || earlier.reduce((sum, { size }) => sum + size, 0) < needed) return false;
    this.discard(victim.log);
    return true;
  }

  /**
   * Deletes a game. It still counts in the statistics.
   * @param {Log} log
   */
  discard(log) {
    const game = log.damaged ? undefined : tolerate(() => Game.read(log.read()))?.game;
    log.remove();
    if (!game) return;
    this.#records.refresh();
    this.#records.count(game);
    this.#records.save();
    game.free();
  }

  /** @param {string} current */
  #earlier(current) {
    const inUse = [current, this.#shelf.get("current")];
    return Log.list(this.#shelf)
      .filter((log) => !inUse.includes(log.id))
      .map((log) => ({ log, size: log.read().length }));
  }
}
