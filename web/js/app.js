/** Joins the session to the page: input goes in, changes come out. */
import { listenToDrops } from "./input/drops.js";
import { listenToKeys } from "./input/keys.js";
import { followLink } from "./input/links.js";
import { listenToSwipes } from "./input/swipes.js";
import { Session } from "./session.js";
import { newGame, playDaily } from "./starts.js";
import { BoardView } from "./view/board.js";
import { byId, reason } from "./view/dom.js";
import { announce, toast, warn } from "./view/messages.js";
import { Outcome } from "./view/outcome.js";
import { showStatus } from "./view/status.js";
import { DIRECTIONS, sizeOf } from "./wasm/game.js";

/** @import { Change } from "./session.js" */
/** @import { Settings } from "./storage/settings.js" */
/** @import { Shelf } from "./storage/shelf.js" */
/** @typedef {typeof import("./panels/index.js")} Panels */

export class App {
  board = new BoardView(byId("board"), "Board");
  /** @type {Promise<Panels> | undefined} */
  #panels;

  /** What each `data-action` button and shortcut does. @type {Record<string, () => unknown>} */
  #actions = {
    "new-game": () => newGame(this.session, Boolean(this.outcome.won)),
    "keep-going": () => this.outcome.keepGoing(),
    daily: () => playDaily(this.session, sizeOf(this.session.now.board)),
    undo: () => this.#withHelp(() => this.session.undo() || announce("Nothing to undo.")),
    redo: () => this.#withHelp(() => this.session.redo() || announce("Nothing to redo.")),
    hint: () => this.#withHelp(() => this.#open((panels) => panels.showHint(this))),
    autoplay: () => this.#withHelp(() => this.#open((panels) => panels.toggleAutoplay(this))),
    review: () => this.#open((panels) => panels.openReview(this, this.session.log.text)),
    size: () => this.#open((panels) => panels.openSizes(this)),
    games: () => this.#open((panels) => panels.openGames(this)),
    statistics: () => this.#open((panels) => panels.openStatistics(this)),
    editor: () => this.#open((panels) => panels.openEditor(this)),
    settings: () => this.#open((panels) => panels.openSettings(this)),
  };

  /**
   * @param {Shelf} shelf
   * @param {Settings} settings
   */
  constructor(shelf, settings) {
    this.settings = settings;
    this.session = new Session(shelf, warn);
    this.outcome = new Outcome(this.session, () => this.board.focus());
  }

  start() {
    const { session } = this;
    const openLink = () => followLink(session, (size) => playDaily(session, size));
    session.shelf.onSave = (saved) => {
      byId("unsaved").hidden = saved;
    };
    session.subscribe((change) => this.#show(change));
    this.#connectSwitch();
    session.resume();
    openLink();

    listenToKeys(byId("board"), this.move, this.#act);
    listenToSwipes(this.move);
    listenToDrops((source) => this.#open((panels) => panels.openFile(this, source)));
    addEventListener("click", (event) => this.#click(event));
    addEventListener("hashchange", openLink);
    addEventListener("pagehide", () => session.shelf.flush());
    document.addEventListener("visibilitychange", () => session.restartClock());
  }

  /** A move by the player. @param {number} direction */
  move = (direction) => {
    if (this.outcome.won || this.session.now.over) return;
    try {
      if (this.session.move(direction)) return;
      this.board.nudge(direction);
      announce(`${DIRECTIONS[direction]} is blocked.`);
    } catch (error) {
      warn(`That move could not be made: ${reason(error)}.`);
    }
  };

  /** @param {string} action */
  #act = (action) => {
    this.#actions[action]();
  };

  /** @param {MouseEvent} event */
  #click({ target }) {
    const { action, move } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (action) this.#act(action);
    if (move) this.move(Number(move));
  }

  /** @param {Change} change */
  #show(change) {
    const events = change.kind === "play" ? change.events : undefined;
    showStatus(this.session, change);
    if (change.kind !== "status") this.board.show(this.session.now.board, events);
    if (change.kind === "play" && !change.automatic) announce(change.events.words);
    this.outcome.follow(change);
  }

  #connectSwitch() {
    const toggle = /** @type {HTMLInputElement} */ (byId("allow-help"));
    toggle.checked = this.settings.get("help") === "on";
    this.session.classic = !toggle.checked;
    toggle.addEventListener("change", () => {
      this.settings.set("help", toggle.checked ? "on" : "off");
      this.session.classic = !toggle.checked;
    });
  }

  /** @param {() => unknown} action */
  #withHelp(action) {
    if (this.session.classic) toast("This is Classic mode. Turn on “Allow help” first.");
    else action();
  }

  /**
   * Everything but play itself is fetched when first wanted.
   * @param {(panels: Panels) => unknown} use
   */
  async #open(use) {
    try {
      this.#panels ??= import("./panels/index.js");
      await use(await this.#panels);
    } catch (error) {
      this.#panels = undefined;
      warn(`That did not work (${reason(error)}). Your game is safe; reloading the page may help.`);
    }
  }
}
