/** Swipes and mouse drags. The style sheet keeps the browser from scrolling on `.swipe` areas. */
import { Direction } from "../wasm/game.js";

/** In CSS pixels. A shorter stroke is a tap. */
const SHORTEST = 10;
/** A stroke this long moves at once, without waiting for the finger to lift. */
const DECISIVE = 32;

/** @param {(direction: number) => void} move */
export function listenToSwipes(move) {
  /** @type {PointerEvent | null} */
  let start = null;

  /** @type {(event: PointerEvent, least: number) => void} */
  const measure = (event, least) => {
    if (start?.pointerId !== event.pointerId) return;
    const across = event.clientX - start.clientX;
    const along = event.clientY - start.clientY;
    if (Math.max(Math.abs(across), Math.abs(along)) < least) return;
    start = null;
    if (Math.abs(across) > Math.abs(along)) move(across > 0 ? Direction.right : Direction.left);
    else move(along > 0 ? Direction.down : Direction.up);
  };

  addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const inArea = target.closest(".swipe") && !target.closest("button");
    start = inArea && event.isPrimary && event.button === 0 ? event : null;
  });
  addEventListener("pointermove", (event) => measure(event, DECISIVE));
  addEventListener("pointerup", (event) => {
    measure(event, SHORTEST);
    start = null;
  });
  addEventListener("pointercancel", () => {
    start = null;
  });
}
