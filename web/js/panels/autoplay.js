/** Automatic play, and its controls. Any move by the player takes over. */
import { prepareEngine } from "../engine/network.js";
import { ask } from "../engine/worker.js";
import { Pace } from "../pace.js";
import { topDialog } from "../view/dialog.js";
import { button, byId, reason, tileValue } from "../view/dom.js";
import { announce, toast, warn } from "../view/messages.js";
import { chooser, setOptions, settingChooser } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Change } from "../session.js" */
/** @import { Level } from "../wasm/worker-calls.js" */
/** @import { Options } from "./parts.js" */

/** @type {Options} */
const PLAYERS = [
  ["normal", "Engine"],
  ["fast", "Engine, fast"],
  ["strong", "Engine, strong"],
  ["three", "Three keys"],
  ["random", "Random"],
];
/** @type {Options} */
const SPEEDS = [
  ["2", "2 a second"],
  ["6", "6 a second"],
  ["20", "20 a second"],
  ["100", "100 a second"],
  ["max", "Flat out"],
];
const STOPS_OFFERED = 14;

class Pilot {
  #app;
  #pace = new Pace();
  #stop = chooser("Stop at", [["", "Never"]], "");
  #controls;
  #stopsAbove = -1;
  /** Steps asked for and not yet made. */
  #steps = Promise.resolve();
  running = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#controls = [
      settingChooser(app.settings, "player", "Player", PLAYERS),
      settingChooser(app.settings, "speed", "Speed", SPEEDS),
      this.#stop.field,
      button("Step", () => this.#step()),
    ];
    app.session.subscribe((change) => this.#follow(change));
  }

  async run() {
    const { session, settings, outcome } = this.#app;
    if (session.now.over) return toast("The game is over: no move is left.");
    if (!byId("pilot").hasChildNodes()) byId("pilot").append(...this.#controls);
    this.#offerStops();
    outcome.keepGoing();
    this.#setRunning(true);
    announce("Autoplay is on.");
    const turn = this.#pace.start();
    for (let first = true; turn.current; first = false) {
      if (topDialog()) return this.pause();
      await this.#move(() => turn.current, first);
      await turn.wait(1000 / Number(settings.get("speed")) || 0);
    }
  }

  pause() {
    this.#pace.stop();
    this.#setRunning(false);
  }

  #step() {
    this.pause();
    this.#steps = this.#steps.then(() => this.#move(() => !this.running, true));
  }

  /**
   * @param {() => boolean} stillWanted
   * @param {boolean} asked for by the player just now
   */
  async #move(stillWanted, asked) {
    const { session } = this.#app;
    if (!session.useHelp()) return this.pause();
    const { game, now } = session;
    try {
      const direction = await this.#choose(asked);
      const same = session.game === game && session.now.board.text === now.board.text;
      if (!same || !stillWanted()) return;
      if (direction === null || !session.useHelp() || !session.move(direction, true)) this.pause();
    } catch (error) {
      this.pause();
      warn(`Autoplay stopped: ${reason(error)}.`);
    }
  }

  /** @param {boolean} asked */
  async #choose(asked) {
    const { game, now } = this.#app.session;
    const player = this.#app.settings.get("player");
    if (player === "three" || player === "random") return game.choose(player);
    await prepareEngine(now.board, asked);
    return ask("choose", now.board.text, /** @type {Level} */ (player));
  }

  /** @param {Change} change */
  #follow(change) {
    const { now, classic } = this.#app.session;
    const stopAt = Number(this.#stop.select.value);
    if (classic || change.kind === "game") byId("pilot").replaceChildren();
    if (classic || now.over || change.kind === "game") this.pause();
    else if (change.kind === "play" && !change.automatic) this.pause();
    else if (this.running && stopAt && now.largest >= stopAt) {
      this.pause();
      toast(`Stopped at ${tileValue(stopAt)}. Move to take over.`);
    }
    this.#offerStops();
  }

  #offerStops() {
    const { largest } = this.#app.session.now;
    if (largest === this.#stopsAbove) return;
    this.#stopsAbove = largest;
    const tiles = Array.from({ length: STOPS_OFFERED }, (_, index) => largest + 1 + index);
    /** @type {Options} */
    const options = tiles.map((exponent) => [String(exponent), tileValue(exponent)]);
    setOptions(this.#stop.select, [["", "Never"], ...options], this.#stop.select.value);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    if (running === this.running) return;
    this.running = running;
    byId("autoplay").setAttribute("aria-pressed", String(running));
    byId("autoplay")
      .querySelector("use")
      ?.setAttribute("href", running ? "#i-pause" : "#i-play");
  }
}

/** @type {Pilot | undefined} */
let pilot;

/** @param {App} app */
export function toggleAutoplay(app) {
  pilot ??= new Pilot(app);
  return pilot.running ? pilot.pause() : pilot.run();
}

export const pauseAutoplay = () => pilot?.pause();
