/**
 * Local storage that never throws. What it refuses waits in memory, where it can still be read,
 * and is written later in the same order, so the stored state is always one that really existed.
 */

const PREFIX = "g2048/";
/** Held back from the quota, and given up when a record would not fit. */
const RESERVE = "reserve";
const RESERVE_SIZE = 4096;
const RETRY_MS = 2000;

/**
 * @template T
 * @param {() => T} action
 */
export function tolerate(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => boolean} */
const store = (key, value) =>
  tolerate(() => {
    localStorage.setItem(PREFIX + key, value);
    return true;
  }) ?? false;

/** @param {string} key */
const load = (key) => tolerate(() => localStorage.getItem(PREFIX + key));

export class Shelf {
  /** @type {Map<string, string>} */
  #waiting = new Map();
  #retry = 0;
  /**
   * Frees about that many characters if it can, and tells whether it did.
   * @type {(size: number) => boolean}
   */
  makeRoom = () => false;
  /** Told whether everything is stored, after each try. @type {(saved: boolean) => void} */
  onSave = () => {};

  constructor() {
    if (load(RESERVE) === null) store(RESERVE, " ".repeat(RESERVE_SIZE));
  }

  /** @param {string} key */
  get(key) {
    return this.#waiting.get(key) ?? load(key);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = (tolerate(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const all = new Set([...stored, ...this.#waiting.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    this.#waiting.set(key, value);
    if (!this.#retry) this.flush();
  }

  /**
   * For small things that must not wait behind a game that does not fit.
   * @param {string} key
   * @param {string} value
   */
  setFirst(key, value) {
    this.#waiting.delete(key);
    if (store(key, value)) return;
    this.remove(RESERVE);
    if (!store(key, value)) this.set(key, value);
  }

  /** @param {string} key */
  remove(key) {
    this.#waiting.delete(key);
    tolerate(() => localStorage.removeItem(PREFIX + key));
  }

  flush() {
    clearTimeout(this.#retry);
    // Meanwhile, whatever making room writes must queue rather than flush again.
    this.#retry = -1;
    let saved = this.#drain();
    while (!saved && this.#isMerelyFull() && this.makeRoom(this.#waitingSize())) {
      saved = this.#drain();
    }
    this.#retry = saved ? 0 : setTimeout(() => this.flush(), RETRY_MS);
    this.onSave(saved);
  }

  /** @param {(key: string) => void} listener told of each key that another tab changes */
  watch(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    });
  }

  #drain() {
    for (const [key, value] of this.#waiting) {
      if (!store(key, value)) return false;
      this.#waiting.delete(key);
    }
    return true;
  }

  /** Full storage still takes a write that adds nothing. Deleting cannot help any other kind. */
  #isMerelyFull() {
    const current = load("current");
    return current !== null && store("current", current);
  }

  #waitingSize() {
    let size = 0;
    for (const [key, value] of this.#waiting) size += value.length - (load(key)?.length ?? 0);
    return size;
  }
}
