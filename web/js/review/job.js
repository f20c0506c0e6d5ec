/** Runs a review in the Worker, with its progress and a way to stop it. */
import { prepareEngine } from "../engine/network.js";
import { ask } from "../engine/worker.js";
import { button, element, reason } from "../view/dom.js";
import { toast } from "../view/messages.js";

/** @import { Board } from "../wasm/game.js" */
/** @import { Report } from "../wasm/worker-calls.js" */

const REPORT_EVERY_MS = 200;

export class ReviewJob {
  #bar = element("progress", { value: "0", "aria-label": "Reviewing" });
  #toggle = button("Cancel", () => (this.#running ? this.stop() : this.run()));
  root = element("div", { class: "job" }, this.#bar, this.#toggle);
  #board;
  #onReport;
  #started = false;
  #running = false;
  #turn = 0;

  /**
   * @param {Board} board any of the game's, for its size
   * @param {(report: Report) => void} onReport
   */
  constructor(board, onReport) {
    this.#board = board;
    this.#onReport = onReport;
  }

  async run() {
    const turn = ++this.#turn;
    const wanted = () => turn === this.#turn;
    this.#setRunning(true);
    try {
      await prepareEngine(this.#board, true);
      if (wanted() && !this.#started) await ask("startReview");
      this.#started ||= wanted();
      for (let due = 0, more = true; more && wanted(); ) {
        more = await ask("advanceReview");
        if (more && performance.now() < due) continue;
        const report = await ask("report");
        if (report && wanted()) this.#show(report);
        due = performance.now() + REPORT_EVERY_MS;
      }
    } catch (error) {
      if (!wanted()) return;
      this.stop();
      toast(`The review stopped: ${reason(error)}.`);
    }
  }

  stop() {
    this.#turn++;
    this.#setRunning(false);
  }

  /** @param {Report} report */
  #show(report) {
    this.#bar.value = report.progress;
    this.root.hidden = report.done;
    this.#onReport(report);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    this.#toggle.textContent = running ? "Cancel" : "Resume";
  }
}
