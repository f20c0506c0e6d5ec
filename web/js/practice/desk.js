/** Runs practice in the Worker: hands it commands, and does what its view asks for. */
import { ask, restarts } from "../engine/worker.js";
import { openLibrary } from "../library/library.js";
import { loadDocuments, storeDocument } from "./documents.js";

/** @import { Session } from "../session.js" */
/** @import { EngineState } from "../wasm/shapes.js" */
/** @import { Command, PracticeView, Way } from "./shapes.js" */
/**
 * @typedef {object} Watcher
 * @property {(view: PracticeView) => void} onView
 * @property {(state: EngineState) => void} onEngine
 * @property {(error: Error) => void} onFailure
 */

export class Desk {
  #session;
  #watcher;
  #worker = restarts;
  /** 0 until it is open, and once it is closed. */
  #handle = 0;
  #closed = false;
  #working = false;
  /** Commands are obeyed, and their results stored, one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {PracticeView | undefined} */
  #view;

  /**
   * @param {Session} session
   * @param {Way} way
   * @param {string} text a save, a link or a board, as the way needs
   * @param {Watcher} watcher
   */
  constructor(session, way, text, watcher) {
    this.#session = session;
    this.#watcher = watcher;
    this.#inTurn(async () => {
      const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
      this.#handle = await ask("openPractice", entropy, Date.now(), session.view.skill);
      await loadDocuments(this.#handle);
      await ask("enterPractice", this.#handle, way, text).catch(watcher.onFailure);
      await this.#obey("look");
    });
  }

  /** @type {(command: Command, number?: number) => Promise<unknown>} */
  do = (command, number) => this.#inTurn(() => this.#obey(command, number));

  close() {
    this.#inTurn(async () => {
      this.#closed = true;
      await ask("closePractice", this.#handle);
    });
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    this.#queue = this.#queue
      .then(() => {
        if (this.#closed) return;
        if (this.#worker !== restarts) throw new Error("the engine had to be restarted");
        return step();
      })
      .catch((error) => {
        this.#closed = true;
        this.#watcher.onFailure(error);
      });
    return this.#queue;
  }

  /** @type {(command: Command, number?: number) => Promise<void>} */
  async #obey(command, number = 0) {
    const handle = this.#handle;
    /** @type {(command: Command) => Promise<PracticeView>} */
    const send = (command) => ask("practise", handle, command, number, Date.now(), location.href);
    let view = await send(command);
    if (view.board && this.#session.guards(view.board.text)) view = await send("withhold");
    for (const which of view.unsaved) await storeDocument(handle, which);
    if (view.unsaved.length) view = await send("look");
    this.#view = view;
    this.#watcher.onView(view);
    if (view.wantsIndex || view.wantsGame) await this.#supplyGames(view);
    else if (view.chore) this.#work();
  }

  /** @param {PracticeView} view */
  async #supplyGames({ wantsGame }) {
    const library = await openLibrary(this.#session);
    if (wantsGame) {
      const save = await library.saveOf(wantsGame).catch(() => "");
      await ask("giveGame", this.#handle, save ?? "");
    } else {
      await ask("giveIndex", this.#handle, await library.readIndex());
    }
    await this.#obey("look");
  }

  /** Waiting for a download holds up no command. */
  async #work() {
    if (this.#working) return;
    this.#working = true;
    try {
      for (let size; !this.#closed && this.#view?.chore; ) {
        const { rows, cols } = this.#view.chore;
        if (size !== `${rows}x${cols}`) await this.#supplyFiles({ rows, cols });
        size = `${rows}x${cols}`;
        await this.#inTurn(async () => {
          if ((await ask("doChore", this.#handle)) === 1) await this.#obey("look");
        });
      }
    } catch (error) {
      this.#watcher.onFailure(/** @type {Error} */ (error));
    }
    this.#working = false;
  }

  /** @param {{rows: number, cols: number}} size */
  async #supplyFiles(size) {
    const coach = await this.#session.coach();
    const showState = () => this.#watcher.onEngine(coach.supplies.state(size));
    coach.watchers.add(showState);
    try {
      const files = await coach.supplies.fetch(size, { retry: true });
      await Promise.all(files.map((file) => file.give()));
    } finally {
      coach.watchers.delete(showState);
      showState();
    }
  }
}
