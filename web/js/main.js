/** Starts the page. */
import { App } from "./app.js";
import { Settings } from "./storage/settings.js";
import { Shelf } from "./storage/shelf.js";
import { byId, reason } from "./view/dom.js";
import { toast } from "./view/messages.js";
import { useCore } from "./wasm/game.js";
import { Module } from "./wasm/module.js";

async function start() {
  const shelf = new Shelf();
  const settings = new Settings(shelf);
  if (typeof WebAssembly !== "object") {
    throw new Error("it needs WebAssembly, which this browser lacks or has turned off");
  }
  useCore(await Module.fetch(new URL("core.wasm", import.meta.url)));
  new App(shelf, settings).start();
}

/** Without this the game still plays, only not offline. */
async function keepForOffline() {
  const { serviceWorker } = navigator;
  const keeper = serviceWorker.controller;
  keeper?.postMessage(import.meta.url);
  serviceWorker.addEventListener("controllerchange", () => {
    if (keeper) toast("A new version is ready. It starts with your next visit.");
  });
  await serviceWorker.register("sw.js");
}

start().then(
  () => keepForOffline().catch(() => {}),
  (error) => {
    const needs = "It runs in current Firefox, Chrome, Edge and Safari, with WebAssembly allowed.";
    byId("unable").textContent = `The game could not start: ${reason(error)}. ${needs}`;
  },
);
