/** The kept games, a page at a time, and the way in and out for files. */
import { openLibrary } from "../library/library.js";
import { openReview } from "../review/viewer.js";
import { openDialog } from "../view/dialog.js";
import { button, counted, element, grouped } from "../view/dom.js";
import { warn } from "../view/messages.js";
import { describeKind } from "../view/status.js";
import { backUp, downloadGame } from "./downloads.js";
import { openSource, pickFile, restoreFrom } from "./files.js";
import { box, chooser, confirm, dotted, small, thumbnail } from "./parts.js";
import { shareGame } from "./share.js";

/** @import { App } from "../app.js" */
/** @import { Library } from "../library/library.js" */
/** @import { Entry } from "../wasm/shapes.js" */
/** @import { Format } from "./downloads.js" */
/** @import { Options } from "./parts.js" */

const PAGE = 20;
/** @type {Options} */
const ORDERS = [
  ["date", "Date"],
  ["score", "Score"],
];
/** @type {Options} */
const FORMATS = [
  ["native", "Save file"],
  ["vrs", "2048verse replay"],
  ["original", "Original’s state"],
];
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Entry} entry */
function describe({ summary, damaged, current, played }) {
  const title = summary ? `${grouped(summary.score)} points` : "Unreadable game";
  const facts = summary
    ? dotted(
        counted(summary.moves, "move"),
        summary.over && "Over",
        summary.assisted && "Assisted",
        describeKind(summary),
      )
    : "This version cannot read it";
  return box(
    "about",
    element("strong", {}, damaged ? `${title} (damaged)` : title),
    small(facts),
    small(current ? "Playing now" : played ? dates.format(played) : ""),
  );
}

/** The clock is stopped here, so an unaided board in play is not shown. @param {Entry} entry */
function picture({ summary, current }) {
  if (!summary) return element("span");
  const { board, over, assisted } = summary;
  return thumbnail(
    current && !over && !assisted ? { ...board, cells: board.cells.map(() => 0) } : board,
  );
}

class GameList {
  #app;
  #library;
  #order = chooser("Sort by", ORDERS, "date", () => this.refresh());
  #format = chooser("Download as", FORMATS, "native");
  #list = element("ul", { class: "games" });
  #damaged = element("ul", { class: "games" });
  #more = button("Show more", () => this.#extend(PAGE));
  #count = small("");
  /** @type {Awaited<ReturnType<Library["games"]>> | undefined} */
  #games;

  /**
   * @param {App} app
   * @param {Library} library
   */
  constructor(app, library) {
    this.#app = app;
    this.#library = library;
  }

  async open() {
    const app = this.#app;
    await this.refresh();
    const files = box(
      "even",
      button("Open a file", () => pickFile((file) => openSource(app, file)), { class: "primary" }),
      button("Back up", () => backUp(app)),
      button("Restore", () =>
        pickFile((file) => restoreFrom(app, file).then(() => this.refresh())),
      ),
    );
    const choices = box("fields", this.#order.field, this.#format.field);
    openDialog("Games", [
      box("stack", files, choices, this.#count),
      this.#damaged,
      this.#list,
      this.#more,
    ]);
    const nearing = new IntersectionObserver(([end]) => end.isIntersecting && this.#extend(PAGE));
    nearing.observe(this.#more);
  }

  async refresh(rows = PAGE) {
    this.#games = await this.#library.games(
      this.#order.select.value === "score" ? "score" : "date",
    );
    this.#count.textContent = `${counted(this.#games.count, "game")}. None is deleted unless you ask.`;
    this.#list.replaceChildren();
    this.#extend(rows);
    const copies = await this.#library.damagedCopies();
    this.#damaged.replaceChildren(...copies.map((copy) => this.#damagedRow(copy)));
    this.#damaged.hidden = !copies.length;
  }

  /** @param {{name: string, played: number, text: string}} copy */
  #damagedRow({ name, played, text }) {
    const question = {
      title: "Delete this damaged copy?",
      text: "What could be read of it is kept as a game. The rest cannot be had back.",
      yes: "Delete",
      no: "Keep",
    };
    const remove = async () => {
      if (await confirm(question)) await this.#library.removeDamagedCopy(name);
      await this.refresh();
    };
    const save = () => downloadGame(this.#app, text, "native", `damaged-${name}`);
    const about = box(
      "about",
      element("strong", {}, "A damaged copy"),
      small(dates.format(played)),
    );
    const actions = box("even", button("Download", save), button("Delete", remove));
    return element("li", {}, element("span"), about, actions);
  }

  /** @param {number} rows */
  #extend(rows) {
    const list = this.#list;
    const entries = this.#games?.page(list.children.length, rows) ?? [];
    list.append(...entries.map((entry) => this.#row(entry)));
    this.#more.hidden = list.children.length === this.#games?.count;
  }

  /**
   * A row can outlast its game, which this tab or another may have deleted since.
   * @param {string} name
   * @param {(save: string) => unknown} use
   */
  async #withSave(name, use) {
    const save = await this.#library.saveOf(name);
    if (save !== undefined) return use(save);
    warn("That game is no longer kept.");
    await this.refresh(this.#list.children.length);
  }

  /** @param {Entry} entry */
  #row(entry) {
    const [app, library] = [this.#app, this.#library];
    const { name, summary, current } = entry;
    /** @type {(label: string, use: (save: string) => unknown) => HTMLElement} */
    const withSave = (label, use) => button(label, () => this.#withSave(name, use));
    const remove = async () => {
      await library.remove(name);
      await this.refresh(this.#list.children.length);
    };
    const format = () => /** @type {Format} */ (this.#format.select.value);
    const played = summary && summary.moves > 0;
    const actions = [
      summary &&
        !current &&
        withSave("Open", () => app.session.begin({ kind: "kept", text: name })),
      played && withSave("Review", (save) => openReview(app, save, { live: current })),
      played && withSave("Send", (save) => shareGame(app, save)),
      withSave("Download", (save) =>
        downloadGame(app, save, format(), `game-${summary?.score ?? name}`),
      ),
      !current && button("Delete", remove),
    ];
    const buttons = actions.filter((action) => action instanceof Node);
    return element("li", {}, picture(entry), describe(entry), box("even", ...buttons));
  }
}

/** @param {App} app */
export const openGames = async (app) => new GameList(app, await openLibrary(app.session)).open();
