/** The viewer: a game's replay beside its review. The board is the one before the move described. */
import { ask } from "../engine/worker.js";
import { isSpokenFor, keyName } from "../input/keys.js";
import { openEditor } from "../panels/editor.js";
import { BoardView } from "../view/board.js";
import { closeDialogs, openDialog } from "../view/dialog.js";
import { button, element, grouped, reason, setText } from "../view/dom.js";
import { toast } from "../view/messages.js";
import { Game } from "../wasm/game.js";
import { Findings } from "./findings.js";
import { Graph } from "./graph.js";
import { ReviewJob } from "./job.js";
import { Transport } from "./transport.js";

/** @import { App } from "../app.js" */
/** @import { Report } from "../wasm/worker-calls.js" */

/** The Worker holds one review at a time. @type {Viewer | undefined} */
let open;

class Viewer {
  #app;
  #game;
  #length;
  #frame = element("div", { class: "board" });
  #board = new BoardView(this.#frame, "Replay");
  #place = element("strong");
  #comment = element("span");
  #luck = element("small");
  #transport;
  #graph;
  #findings;
  #job;

  /**
   * @param {App} app
   * @param {Game} game which it takes over
   */
  constructor(app, game) {
    const { position, board } = game.summarize();
    this.#app = app;
    this.#game = game;
    this.#length = position;
    this.#transport = new Transport(game, position, (stepped) => this.#show(stepped));
    this.#graph = new Graph(this.#transport.seek);
    this.#findings = new Findings(game, (index) => {
      this.#transport.seek(index);
      this.#frame.scrollIntoView({ block: "nearest" });
    });
    this.#job = new ReviewJob(board, (report) => this.#take(report));
    const dialog = openDialog("Review", this.#layOut(), "wide review");
    dialog.addEventListener("keydown", (event) => this.#press(event));
    dialog.addEventListener("close", () => this.#close());
    this.#board.focus();
  }

  /** @param {string} save */
  start(save) {
    ask("openReview", save).catch((error) => toast(`The review stopped: ${reason(error)}.`));
    this.#transport.seek(this.#length);
    return this.#job.run();
  }

  #layOut() {
    const edit = () => {
      this.#transport.pause();
      openEditor(this.#app, this.#game.at(this.#transport.position).board);
    };
    const jumps = element(
      "div",
      { class: "row jumps" },
      button("Previous mistake", () => this.#find("mistake", false)),
      button("Next mistake", () => this.#find("mistake", true)),
      button("Next big merge", () => this.#find("merge", true)),
      button("Retry from here", () => this.#retry(), { class: "primary" }),
      button("Edit position", edit),
    );
    const caption = element(
      "p",
      { class: "caption", role: "status" },
      this.#place,
      this.#comment,
      this.#luck,
    );
    return [
      element("div", { class: "replay" }, this.#frame, caption),
      element(
        "div",
        { class: "beside" },
        this.#job.root,
        this.#findings.summary,
        this.#graph.root,
        ...this.#transport.parts,
        jumps,
      ),
      this.#findings.worst,
    ];
  }

  /** @param {boolean} stepped */
  #show(stepped) {
    const { position } = this.#transport;
    const { board, score, arrival } = this.#game.at(position);
    this.#board.show(board, stepped ? arrival : undefined);
    this.#frame.dataset.position = board.text;
    this.#graph.point(position / this.#length);
    const place = position < this.#length ? `Move ${grouped(position + 1)} of` : "After move";
    setText(this.#place, `${place} ${grouped(this.#length)} · ${grouped(score)} points`);
    this.#describe();
  }

  async #describe() {
    const { position } = this.#transport;
    const move = await ask("gradedMove", position).catch(() => null);
    if (position !== this.#transport.position) return;
    setText(this.#comment, move?.words ?? "");
    setText(this.#luck, move?.luck ?? "");
    this.#comment.className = `grade ${move?.grade ?? ""}`;
  }

  /** @param {Report} report */
  #take(report) {
    this.#graph.show(report.graph);
    this.#findings.show(report);
    this.#describe();
  }

  /**
   * @param {"mistake" | "merge"} what
   * @param {boolean} forward
   */
  async #find(what, forward) {
    /** @type {(from: number) => Promise<number | null>} */
    const search = (from) => ask("find", what, forward, from).catch(() => null);
    // The viewer opens at the end, so a search goes round.
    const found =
      (await search(this.#transport.position)) ?? (await search(forward ? 0 : this.#length));
    if (open !== this) return;
    if (found === null)
      toast(what === "merge" ? "There is no big merge." : "No mistake was found.");
    else this.#transport.seek(found);
  }

  #retry() {
    const { position } = this.#transport;
    const retry = this.#game.retry(position);
    if (retry.summarize().over) {
      retry.free();
      return toast("Nothing can move here. Step back, or choose one of the worst moves.");
    }
    this.#app.session.begin(retry);
    closeDialogs();
    this.#app.board.focus();
    toast(`Retrying move ${grouped(position + 1)} with fresh tiles. The original is under Games.`);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isSpokenFor(event)) return;
    const { position, seek } = this.#transport;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      arrowleft: () => seek(position - 1),
      arrowright: () => seek(position + 1),
      home: () => seek(0),
      end: () => seek(this.#length),
      p: () => this.#transport.togglePlaying(),
      m: () => this.#find("mistake", !event.shiftKey),
      b: () => this.#find("merge", !event.shiftKey),
    };
    const action = actions[keyName(event)];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #close() {
    this.#transport.pause();
    this.#job.stop();
    this.#game.free();
    if (open !== this) return;
    open = undefined;
    ask("closeReview").catch(() => {});
  }
}

/**
 * @param {App} app
 * @param {string} save
 */
export function openReview(app, save) {
  if (document.querySelector("dialog.review[open]")) return;
  const { game } = Game.read(save);
  if (game.summarize().position === 0) {
    game.free();
    return toast("There is no move to review yet.");
  }
  // Written anew, so that of a damaged save the Worker gets the same good start.
  const sound = game.write();
  open = new Viewer(app, game);
  return open.start(sound);
}
