/** All that has to do with games other than the one in play. It loads when first wanted. */
import { result, transact, trouble } from "../storage/database.js";
import { catchUp } from "../storage/keeper.js";
import { store } from "../storage/local.js";
import { readSave } from "../storage/saves.js";
import { CoreError, compile, decode, Module, span } from "../wasm/module.js";
import { backUp, readEverything, restore } from "./backup.js";
import { dailyCard } from "./cards.js";
import { Editor } from "./editor.js";
import { bytesOf, Formats } from "./formats.js";
import { emptyIndex, readIndex } from "./index.js";

/** @import { Session } from "../session.js" */
/** @import { Stores } from "../storage/database.js" */
/** @import { Card, Entry, Statistics } from "../wasm/shapes.js" */

/** Each page of the list sorts every game, so the first few come with the count. */
const FIRST_ROWS = 60;

export class Library extends Formats {
  #session;
  #code;
  #module;
  /** As last read. */
  #index = 0;
  /** @type {(answered: true) => void} */
  #onAnswered = () => {};

  /**
   * @param {Session} session
   * @param {WebAssembly.Module} code
   * @param {Module} module
   */
  constructor(session, code, module) {
    super(module);
    this.#session = session;
    this.#code = code;
    this.#module = module;
    session.subscribe(() => session.view.question || this.#onAnswered(true));
  }

  /**
   * Reads the index afresh, and shows it to the session.
   * @returns {Promise<Uint8Array>} its `game_entry`s, for another module
   */
  async readIndex() {
    await this.#reread();
    return this.#showIndex();
  }

  /**
   * The kept games, the latest or the highest first.
   * @param {"date" | "score"} order
   */
  async games(order) {
    await this.#reread();
    // The session learns from it too, but the list need not wait for that.
    requestAnimationFrame(() => setTimeout(() => this.#showIndex()));
    /** @type {(first: number, most: number) => {count: number, entries: Entry[]}} */
    const ask = (first, most) =>
      this.#module.json("index_page", this.#index, order === "score", first, most);
    const top = ask(0, FIRST_ROWS);
    /** @type {(first: number, most: number) => Entry[]} */
    const page = (first, most) =>
      (first + most > FIRST_ROWS
        ? ask(first, most).entries
        : top.entries.slice(first, first + most)
      ).map((entry) => ({ ...entry, current: entry.name === this.#session.view.name }));
    return { count: top.count, page };
  }

  /** @returns {Promise<Statistics>} */
  async statistics() {
    await this.#reread();
    const records = this.#session.keeper.records();
    return this.#module.json("index_statistics", this.#index, records, Date.now());
  }

  /**
   * @param {string} name
   * @returns {Promise<string | undefined>} nothing if it has been deleted, perhaps in another tab
   */
  async saveOf(name) {
    if (name === this.#session.view.name) return this.#session.save();
    return this.#unsaved().get(name) ?? this.#transact((stores) => readSave(stores, name));
  }

  /**
   * Has the session ask whether to delete a game of the list, and settles with the answer.
   * @param {string} name
   */
  async remove(name) {
    const entry = this.#module.call("index_entries", this.#index, name).reply;
    if (!entry.length) return;
    await new Promise((resolve) => {
      this.#onAnswered = resolve;
      this.#session.tell("delete", entry);
    });
  }

  /**
   * Each damaged save, as it was before its repair.
   * @returns {Promise<{name: string, played: number, text: string}[]>}
   */
  damagedCopies() {
    return this.#transact(async ({ damaged }) => {
      const names = await result(damaged.getAllKeys());
      return (await result(damaged.getAll())).map((copy, i) => ({ ...copy, name: names[i] }));
    }).catch(() => []);
  }

  /** @param {string} name */
  removeDamagedCopy(name) {
    return this.#transact(({ damaged }) => result(damaged.delete(name)));
  }

  /** @param {string} board in the notation */
  edit = (board) => new Editor(this.#session, this.#module, board);

  /**
   * The result of `view.daily`, at once, and again when the model players have had that deal.
   * @param {(card: Card, toShare: string) => void} show
   */
  dailyCard = (show) => dailyCard(this.#session, this.#module, show);

  /** The game in play beside its `view.rival`. @type {() => Card | null} */
  dealCard = () => this.#module.json("card_of_deal", this.#session.save());

  /** Everything stored, as one file. */
  async backUp() {
    const module = await Module.start(this.#code);
    const session = this.#session;
    const stored = await this.#transact((stores) => readEverything(stores, module)).catch(
      (error) => {
        // Where storage is blocked, the games of this visit are all that there is.
        if (!session.view.unsaved || error instanceof CoreError) throw error;
        return { index: emptyIndex(module), games: new Map(), documents: new Map() };
      },
    );
    for (const [name, save] of this.#unsaved())
      stored.games.set(name, { played: Date.now(), save });
    const bytes = backUp(module, stored, session.keeper.records());
    const day = new Date().toLocaleDateString("sv");
    return new File([bytes], `2048-${day}.2048backup`, { type: "application/octet-stream" });
  }

  /**
   * Merges a backup into what is stored. If it rejects, nothing has changed.
   * @param {Blob} file
   * @returns {Promise<string>} what was done, for the player
   */
  async restore(file) {
    const session = this.#session;
    const module = await Module.start(this.#code);
    module.call("file_check_size", file.size, true);
    const bytes = await bytesOf(file);
    const { games, documents, message } = await this.#transact(
      (stores) => restore(stores, module, this.#session.keeper.records(), bytes),
      "strict",
    );
    session.turn(() => {
      if (documents.records) session.call("give_records", span(documents.records));
      session.keeper.writeRecords();
      for (const [, name, value] of documents.settings?.matchAll(/^(\S+) = (\S+)$/gm) ?? []) {
        store(`settings/${name}`, value);
        session.call("set", name, value, false);
      }
    });
    session.keeper.announce(games);
    session.keeper.refresh(games);
    await this.readIndex();
    return message;
  }

  /** The saves that storage has refused, by name. */
  #unsaved() {
    /** @type {Map<string, string>} */
    const saves = new Map();
    while (this.#session.view.unsaved) {
      const text = decode(this.#session.call("unsaved_game", saves.size).reply);
      if (!text) break;
      const end = text.indexOf("\n");
      saves.set(text.slice(0, end), text.slice(end + 1));
    }
    return saves;
  }

  /** Every game is in the index, stored or not. */
  async #reread() {
    const module = this.#module;
    const index = await this.#transact((stores) => readIndex(stores, module)).catch(() =>
      emptyIndex(module),
    );
    for (const [name, save] of this.#unsaved()) {
      module.call("index_note", index, name, Date.now(), span(save));
    }
    if (this.#index) module.call("index_close", this.#index);
    this.#index = index;
  }

  #showIndex() {
    const entries = this.#module.call("index_entries", this.#index, null).reply;
    this.#session.tell("give_index", entries);
    return entries;
  }

  /**
   * @template T
   * @param {(stores: Stores) => Promise<T>} work done after every write so far
   * @param {IDBTransactionDurability} [durability]
   */
  async #transact(work, durability) {
    await this.#session.keeper.journal.flush();
    await catchUp().catch(() => {});
    return transact(work, "readwrite", durability).catch((error) => {
      throw error instanceof CoreError ? error : new Error(trouble(error), { cause: error });
    });
  }
}

/** @type {Promise<Library> | undefined} */
let opened;

/** @param {Session} session */
export function openLibrary(session) {
  opened ??= compile(new URL("library.wasm", import.meta.url))
    .then(async (code) => new Library(session, code, await Module.start(code)))
    .catch((error) => {
      opened = undefined;
      throw error;
    });
  return opened;
}
