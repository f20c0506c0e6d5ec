import assert from "node:assert/strict";
import { native, SMALL_NETWORK } from "./harness.js";
import { pageTest } from "./suite.js";

const CRISIS = "dcba/6789/5432/0121";
const isNetwork = (name) => name.endsWith(".g2n");

const untilMoves = (tab, least) =>
  tab.page.waitForFunction(
    (least) => Number.parseInt(document.querySelector("#facts").textContent, 10) >= least,
    least,
  );

pageTest("a hint fetches the network, values four moves as natively, then clears", async (open) => {
  const tab = await open(`#board=${CRISIS}`);
  await tab.allowHelp();
  assert.ok(!open.site.asked.some(isNetwork));
  await tab.click("Hint");
  await tab.page.waitForSelector("#advice .best");
  assert.ok(open.site.asked.some(isNetwork));
  assert.equal(await tab.page.locator("#advice .move").count(), 4);
  const { best, moves } = JSON.parse(native(["hint", CRISIS, "--json", "--net", SMALL_NETWORK]));
  assert.equal((await tab.text("#advice .best"))[0], best);
  assert.ok((await tab.text("#advice")).includes(`risk ${Math.round(moves.D.risk * 1000) / 10}%`));
  await tab.page.click("#advice .best");
  assert.deepEqual([await tab.moves(), await tab.text("#advice")], [1, ""]);
});

for (const [kind, spoil, words] of [
  ["missing", (files, name) => files.delete(name), "404"],
  ["cut", (files, name) => files.set(name, files.get(name).subarray(0, 9000)), "cut short"],
]) {
  pageTest(`a ${kind} network is told of, play goes on, and it is tried again`, async (open) => {
    const { files } = open.site;
    const name = [...files.keys()].find(isNetwork);
    const whole = files.get(name);
    spoil(files, name);
    const tab = await open(`#board=${CRISIS}`);
    await tab.allowHelp();
    await tab.click("Hint");
    await tab.page.waitForSelector("#advice .best");
    assert.match(await tab.text("#notice"), new RegExp(`could not be fetched.*${words}`));
    await tab.click("Dismiss");
    files.set(name, whole);
    await tab.type("a");
    await tab.click("Hint");
    await tab.page.waitForSelector("#advice .best");
    assert.equal(open.site.asked.filter(isNetwork).length, 2);
    assert.equal(await tab.text("#notice"), "");
  });
}

for (const player of ["normal", "three", "random"]) {
  pageTest(`autoplay by ${player} pauses, steps, stops at a tile and yields`, async (open) => {
    // On a smaller board, a simple player now and then dies before 128.
    const tab = await open("#seed=1&size=6x6");
    const rests = async () => {
      assert.equal(await tab.button("Autoplay").getAttribute("aria-pressed"), "false");
      const moves = await tab.moves();
      await tab.page.waitForTimeout(250);
      assert.equal(await tab.moves(), moves);
      return moves;
    };
    await tab.allowHelp();
    await tab.click("Autoplay");
    await untilMoves(tab, 1);
    await tab.click("Autoplay");
    await tab.choose("Player", player);
    const paused = await rests();
    await tab.click("Step");
    await untilMoves(tab, paused + 1);
    assert.equal(await rests(), paused + 1);
    await tab.choose("Speed", "max");
    await tab.choose("Stop at", "128");
    await tab.click("Autoplay");
    await tab.shows("Stopped at 128");
    assert.equal([...(await tab.board())].sort().at(-1), "7");
    await tab.choose("Speed", "20");
    await tab.click("Autoplay");
    await untilMoves(tab, (await tab.moves()) + 2);
    await tab.type("asdw");
    await rests();
  });
}

pageTest("leaving for Classic stops autoplay", async (open) => {
  const tab = await open("#seed=1");
  await tab.allowHelp();
  await tab.click("Autoplay");
  await untilMoves(tab, 2);
  await tab.page.getByRole("switch").uncheck();
  const moves = await tab.moves();
  await tab.page.waitForTimeout(400);
  assert.equal(await tab.moves(), moves);
});
