/** What a review found: accuracy, the verdict, the count of each grade and the worst moves. */
import { percent, thumbnail } from "../panels/parts.js";
import { button, element, grouped } from "../view/dom.js";
import { DIRECTIONS } from "../wasm/game.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { GradedMove, Report } from "../wasm/worker-calls.js" */

/**
 * @param {GradedMove} move
 * @param {Game} game
 * @param {(position: number) => void} seek
 */
function worstMove({ index, played, best, grade, loss }, game, seek) {
  const about = element(
    "span",
    { class: "about" },
    element("strong", {}, `Move ${grouped(index + 1)} `),
    element("span", { class: `grade ${grade}` }, `${grade}, −${percent(loss)} `),
    element("small", {}, `${DIRECTIONS[played]}; ${DIRECTIONS[best].toLowerCase()} was best`),
  );
  return element(
    "li",
    {},
    button([thumbnail(game.at(index).board), about], () => seek(index)),
  );
}

export class Findings {
  summary = element("div", { class: "summary" });
  worst = element("section", { class: "worst" });
  #listed = "";
  #game;
  #seek;

  /**
   * @param {Game} game
   * @param {(position: number) => void} seek
   */
  constructor(game, seek) {
    this.#game = game;
    this.#seek = seek;
  }

  /** @param {Report} report */
  show({ accuracy, grades, verdict, worst }) {
    const counts = Object.entries(grades).map(([grade, count]) =>
      element("li", { class: `grade ${grade}` }, `${grouped(count)} ${grade}`),
    );
    this.summary.replaceChildren(
      element("p", { class: "accuracy" }, element("b", {}, percent(accuracy)), " accuracy"),
      element("ul", {}, ...counts),
      element("p", { class: "verdict" }, verdict),
    );
    // Rebuilding an unchanged list would take a button from under the pointer.
    const listed = JSON.stringify(worst);
    if (listed === this.#listed || !worst.length) return;
    this.#listed = listed;
    this.worst.replaceChildren(
      element("h3", {}, "Worst moves"),
      element("ol", {}, ...worst.map((move) => worstMove(move, this.#game, this.#seek))),
      element("small", {}, "Grades are the engine’s estimate, not proof."),
    );
  }
}
