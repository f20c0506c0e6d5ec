import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { native, playedSave, ROOT } from "./harness.js";
import { pageTest } from "./suite.js";

const firstPiece = (stored) => `g2048/game/${stored["g2048/current"]}/0`;

/** Sets stored values while no game is running. */
async function plant(open, values) {
  const tab = await open.blank();
  await tab.page.goto(`${open.site.url}manifest.json`);
  await tab.page.evaluate((values) => Object.assign(localStorage, values) && 0, values);
  await tab.page.close();
}

pageTest("a reload or a closed tab loses nothing, and adds nothing", async (open) => {
  const tab = await open();
  await tab.type("asdw".repeat(6));
  const state = (tab) => Promise.all([tab.board(), tab.score(), tab.best(), tab.moves()]);
  const before = await state(tab);
  await tab.reload();
  assert.deepEqual(await state(tab), before);
  await tab.page.close({ runBeforeUnload: false });
  assert.deepEqual(await state(await open()), before);
});

pageTest("what the first release stored opens whole", async (open) => {
  await plant(open, JSON.parse(readFileSync(join(ROOT, "tests/golden/browser-v1.json"), "utf8")));
  const tab = await open();
  assert.deepEqual([await tab.board(), await tab.score()], ["00231/00036/01121/05743/01291", 5264]);
  assert.equal(await tab.page.getAttribute("html", "data-theme"), "dark");
  await tab.click("Redo");
  assert.equal(await tab.moves(), 360);
  await tab.click("Statistics");
  assert.equal(await tab.text(".figures dd"), "5,280");
  await tab.click("Close");
  await tab.click("Games");
  await tab.shows("3×3 · Seed 4");
});

for (const [kind, spoil] of Object.entries({
  "a cut save": (save) => save.slice(0, -3),
  "an illegal move": (save) => save.replace(/\n[UDLR].*\n$/, "\nLh8 1\n"),
  "a line of nonsense": (save) => `${save}score abc\n`,
})) {
  pageTest(`${kind} is kept aside, restored as far as it goes, and told of`, async (open) => {
    const tab = await open("#seed=2");
    await tab.type("asdwasdwasdw");
    const [moves, stored] = [await tab.moves(), await tab.storage()];
    await tab.page.close();
    const spoiled = spoil(stored[firstPiece(stored)]);
    await plant(open, { [firstPiece(stored)]: spoiled });
    const again = await open();
    await again.shows("The saved game was damaged");
    assert.ok((await again.moves()) >= moves - 1);
    assert.equal((await again.storage())[firstPiece(stored)], spoiled);
  });
}

pageTest("storage full of rubbish, or from a later release, is left alone", async (open) => {
  const later = { "g2048/game/x/0": "2048 game 99\n", "g2048/records": "2048 records 99\n" };
  await plant(open, { ...later, "g2048/current": "x", "g2048/settings/theme": "{" });
  const tab = await open();
  await tab.shows("Your last game could not be opened");
  await tab.type("asdwasdw");
  assert.ok((await tab.moves()) > 0);
  const stored = await tab.storage();
  for (const [key, value] of Object.entries(later)) assert.equal(stored[key], value);
});

pageTest("with storage blocked, play goes on under a lasting notice", async (open) => {
  await open.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(window, "sessionStorage", { get: refuse });
  });
  const tab = await open("#seed=2");
  await tab.type("asdwasdw");
  await tab.shows("Not being saved");
  const shown = JSON.parse(native(["show", "-", "--json"], await tab.download()));
  assert.equal(shown.board, await tab.board());
});

pageTest("full storage keeps the record, and catches up when there is room", async (open) => {
  const tab = await open("#seed=2");
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.other = filler + "x".repeat(size);
        filler = localStorage.other;
      } catch {}
    }
  });
  await tab.type("w".repeat(3));
  await tab.shows("Not being saved");
  await tab.type("asdw".repeat(5));
  assert.match((await tab.storage())["g2048/records"], new RegExp(` ${await tab.score()}\n`));
  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await tab.page.waitForSelector("#unsaved", { state: "hidden" });
  const board = await tab.board();
  await tab.reload();
  assert.equal(await tab.board(), board);
});

pageTest("two tabs share one game, and no best score falls", async (open) => {
  const first = await open("#seed=2");
  const second = await open();
  await first.type("asdw".repeat(4));
  await second.hasBoard(await first.board());
  await second.type("asdw".repeat(4));
  await first.hasBoard(await second.board());
  const [board, best] = [await first.board(), await first.best()];
  await second.page.goto(`${open.site.url}#seed=3`);
  await second.shows("Seed 3");
  await second.type("asdw");
  await first.reload();
  assert.deepEqual(
    [await first.board(), await first.best(), await second.best()],
    [board, best, best],
  );
});

pageTest("the oldest games go when the budget is spent, but still count", async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    for (const key of "asdwn".repeat(105)) dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  const heads = Object.keys(await tab.storage()).filter((key) => /game\/\w+$/.test(key));
  assert.equal(heads.length, 101);
  await tab.click("Statistics");
  assert.equal(await tab.text(".figures div:has(dt:text-is('Games')) dd"), "105");
});

pageTest("a game of 40,000 moves opens, plays on and comes back", async (open) => {
  const tab = await open();
  await tab.openFile(playedSave(1, "--player", "three", "--size", "8", "--max-moves", "40000"));
  await tab.shows("40,000 moves");
  await tab.allowHelp();
  await tab.type("uasd");
  const [board, moves] = [await tab.board(), await tab.moves()];
  await tab.reload();
  assert.deepEqual([await tab.board(), await tab.moves()], [board, moves]);
  assert.ok(moves > 40_000);
});
