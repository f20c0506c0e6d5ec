/** The stored games, and the way in and out for files. */
import { openReview } from "../review/viewer.js";
import { MAX_GAMES, MAX_SIZE } from "../storage/budget.js";
import { Log } from "../storage/log.js";
import { tolerate } from "../storage/shelf.js";
import { confirm, openDialog } from "../view/dialog.js";
import { button, counted, element, grouped, reason } from "../view/dom.js";
import { warn } from "../view/messages.js";
import { describeKind } from "../view/status.js";
import { Game } from "../wasm/game.js";
import { downloadGame, pickFile } from "./files.js";
import { chooser, thumbnail } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Summary } from "../wasm/game.js" */
/** @import { Format } from "../wasm/worker-calls.js" */

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} save */
function summarize(save) {
  const game = tolerate(() => Game.read(save))?.game;
  const summary = game?.summarize();
  game?.free();
  return summary;
}

/**
 * @param {Log} log
 * @param {Summary | undefined} summary
 * @param {boolean} current
 */
function describe(log, summary, current) {
  const when = current ? "Playing now" : (tolerate(() => dates.format(log.played)) ?? "");
  const facts = summary
    ? [
        counted(summary.moves, "move"),
        summary.over ? "Over" : "",
        summary.assisted ? "Assisted" : "",
        describeKind(summary),
      ]
    : ["This version cannot read it"];
  const title = summary ? `${grouped(summary.score)} points` : "Unreadable game";
  return element(
    "div",
    { class: "about" },
    element("strong", {}, log.damaged ? `${title} (damaged copy)` : title),
    element("small", {}, facts.filter(Boolean).join(" · ")),
    element("small", {}, when),
  );
}

/**
 * @param {App} app
 * @param {Log} log
 * @param {{close: () => void, format: () => Format}} panel
 */
function entry(app, log, panel) {
  const { session } = app;
  const save = log.read();
  const summary = summarize(save);
  const current = log.id === session.log.id;
  const resume = () => {
    try {
      session.reopen(log);
      panel.close();
    } catch (error) {
      warn(`That game could not be opened: ${reason(error)}.`);
    }
  };
  const remove = async () => {
    const text = "It will still count in your statistics, but it cannot be had back.";
    if (!(await confirm({ title: "Delete this game?", text, yes: "Delete", no: "Keep" }))) return;
    session.budget.discard(log);
    item.remove();
  };
  const actions = [
    summary && !current && button("Open", resume),
    summary && summary.position > 0 && button("Review", () => openReview(app, save)),
    button("Download", () =>
      downloadGame(save, panel.format(), `game-${summary?.score ?? log.id}`),
    ),
    !current && button("Delete", remove),
  ];
  const item = element(
    "li",
    {},
    summary ? thumbnail(summary.board) : element("span"),
    describe(log, summary, current),
    element("div", { class: "row" }, ...actions.filter((action) => action instanceof Node)),
  );
  return item;
}

/** @param {App} app */
export function openGames(app) {
  const { session } = app;
  const format = chooser(
    "Download as",
    [
      ["native", "Save file"],
      ["vrs", "2048verse replay"],
      ["original", "The original’s state"],
    ],
    "native",
  );
  const panel = {
    close: () => dialog.close(),
    format: () => /** @type {Format} */ (format.select.value),
  };
  const earlier = Log.list(session.shelf).filter(({ id }) => id !== session.log.id);
  const logs = [new Log(session.shelf, session.log.id), ...earlier];
  const budget =
    `The latest ${MAX_GAMES} earlier games are kept, up to ${MAX_SIZE / 1e6} MB in all. ` +
    "Your present game and your records are never dropped to make room.";
  const dialog = openDialog("Games", [
    element(
      "div",
      { class: "fields" },
      button("Open a file", () => pickFile(app), { class: "primary" }),
      format.field,
    ),
    element("ul", { class: "games" }, ...logs.map((log) => entry(app, log, panel))),
    element("small", {}, budget),
  ]);
}
