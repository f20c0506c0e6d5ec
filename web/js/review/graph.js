/** The outlook over a game, with its mistakes marked. A click goes to that part of the game. */
import { element, svg } from "../view/dom.js";

/** @import { Column } from "../wasm/worker-calls.js" */

const HEIGHT = 100;

/** @param {number} outlook */
const heightOf = (outlook) => (HEIGHT * (1 - 0.92 * outlook)).toFixed(1);

export class Graph {
  #plot = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #marks = element("div");
  #cursor = element("i", { class: "cursor" });
  root = element(
    "div",
    { class: "graph", role: "img", "aria-label": "The outlook over the game, with its mistakes" },
    this.#plot,
    this.#marks,
    this.#cursor,
  );
  /** @type {Column[]} */
  #columns = [];

  /** @param {(position: number) => void} seek */
  constructor(seek) {
    this.root.addEventListener("click", ({ target, clientX }) => {
      const { left, width } = this.root.getBoundingClientRect();
      const index = Math.floor(((clientX - left) / width) * this.#columns.length);
      const focus =
        /** @type {HTMLElement} */ (target).dataset.focus ?? this.#columns[index]?.focus;
      if (focus !== undefined) seek(Number(focus));
    });
  }

  /** @param {Column[]} columns */
  show(columns) {
    this.#columns = columns;
    const graded = columns.filter((column) => column.graded);
    /** @type {(edge: "low" | "high") => SVGElement} */
    const area = (edge) => {
      const steps = graded.map((column, index) => `V${heightOf(column[edge])}H${index + 1}`);
      return svg("path", { class: edge, d: `M0 ${HEIGHT}${steps.join("")}V${HEIGHT}z` });
    };
    this.#plot.setAttribute("viewBox", `0 0 ${columns.length} ${HEIGHT}`);
    this.#plot.replaceChildren(area("high"), area("low"));
    const marks = graded.flatMap(({ grade, focus, low }, index) => {
      if (grade !== "mistake" && grade !== "blunder") return [];
      const mark = element("i", { class: `mark ${grade}`, "data-focus": String(focus) });
      mark.style.left = `${(100 * (index + 0.5)) / columns.length}%`;
      mark.style.top = `${heightOf(low)}%`;
      return mark;
    });
    this.#marks.replaceChildren(...marks);
  }

  /** @param {number} share of the game that has been played */
  point(share) {
    this.#cursor.style.left = `${100 * share}%`;
  }
}
