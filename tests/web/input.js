import assert from "node:assert/strict";
import { native } from "./harness.js";
import { PHONE, pageTest } from "./suite.js";

const LONE_TILE = "#board=0000/0500/0000/0000";
const [UP, LEFT, RIGHT, DOWN, STILL] = [1, 4, 7, 13, 5];

const placeOfTile = async (tab) => (await tab.board()).replaceAll("/", "").indexOf("5");

async function reset(tab) {
  await tab.page.goto(tab.site.url + LONE_TILE);
  await tab.hasBoard(LONE_TILE.slice(7));
}

async function swipe(tab, [x, y], [across, down]) {
  const touch = await tab.page.context().newCDPSession(tab.page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await send("touchMove", [{ x: x + across * part, y: y + down * part }]);
  }
  await send("touchEnd", []);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
}

pageTest("keys move by arrow, by Caps Lock, and by place on any layout", async (open) => {
  const tab = await open(LONE_TILE);
  const cases = [
    [{ key: "ArrowDown", code: "ArrowDown" }, DOWN],
    [{ key: "W", code: "KeyW" }, UP],
    [{ key: "z", code: "KeyW" }, UP],
    [{ key: "q", code: "KeyA" }, LEFT],
    [{ key: "в", code: "KeyD" }, RIGHT],
    [{ key: "s", code: "KeyS", ctrlKey: true }, STILL],
    [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, STILL],
    [{ key: "d", code: "KeyD", metaKey: true }, STILL],
  ];
  for (const [init, place] of cases) {
    await reset(tab);
    const leftToBrowser = await tab.page.evaluate(
      (init) => dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
      init,
    );
    assert.deepEqual([await placeOfTile(tab), leftToBrowser], [place, place === STILL], init.key);
  }
});

pageTest("200 keys at once all count, in order", async (open) => {
  const tab = await open("#seed=9&size=6x6");
  const keys = "wasdd".repeat(40);
  await Promise.all([...keys].map((key) => tab.page.keyboard.down(key)));
  native(["--plain", "--seed", "9", "--size", "6"], `${keys}\n`);
  assert.equal(await tab.board(), JSON.parse(native(["show", "--json"])).board);
});

pageTest(
  "swipes move without scrolling, may start beside the board, and need some length",
  async (open) => {
    const tab = await open(LONE_TILE);
    const cases = [
      [[180, 300], [0, -150], UP],
      [[180, 200], [10, 200], DOWN],
      [[4, 300], [120, 0], RIGHT],
      [[200, 30], [-100, 0], LEFT],
      [[180, 300], [6, 0], STILL],
    ];
    for (const [from, by, place] of cases) {
      await reset(tab);
      await swipe(tab, from, by);
      assert.equal(await placeOfTile(tab), place);
      assert.deepEqual(await tab.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
    }
  },
  PHONE,
);

pageTest("a mouse can play by dragging, or with on-screen arrows", async (open) => {
  const tab = await open(LONE_TILE);
  const { x, y } = await tab.page.locator("#board").boundingBox();
  await tab.page.mouse.move(x + 50, y + 50);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + 150, y + 60, { steps: 4 });
  await tab.page.mouse.up();
  assert.equal(await placeOfTile(tab), RIGHT);
  await reset(tab);
  await tab.click("Settings");
  await tab.choose("On-screen arrows", "on");
  await tab.click("Close");
  await tab.click("Up");
  assert.equal(await placeOfTile(tab), UP);
});

pageTest(
  "with reduced motion no tile moves",
  async (open) => {
    const tab = await open(LONE_TILE);
    await tab.page.waitForTimeout(100);
    await tab.type("d");
    const moving = await tab.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.querySelector("#board").getAnimations({ subtree: true }).length;
    });
    assert.deepEqual([await placeOfTile(tab), moving], [RIGHT, 0]);
  },
  { reducedMotion: "reduce" },
);
