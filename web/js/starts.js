/** The ways to leave one game for another. */
import { Log } from "./storage/log.js";
import { tolerate } from "./storage/shelf.js";
import { confirm } from "./view/dialog.js";
import { counted, grouped } from "./view/dom.js";
import { announce, toast } from "./view/messages.js";
import { dailySeed, Game, sizeOf } from "./wasm/game.js";

/** @import { Session } from "./session.js" */

/**
 * Deals another game of the same size.
 * @param {Session} session
 * @param {boolean} meant skips the question that guards against a stray key or tap
 */
export async function newGame(session, meant) {
  const { underWay, score, moves } = session.now;
  const question = {
    title: "Leave this game?",
    text: `You have ${grouped(score)} points after ${counted(moves, "move")}. It will be kept under Games, so you can come back to it.`,
    yes: "Start a new one",
    no: "Keep playing",
  };
  if (underWay && !meant && !(await confirm(question))) return;
  session.begin(Game.deal(sizeOf(session.now.board)));
  announce("New game.");
}

/**
 * Returns to today's daily game if it is unfinished, and otherwise starts an attempt.
 * @param {Session} session
 * @param {string} size
 */
export function playDaily(session, size) {
  const game = Game.deal(size, "daily", dailySeed());
  const today = game.summarize();
  /** @param {Log} log */
  const isUnfinishedAttempt = (log) => {
    const stored = log.damaged ? undefined : tolerate(() => Game.read(log.read()))?.game;
    const then = stored?.summarize();
    stored?.free();
    const same = then?.origin === "daily" && then.seed === today.seed;
    return same && !then.over && sizeOf(then.board) === sizeOf(today.board);
  };
  const attempt = Log.list(session.shelf).find(isUnfinishedAttempt);
  if (attempt) {
    game.free();
    session.reopen(attempt);
    toast("Back to today’s game.");
    return;
  }
  session.records.refresh();
  session.records.beginDaily(game);
  session.records.save();
  session.begin(game);
  toast(
    session.now.assisted
      ? "Another try at today’s game. It counts as assisted."
      : "Today’s game: the same tiles for everyone.",
  );
}
