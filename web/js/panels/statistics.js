/** Records and past games, for each size that has any. */
import { Log } from "../storage/log.js";
import { tolerate } from "../storage/shelf.js";
import { colourClass } from "../view/board.js";
import { openDialog } from "../view/dialog.js";
import { element, grouped, tileValue } from "../view/dom.js";
import { Game, SIDES } from "../wasm/game.js";
import { Records } from "../wasm/records.js";
import { percent } from "./parts.js";

/** @import { Session } from "../session.js" */
/** @import { Size, Tally } from "../wasm/records.js" */

/**
 * The stored tally has only the games that were dropped; the kept ones are added to a copy.
 * @param {Session} session
 */
function countAllGames({ records, shelf }) {
  records.refresh();
  const all = new Records();
  all.merge(records.write());
  for (const log of Log.list(shelf)) {
    const game = log.damaged ? undefined : tolerate(() => Game.read(log.read()))?.game;
    if (game) all.count(game);
    game?.free();
  }
  return all;
}

/** @param {Tally} tally */
function spread({ largest }) {
  const most = Math.max(...largest);
  const rows = largest.flatMap((games, exponent) => {
    if (!games) return [];
    const bar = element("i", { class: colourClass(exponent) });
    bar.style.width = `${(85 * games) / most}%`;
    const tile = element("th", { scope: "row" }, tileValue(exponent));
    return element("tr", {}, tile, element("td", {}, bar, grouped(games)));
  });
  const caption = element("caption", {}, "Games by largest tile");
  return element("table", { class: "spread" }, caption, ...rows.reverse());
}

/**
 * @param {Records} records
 * @param {Size} size
 */
function section(records, size) {
  const tally = records.tally(size);
  const [best, bestAssisted] = [records.best(size, false), records.best(size, true)];
  if (!tally.games && best === "0" && bestAssisted === "0") return [];
  const minutes = Math.round(tally.ms / 60_000);
  const figures = [
    ["Best", grouped(best)],
    ["Best assisted", grouped(bestAssisted)],
    ["Games", grouped(tally.games)],
    ["Won", percent(tally.games && tally.wins / tally.games)],
    ["Moves", grouped(tally.moves)],
    ["Minutes", grouped(minutes)],
  ].map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  return element(
    "section",
    { class: "size" },
    element("h3", {}, `${size.rows}×${size.cols}`),
    element("dl", { class: "figures" }, ...figures),
    tally.games ? spread(tally) : "",
  );
}

/** @param {import("../app.js").App} app */
export function openStatistics({ session }) {
  const records = countAllGames(session);
  const { board } = session.now;
  const others = SIDES.flatMap((rows) => SIDES.map((cols) => ({ rows, cols }))).filter(
    ({ rows, cols }) => rows !== board.rows || cols !== board.cols,
  );
  const sections = [board, ...others].flatMap((size) => section(records, size));
  records.free();
  const nothing = element("p", {}, "Nothing to count yet. Make a move!");
  const dialog = openDialog("Statistics", sections.length ? sections : [nothing]);
  // With nothing in it to focus, a long list could not be scrolled by keyboard.
  dialog.querySelector(".content")?.setAttribute("tabindex", "0");
}
