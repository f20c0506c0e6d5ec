/** Everything around the board that follows the game: scores, labels and which buttons work. */
import { colourClass } from "./board.js";
import {
  byId,
  counted,
  element,
  grouped,
  prefersStill,
  setEnabled,
  setText,
  tileValue,
} from "./dom.js";

/** @import { Change, Session } from "../session.js" */
/** @import { Summary } from "../wasm/game.js" */

const RUNGS = 11;

/**
 * Such as "Daily 2048-01-31" or "5×5 · Seed 7". Empty for an ordinary game.
 * @param {Summary} summary
 */
export function describeKind({ origin, seed, board }) {
  const kinds = /** @type {Record<string, string>} */ ({
    daily: `Daily ${seed.replace(/(\d\d)(\d\d)$/, "-$1-$2")}`,
    seed: `Seed ${seed}`,
    position: "From a position",
    import: "Imported",
  });
  const size = board.rows === 4 && board.cols === 4 ? "" : `${board.rows}×${board.cols}`;
  return [size, kinds[origin]].filter(Boolean).join(" · ");
}

/**
 * @param {"score" | "best"} id
 * @param {string} value
 */
function showScore(id, value) {
  const node = byId(id);
  if (node.dataset[id] === value) return;
  node.dataset[id] = value;
  node.textContent = grouped(value);
  node.style.setProperty("--length", String(node.textContent.length));
}

/**
 * The tiles that lead to the next target, lit as far as the player has come.
 * @param {Summary} summary
 */
function showLadder({ largest, nextTarget }) {
  const ladder = byId("ladder");
  const top = nextTarget || largest;
  const state = `${largest}/${top}`;
  if (ladder.dataset.state === state) return;
  ladder.dataset.state = state;
  const exponents = Array.from({ length: top }, (_, index) => index + 1).slice(-RUNGS);
  ladder.replaceChildren(
    ...exponents.map((rung) => element("i", rung > largest ? {} : { class: colourClass(rung) })),
  );
}

/** @param {number} gain */
function showGain(gain) {
  const node = element("span", {}, `+${grouped(gain)}`);
  byId("gain").replaceChildren(node);
  const rise = prefersStill() ? {} : { translate: ["0 4px", "0 -4px"] };
  node.animate({ visibility: ["visible", "visible"], ...rise }, { duration: 900, easing: "ease" });
}

/**
 * @param {Session} session
 * @param {Change} change
 */
export function showStatus({ now, records, classic }, change) {
  byId("board").dataset.board = now.board.text;
  showScore("score", now.score);
  showScore("best", records.best(now.board, now.assisted));
  setText(byId("best-label"), now.assisted ? "Best assisted" : "Best");
  if (change.kind === "play" && change.events.gain && !change.events.undone) {
    showGain(change.events.gain);
  }

  const goal = now.nextTarget ? `Make ${tileValue(now.nextTarget)}` : "No tile is larger";
  setText(byId("goal"), now.over ? "No moves left" : goal);
  showLadder(now);
  const facts = [counted(now.moves, "move"), now.assisted ? "Assisted" : "", describeKind(now)];
  setText(byId("facts"), facts.filter(Boolean).join(" · "));

  setEnabled(byId("undo"), !classic && now.position > 0);
  setEnabled(byId("redo"), !classic && now.position < now.length);
  setEnabled(byId("hint"), !classic && !now.over);
  setEnabled(byId("autoplay"), !classic && !now.over);
}
