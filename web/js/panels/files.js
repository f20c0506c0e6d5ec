/** Games in and out as files. */
import { ask } from "../engine/worker.js";
import { closeDialogs, confirm } from "../view/dialog.js";
import { counted, element, grouped, reason } from "../view/dom.js";
import { toast, warn } from "../view/messages.js";
import { Game } from "../wasm/game.js";

/** @import { App } from "../app.js" */
/** @import { Format } from "../wasm/worker-calls.js" */

const SUFFIXES = { native: "2048", vrs: "vrs", original: "json" };
const KEEP_ADDRESS_MS = 60_000;

/**
 * Makes a game in any format the current one.
 * @param {App} app
 * @param {Blob} source
 */
export async function openFile({ session }, source) {
  const name = source instanceof File ? source.name : "That text";
  try {
    const { bytes, damage } = await ask("convert", source, "native");
    const { game } = Game.read(bytes);
    const { moves, score } = game.summarize();
    const question = {
      title: "Open the good part?",
      text: `${name} is damaged: ${damage}. Its first ${counted(moves, "move")} can be opened.`,
      yes: "Open that much",
      no: "Cancel",
    };
    if (damage && !(await confirm(question))) return game.free();
    game.markAssisted();
    closeDialogs();
    session.begin(game);
    toast(`Opened: ${grouped(score)} points after ${counted(moves, "move")}.`);
  } catch (error) {
    warn(`${name} could not be opened: ${reason(error)}. Your game is unchanged.`);
  }
}

/** @param {App} app */
export function pickFile(app) {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(app, input.files[0]));
  input.click();
}

/**
 * @param {string} save as stored
 * @param {Format} format
 * @param {string} stem of the file's name
 */
export async function downloadGame(save, format, stem) {
  try {
    let file = new Blob([save]);
    if (format !== "native") file = new Blob([(await ask("convert", file, format)).bytes]);
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    element("a", { href, download: `${stem}.${SUFFIXES[format]}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  } catch (error) {
    warn(`This game cannot be written that way: ${reason(error)}.`);
  }
}
