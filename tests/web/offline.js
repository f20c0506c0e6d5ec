import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeSite } from "../../tools/web/build.js";
import { ROOT, SMALL_NETWORK, scratch } from "./harness.js";
import { pageTest } from "./suite.js";

const WITH_WORKERS = { serviceWorkers: "allow" };

const release = (tab) => tab.page.getAttribute("script[type=module]", "src");
const untilKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

/** Resolves with the state in which the site's latest service worker settles. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

function nextRelease() {
  const modules = join(scratch, "next");
  for (const name of ["core.wasm", "engine.wasm", "engine-simd.wasm"]) {
    cpSync(join(ROOT, "build/wasm", name), join(modules, name));
  }
  const emptyCustomSection = Uint8Array.of(0, 1, 0);
  appendFileSync(join(modules, "core.wasm"), emptyCustomSection);
  return makeSite(modules, readFileSync(SMALL_NETWORK));
}

pageTest(
  "after one visit it plays offline, and after one hint the engine does too",
  async (open) => {
    const tab = await open("#seed=4");
    await untilKept(tab);
    open.site.down = true;
    await tab.reload();
    await tab.type("asd");
    await tab.click("Statistics");
    await tab.click("Close");
    open.site.down = false;
    await tab.allowHelp();
    await tab.click("Hint");
    await tab.page.waitForSelector("#advice .best");
    await tab.page.evaluate(async () => {
      const holdsNetwork = async (name) =>
        name.endsWith("network") && (await (await caches.open(name)).keys()).length;
      while (!(await Promise.all((await caches.keys()).map(holdsNetwork))).some(Boolean));
    });
    open.site.down = true;
    await tab.reload();
    await tab.click("Hint");
    await tab.page.waitForSelector("#advice .best");
    assert.deepEqual([await tab.moves(), await tab.text("#notice")], [3, ""]);
  },
  WITH_WORKERS,
);

pageTest(
  "a new release takes over whole or not at all, and the game stays",
  async (open) => {
    const tab = await open("#seed=4");
    await untilKept(tab);
    await tab.type("asd");
    const [first, board, next] = [await release(tab), await tab.board(), await nextRelease()];
    open.site.files = new Map([...next].filter(([name]) => !name.endsWith("panels.css")));
    assert.equal(await update(tab), "redundant");
    await tab.reload();
    assert.equal(await release(tab), first);
    open.site.files = next;
    while ((await update(tab)) !== "activated");
    await tab.click("Statistics");
    await tab.shows("Minutes");
    open.site.down = true;
    await tab.reload();
    assert.notEqual(await release(tab), first);
    assert.equal(await tab.board(), board);
  },
  WITH_WORKERS,
);

pageTest(
  "the browser finds nothing against installing it",
  async (open) => {
    const tab = await open();
    const browser = await open.context.newCDPSession(tab.page);
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    const objections = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
    assert.deepEqual(objections, []);
  },
  WITH_WORKERS,
);
