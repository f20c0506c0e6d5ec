/** The game being played. Every command is stored before anyone is told of it. */
import { Budget } from "./storage/budget.js";
import { Log } from "./storage/log.js";
import { RECORDS_KEY, StoredRecords } from "./storage/records.js";
import { tolerate } from "./storage/shelf.js";
import { Game } from "./wasm/game.js";
import { CoreError, Status } from "./wasm/module.js";

/** @import { Shelf } from "./storage/shelf.js" */
/** @import { Events, Summary } from "./wasm/game.js" */
/**
 * `game`: another game, or this one as another tab left it. `play`: a move, undo or redo.
 * `status`: the board is as it was.
 * @typedef {{kind: "game" | "status"} | {kind: "play", events: Events, automatic: boolean}} Change
 */

/** In session storage: the game that this tab returns to when reloaded. */
const TAB_KEY = "g2048/current";
const TOUCH_EVERY_MS = 30_000;
const FOLLOW_DELAY_MS = 60;
const MAX_MOVE_MS = 2 ** 31;

export class Session {
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #warn;
  #classic = true;
  #lastCommand = 0;
  #lastTouch = 0;
  #following = 0;
  // These three are set by resume() and never empty afterwards.
  game = /** @type {Game} */ (/** @type {unknown} */ (null));
  log = /** @type {Log} */ (/** @type {unknown} */ (null));
  now = /** @type {Summary} */ (/** @type {unknown} */ (null));

  /**
   * @param {Shelf} shelf
   * @param {(text: string) => void} warn
   */
  constructor(shelf, warn) {
    this.shelf = shelf;
    this.#warn = warn;
    this.records = new StoredRecords(shelf, warn);
    this.budget = new Budget(shelf, this.records);
    shelf.makeRoom = (size) => Boolean(this.log) && this.budget.makeRoom(this.log.id, size);
    shelf.watch((key) => this.#hearOtherTab(key));
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  get classic() {
    return this.#classic;
  }

  set classic(classic) {
    this.#classic = classic;
    this.game?.setClassic(classic);
    if (this.game) this.#tell({ kind: "status" });
  }

  /** Takes up the stored game, or deals the first. */
  resume() {
    const ids = [tolerate(() => sessionStorage.getItem(TAB_KEY)), this.shelf.get("current")];
    const log = ids
      .map((id) => new Log(this.shelf, id ?? ""))
      .find((log) => !log.damaged && (log.played || log.read()));
    try {
      if (log) return this.reopen(log);
    } catch (error) {
      if (!(error instanceof CoreError)) throw error;
      this.#warn(`Your last game could not be opened (${error.message}). It is kept under Games.`);
    }
    this.begin(Game.deal("4x4"));
  }

  /**
   * Makes a new game current and takes it over. The one before joins the earlier games.
   * @param {Game} game
   */
  begin(game) {
    this.#switchTo(game, null);
    this.budget.trim(this.log.id);
  }

  /**
   * Makes a stored game current. A damaged one is set aside, and its good start played on.
   * @param {Log} log
   */
  reopen(log) {
    const text = log.read();
    try {
      const { game, damage } = Game.read(text);
      const cut = !text.endsWith("\n") || log.hasGap();
      if (!damage && !cut) return this.#switchTo(game, log);
      log.setAside();
      this.#switchTo(game, null);
      this.#warn(
        `The saved game was damaged (${damage || "part of it is missing"}). ` +
          `It is restored up to move ${this.now.moves}, and the damaged copy is kept under Games.`,
      );
    } catch (error) {
      if (error instanceof CoreError && error.status !== Status.tooNew) log.setAside();
      throw error;
    }
  }

  /**
   * @param {number} direction
   * @returns {boolean} whether the board changed, as for undo and redo
   */
  move(direction, automatic = false) {
    const ms = Math.min(performance.now() - this.#lastCommand, MAX_MOVE_MS);
    return this.#play(this.#command("move", direction, Math.round(ms)), automatic);
  }

  undo() {
    return this.#play(this.#command("undo"), false);
  }

  redo() {
    return this.#play(this.#command("redo"), false);
  }

  /** Call before a hint or an automatic move. False in Classic mode. */
  useHelp() {
    const events = this.#command("use_help");
    if (events?.line) this.#tell({ kind: "status" });
    return events !== null;
  }

  /** Time away from the page is not time spent on a move. */
  restartClock() {
    this.#lastCommand = performance.now();
  }

  /** @type {Game["command"]} */
  #command(name, ...args) {
    if (!this.log.isUpToDate()) this.#reconcile();
    const events = this.game.command(name, ...args);
    if (!events?.line) return events;
    this.log.append(events.line);
    const stale = Date.now() - this.#lastTouch > TOUCH_EVERY_MS;
    if (stale || this.shelf.get("current") !== this.log.id) this.#markCurrent();
    return events;
  }

  /**
   * @param {Events | null} events
   * @param {boolean} automatic
   */
  #play(events, automatic) {
    if (!events) return false;
    this.restartClock();
    if (events.gain && !events.undone && this.records.noteScore(this.game)) this.records.save();
    this.#tell({ kind: "play", events, automatic });
    return true;
  }

  /**
   * @param {Game} game
   * @param {Log | null} log where it is stored already
   */
  #switchTo(game, log) {
    if (this.game) this.#leave(log);
    this.game = game;
    game.setClassic(this.#classic);
    this.log = log ?? Log.create(this.shelf, game.write());
    this.#markCurrent();
    this.restartClock();
    this.#tell({ kind: "game" });
  }

  /** @param {Log | null} next */
  #leave(next) {
    const untouched = this.now.origin === "random" && this.now.length === 0;
    if (next?.id !== this.log.id && this.log.isUpToDate()) {
      if (untouched) this.log.remove();
      else this.log.touch();
    }
    this.game.free();
  }

  #markCurrent() {
    this.#lastTouch = Date.now();
    this.log.touch();
    this.shelf.set("current", this.log.id);
    tolerate(() => sessionStorage.setItem(TAB_KEY, this.log.id));
  }

  /** @param {string} key */
  #hearOtherTab(key) {
    if (key === RECORDS_KEY) {
      this.records.refresh();
      this.#tell({ kind: "status" });
    } else if (key.startsWith(`${this.log.key}/`)) {
      this.#following ||= setTimeout(() => {
        this.#following = 0;
        // A game that was deleted is stored again only if the player goes on with it.
        if (this.log.played) this.#reconcile();
      }, FOLLOW_DELAY_MS);
    }
  }

  /**
   * Follows another tab that has played on in this game. If instead the stored game no longer holds
   * all our moves, because both tabs wrote at once, ours goes on as a game of its own.
   */
  #reconcile() {
    const ours = this.log.text;
    const stored = this.log.read();
    if (stored === ours) return;
    const theirs = stored.startsWith(ours) ? tolerate(() => Game.read(stored)) : null;
    if (theirs && !theirs.damage) {
      this.game.free();
      this.game = theirs.game;
      this.game.setClassic(this.#classic);
      this.#tell({ kind: "game" });
    } else {
      theirs?.game.free();
      this.log = Log.create(this.shelf, ours);
      this.#markCurrent();
    }
  }

  /** @param {Change} change */
  #tell(change) {
    this.now = this.game.summarize();
    for (const listener of this.#listeners) listener(change);
  }
}
