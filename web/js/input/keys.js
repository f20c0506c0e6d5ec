/** The keyboard. */
import { topDialog } from "../view/dialog.js";
import { Direction } from "../wasm/game.js";

const { up, down, left, right } = Direction;

/** By place on the keyboard, whatever is printed there. @type {Record<string, number>} */
const MOVE_CODES = { KeyW: up, KeyS: down, KeyA: left, KeyD: right };
/** @type {Record<string, number>} */
const MOVE_KEYS = {
  ...{ arrowup: up, arrowdown: down, arrowleft: left, arrowright: right },
  ...{ w: up, s: down, a: left, d: right },
  ...{ k: up, j: down, h: left, l: right },
};
/** @type {Record<string, string>} */
const SHORTCUTS = { u: "undo", r: "redo", n: "new-game", i: "hint", p: "autoplay" };

/**
 * Whether the key is the browser's, or that of the field being edited.
 * @param {KeyboardEvent} event
 */
export function isSpokenFor({ ctrlKey, altKey, metaKey, target }) {
  const editing =
    target instanceof Element && target.matches("select, textarea, input:not([role=switch])");
  return ctrlKey || altKey || metaKey || editing;
}

/**
 * The key's name, or on a non-Latin layout the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
export const keyName = ({ key = "", code = "" }) =>
  (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * @param {HTMLElement} board while it is scrolled out of sight, keys are left to the page
 * @param {(direction: number) => void} move
 * @param {(action: string) => void} act
 */
export function listenToKeys(board, move, act) {
  let inSight = true;
  new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
  }).observe(board);

  addEventListener("keydown", (event) => {
    if (!inSight || isSpokenFor(event) || topDialog()) return;
    const name = keyName(event);
    const direction = MOVE_CODES[event.code] ?? MOVE_KEYS[name];
    const action = SHORTCUTS[name];
    if (direction === undefined && !action) return;
    event.preventDefault();
    if (direction !== undefined) move(direction);
    else if (!event.repeat || action === "undo" || action === "redo") act(action);
  });
}
