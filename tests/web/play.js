import assert from "node:assert/strict";
import { native } from "./harness.js";
import { pageTest } from "./suite.js";

const ALMOST_OVER = "#board=3456/4567/5678/0349";

pageTest("a move changes the board and both scores at once, and is announced", async (open) => {
  const tab = await open("#board=1120/0000/0000/0000");
  const before = await tab.score();
  const seen = await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    const read = (name) => document.querySelector(`[data-${name}]`).dataset[name];
    return [read("board").slice(0, 2), Number(read("score")), Number(read("best"))];
  });
  assert.deepEqual(seen, ["22", before + 4, before + 4]);
  assert.match(await tab.text("#announcer"), /^Left\. Made 4/);
  assert.equal(await tab.text("#gain"), "+4");
  assert.equal(await tab.page.getByRole("gridcell").count(), 16);
  assert.equal(await tab.page.getByRole("gridcell").first().textContent(), "4");
});

pageTest("a blocked move nudges, speaks and changes nothing", async (open) => {
  const tab = await open("#board=1200/0000/0000/0000");
  const nudges = await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    return document.querySelector(".tiles").getAnimations().length;
  });
  assert.equal(nudges, 1);
  assert.equal(await tab.board(), "1200/0000/0000/0000");
  assert.equal(await tab.text("#announcer"), "Left is blocked.");
});

pageTest("the win screen waits for its own keys, and comes once", async (open) => {
  const tab = await open("#board=aa00/0000/0000/0000");
  await tab.allowHelp();
  await tab.page.locator(".wells").focus();
  await tab.type("a");
  const won = await tab.board();
  await tab.type("sdsd");
  assert.equal(await tab.board(), won);
  assert.equal(await tab.best(), await tab.score());
  await tab.shows("You win!");
  await tab.page.keyboard.press("Enter");
  await tab.type("ua");
  assert.equal(await tab.board(), won);
  assert.equal(await tab.button("Keep going").count(), 0);
  await tab.reload();
  assert.equal(await tab.button("Keep going").count(), 0);
});

pageTest("the winning move's record outlives New game", async (open) => {
  const tab = await open("#board=aa00/0000/0000/0000");
  await tab.type("a");
  const score = await tab.score();
  await tab.click("New game");
  await tab.visit("#seed=1");
  await tab.shows("Seed 1");
  assert.equal(await tab.best(), score);
});

pageTest("later targets are announced without stopping play", async (open) => {
  const tab = await open("#board=ff00/0000/0000/0000");
  await tab.type("a");
  await tab.shows("65536 reached!");
  await tab.type("s");
  assert.equal(await tab.moves(), 2);
});

pageTest("game over shows the result, and undo plays on", async (open) => {
  const tab = await open(ALMOST_OVER);
  await tab.type("a");
  await tab.shows("Game over");
  assert.match(await tab.text("#outcome-text"), /You made 512/);
  await tab.allowHelp();
  await tab.click("Undo");
  assert.equal(await tab.board(), ALMOST_OVER.slice(7));
  assert.ok(await tab.page.isHidden("#outcome"));
});

pageTest("it starts in Classic; help makes a game assisted, and is remembered", async (open) => {
  const tab = await open();
  await tab.type("asdw");
  const board = await tab.board();
  await tab.type("uip");
  assert.equal(await tab.board(), board);
  assert.doesNotMatch(await tab.text("#facts"), /Assisted/);
  await tab.allowHelp();
  assert.doesNotMatch(await tab.text("#facts"), /Assisted/);
  await tab.click("Undo");
  await tab.reload();
  assert.match(await tab.text("#facts"), /Assisted/);
  await tab.click("Redo");
  assert.equal(await tab.board(), board);
});

pageTest("New game asks when much is at stake, and the old game can be had back", async (open) => {
  const tab = await open("#seed=5");
  await tab.type("asd".repeat(40));
  const board = await tab.board();
  await tab.type("n");
  await tab.page.keyboard.press("Enter");
  await tab.dialogGone();
  assert.equal(await tab.board(), board);
  await tab.click("New game");
  await tab.click("Start a new one");
  await tab.shows("0 moves");
  await tab.click("Games");
  await tab.click("Open");
  assert.equal(await tab.board(), board);
});

pageTest("links and the size panel deal what the terminal does", async (open) => {
  const dealt = (size) => {
    native(["--plain", "--seed", "77", "--size", size], "");
    return JSON.parse(native(["show", "--json"])).board;
  };
  const tab = await open("#seed=77&size=2x8");
  assert.equal(await tab.board(), dealt("2x8"));
  await tab.click("Size");
  await tab.page.getByLabel("Seed").fill("77");
  await tab.click("8×8");
  assert.equal(await tab.board(), dealt("8x8"));
});

pageTest("a bad link is explained as text, and the game stays", async (open) => {
  const tab = await open("#seed=3");
  const board = await tab.board();
  for (const link of ["#board=<img src=x>", "#seed=-1", "#seed=1&size=9x9", "#board=0000/0000"]) {
    await tab.page.goto(open.site.url + link);
    await tab.shows("That link could not be opened");
    assert.equal(await tab.page.locator("#notice img").count(), 0);
    assert.equal(await tab.board(), board);
    await tab.click("Dismiss");
  }
});

pageTest("the daily game is the terminal's, and unaided at first", async (open) => {
  const tab = await open();
  await tab.click("Daily");
  native(["--plain", "--daily"], "");
  assert.equal(await tab.board(), JSON.parse(native(["show", "--json"])).board);
  assert.match(await tab.text("#facts"), /^0 moves · Daily/);
});

pageTest("statistics count the games played", async (open) => {
  const tab = await open();
  await tab.type("asdwasdw");
  await tab.click("New game");
  await tab.type("asdw");
  await tab.click("Statistics");
  assert.equal(await tab.text(".figures div:has(dt:text-is('Games')) dd"), "2");
});

pageTest("without WebAssembly the page says what it needs", async (open) => {
  await open.context.addInitScript(() => delete globalThis.WebAssembly);
  const tab = await open.blank();
  await tab.page.goto(open.site.url);
  await tab.shows("it needs WebAssembly");
});
