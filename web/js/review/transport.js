/** The controls that step, play and seek through a replay. */
import { Pace } from "../pace.js";
import { chooser } from "../panels/parts.js";
import { button, element, icon } from "../view/dom.js";

/** @import { Game } from "../wasm/game.js" */

/** For a move without a recorded time. */
const USUAL_MS = 250;
/** A break that the player took is not sat through again. */
const LONGEST_PAUSE_MS = 10_000;

/** @type {import("../panels/parts.js").Options} */
const SPEEDS = [
  ["1", "1 a second"],
  ["4", "4 a second"],
  ["12", "12 a second"],
  ["60", "60 a second"],
  ["500", "500 a second"],
  ["recorded", "As recorded"],
];

export class Transport {
  position = 0;
  #game;
  #length;
  #onMove;
  #pace = new Pace();
  #playing = false;
  #slider;
  #speed = chooser("Speed", SPEEDS, "4", () => this.#playing && this.#play());
  #toggle = button(icon("play"), () => this.togglePlaying(), { "aria-label": "Play" });

  /**
   * @param {Game} game
   * @param {number} length its moves in force
   * @param {(stepped: boolean) => void} onMove `stepped` by exactly one move forward
   */
  constructor(game, length, onMove) {
    this.#game = game;
    this.#length = length;
    this.#onMove = onMove;
    this.#slider = element("input", { type: "range", max: String(length), "aria-label": "Move" });
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    /** @type {(name: string, symbol: string, step: number) => HTMLElement} */
    const stepper = (name, symbol, step) =>
      button(icon(symbol), () => this.seek(this.position + step), {
        "aria-label": name,
        class: step < 0 ? "backward" : "",
      });
    const buttons = element(
      "div",
      { class: "transport" },
      stepper("Start", "last", -length),
      stepper("Previous move", "next", -1),
      this.#toggle,
      stepper("Next move", "next", 1),
      stepper("End", "last", length),
      this.#speed.select,
    );
    this.parts = [this.#slider, buttons];
  }

  /** @param {number} position */
  seek = (position) => {
    this.pause();
    this.#goTo(position);
  };

  togglePlaying() {
    if (this.#playing) this.pause();
    else this.#play();
  }

  pause() {
    this.#pace.stop();
    this.#setPlaying(false);
  }

  async #play() {
    if (this.position === this.#length) this.#goTo(0);
    this.#setPlaying(true);
    const turn = this.#pace.start();
    while (this.position < this.#length) {
      await turn.wait(this.#interval());
      if (!turn.current) return;
      this.#goTo(this.position + 1);
    }
    this.pause();
  }

  #interval() {
    const speed = this.#speed.select.value;
    if (speed !== "recorded") return 1000 / Number(speed);
    return Math.min(this.#game.at(this.position).nextMs ?? USUAL_MS, LONGEST_PAUSE_MS);
  }

  /** @param {number} position */
  #goTo(position) {
    const from = this.position;
    this.position = Math.max(0, Math.min(position, this.#length));
    this.#slider.value = String(this.position);
    this.#onMove(this.position === from + 1);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.#playing) return;
    this.#playing = playing;
    this.#toggle.replaceChildren(icon(playing ? "pause" : "play"));
    this.#toggle.setAttribute("aria-label", playing ? "Pause" : "Play");
  }
}
