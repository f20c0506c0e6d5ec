import assert from "node:assert/strict";
import { test } from "node:test";
import { freshFolder, host, launchOnProfile, native, playedSave } from "./harness.js";
import {
  database,
  fillLocalStorage,
  holdDatabase,
  keptGames,
  leave,
  plant,
  settled,
  state,
} from "./stored.js";
import { pageTest } from "./suite.js";
import { Tab } from "./tab.js";

pageTest("a reload or a closed tab loses nothing, however slow the database", async (open) => {
  const tab = await open();
  await tab.play("asdw".repeat(3));
  let before = await state(tab);
  await tab.reload();
  assert.deepEqual(await state(tab), before);

  const holder = await holdDatabase(open);
  await tab.play("asdw".repeat(3));
  before = await state(tab);
  const journal = Object.entries(await tab.storage()).filter(([key]) => key.includes("journal"));
  await tab.page.close();
  await holder.close();
  const again = await open();
  assert.deepEqual(await state(again), before);

  // After a kill, local storage may be older than the database.
  await again.play("asdw");
  before = await state(again);
  await settled(again);
  assert.equal(journal.length, 1);
  await plant(open, Object.fromEntries(journal));
  await again.reload();
  assert.deepEqual(await state(again), before);
  assert.equal(await keptGames(again), 1);
});

test("a killed browser has every move that reached the database, and the best score", async () => {
  const [site, profile] = [await host(), freshFolder()];
  const visit = async (browser) => new Tab(await browser.newPage(), site).visit();
  let browser = await launchOnProfile(profile);
  try {
    const tab = await visit(browser);
    await tab.play("asdw".repeat(10));
    const before = await state(tab);
    await settled(tab);
    await browser.kill();
    browser = await launchOnProfile(profile);
    assert.deepEqual(await state(await visit(browser)), before);
  } finally {
    await browser.close();
    site.close();
  }
});

pageTest("a damaged save is kept aside, restored as far as it goes, and told of", async (open) => {
  const tab = await open("#seed=2");
  for (const spoil of [
    (save) => save.replace(/\n[UDLR].*\n(thought.*\n)?$/, "\nLh8 1\n"),
    (save) => `${save}score abc\n`,
  ]) {
    await tab.play("asdwasdw");
    const moves = await tab.moves();
    await leave(tab);
    const name = await database(tab.page, "state", "get", "current");
    const head = await database(tab.page, "games", "get", name);
    await database(tab.page, "games", "put", { ...head, tail: spoil(head.tail) }, name);
    await tab.visit();
    await tab.shows("damaged");
    await settled(tab);
    assert.ok((await tab.moves()) >= moves - 1);
    assert.equal((await database(tab.page, "damaged", "get", name)).text, spoil(head.tail));
  }
  assert.equal(await keptGames(tab), 1);
});

pageTest("lost records and a lost index are rebuilt from the games", async (open) => {
  const tab = await open();
  await tab.play("asdw".repeat(5));
  const best = await tab.best();
  assert.match((await tab.storage())["g2048/records"], new RegExp(` ${best}\n`));
  await tab.play("n");
  await settled(tab);
  const whole = (await tab.storage())["g2048/records"];
  for (const records of [whole.slice(0, -2), whole.replace(/.{10}\n/g, "\0".repeat(11)), null]) {
    await plant(open, { "g2048/records": records });
    await tab.reload();
    assert.equal(await tab.best(), best);
  }
  await leave(tab);
  await plant(open, { "g2048/records": null });
  await database(tab.page, "state", "delete", "records");
  await database(tab.page, "index", "clear");
  await tab.visit();
  await tab.page.waitForSelector(`[data-best="${best}"]`);
  await tab.shows("rebuilt from your games");
});

pageTest("with storage blocked, play goes on under a lasting notice", async (open) => {
  await open.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  const tab = await open("#seed=2");
  await tab.type("asdwasdw");
  await tab.shows("Not being saved");
  const shown = JSON.parse(native(["show", "-", "--json"], await tab.download()));
  assert.equal(shown.board, await tab.board());

  await tab.type("nasdw");
  assert.equal(await keptGames(tab), 2);
  const home = freshFolder();
  native(["restore", "-"], await tab.takeFile(() => tab.click("Back up")), home);
  const moves = shown.moves + (await tab.moves());
  assert.equal(JSON.parse(native(["stats", "--json"], "", home)).played["4x4"].moves, moves);
});

pageTest(
  "a full database deletes nothing, and saving catches up when there is room",
  async (open) => {
    const tab = await open("#seed=2");
    await tab.play("asdw");
    await settled(tab);
    await tab.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await tab.play("asdwasdwn");
    await tab.shows("Not being saved");
    await tab.play("asdwasdw");
    assert.match((await tab.storage())["g2048/records"], new RegExp(` ${await tab.best()}\n`));
    await tab.page.evaluate(() => makeRoom() && 0);
    await tab.page.waitForSelector("#unsaved", { state: "hidden" });
    await settled(tab);
    const before = await state(tab);
    await tab.reload();
    assert.deepEqual(await state(tab), before);
    assert.equal(await keptGames(tab), 2);
  },
);

pageTest("a game of 40,000 moves opens and comes back, with local storage full", async (open) => {
  const tab = await open();
  await tab.allowHelp();
  await fillLocalStorage(tab.page);
  await tab.openFile(playedSave(1, "--player", "three", "--size", "8", "--max-moves", "40000"));
  await tab.shows("40,000 moves");
  await tab.play("uasd");
  const before = await state(tab);
  assert.equal(await keptGames(tab), 1);
  await tab.reload();
  assert.deepEqual(await state(tab), before);
  assert.ok((await tab.moves()) > 40_000);
});

pageTest("two tabs share one game, and no best score falls", async (open) => {
  const first = await open("#seed=2");
  const second = await open();
  await first.play("asdw".repeat(4));
  await second.hasBoard(await first.board());
  await second.play("asdw".repeat(2));
  await first.hasBoard(await second.board());
  const [board, best] = [await first.board(), await first.best()];
  await second.follow("#seed=3");
  await second.shows("Seed 3");
  await second.play("asdw");
  await first.reload();
  assert.deepEqual(
    [await first.board(), await first.best(), await second.best()],
    [board, best, best],
  );
});

pageTest("two tabs that move at once each keep their moves", async (open) => {
  const first = await open("#seed=2");
  await first.play("as");
  const second = await open();
  const holder = await holdDatabase(open);
  await first.play("asas");
  await second.play("dwdw");
  const before = [await first.board(), await second.board()];
  await holder.close();
  for (const tab of [first, second]) await settled(tab);
  for (const tab of [first, second]) await tab.reload();
  assert.deepEqual([await first.board(), await second.board()], before);
});

pageTest("a game deleted in one tab and played on in another is kept once", async (open) => {
  const first = await open();
  await first.play("asdwasdw");
  const second = await open("#size=3");
  await second.click("Games");
  await second.click("Delete");
  await second.page
    .getByRole("dialog")
    .last()
    .getByRole("button", { name: /Delete/ })
    .click();
  await second.shows(/^1 game\./);
  await first.play("asdw");
  await settled(first);
  const before = await state(first);
  await first.reload();
  assert.deepEqual(await state(first), before);
  assert.equal(await keptGames(first), 2);
});

pageTest("the row of a game that another tab deleted says so, and goes", async (open) => {
  const actions = ["Open", "Review", "Send", "Download"];
  const first = await open();
  await first.play("asdwn".repeat(actions.length));
  await settled(first);
  const second = await open();
  for (const tab of [first, second]) {
    await tab.click("Games");
    await tab.shows(new RegExp(`^${actions.length + 1} games\\.`));
  }
  // Games begun in one instant are listed in any order, so the one in play may be the last.
  const deleted = first.page.locator(".games li").filter({ hasText: "Delete" }).last();
  for (const [done, action] of actions.entries()) {
    const left = new RegExp(`^${actions.length - done} games?\\.`);
    await second.click("Delete");
    await second.page.locator("dialog button[value=yes]").click();
    await second.shows(left);
    await deleted.getByRole("button", { name: action }).click();
    await first.shows("That game is no longer kept.");
    await first.shows(left);
    await first.click("Dismiss");
  }
});

pageTest("a button whose work fails says so", async (open) => {
  const tab = await open();
  await tab.play("asdwn");
  await tab.click("Games");
  await tab.shows(/^2 games\./);
  await tab.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The disk is gone", "UnknownError");
    };
  });
  await tab.click("Review");
  await tab.shows("That did not work");
  assert.equal(tab.faults.splice(0).length, 1);
});

pageTest("every game is kept, whatever the clock does", async (open) => {
  const tab = await open();
  await tab.play("asdwn".repeat(110));
  await tab.page.clock.setSystemTime(Date.now() - 3_600_000);
  await tab.play("asdwnasdw");
  assert.equal(await keptGames(tab), 112);
});

pageTest("the end of a game asks for lasting storage, and Safari is warned once", async (open) => {
  await open.context.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    };
  });
  const tab = await open("#seed=1&size=2");
  assert.equal(await tab.page.evaluate(() => sessionStorage.asked), undefined);
  await tab.follow("#board=12/30");
  await tab.hasBoard("12/30");
  while (!(await tab.text("#goal")).includes("No moves")) await tab.play("sdwa");
  await tab.shows("Safari deletes");
  await tab.reload();
  await keptGames(tab);
  assert.doesNotMatch(await tab.text("#notice"), /Safari/);
  assert.equal(await tab.page.evaluate(() => sessionStorage.asked), "1");
});
