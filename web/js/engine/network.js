/** Fetches the engine's network on first use, and keeps it for later visits. */
import { topDialog } from "../view/dialog.js";
import { byId, element, reason } from "../view/dom.js";
import { warn } from "../view/messages.js";
import { ask, restarts } from "./worker.js";

/** @import { Board } from "../wasm/game.js" */

const ADDRESS = new URL(NETWORK.path, document.baseURI).href;
const CACHE = `g2048 ${new URL(".", ADDRESS)} network`;
/** A download that brings nothing for this long has failed. */
const STALL_MS = 20_000;

/** @type {Promise<void> | undefined} */
let loading;
let loadedInto = 0;
let failed = false;

/** @param {(share: number) => void} onProgress */
async function download(onProgress) {
  const stalled = new AbortController();
  const giveUp = () => stalled.abort(new Error("the download stalled"));
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    const response = await fetch(ADDRESS, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
      if (size > NETWORK.size) throw new Error("the server sent another file");
      onProgress(size / NETWORK.size);
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
}

/**
 * The service worker answers from this cache. With null, it forgets a copy that may be damaged.
 * @param {Uint8Array<ArrayBuffer> | null} bytes
 */
async function keep(bytes) {
  if (bytes && (await caches.match(ADDRESS))) return;
  await caches.delete(CACHE);
  if (bytes) await (await caches.open(CACHE)).put(ADDRESS, new Response(bytes));
}

async function load() {
  const bar = element("progress", { value: "0" });
  const megabytes = (NETWORK.size / 1e6).toFixed(1);
  const note = element(
    "label",
    { class: "fetching" },
    `Fetching the engine (${megabytes} MB)`,
    bar,
  );
  (topDialog()?.querySelector(".content") ?? byId("download")).prepend(note);
  try {
    const bytes = await download((share) => {
      bar.value = share;
    });
    await ask("loadNetwork", bytes);
    keep(bytes).catch(() => {});
  } catch (error) {
    failed = true;
    keep(null).catch(() => {});
    warn(
      `The engine’s network could not be fetched (${reason(error)}). ` +
        "Play goes on, with weaker advice for now.",
    );
  } finally {
    note.remove();
  }
}

/**
 * Settles once the engine is as ready for this board as it can be. Only 4×4 has a network.
 * @param {Pick<Board, "rows" | "cols">} size
 * @param {boolean} retry whether to try again after a failure, as only the player's asking should
 */
export async function prepareEngine({ rows, cols }, retry) {
  if (rows !== 4 || cols !== 4) return;
  if (!loading || loadedInto !== restarts || (failed && retry)) {
    loadedInto = restarts;
    failed = false;
    loading = load();
  }
  await loading;
}
