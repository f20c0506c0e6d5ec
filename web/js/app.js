/** Joins the session to the page: input goes in, and its view and events are drawn. */
import { isSpokenFor, keyDirection, keyName } from "./input/keys.js";
import { listenToPastes } from "./input/pastes.js";
import { listenToSwipes } from "./input/swipes.js";
import { BoardView } from "./view/board.js";
import { showClock } from "./view/clock.js";
import { ask, closeDialogs, guardDialogs, topDialog } from "./view/dialog.js";
import { button, byId, reason } from "./view/dom.js";
import { announce, dropOldNews, dropOldWarnings, say, warn } from "./view/messages.js";
import { showOutcome } from "./view/outcome.js";
import { showGain, showStatus } from "./view/status.js";

/** @import { Session } from "./session.js" */
/** @import { Action, Link, SessionEvent, View } from "./wasm/shapes.js" */
/** @typedef {typeof import("./panels/index.js")} Panels */

/** The `data-action` buttons that the session answers. The others open a panel. */
const COMMANDS =
  /^(undo|redo|hint|autoplay|autoplay-step|new-game|back|keep-going|put-away|pause)$/;
/** @type {Record<string, string>} */
const SHORTCUTS = {
  ...{ u: "undo", r: "redo", n: "new-game", b: "back", i: "hint", p: "autoplay" },
  ...{ ".": "autoplay-step", t: "pause", escape: "put-away", "?": "guide" },
};

/** @param {unknown} error */
const warnOfFailure = (error) =>
  warn(`That did not work (${reason(error)}). Your game is safe; reloading the page may help.`);

export class App {
  board = new BoardView(byId("board"), "Board");
  /** @type {Panels | undefined} */
  #panels;
  #name = "";
  #asked = "";
  /** @type {HTMLDialogElement | undefined} */
  #question;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  start() {
    const { session } = this;
    session.subscribe((events) => this.#draw(events, session.view));
    this.#draw([], session.view);
    this.#follow((link) => session.resume(link));
    addEventListener("hashchange", () => this.#follow((link) => session.follow(link)));

    // Nothing waits for what a button began, so its failure would otherwise pass in silence.
    addEventListener("unhandledrejection", (event) => warnOfFailure(event.reason));
    guardDialogs();
    listenToSwipes(byId("game"), (direction) => session.move(direction));
    listenToPastes((source) => this.#withPanels((panels) => panels.openSource(this, source)));
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("click", ({ target }) => {
      const { action, move } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
      if (action) this.act(action);
      if (move) session.move(Number(move));
    });
    byId("allow-help").onchange = () =>
      session.set("mode", session.view.classic ? "helped" : "classic");
    document.addEventListener("visibilitychange", () => this.#tellSight());
    new MutationObserver(() => this.#tellSight()).observe(document.body, { childList: true });
  }

  /** @param {string} action */
  act(action) {
    if (COMMANDS.test(action)) this.session.act(/** @type {Action} */ (action));
    else this.#withPanels((panels) => panels.open(this, action));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    document.body.classList.remove("touched");
    if (isSpokenFor(event) || topDialog()) return;
    const direction = keyDirection(event);
    const action = SHORTCUTS[keyName(event)];
    if (direction < 0 && !action) return;
    event.preventDefault();
    if (direction >= 0) this.session.move(direction);
    else if (!event.repeat || action === "undo" || action === "redo") this.act(action);
  }

  /** @param {(link: string) => Promise<Link>} open */
  async #follow(open) {
    const { hash } = location;
    // A reload must resume the game, not start it again.
    if (hash) history.replaceState(null, "", location.pathname + location.search);
    try {
      const link = await open(hash);
      if (link.kind === "game" || link.kind === "puzzle") {
        this.#withPanels((panels) => panels.openSource(this, hash));
      }
    } catch (error) {
      warn(`That link could not be opened: ${reason(error)}. Your game is unchanged.`);
    }
  }

  /** The style sheet hides the tiles behind every dialog but those of class `in-sight`. */
  #tellSight() {
    const covered = topDialog() && !document.querySelector("dialog.in-sight");
    if (topDialog() && !this.session.view.question) this.session.interrupt();
    this.session.setSight(!document.hidden && !covered);
  }

  /**
   * @param {SessionEvent[]} events
   * @param {View} view
   */
  #draw(events, view) {
    for (const name of ["theme", "palette", "animation", "arrows"]) {
      const { dataset } = document.documentElement;
      if (dataset[name] !== view.chosen[name]) dataset[name] = view.chosen[name];
    }
    /** @type {HTMLInputElement} */ (byId("allow-help")).checked = !view.classic;
    if (view.game && view.name !== this.#name) {
      this.#name = view.name;
      closeDialogs();
      dropOldWarnings();
    }
    this.#ask(view);
    for (const event of events) this.#tell(event);
    this.#tellNews(events, view);
    if (!view.game) return;

    const last = events.findLast(({ kind }) => kind === "play" || kind === "game");
    this.board.show(view.game.board, last?.animated ? last.play : undefined);
    showStatus(view);
    showClock(this.session);
    showOutcome(view, this.board);
    if (this.#panels || !view.classic || view.daily || view.rival) {
      this.#withPanels((panels) => panels.draw(this));
    }
  }

  /** @param {SessionEvent["offer"]} offer */
  #offer = (offer) =>
    offer && button(offer === "backup" ? "Back up" : "Go back", () => this.act(offer));

  /**
   * What one move brings is said together, so that no part replaces another unread.
   * @param {SessionEvent[]} events
   * @param {View} view
   */
  #tellNews(events, { split }) {
    const news = events.filter(
      ({ kind }) => kind === "news" || (kind === "split" && !byId("clock").hidden),
    );
    const last = news.at(-1);
    if (!last) return;
    const text = news.map((event) => event.text).join(" ");
    const offer = this.#offer(news.find((event) => event.offer)?.offer);
    say(text, offer, last.kind === "split" && split?.isRecord);
  }

  /** @param {SessionEvent} event */
  #tell({ kind, text, offer, play, automatic }) {
    if (kind === "game") say("");
    if (kind === "warning") warn(text, this.#offer(offer), true);
    if (play && !automatic) announce(text);
    if (kind === "blocked" && play) this.board.nudge(play.direction);
    if (kind === "play") dropOldNews();
    if (kind === "play" && play?.gain && !play.undone) {
      requestAnimationFrame(() => showGain(play.gain));
    }
  }

  /** @param {View} view */
  #ask({ question }) {
    const asked = question ? question.title + question.text : "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#question?.close();
    const dialog =
      question &&
      ask(question, (agreed) => {
        if (dialog === this.#question) this.session.act(agreed ? "yes" : "no");
      });
    this.#question = dialog;
  }

  /**
   * Everything but play itself is fetched when first wanted.
   * @param {(panels: Panels) => unknown} use
   */
  async #withPanels(use) {
    try {
      this.#panels ??= await import("./panels/index.js");
      await use(this.#panels);
    } catch (error) {
      warnOfFailure(error);
    }
  }
}
