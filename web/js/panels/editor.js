/** The position editor: set any cell, see the four moves' values, and play from there. */
import { prepareEngine } from "../engine/network.js";
import { ask } from "../engine/worker.js";
import { closeDialogs, openDialog } from "../view/dialog.js";
import { button, element, reason } from "../view/dom.js";
import { toast } from "../view/messages.js";
import { boardFromCells, Game, parseBoard } from "../wasm/game.js";
import { EditableBoard } from "./editor-board.js";
import { chooser, moveValues } from "./parts.js";
import { SIDE_OPTIONS } from "./sizes.js";

/** @import { App } from "../app.js" */
/** @import { Board } from "../wasm/game.js" */

class Editor {
  #session;
  #board;
  #cells = new EditableBoard((cells) => this.#setCells(cells));
  #rows = chooser("Rows", SIDE_OPTIONS, "4", () => this.#resize());
  #cols = chooser("Columns", SIDE_OPTIONS, "4", () => this.#resize());
  #text = element("textarea", { rows: "1", spellcheck: "false", autocapitalize: "off" });
  #trouble = element("p", { class: "trouble", role: "alert" });
  #values = element("div", { class: "verdicts", role: "status" });

  /**
   * @param {App} app
   * @param {Board} board
   */
  constructor({ session }, board) {
    this.#session = session;
    this.#board = board;
    const link = () => `${location.href.split("#")[0]}#board=${this.#board.text}`;
    const caption = element("small", {}, "Type or paste a board, as notation or tile values");
    const side = element(
      "div",
      { class: "beside" },
      this.#values,
      this.#cells.palette,
      element("label", { class: "field" }, caption, this.#text),
      this.#trouble,
      element(
        "div",
        { class: "custom" },
        this.#rows.field,
        this.#cols.field,
        button("Clear", () => this.#setCells(this.#board.cells.map(() => 0))),
      ),
      element(
        "div",
        { class: "row" },
        button("Play from here", () => this.#play(), { class: "primary" }),
        button("Copy text", () => this.#copy(this.#board.text)),
        button("Copy link", () => this.#copy(link())),
      ),
    );
    const dialog = openDialog("Position editor", [this.#cells.root, side], "wide");
    dialog.addEventListener("paste", (event) => {
      event.preventDefault();
      if (this.#read(event.clipboardData?.getData("text/plain") ?? "")) this.#show(this.#board);
    });
    this.#text.addEventListener("input", () => this.#read(this.#text.value));
    this.#show(board);
    this.#cells.focus();
  }

  /** @param {string} text */
  #read(text) {
    try {
      const linked = new URLSearchParams(text.trim().split("#")[1]).get("board");
      this.#show(parseBoard(linked ?? text), false);
      return true;
    } catch (error) {
      this.#trouble.textContent = `That is not a board: ${reason(error)}.`;
      return false;
    }
  }

  /** @param {number[]} cells */
  #setCells(cells) {
    this.#show(boardFromCells(this.#board.rows, this.#board.cols, cells));
  }

  #resize() {
    const [rows, cols] = [Number(this.#rows.select.value), Number(this.#cols.select.value)];
    const old = this.#board;
    const cells = Array.from({ length: rows * cols }, (_, cell) =>
      cell % cols < old.cols
        ? (old.cells[Math.floor(cell / cols) * old.cols + (cell % cols)] ?? 0)
        : 0,
    );
    this.#show(boardFromCells(rows, cols, cells));
  }

  /** @param {Board} board */
  #show(board, asText = true) {
    this.#board = board;
    this.#cells.show(board);
    this.#rows.select.value = String(board.rows);
    this.#cols.select.value = String(board.cols);
    this.#trouble.textContent = "";
    if (asText) this.#text.value = board.text;
    this.#advise(board).then(
      (advice) => board === this.#board && this.#values.replaceChildren(advice),
      (error) => this.#values.replaceChildren(`The engine stopped: ${reason(error)}.`),
    );
  }

  /** @param {Board} board */
  async #advise(board) {
    const { now } = this.#session;
    if (!now.assisted && !now.over && now.board.text === board.text) {
      return "This is where your unaided game stands, so the engine keeps quiet until you change it.";
    }
    if (!board.cells.some(Boolean)) return "Choose a cell, then a tile for it.";
    await prepareEngine(board, false);
    if (board !== this.#board) return "";
    const hint = await ask("hint", board.text, "normal");
    return hint.best < 0 ? "No move is left on this board." : moveValues(hint, false);
  }

  #play() {
    try {
      this.#session.begin(Game.fromPosition(this.#board.text));
      closeDialogs();
    } catch (error) {
      this.#trouble.textContent = `That cannot be played: ${reason(error)}.`;
    }
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied.");
    } catch {
      this.#text.value = text;
      this.#text.select();
      toast("This browser keeps its clipboard closed. The text is selected for you to copy.");
    }
  }
}

/** @param {App} app */
export const openEditor = (app, board = app.session.now.board) => new Editor(app, board);
