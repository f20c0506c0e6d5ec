/** The win and game-over screens, which lie over the board. */
import { tileFace } from "./board.js";
import { byId, counted, grouped, setText, tileValue } from "./dom.js";
import { toast } from "./messages.js";

/** @import { Change, Session } from "../session.js" */

/** A press this soon was meant for the control that made the last move. */
const IN_FLIGHT_MS = 500;

/**
 * While the screen shows a button's twin, its name should lead to that one alone.
 * @param {HTMLElement} button
 * @param {boolean} aside
 */
function standAside(button, aside) {
  button.setAttribute("aria-hidden", String(aside));
  button.tabIndex = aside ? -1 : 0;
}

export class Outcome {
  #session;
  #refocus;
  #root = byId("outcome");
  #deafUntil = 0;
  /** The exponent being celebrated, or 0. Play waits meanwhile. */
  won = 0;

  /**
   * @param {Session} session
   * @param {() => void} refocus takes the focus when the screen goes
   */
  constructor(session, refocus) {
    this.#session = session;
    this.#refocus = refocus;
    this.#root.addEventListener("keydown", (event) => {
      if (event.repeat || performance.now() < this.#deafUntil) event.preventDefault();
    });
  }

  /** @param {Change} change */
  follow(change) {
    if (change.kind === "status") return;
    this.won = 0;
    if (change.kind === "play" && change.events.target) {
      const { wins, target } = change.events;
      if (wins && (!change.automatic || this.#session.now.over)) this.won = target;
      else toast(`${tileValue(target)} reached!`);
    }
    this.#show();
  }

  keepGoing() {
    this.won = 0;
    this.#show();
  }

  #show() {
    const { now } = this.#session;
    const visible = Boolean(this.won) || now.over;
    if (!visible && this.#root.hidden) return;
    if (!visible && this.#root.contains(document.activeElement)) this.#refocus();
    this.#root.hidden = !visible;
    standAside(byId("new-game"), visible);
    standAside(byId("review"), now.over);
    if (!visible) return;

    this.#describe();
    const first = byId(now.over ? "again" : "keep-going");
    if (document.activeElement?.closest("#arrows, #help")) {
      this.#deafUntil = performance.now() + IN_FLIGHT_MS;
    }
    first.focus({ preventScroll: true });
  }

  #describe() {
    const { now, records } = this.#session;
    const title = this.won ? "You win!" : "Game over";
    const isBest = now.score !== "0" && now.score === records.best(now.board, now.assisted);
    const lines = [
      this.won && now.over ? "And the game is over: no moves are left." : "",
      `You made ${tileValue(now.largest)}, with ${grouped(now.score)} points in ${counted(now.moves, "move")}.`,
      isBest ? `Your best ${now.assisted ? "assisted " : ""}score yet.` : "",
    ];
    this.#root.classList.toggle("won", Boolean(this.won));
    byId("trophy").replaceChildren(tileFace(now.largest));
    setText(byId("outcome-title"), title);
    setText(byId("outcome-text"), lines.filter(Boolean).join(" "));
    byId("keep-going").hidden = now.over;
    byId("post-mortem").hidden = !now.over;
    byId("again").classList.toggle("primary", now.over);
  }
}
