/** The hint, which lasts until the board changes. */
import { prepareEngine } from "../engine/network.js";
import { ask } from "../engine/worker.js";
import { byId } from "../view/dom.js";
import { toast } from "../view/messages.js";
import { pauseAutoplay } from "./autoplay.js";
import { moveValues } from "./parts.js";

/** @import { App } from "../app.js" */

let following = false;

/** @param {App} app */
function clearWhenStale({ session, board }) {
  following = true;
  session.subscribe((change) => {
    if (change.kind === "status" && !session.classic) return;
    if (byId("advice").contains(document.activeElement)) board.focus();
    byId("advice").replaceChildren();
  });
}

/** @param {App} app */
export async function showHint(app) {
  const { session } = app;
  if (session.now.over) return toast("The game is over: no move is left.");
  if (!session.useHelp()) return;
  if (!following) clearWhenStale(app);
  pauseAutoplay();
  const { game, now } = session;
  await prepareEngine(now.board, true);
  const hint = await ask("hint", now.board.text, "normal");
  if (session.game === game && session.now.board.text === now.board.text && !session.classic) {
    byId("advice").replaceChildren(moveValues(hint, true));
  }
}
