/** Calls into one of our WebAssembly modules, by the convention of src/wasm/bridge.h. */

/** The values of `g2048_status` that the page tells apart. */
export const Status = { ok: 0, damaged: 2, tooNew: 3, blocked: 6, notAllowed: 7, noMemory: 9 };

/** @typedef {number | bigint | boolean | string | Uint8Array} Argument */
/** @typedef {{status: number, reply: Uint8Array<ArrayBuffer>, message: string}} Outcome */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A call that the core refused. The message may quote the input, so show it as text. */
export class CoreError extends Error {
  /** @param {Pick<Outcome, "status" | "message">} outcome */
  constructor({ status, message }) {
    super(message);
    this.status = status;
  }
}

/** @param {Uint8Array} bytes */
export const decode = (bytes) => decoder.decode(bytes);

export class Module {
  /** @type {Record<string, (...args: Argument[]) => number>} */
  #exports;
  #memory;

  /** @param {BufferSource} bytes */
  static async instantiate(bytes) {
    // The C library names a few system calls that our code never makes.
    const system = new Proxy({}, { get: () => () => 0 });
    const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
    return new Module(instance);
  }

  /**
   * Not streamed, because that needs the host to know the file's media type.
   * @param {URL} url
   */
  static async fetch(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return Module.instantiate(await response.arrayBuffer());
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#exports = /** @type {Record<string, () => number>} */ (exports);
    this.#exports._initialize();
  }

  /**
   * Makes a call. Each string or byte array becomes a pointer and a length.
   * @param {string} name
   * @param {Argument[]} args
   * @returns {Outcome}
   */
  attempt(name, ...args) {
    const exports = this.#exports;
    /** @type {number[]} */
    const lent = [];
    try {
      const status = exports[name](...args.flatMap((arg) => this.#lower(arg, lent)));
      if (exports.reply_failed()) throw outOfMemory();
      const reply = this.#view(exports.reply_data(), exports.reply_size()).slice();
      return { status, reply, message: status ? this.#string(exports.failure_text(status)) : "" };
    } finally {
      exports.forget();
      for (const pointer of lent) exports.release(pointer);
    }
  }

  /**
   * The reply of a call that must succeed.
   * @param {string} name
   * @param {Argument[]} args
   */
  text(name, ...args) {
    const outcome = this.attempt(name, ...args);
    if (outcome.status !== Status.ok) throw new CoreError(outcome);
    return decode(outcome.reply);
  }

  /**
   * The parsed reply, or null if the core had nothing to do or was in Classic mode.
   * @param {string} name
   * @param {Argument[]} args
   */
  json(name, ...args) {
    const outcome = this.attempt(name, ...args);
    if (outcome.status === Status.blocked || outcome.status === Status.notAllowed) return null;
    if (outcome.status !== Status.ok) throw new CoreError(outcome);
    return JSON.parse(decode(outcome.reply));
  }

  /**
   * @param {Argument} arg
   * @param {number[]} lent gains the memory to release after the call
   * @returns {Argument[]}
   */
  #lower(arg, lent) {
    const bytes = typeof arg === "string" ? encoder.encode(arg) : arg;
    if (typeof bytes !== "object") return [bytes];
    const pointer = this.#exports.allocate(bytes.length);
    if (!pointer) throw outOfMemory();
    lent.push(pointer);
    this.#view(pointer, bytes.length).set(bytes);
    return [pointer, bytes.length];
  }

  /**
   * @param {number} pointer
   * @param {number} [size]
   */
  #view(pointer, size) {
    return new Uint8Array(this.#memory.buffer, pointer >>> 0, size);
  }

  /** @param {number} pointer */
  #string(pointer) {
    const rest = this.#view(pointer);
    return decode(rest.subarray(0, rest.indexOf(0)));
  }
}

const outOfMemory = () => new CoreError({ status: Status.noMemory, message: "out of memory" });
