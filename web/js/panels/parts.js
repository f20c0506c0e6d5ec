/** Pieces that several panels share. */
import { tileFace } from "../view/board.js";
import { element, icon, tileValue } from "../view/dom.js";
import { DIRECTIONS, Direction } from "../wasm/game.js";

/** @import { Settings, Setting } from "../storage/settings.js" */
/** @import { Board } from "../wasm/game.js" */
/** @import { Hint } from "../wasm/worker-calls.js" */
/** @typedef {[value: string, label: string][]} Options */

/**
 * Never rounds to 0% or 100% what is not.
 * @param {number} share
 */
export function percent(share) {
  const tenths = Math.round(share * 1000);
  if (tenths === 0 && share > 0) return "<0.1%";
  if (tenths === 1000 && share < 1) return "99.9%";
  return `${tenths / 10}%`;
}

/**
 * A labelled list to choose from.
 * @param {string} label
 * @param {Options} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function chooser(label, options, value, onChange = () => {}) {
  const select = element("select", { "aria-label": label });
  setOptions(select, options, value);
  select.addEventListener("change", () => onChange(select.value));
  const caption = element("small", { "aria-hidden": "true" }, label);
  return { select, field: element("label", { class: "field" }, caption, select) };
}

/** @type {(select: HTMLSelectElement, options: Options, value: string) => void} */
export function setOptions(select, options, value) {
  select.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
  select.value = options.some(([offered]) => offered === value) ? value : options[0][0];
}

/** @type {(settings: Settings, name: Setting, label: string, options: Options) => HTMLElement} */
export const settingChooser = (settings, name, label, options) =>
  chooser(label, options, settings.get(name), (value) => settings.set(name, value)).field;

/**
 * All four moves with their worth and risk.
 * @param {Hint} hint
 * @param {boolean} playable as buttons that make the move
 */
export function moveValues({ best, moves }, playable) {
  const { left, up, down, right } = Direction;
  const cards = [left, up, down, right].map((direction) => {
    const { legal, loss, risk } = moves[direction];
    const worth = direction === best ? "Best" : percent(1 - loss);
    return element(
      playable && legal ? "button" : "div",
      {
        class: `move to-${direction} ${direction === best ? "best" : legal ? "" : "blocked"}`,
        ...(playable && legal ? { type: "button", "data-move": String(direction) } : {}),
      },
      icon("arrow"),
      element("span", { class: "unseen" }, `${DIRECTIONS[direction]}: `),
      element("strong", {}, legal ? worth : "Blocked"),
      element("small", { class: risk > 0 ? "risky" : "" }, legal ? ` risk ${percent(risk)}` : ""),
    );
  });
  const key = "Worth against the best move, and the chance of losing within three new tiles.";
  return element(
    "div",
    { class: "values" },
    element("div", { class: "moves" }, ...cards),
    element("small", {}, key),
  );
}

/**
 * A small picture of a board.
 * @param {Board} board
 */
export function thumbnail({ rows, cols, cells }) {
  const picture = element(
    "span",
    { class: "thumbnail", "aria-hidden": "true" },
    ...cells.map((exponent) => (exponent ? tileFace(exponent) : element("span"))),
  );
  picture.style.setProperty("--cols", String(cols));
  picture.style.setProperty("--side", String(Math.max(rows, cols)));
  return picture;
}

/** @param {number} exponent */
export const cellName = (exponent) => (exponent ? tileValue(exponent) : "empty");
