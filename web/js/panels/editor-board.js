/** A board with one cell marked, which a palette or the keyboard fills. */
import { tileFace } from "../view/board.js";
import { button, element, tileValue } from "../view/dom.js";
import { cellName } from "./parts.js";

/** @import { Board } from "../wasm/game.js" */

/** As far as the notation goes. */
const LARGEST = 35;
const LARGEST_IN_PALETTE = 17;
/** Digits typed within this time of each other are the start of one number. */
const TYPING_MS = 900;

export class EditableBoard {
  #grid = element("div", { class: "tiles", role: "group", "aria-label": "Cells" });
  root = element("div", { class: "board editable" }, this.#grid);
  palette = element("div", { class: "palette", role: "group", "aria-label": "Tiles" });
  /** @type {Board} */
  #board = { text: "", rows: 0, cols: 0, cells: [] };
  #marked = 0;
  #typed = { digits: "", at: 0 };
  #onChange;

  /** @param {(cells: number[]) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (let exponent = 0; exponent <= LARGEST_IN_PALETTE; exponent++) {
      const face = exponent ? tileFace(exponent) : "×";
      this.palette.append(
        button(face, () => this.#put(exponent), { "aria-label": cellName(exponent) }),
      );
    }
    this.#grid.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      if (this.#press(event.key)) event.preventDefault();
    });
  }

  /** @param {Board} board */
  show(board) {
    const focused = this.#grid.contains(document.activeElement);
    const { rows, cols, cells } = board;
    this.#board = board;
    this.#marked = Math.min(this.#marked, cells.length - 1);
    this.root.style.setProperty("--rows", String(rows));
    this.root.style.setProperty("--cols", String(cols));
    const buttons = cells.map((exponent, cell) =>
      button(exponent ? tileFace(exponent) : "", () => this.#mark(cell), {
        "aria-label": `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}: ${cellName(exponent)}`,
        "aria-current": String(cell === this.#marked),
        tabindex: cell === this.#marked ? "0" : "-1",
      }),
    );
    this.#grid.replaceChildren(...buttons);
    if (focused) this.focus();
  }

  focus() {
    /** @type {HTMLElement} */ (this.#grid.children[this.#marked]).focus();
  }

  /** @param {number} cell */
  #mark(cell) {
    if (cell < 0 || cell >= this.#board.cells.length) return;
    this.#marked = cell;
    this.#typed.at = Number.NEGATIVE_INFINITY;
    this.show(this.#board);
    this.focus();
  }

  /** @param {number} exponent */
  #put(exponent) {
    if (exponent < 0 || exponent > LARGEST) return;
    this.#onChange(this.#board.cells.map((old, cell) => (cell === this.#marked ? exponent : old)));
  }

  /**
   * Puts in the smallest tile that begins with the digits typed so far.
   * @param {string} digit
   */
  #type(digit) {
    const tiles = Array.from({ length: LARGEST + 1 }, (_, power) =>
      power ? tileValue(power) : "0",
    );
    const goesOn = performance.now() - this.#typed.at < TYPING_MS;
    for (const digits of goesOn ? [this.#typed.digits + digit, digit] : [digit]) {
      const exponent = tiles.findIndex((tile) => tile.startsWith(digits));
      if (exponent < 0) continue;
      this.#typed = { digits, at: performance.now() };
      return this.#put(exponent);
    }
  }

  /** @param {string} key */
  #press(key) {
    const { cols, cells } = this.#board;
    /** @type {Record<string, number>} */
    const steps = { ArrowUp: -cols, ArrowDown: cols, ArrowLeft: -1, ArrowRight: 1 };
    if (key in steps) this.#mark(this.#marked + steps[key]);
    else if (/^\d$/.test(key)) this.#type(key);
    else if (key === "+" || key === "-") this.#put(cells[this.#marked] + (key === "+" ? 1 : -1));
    else if (key === "Delete" || key === "Backspace") this.#put(0);
    else return false;
    return true;
  }
}
