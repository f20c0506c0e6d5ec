/** The Worker that does everything slow: searching, reviewing, and other programs' formats. */
import { Module } from "../js/wasm/module.js";
import { answerers } from "../js/wasm/worker-calls.js";
import { engineFile } from "./simd.js";

const ready = Module.fetch(new URL(engineFile(), location.href)).then(answerers);

addEventListener("message", async ({ data: { id, name, args } }) => {
  try {
    const calls = /** @type {Record<string, Function>} */ (await ready);
    postMessage({ id, result: await calls[name](...args) });
  } catch (error) {
    const { message, status } = /** @type {Error & {status?: number}} */ (error);
    postMessage({ id, error: { message, status } });
  }
});
