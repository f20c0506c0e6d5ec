/** Links that start a game: `#board=BOARD`, `#seed=N` with an optional `&size=RxC`, `#daily`. */
import { closeDialogs } from "../view/dialog.js";
import { reason } from "../view/dom.js";
import { warn } from "../view/messages.js";
import { Game } from "../wasm/game.js";

/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {(size: string) => void} playDaily
 */
export function followLink(session, playDaily) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [board, seed] = [fields.get("board"), fields.get("seed")];
  if (board === null && seed === null && !fields.has("daily") && !fields.has("size")) return;
  // A reload must resume the game, not start it again.
  history.replaceState(null, "", location.pathname + location.search);
  const size = fields.get("size") ?? "4x4";
  try {
    if (board !== null) session.begin(Game.fromPosition(board));
    else if (seed !== null) session.begin(Game.deal(size, "seed", seed));
    else if (fields.has("daily")) playDaily(size);
    else session.begin(Game.deal(size));
    closeDialogs();
  } catch (error) {
    warn(`That link could not be opened: ${reason(error)}. Your game is unchanged.`);
  }
}
